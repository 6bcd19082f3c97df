// A person's own puzzle: typed, arranged by hand, or in the address.

/** @import { Screen } from "./screen.js" */

import assert from "node:assert/strict";
import { isFirefox, PHONE } from "./browser.js";
import { addressed, drag, open, solve, testInOneTab, tile } from "./puzzle-screen.js";

/**
 * @param {Screen} screen
 * @param {string} board
 */
async function submit(screen, board, goal = "last") {
  await screen.root.locator("textarea[name=board]").fill(board);
  await screen.root.locator("textarea[name=goal]").fill(goal);
  await screen.button("Use this puzzle").click();
  return screen.idle();
}

testInOneTab("a person brings a puzzle", PHONE, (add) => {
  add("a puzzle is typed with its goal, and a fault in it loses nothing", "size=3", async (screen) => {
    await screen.root.getByText("Type or paste").click();
    for (const board of ["4137_5826", "| 4 | 1 | 3 |\n|---|---|---|\n| 7 |   | 5 |\n| 8 | 2 | 6 |"]) {
      await screen.press("x");
      await submit(screen, board);
      assert.equal(await addressed(screen, "board"), "4,1,3/7,0,5/8,2,6");
    }

    const alert = screen.root.getByRole("alert");
    await submit(screen, "1 2 3\n4 5 5\n7 8 0");
    assert.match(
      await alert.innerText(),
      /^The board: (row|line) 2: tile 5 appears twice, and tile 6 is missing/,
    );
    assert.equal(await screen.root.locator("textarea[name=board]").inputValue(), "1 2 3\n4 5 5\n7 8 0");
    await submit(screen, "1 2/3 0", "1 2 3/4 5 0");
    assert.equal(await alert.innerText(), "The goal: it is 3x2, but the board is 2x2");
    assert.equal(await addressed(screen, "board"), "4,1,3/7,0,5/8,2,6");

    await submit(screen, "[[5, 4, 3], [*, 2, 1]]", "5 4 3/2 1 _");
    assert.equal(await alert.textContent(), "");
    assert.deepEqual(await screen.labels(".goal"), ["The goal: your own, 5 4 3/2 1 0"]);
    assert.equal(await solve(screen), "Solved in 2 moves");
  });

  add(
    "an unsolvable board is told so, with the goal that it can reach",
    "board=2+8+3/1+6+4/7+0+5",
    async (screen) => {
      assert.equal(await screen.idle(), "Unsolvable");
      assert.match(await screen.detail(), /It can be solved if the goal is a spiral\.$/);
      assert.equal(await screen.press("s"), "Unsolvable");
      await screen.button("Aim for a spiral").click();
      assert.equal(await screen.idle(), "Scrambled");
      assert.equal(await solve(screen), "Solved in 5 moves");
    },
  );

  add(
    "a board and its goal are arranged by tap, drag and keyboard",
    "board=1,2,3/4,5,6/7,8,0",
    async (screen) => {
      await screen.button("Arrange the board").click();
      await screen.idle();
      await tile(screen, 1).click();
      await tile(screen, 2).click();
      await screen.idle();
      assert.match(await screen.detail(), /unsolvable/);
      await drag(screen, 5, 0, { byTouch: !isFirefox });
      assert.equal(await addressed(screen, "board"), "2,1,3/4,0,6/7,8,5");
      assert.match(await screen.detail(), /It can be solved/);

      assert.equal(await screen.press("g"), "Arranging the goal");
      assert.equal(await screen.reload(), "Arranging the goal");
      await screen.press("Enter", "ArrowRight", "ArrowDown", "Enter");
      await screen.press("ArrowUp", "ArrowUp", "ArrowLeft", "Enter", "ArrowLeft", "Enter");
      assert.equal(await addressed(screen, "goal"), "2,1,3/4,0,6/7,8,5");
      assert.equal(await screen.press("Escape"), "Solved");
    },
  );

  add(
    "a fault in the puzzle's address is named, and the screen still works",
    "board=1,2/3,<b>",
    async (screen) => {
      assert.match(await screen.detail(), /^The board: .*'<b>' is not a tile/);
      assert.equal(await screen.root.locator("textarea[name=board]").inputValue(), "1,2/3,<b>");
      for (const [query = "", fault] of [
        ["size=11", "The size: each side of a board must be from 2 to 10"],
        ["goal=constructor", "The goal: give last, first, spiral or a board"],
        ["board=1,2/3,0&algorithm=luck", "The algorithm: the page has only those of its Search menu"],
        ["board=1,2/3,0&moves=uu", "The moves: move 2 would take the blank off the board"],
      ]) {
        assert.equal(await open(screen, query), "The address has a fault");
        assert.equal(await screen.detail(), fault);
      }
      assert.equal(await screen.press("ArrowDown"), "Move 1 of 1");
    },
  );
});
