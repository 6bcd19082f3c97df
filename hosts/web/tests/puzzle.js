// The sliding puzzle: solving it, watching a solution, and sliding tiles.

import assert from "node:assert/strict";
import { clickAgain, isFirefox, PHONE } from "./browser.js";
import { addressed, boardOf, drag, solve, stall, testInOneTab, tile } from "./puzzle-screen.js";
import "./puzzle-own.js";

const TWENTY_MOVES = "1,2,3,4,5/6,0,12,9,8/11,7,13,14,10/16,17,18,19,15/21,22,23,24,20";
const HARDEST_8_PUZZLE = "8,6,7/2,5,4/3,0,1";

testInOneTab("the puzzle is solved", {}, (add) => {
  add(
    "a solution is called shortest if that is proven, and else it gives its lower bound",
    `board=${TWENTY_MOVES}`,
    async (screen) => {
      assert.equal(await solve(screen), "Solved in 20 moves");
      assert.match(await screen.detail(), /^A shortest solution/);

      await screen.button("Reset").click();
      await screen.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown");
      assert.deepEqual(await screen.moves(), ["20↓", "15↓", "10↓", "5↓"]);
      assert.equal(await solve(screen), "Solved in 4 moves");
      assert.deepEqual(await screen.moves(), ["5↑", "10↑", "15↑", "20↑"]);
      assert.match(await screen.detail(), /^A shortest solution/);

      await screen.press("x");
      const headline = await solve(screen);
      const { length } = await screen.moves();
      assert.equal(headline, `Solved in ${length} moves`);
      assert.equal((await screen.labels(".tile.home")).length, 24);
      const bound = (await screen.detail()).match(/^Not proven shortest: it takes at least (\d+) moves/);
      assert.ok(Number(bound?.[1]) < length);
    },
  );

  add(
    "a new goal after a solution keeps the board",
    "board=2,8,3/1,6,4/7,0,5&goal=spiral",
    async (screen) => {
      await solve(screen);
      await screen.choose("goal", "first");
      assert.equal(await addressed(screen, "board"), "2,8,3/1,6,4/7,0,5");
    },
  );

  add("a 15-puzzle is solved by pattern databases, whatever its goal", "goal=first", async (screen) => {
    assert.match(await solve(screen), /^Solved in \d\d moves/);
    assert.match(await screen.detail(), /^A shortest solution\. .* with pattern databases/);
    assert.equal(await tile(screen, 1).getAttribute("aria-label"), "tile 1, row 1, column 2");
  });

  add(
    "a double click solves once, and a reload keeps the solution and its step",
    `board=${HARDEST_8_PUZZLE}`,
    async (screen) => {
      await screen.choose("speed", "600");
      await screen.button("Solve").click();
      await clickAgain(screen.root.locator("[name=solve]"));
      await screen.root.locator(".done").first().waitFor();
      const headline = await screen.press("s");
      assert.match(headline, /^Move \d+ of 31$/);
      const everything = async () => [await boardOf(screen), await screen.moves(), await screen.detail()];
      const before = await everything();
      assert.equal(await screen.reload(), headline);
      assert.deepEqual(await everything(), before);
      await screen.choose("speed", "40");
      await screen.button("Play").click();
      assert.equal(await screen.idle(), "Solved in 31 moves");
    },
  );

  add("a student compares the searches on one board", "board=4,1,3/7,0,5/8,2,6", async (screen) => {
    // The counts of `thimble puzzle solve` with the same options.
    for (const [method = "", work] of [
      ["ucs", "Uniform-cost search: 265 nodes"],
      ["astar misplaced", "A* with misplaced tiles: 18 nodes"],
      ["astar manhattan", "A* with Manhattan distance: 10 nodes"],
    ]) {
      await screen.choose("method", method);
      assert.equal(await solve(screen), "Solved in 8 moves");
      assert.equal((await screen.detail()).split(" expanded")[0], `A shortest solution. ${work}`);
    }
    assert.equal(await addressed(screen, "algorithm"), "astar");
    assert.equal(await addressed(screen, "heuristic"), "manhattan");
  });

  add("an 8-puzzle waits neither for tables nor for a long search", "size=3", async (screen) => {
    await stall(screen, /^puzzle tables|^puzzle solve .*24/);
    for (const { size, status } of [
      { size: "4", status: "Building tables" },
      { size: "5", status: "Searching" },
    ]) {
      await screen.choose("size", size);
      await screen.button("Solve").click();
      await screen.root.getByText(status).waitFor();
      await screen.choose("size", "3");
      assert.match(await solve(screen), /^Solved in/);
      assert.match(await screen.detail(), /^A shortest solution\. IDA\* with linear conflict/);
    }
  });
});

testInOneTab("the puzzle is played on a phone", PHONE, (add) => {
  add(
    "the list follows a playback, and the page stays where it is",
    `board=1,2/3,0&moves=${"UD".repeat(60)}&step=0`,
    async (screen) => {
      assert.equal(await screen.detail(), "These moves lead to the goal.");
      await screen.root.getByRole("slider").fill("116");
      await screen.idle();
      await screen.root.locator(".record").evaluate((list) => {
        list.scrollTo(0, 0);
        scrollTo(0, 0);
      });
      assert.equal(await screen.press("s"), "Solved in 120 moves");
      const list = await screen.root.locator(".record").boundingBox();
      const current = await screen.root.locator(".record [aria-current]").boundingBox();
      assert.ok(
        list && current && list.y <= current.y && current.y + current.height <= list.y + list.height + 1,
      );
      assert.equal(await screen.page.evaluate(() => scrollY), 0);
    },
  );

  add(
    "keys, taps and swipes all move the tile, also after a menu",
    "board=1,2,3/4,5,6/7,8,0",
    async (screen) => {
      const size = screen.root.locator("select[name=size]");
      await size.focus();
      await screen.press("ArrowDown", "ArrowRight");
      assert.equal(await size.inputValue(), "3");
      await tile(screen, 8).click();
      await screen.idle();
      await drag(screen, 1, 3);
      assert.deepEqual(await screen.moves(), ["6↓", "5→", "8↑", "7→"]);
      assert.deepEqual(await screen.labels(".record li"), ["6 down", "5 right", "8 up", "7 right"]);
      assert.equal(await addressed(screen, "moves"), "ULDL");

      // No tile can slide up now. Playwright has a real finger only in Chromium.
      await drag(screen, 4, 1, { byTouch: !isFirefox });
      assert.equal((await screen.moves()).length, 4);
      await drag(screen, 1, 4, { byTouch: !isFirefox });
      assert.equal((await screen.moves()).at(-1), "4↓");

      await size.focus();
      await screen.press("s");
      assert.match(await screen.detail(), /^A shortest solution/);
      assert.equal(await size.inputValue(), "3");
    },
  );

  add(
    "Undo and Back bring back a board that was wiped",
    `board=${HARDEST_8_PUZZLE}&moves=UL`,
    async (screen) => {
      const everything = async () => [await screen.idle(), await boardOf(screen), await screen.moves()];
      const before = await everything();
      await screen.choose("size", "4x3");
      await screen.button("Reset").click();
      await screen.press("u", "u");
      assert.deepEqual(await everything(), before);
      await screen.press("x");
      await screen.reload();
      await screen.back();
      assert.deepEqual(await everything(), before);
    },
  );

  add("large text wraps, also beside the largest puzzle", "size=10", async (screen) => {
    await screen.page.setViewportSize({ width: 320, height: 640 });
    await screen.root.getByText("Type or paste").click();
    const widths = await screen.root.evaluate((section) => {
      document.documentElement.style.fontSize = "200%";
      const boxes = [...section.querySelectorAll(".tray, .panel, .panel > *, .button, select")];
      return [document.documentElement.scrollWidth, ...boxes.map((box) => box.getBoundingClientRect().right)];
    });
    assert.ok(Math.max(...widths) <= 320, String(widths));
  });
});
