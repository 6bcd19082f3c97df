// A game's record: in the address, typed or opened, copied, stepped through, wiped and brought back.

/** @import { Screen } from "./screen.js" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.js";
import { isStatic } from "./server.js";

const PSQ = "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\n-1\r\n";

/** @param {Screen} screen */
const addressOf = (screen) => screen.page.evaluate(() => location.hash);

/** @param {Screen} screen */
const stonesOf = (screen) => screen.root.locator(".cell:is(.side-0, .side-1)").count();

/**
 * @param {Screen} screen
 * @param {string} text
 */
async function paste(screen, text) {
  await screen.root.locator("textarea").fill(text);
  await screen.button("Load").click();
}

/**
 * Waits for a message in the form or in the status.
 * @param {Screen} screen
 * @param {string} text
 */
async function told(screen, text) {
  await screen.root.locator("[role=alert], .detail").getByText(text).waitFor();
  return screen.idle();
}

test("a wiped game comes back by its button or by Back, and a reload loses nothing", () =>
  visit("gomoku?size=9&rule=standard&agent=easy&side=second&moves=4,4", {}, async (screen) => {
    await screen.cell(0, 0).click();
    await screen.idle();
    const moves = await screen.moves();
    const address = `#gomoku?size=9&rule=standard&agent=easy&side=second&moves=${moves.join("+")}`;
    assert.deepEqual([moves.length, await addressOf(screen)], [3, address]);
    await screen.reload();
    assert.deepEqual(await screen.moves(), moves);

    await screen.button("New game").click();
    await screen.idle();
    await screen.choose("size", "7");
    assert.equal(await stonesOf(screen), 1);
    await screen.button("Bring back").click();
    await screen.idle();
    assert.deepEqual([await stonesOf(screen), await addressOf(screen)], [3, address]);

    await screen.choose("size", "11");
    await screen.cell(0, 0).focus();
    await screen.back();
    await screen.idle();
    assert.deepEqual([await screen.moves(), await addressOf(screen)], [moves, address]);
    assert.equal(await screen.root.locator(".cell:focus").count(), 1);
  }));

test("a shared game waits, can be stepped through, and keeps its moves until a new one is made", () =>
  visit("connect4?size=7x6&moves=44536", { reducedMotion: "reduce" }, async (screen) => {
    const shared = ["4", "4", "5", "3", "6"];
    assert.deepEqual([await screen.idle(), await screen.moves()], ["Yellow to move", shared]);
    const back = await screen.button("A move back").boundingBox();
    await screen.button("Move 2: 4").click();
    assert.deepEqual([await screen.idle(), await stonesOf(screen)], ["Your move", 2]);
    assert.deepEqual(await screen.button("A move back").boundingBox(), back);
    await screen.press("f");
    assert.equal(await screen.reload(), "Yellow to move");
    assert.deepEqual([await screen.moves(), await screen.detail()], [shared, "After move 3 of 5."]);

    await screen.button("Let Yellow move").click();
    assert.deepEqual([await screen.idle(), (await screen.moves()).length], ["Your move", 4]);
    await screen.button("Bring back").click();
    await screen.button("To the end").click();
    await screen.idle();
    assert.deepEqual([await screen.moves(), await stonesOf(screen)], [shared, 5]);
  }));

test("after a reload, the opponent goes on with a game that was in play", () =>
  visit("nim?agent=hard", {}, async (screen) => {
    // The opponent waits for a beat before it moves.
    await screen.page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }));
    await screen.page.keyboard.press("1");
    await screen.root.locator(".record li").waitFor();
    assert.deepEqual([await screen.reload(), await screen.moves()], ["Your move", ["1", "3"]]);
  }));

test("a record is typed, copied or opened, and a refusal names the move and loses nothing", () =>
  visit("gomoku?size=15", {}, async (screen) => {
    await screen.root.getByText("Your own game").click();
    await paste(screen, '["7,7", "8, 8"]\nJ8');
    assert.equal(await told(screen, "Loaded 3 moves."), "Blue to move");
    await paste(screen, "a1 <b>");
    await told(screen, "Not loaded: move 2, '<b>': that is not the form of a move");
    assert.equal(await screen.root.locator("textarea").inputValue(), "a1 <b>");

    await screen.button("Copy").click();
    await screen.button("Copied").waitFor();
    await screen.root.locator("textarea").selectText();
    await screen.press("ControlOrMeta+v");
    assert.equal(await screen.root.locator("textarea").inputValue(), "h8 i9 j8");

    const open = (/** @type {string} */ name, /** @type {Buffer} */ buffer) =>
      screen.root.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
    await open("huge.txt", Buffer.alloc(70_000, " "));
    await told(screen, "huge.txt: it is longer than the limit of 60 KiB");
    await open("wide.txt", Buffer.from("\ufeffa1\r\n", "utf16le"));
    await told(screen, "Loaded 1 move.");
    await open("game.psq", Buffer.from(PSQ));
    await told(screen, isStatic ? "game.psq: this copy of the page reads only a list" : "Loaded 2 moves.");
    assert.deepEqual(await screen.moves(), isStatic ? ["a1"] : ["h8", "i9"]);
    assert.equal(await screen.root.locator(".without-files").isVisible(), isStatic);
  }));

test("a wrong address says what is wrong, keeps its moves for mending, and the screen works", () =>
  visit("nim?pile=10&agent=oracle&colour=red&moves=3+4", {}, async (screen) => {
    assert.match(await screen.detail(), /agent must be one of.*move 2, '4': that many.*'colour' is unknown/);
    assert.equal(await screen.root.locator("textarea").inputValue(), "3 4");
    await screen.page.evaluate(() => {
      location.hash = "#nim?pile=1+2&agent=human";
    });
    await told(screen, "the pile must be from 1 to 2000");
    await screen.press("3");
    assert.equal(await screen.root.locator(".count").innerText(), "18 matches left");
  }));
