// Paths on the hex board and the square grid.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.js";

test("the course's hex board costs 8, or 4 with blue free, and a wall cuts it", () =>
  visit("hex", {}, async (screen) => {
    const hex = (/** @type {string} */ name) => screen.root.locator(`[aria-label^="(${name})"]`);
    await screen.choose("size", "5");
    for (const [tool, cells] of Object.entries({
      Start: ["4,2"],
      Goal: ["0,0"],
      Blue: ["1,0", "1,1", "1,3", "3,2"],
    })) {
      await screen.root.getByRole("radio", { name: tool }).check();
      for (const cell of cells) await hex(cell).click();
    }
    assert.equal(await screen.idle(), "A path of 8 cells");
    assert.equal((await screen.labels(".path.searched")).length, 8);
    const guided = (await screen.labels(".searched")).length;
    await screen.choose("search", "ucs");
    assert.ok((await screen.labels(".searched")).length > guided);
    assert.equal(await screen.choose("own", "blue"), "A path of 4 empty cells");

    await screen.root.getByRole("radio", { name: "Red" }).check();
    await hex("2,0").dragTo(hex("2,4"), { steps: 20 });
    assert.equal(await screen.idle(), "There is no path");
    await hex("2,2").press("Enter");
    assert.match(await screen.idle(), /^A path/);
  }));
