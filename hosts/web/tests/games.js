// The games, by mouse, by touch and by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visit } from "./browser.js";

test("a whole game of gomoku by mouse, against an agent that wins it", () =>
  visit("gomoku", {}, async (screen) => {
    while ((await screen.idle()) === "Your move") {
      await screen.root.locator(".cell[aria-disabled=false]").first().click();
    }
    assert.equal(await screen.idle(), "Blue wins");
    const line = await screen.labels(".winning");
    assert.ok(line.length >= 5 && line.every((label) => label.includes("Blue")), `${line}`);
    const [x, y] = (await screen.moves()).at(-1)?.split(",") ?? [];
    assert.deepEqual(await screen.labels(".last"), [`column ${x}, row ${y}, Blue, last move, winning line`]);

    const length = (await screen.moves()).length;
    await screen.root.locator(".cell:not(.side-0, .side-1)").first().click({ force: true });
    assert.equal(await screen.press("u"), "Your move");
    await screen.page.getByRole("link", { name: "Nim" }).click();
    await screen.page.getByRole("button", { name: "Take 1" }).waitFor();
    await screen.back();
    await screen.root.waitFor();
    assert.equal((await screen.moves()).length, length - 2);
    assert.deepEqual(await screen.labels(".winning"), []);
  }));

test("two people play by keyboard, a hint shows the win, and the sides differ in shape", () =>
  visit("gomoku", {}, async (screen) => {
    await screen.choose("agent", "person");
    await screen.page.getByRole("link", { name: "Hex paths" }).focus();
    await screen.press("Tab", ...Array(5).fill("ArrowLeft"));
    for (let pair = 0; pair < 4; pair++) {
      assert.equal(await screen.press("Enter"), "Blue to move");
      await screen.press("ArrowUp", "Space");
      await screen.press("ArrowDown", "ArrowRight");
    }
    assert.deepEqual(await screen.moves(), ["0,3", "0,4", "1,3", "1,4", "2,3", "2,4", "3,3", "3,4"]);
    await screen.press("h");
    assert.deepEqual(await screen.labels(".hinted"), ["column 4, row 3, empty"]);
    assert.equal(await screen.press("Enter"), "Red wins");
    const shapeAt = (/** @type {number} */ row) =>
      screen
        .cell(0, row)
        .locator(".piece")
        .evaluate((piece) => getComputedStyle(piece, "::before").clipPath);
    assert.notEqual(await shapeAt(3), await shapeAt(4));
  }));

test("every agent opens every game", async () => {
  for (const game of ["gomoku", "spin", "nim"]) {
    await visit(game, { reducedMotion: "reduce" }, async (screen) => {
      const options = screen.root.locator("[name=agent] option:not([value=person])");
      const count = await options.count();
      assert.ok(count >= 5);
      await screen.choose("side", { index: 1 });
      for (let index = 0; index < count; index++) {
        await screen.choose("agent", { index });
        await screen.button("New game").click();
        assert.deepEqual([await screen.idle(), (await screen.moves()).length], ["Your move", 1]);
      }
    });
  }
});

test("the hard agent proves that 7 x 7 is a draw", () =>
  visit("gomoku", {}, async (screen) => {
    await screen.choose("agent", "hard");
    await screen.cell(3, 3).click();
    await screen.idle();
    assert.match(await screen.detail(), /Best play is a draw/);
  }));

test("the page goes on drawing during a search, and undo abandons the search", () =>
  visit("gomoku", {}, async (screen) => {
    await screen.choose("size", "15");
    await screen.choose("agent", "hard");
    const headline = await screen.cell(7, 7).evaluate(async (/** @type {HTMLElement} */ cell) => {
      const text = () => document.querySelector(".headline")?.textContent;
      cell.click();
      while (text() === "Your move") await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      const seen = text();
      document.getElementsByName("undo")[0]?.click();
      return seen;
    });
    assert.deepEqual(
      [headline, await screen.idle(), await screen.moves()],
      ["Blue is thinking", "Your move", []],
    );
    await screen.cell(0, 0).click();
    await screen.idle();
    assert.deepEqual([(await screen.moves()).length, (await screen.moves())[0]], [2, "0,0"]);
  }));

test("Spin by touch: a flip turns the column, and the hard agent wins a whole game", () =>
  visit("spin", PHONE, async (screen) => {
    await screen.choose("agent", "person");
    await screen.cell(2, "a").tap();
    assert.deepEqual(await screen.moves(), []);
    const turned = screen.page.waitForFunction(
      () => document.querySelector(".column:has(.last)")?.getAnimations().length,
    );
    await screen.button("Flip column 2").tap();
    await turned;
    assert.deepEqual(await screen.labels(".cell.side-0"), ["column 2, row h, Red, last move"]);
    await screen.cell(5, "c").tap();
    await screen.press("n");
    assert.deepEqual(await screen.moves(), ["a-2-2", "c-5-n"]);

    await screen.choose("agent", "hard");
    while ((await screen.idle()) === "Your move") {
      await screen.root.locator(".cell[aria-disabled=false]").first().tap();
      await screen.button("No flip").tap();
    }
    assert.equal(await screen.idle(), "Yellow wins");
    assert.ok((await screen.labels(".winning")).length >= 4);
  }));

test("Nim: the second player wins from 21 by following the hints", () =>
  visit("nim", {}, async (screen) => {
    await screen.choose("agent", "hard");
    await screen.choose("side", { index: 1 });
    while ((await screen.idle()) === "Your move") {
      await screen.press("h");
      await screen.root.locator(".hinted").click();
      await screen.idle();
    }
    assert.equal(await screen.idle(), "You win!");
    const takes = (await screen.moves()).map(Number);
    assert.deepEqual([takes.length, takes.reduce((sum, take) => sum + take)], [11, 21]);
  }));
