// The sliding puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.js";

test("a scrambled puzzle of each size is solved, and tiles slide by hand", () =>
  visit("puzzle", {}, async (screen) => {
    await screen.choose("speed", "40");
    for (const side of [5, 4, 3]) {
      assert.equal(await screen.choose("size", String(side)), "Scrambled");
      await screen.button("Solve").click();
      if (side > 3) {
        await screen.root.locator(".done").first().waitFor({ timeout: 60_000 });
        await screen.root.getByRole("slider").press("End");
      }
      assert.equal(await screen.idle(), `Solved in ${(await screen.moves()).length} moves`);
      assert.equal((await screen.labels(".tile.home")).length, side * side - 1);
      assert.equal((await screen.detail()).startsWith("A shortest"), side < 5);
    }
    await screen.button("Reset").click();
    await screen.idle();
    await screen.root.getByRole("button", { name: "tile 6," }).click();
    await screen.idle();
    await screen.press("ArrowRight", "ArrowRight", "ArrowRight");
    await screen.press("s");
    assert.deepEqual(await screen.moves(), ["R", "R", "D"]);
  }));
