// What all screens share: loading, the address, focus and the layout.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visit } from "./browser.js";

test("every screen fits a narrow phone", async () => {
  for (const name of ["gomoku", "spin", "nim", "puzzle", "hex"]) {
    await visit(name, { ...PHONE, viewport: { width: 320, height: 640 } }, async (screen) => {
      assert.equal(await screen.page.evaluate(() => document.documentElement.scrollWidth), 320, name);
      const stage = await screen.root.locator(".stage > *").boundingBox();
      assert.ok(stage && stage.width > 200 && stage.y + stage.height <= 640, name);
    });
  }
});
