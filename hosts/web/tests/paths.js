// Drawing on the hex board and the square grid.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isFirefox, PHONE, visit } from "./browser.js";
import { Screen } from "./screen.js";

/**
 * @param {Screen} screen
 * @param {string} name As `(4,2)`.
 */
function spot(screen, name) {
  return screen.root.locator(`.field [aria-label^="${name}"]`);
}

/**
 * The names of the cells that match `selector`, from the top left.
 * @param {Screen} screen
 * @param {string} selector
 */
async function cells(screen, selector) {
  return (await screen.labels(`.field ${selector}`)).map((label) => label.split(" ")[0]);
}

/**
 * Drags with one move of the mouse.
 * @param {Screen} screen
 * @param {string} from
 * @param {string} to
 */
async function flick(screen, from, to) {
  const { mouse } = screen.page;
  await mouse.move(...(await centreOf(screen, from)));
  await mouse.down();
  await mouse.move(...(await centreOf(screen, to)));
  await mouse.up();
  return screen.idle();
}

/**
 * Moves a finger to the right. Only Chromium can be told to.
 * @param {Screen} screen
 * @param {string} from
 * @param {number} pixels
 */
async function swipe(screen, from, pixels) {
  const [x, y] = await centreOf(screen, from);
  const session = await screen.page.context().newCDPSession(screen.page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (const part of [1 / 3, 2 / 3, 1]) {
    const touchPoints = [{ x: x + part * pixels, y }];
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * @param {Screen} screen
 * @param {string} name
 * @returns {Promise<[x: number, y: number]>}
 */
async function centreOf(screen, name) {
  const box = await spot(screen, name).boundingBox();
  assert.ok(box);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/**
 * @param {Screen} screen
 * @param {string} name
 */
function pick(screen, name) {
  return screen.root.getByRole("radio", { name }).check();
}

/** @param {Screen} screen */
function addressOf(screen) {
  return screen.page.evaluate(() => location.hash);
}

test("the course's hex board costs 8, or 4 with blue free, and the address holds it", () =>
  visit("hex?size=5&cells=5bb1b&from=4,2&to=0,0", {}, async (screen) => {
    await pick(screen, "Blue");
    await spot(screen, "(3,2)").click();
    assert.equal(await screen.idle(), "A path of 8 cells");
    await screen.choose("algorithm", "ucs");
    assert.equal(await screen.choose("own", "b"), "A path of 4 empty cells");
    assert.equal(await addressOf(screen), "#hex?size=5&cells=5bb1b8b&from=4,2&to=0,0&algorithm=ucs&own=b");
    const detail = await screen.detail();
    assert.equal(await screen.reload(), "A path of 4 empty cells");
    assert.equal(await screen.detail(), detail);
  }));

test("an end is dragged whatever the tool, and a quick drag leaves no hole", () =>
  visit("hex?size=9&from=1,1&to=7,7", {}, async (screen) => {
    await pick(screen, "Start");
    await flick(screen, "(7,7)", "(7,5)");
    assert.deepEqual(await cells(screen, ":is(.start, .goal)"), ["(7,5)", "(1,1)"]);
    await spot(screen, "(0,3)").click();
    assert.deepEqual(await cells(screen, ".start"), ["(0,3)"]);

    await pick(screen, "Red");
    assert.equal(await flick(screen, "(2,0)", "(6,8)"), "There is no path");
    assert.match(await screen.press("u"), /^A path/);
    await flick(screen, "(4,0)", "(4,8)");
    assert.equal((await cells(screen, ".side-0")).length, 9);
    assert.match(await flick(screen, "(4,3)", "(4,5)"), /^A path/);
    assert.equal((await cells(screen, ".side-0")).length, 6);
  }));

test("a quick diagonal wall stops even steps that cut corners", () =>
  visit("grid?size=7&from=0,6&to=6,0&ways=8&cut-corners", {}, async (screen) => {
    assert.equal(await screen.idle(), "A path of cost 8.49");
    assert.equal(await flick(screen, "(0,0)", "(6,6)"), "There is no path");
  }));

test("the grid's steps go 4 or 8 ways, round corners or across them, and pay for the cell they enter", () =>
  visit("grid?size=3x2&cells=1x&from=0,0&to=2,0", {}, async (screen) => {
    assert.equal(await screen.idle(), "A path of cost 4");
    assert.equal(await screen.choose("ways", "8"), "A path of cost 4");
    assert.equal(await screen.choose("cut-corners", "true"), "A path of cost 2.83");
    await pick(screen, "Cost 3");
    await spot(screen, "(1,1)").click();
    assert.equal(await screen.idle(), "A path of cost 5.41");
    assert.match(await addressOf(screen), /cells=1x2c&.*&ways=8&cut-corners=true$/);
    await screen.choose("algorithm", "jps");
    assert.match(await screen.detail(), /with costs, use A\*/);
    assert.deepEqual(await cells(screen, ":is(.path, .expanded)"), []);
    assert.equal(await screen.press("u"), "A path of cost 2.83");
  }));

test("a wiped drawing comes back by Undo and by Back, and keys keep their meaning after a menu", () =>
  visit("hex", {}, async (screen) => {
    const stones = () => cells(screen, ":is(.side-0, .side-1)");
    const drawn = await stones();
    assert.equal(drawn.length, 11);
    await screen.button("Clear").click();
    assert.deepEqual(await stones(), []);
    await screen.button("Undo").click();
    assert.deepEqual(await stones(), drawn);

    await screen.root.locator("[name=size]").focus();
    await screen.choose("size", "5");
    await screen.press("ArrowDown", "ArrowLeft", "Enter");
    assert.equal((await cells(screen, ".spot")).length, 25);
    assert.deepEqual(await stones(), ["(2,1)"]);
    await screen.root.locator("[name=algorithm]").focus();
    assert.match(await screen.press("n", "n", "b"), /^Step 1 of/);
    assert.match(await addressOf(screen), /algorithm=astar/);

    await screen.reload();
    await screen.back();
    await screen.idle();
    assert.deepEqual(await stones(), drawn);
  }));

test("a mistake in the address is named, and the screen still works", () =>
  visit("grid", {}, async (screen) => {
    for (const [position, complaint] of Object.entries({
      "size=51": /at most 50/,
      "size=3&cells=2q": /“q” in “cells”/,
      "size=3&cells=99999999999999x": /more than the board's 9/,
      "size=3&from=3,0": /“from” is not a cell/,
      "algorithm=best&step=-1": /“algorithm” may be bfs, .*“step” is a number/,
    })) {
      await screen.page.evaluate((hash) => location.assign(hash), `#grid?${position}`);
      await screen.root.locator(".notice", { hasText: complaint }).waitFor();
      assert.match(await screen.idle(), /^A path/);
    }
  }));

test("a pasted maze is searched as the command searches it, and a bad one changes nothing", () =>
  visit("grid", {}, async (screen) => {
    const paste = async (/** @type {string} */ maze) => {
      await screen.root.locator("[name=maze]").fill(maze);
      await screen.button("Use this maze").click();
      return screen.idle();
    };
    await screen.root.getByText("Your own maze").click();
    // The example of docs/grid.md.
    assert.equal(await paste("#########\n#S  #   #\n# # # # #\n# #   #G#\n#########"), "A path of cost 12");
    assert.match(await screen.detail(), /expanded 14 cells/);
    assert.equal(await paste("S.\n<b"), "A path of cost 12");
    assert.match(await screen.root.locator(".own [role=alert]").innerText(), /^Line 2, cell 1: “<”/);
    assert.equal(await screen.reload(), "A path of cost 12");
  }));

test(
  "on a phone, a swipe draws on the 19-wide board; a tap zooms in, and then draws",
  { skip: isFirefox },
  () =>
    visit("hex?size=19", PHONE, async (screen) => {
      await swipe(screen, "(9,0)", 240);
      assert.equal(await screen.idle(), "There is no path");
      await screen.press("u");
      await spot(screen, "(15,16)").tap();
      assert.deepEqual(await cells(screen, ".side-0"), []);
      const box = await spot(screen, "(15,16)").boundingBox();
      assert.ok(box && box.width >= 32 && box.x >= 0 && box.x + box.width <= 360);
      await screen.page.touchscreen.tap(...(await centreOf(screen, "(15,16)")));
      assert.deepEqual(await cells(screen, ".side-0"), ["(15,16)"]);
      assert.equal(await screen.page.evaluate(() => document.documentElement.scrollWidth), 360);

      const scrolled = await screen.root.locator(".window").evaluate((window) => window.scrollLeft);
      await swipe(screen, "(14,14)", 120);
      await screen.page.waitForFunction(
        (before) => (document.querySelector(".window.zoomed")?.scrollLeft ?? before) < before,
        scrolled,
      );
      assert.deepEqual(await cells(screen, ".side-0"), ["(15,16)"]);
    }),
);

test("the path screens wrap text at 200%", () =>
  visit("hex?size=13&step=5", { viewport: { width: 360, height: 700 } }, async ({ page }) => {
    await page.evaluate(() => {
      document.documentElement.style.fontSize = "200%";
      for (const details of document.querySelectorAll("details")) details.open = true;
    });
    const overflow = () => page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth);
    assert.equal(await overflow(), 0);
    await page.getByRole("link", { name: "Grid paths" }).click();
    await new Screen(page, "grid").idle();
    assert.equal(await overflow(), 0);
  }));
