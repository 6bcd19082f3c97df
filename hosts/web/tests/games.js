// Playing the games, by mouse, by touch and by keyboard.

/** @import { Screen } from "./screen.js" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { clickAgain, PHONE, tap, visit } from "./browser.js";

/**
 * Presses each key once the screen waits for it.
 * @param {Screen} screen
 * @param {string} keys
 */
async function type(screen, keys) {
  for (const key of keys) await screen.press(key);
  return screen.idle();
}

/**
 * The badges of the moves' values, once the search has ended.
 * @param {Screen} screen
 * @param {string} controls
 */
async function worths(screen, controls) {
  await screen.root.locator(".worths[data-searching=false]").waitFor();
  return screen.root.locator(`${controls} > .worth`).allTextContents();
}

test("a lost game of gomoku stays lost when the sides change, and undo takes its end back", () =>
  visit("gomoku?moves=0,6+1,3+1,6+2,3+6,0+3,3", {}, async (screen) => {
    while ((await screen.idle()) === "Your move") {
      await screen.root.locator(".cell[aria-disabled=false]").last().click();
    }
    assert.equal(await screen.idle(), "Blue wins");
    assert.match(await screen.detail(), /Blue has 5 in a row, across/);
    const moves = await screen.moves();
    const [x, y] = moves.at(-1)?.split(",") ?? [];
    assert.deepEqual(await screen.labels(".last"), [`column ${x}, row ${y}, Blue, last move, winning line`]);
    await screen.root.locator(".cell:not(.side-0, .side-1)").first().click({ force: true });

    assert.equal(await screen.choose("side", "second"), "Blue wins");
    assert.equal(await screen.reload(), "Blue wins");
    assert.equal(await screen.press("u"), "Your move");
    assert.deepEqual([await screen.moves(), await screen.labels(".winning")], [moves.slice(0, -1), []]);
  }));

test("two people play by keyboard after using a menu, a hint shows the win, and the sides differ in shape", () =>
  visit("gomoku", {}, async (screen) => {
    await screen.choose("agent", "human");
    await screen.root.locator("[name=size]").focus();
    await screen.press("ArrowDown", ...Array(5).fill("ArrowLeft"));
    for (let pair = 0; pair < 4; pair++) {
      assert.equal(await screen.press("Enter"), "Blue to move");
      await screen.press("ArrowUp", "Space");
      await screen.press("ArrowDown", "ArrowRight");
    }
    assert.deepEqual(await screen.moves(), ["0,3", "0,4", "1,3", "1,4", "2,3", "2,4", "3,3", "3,4"]);
    await screen.root.locator("[name=agent]").focus();
    await screen.press("h");
    assert.deepEqual(await screen.labels(".hinted"), ["column 4, row 3, empty"]);
    assert.equal(await screen.press("Enter", "Enter"), "Red wins");
    const shapeAt = (/** @type {number} */ row) =>
      screen
        .cell(0, row)
        .locator(".piece")
        .evaluate((piece) => getComputedStyle(piece, "::before").clipPath);
    assert.notEqual(await shapeAt(3), await shapeAt(4));
  }));

test("the hard agent proves that 7 x 7 is a draw", () =>
  visit("gomoku?agent=hard&time=15", {}, async (screen) => {
    await screen.cell(3, 3).click();
    await screen.idle();
    assert.match(await screen.detail(), /Best play is a draw/);
  }));

test("on 15 x 15 the page goes on during a search, undo abandons it, and moves read as h8", () =>
  visit("gomoku?size=15&agent=hard&time=15&moves=h8+i9", {}, async (screen) => {
    await screen.cell("j", 8).click();
    await screen.root.getByText("Blue is thinking").waitFor();
    assert.deepEqual([await screen.press("u"), await screen.moves()], ["Your move", ["h8", "i9"]]);
    await screen.choose("time", "0.5");
    await screen.cell("a", 1).click();
    await screen.idle();
    assert.match((await screen.moves()).join(" "), /^h8 i9 a1 [a-o]\d+$/);
    assert.equal((await screen.root.locator(".columns span").allInnerTexts()).join(""), "abcdefghijklmno");
  }));

test("under the standard rule, six in a row do not win", () =>
  visit("gomoku?size=9&rule=standard&agent=human&moves=a1a6b1b6c1c6e1i9f1i7", {}, async (screen) => {
    await screen.cell(3, 0).click();
    assert.equal(await screen.idle(), "Blue to move");
    assert.match(await screen.root.locator(".help").innerText(), /^Five in a row win.*A longer row does not/);
  }));

test("Connect Four: tokens drop by key and by click, and each column shows its value", () =>
  visit("connect4?agent=human", {}, async (screen) => {
    await screen.choose("size", "5x4");
    await screen.root.locator("[name=size]").focus();
    await type(screen, "8331");
    await screen.button("Column 1, from the bottom: Red (last move)").click();
    await screen.idle();
    await clickAgain(screen.button("Column 1, from the bottom: Red, Yellow (last move)"));
    assert.deepEqual([await screen.idle(), await screen.moves()], ["Red to move", ["3", "3", "1", "1"]]);
    await type(screen, "22v");
    assert.deepEqual(await worths(screen, ".column"), ["L14", "D", "L14", "W1", "L14"]);
    assert.deepEqual(await screen.labels(".column:has(.best)"), ["Column 4, empty, win in 1 ply, best"]);
    assert.equal(await screen.press("4"), "Red wins");
    assert.deepEqual(await worths(screen, ".column"), []);
  }));

test("after a digit, Enter plays and does not press the button that was last clicked", () =>
  visit("connect4?agent=human", {}, async (screen) => {
    await screen.button("New game").click();
    await screen.idle();
    await screen.press("4");
    await screen.press("Enter");
    assert.equal((await screen.moves()).length, 2);
  }));

test("a move is only guessed to be best while another is unproven", () =>
  visit("gomoku?size=15&agent=human&moves=h8&analyse=on", {}, async (screen) => {
    const summary = screen.root.locator(".worths [role=status]", { hasText: "Proven" });
    assert.match(await summary.innerText(), /^(Best guess|Every move): /);
  }));

test("Spin by touch: a flip turns the column, and a tap on it meanwhile goes to the cell of that place", () =>
  visit("spin?agent=human", PHONE, async (screen) => {
    await screen.page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        animation.pause();
        return animation;
      };
    });
    await tap(screen.cell(2, "a"));
    assert.deepEqual(await screen.moves(), []);
    await tap(screen.button("Flip column 2"));
    await screen.idle();
    assert.deepEqual(await screen.labels(".cell.side-0"), ["column 2, row h, Red, last move"]);

    await screen.page.evaluate(() => scrollTo(0, 0));
    const place = await screen.cell(1, "b").boundingBox();
    const mirrored = await screen.cell(2, "g").boundingBox();
    assert.ok(place && mirrored && Math.abs(place.y - mirrored.y) < 1);
    await screen.page.mouse.click(place.x + 1.5 * place.width, place.y + place.height / 2);
    await screen.press("n");
    assert.deepEqual(await screen.moves(), ["a-2-2", "b-2-n"]);
  }));

test("Spin says why a game ended, and shows the values of cells and then of flips", () =>
  visit("spin?agent=human&moves=a1+h1+a2+h2+a3+h3+c5+a4&analyse=on", {}, async (screen) => {
    assert.match(await screen.root.locator(".help").innerText(), /diagonally.*after the flip.*both.*d-4-2/s);
    assert.deepEqual(await worths(screen, ".flips .button"), []);
    assert.deepEqual(await screen.labels(".cell:has(.best)"), ["column 4, row h, empty, win in 1 ply, best"]);
    await screen.cell(4, "h").click();
    assert.deepEqual(await worths(screen, ".flips .button"), ["L2", "L2", "L2", "W1", "L2", "L2"]);
    assert.equal(await screen.press("v", "4"), "Red wins");
    assert.match(await screen.detail(), /Red has 4 in a row, across. Yellow has a line too/);

    await screen.press("u");
    await screen.cell(5, "d").click();
    assert.equal(await screen.press("4"), "Yellow wins");
    assert.equal(await screen.detail(), "Red's flip gave Yellow 4 in a row, across.");
  }));

test("Nim: the second player wins by hints and values, with keys that a menu does not take", () =>
  visit("nim?pile=9&agent=hard&side=second&analyse=on", {}, async (screen) => {
    while ((await screen.idle()) === "Your move") {
      await screen.root.locator("[name=size]").focus();
      await screen.press("h");
      const take = (await worths(screen, ".takes .button")).indexOf("W") + 1;
      assert.deepEqual(await screen.labels(".hinted"), [`Take ${take}, win, best`]);
      await screen.press(String(take));
    }
    assert.equal(await screen.idle(), "You win!");
    assert.match(await screen.detail(), /Max took the last match, and so loses/);
    assert.equal(await screen.choose("side", "first"), "Min wins");
  }));

test("Nim: a double click takes once, and key 1 leaves the pile's menu alone", () =>
  visit("nim?agent=human", {}, async (screen) => {
    await screen.button("Take 2").click();
    await screen.idle();
    await clickAgain(screen.button("Take 2"));
    await screen.root.locator("[name=size]").focus();
    await screen.press("ArrowDown");
    await screen.root.locator("[name=size]").focus();
    await screen.press("1");
    assert.deepEqual(await screen.moves(), ["2", "1"]);
    assert.equal(await screen.root.locator(".count").innerText(), "18 matches left");
  }));
