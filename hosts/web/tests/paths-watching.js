// Watching a search, step by step.

/** @import { Screen } from "./screen.js" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE_ON_ITS_SIDE, visit } from "./browser.js";

const COURSE = "hex?size=5&cells=5bb1b8b&from=4,2&to=0,0";

/** @param {Screen} screen */
async function detailOf(screen) {
  return (await screen.detail()).replaceAll("\u00a0", " ");
}

/**
 * The dots that a person can see: those that no piece covers.
 * @param {Screen} screen
 */
function countDots(screen) {
  return screen.root.locator(".field .spot").evaluateAll((spots) => {
    const isSeen = (/** @type {Element} */ spot) => {
      const dot = getComputedStyle(spot, "::after");
      const piece = getComputedStyle(spot.querySelector(".piece") ?? spot);
      return dot.content === '""' && Number(dot.zIndex) > Number(piece.zIndex);
    };
    return spots.filter(isSeen).length;
  });
}

test("for each algorithm the dots are as many as the status says", () =>
  visit(`${COURSE}&own=b`, {}, async (screen) => {
    for (const algorithm of ["bfs", "dfs", "iddfs", "ucs", "greedy", "astar", "ida"]) {
      assert.match(await screen.choose("algorithm", algorithm), /^A path/);
      const [, said] = (await screen.detail()).match(/(\d+) cells(?:, each shown| of its last round)/) ?? [];
      assert.equal(await countDots(screen), Number(said), algorithm);
    }
  }));

test("a search is stepped through by keys, buttons and the slider, and a link shows the same step", () =>
  visit("grid?size=3x2&cells=1i&from=0,0&to=2,0", {}, async (screen) => {
    assert.equal(await screen.press("n", "n"), "Step 2 of 4");
    assert.equal(
      await detailOf(screen),
      "Expanding (0,1): g = 1, h = 3, f = 4. The frontier holds 1 other cell.",
    );
    const picture = [
      ["(0,0) start expanded", "(1,0) cost 9 frontier f = 10", "(2,0) goal"],
      ["(0,1) current f = 4", "(1,1)", "(2,1)"],
    ].flat();
    const labels = async () => (await screen.labels(".field .spot")).map((text) => text.replace(/\s/g, " "));
    assert.deepEqual(await labels(), picture);
    assert.equal(await screen.reload(), "Step 2 of 4");
    assert.deepEqual(await labels(), picture);

    await screen.button("Back").click();
    assert.equal(await screen.idle(), "Step 1 of 4");
    await screen.root.getByRole("slider").focus();
    assert.equal(await screen.press("End"), "A path of cost 4");
    assert.equal(await detailOf(screen), "It is optimal. The search expanded 4 cells, each shown by a dot.");

    assert.equal(await screen.choose("algorithm", "greedy"), "A path of cost 10");
    assert.match(await detailOf(screen), /^It is not optimal: there is one of cost 4\./);
    await screen.choose("algorithm", "bfs");
    await screen.press("n", "n");
    assert.match(await detailOf(screen), /^Expanding \(1,0\): g = 9\. .* in this order: \(0,1\) g = 1\.$/);
    await screen.choose("algorithm", "ida");
    await screen.press("n", "n");
    assert.match(await detailOf(screen), /^Expanding \(0,0\): .* The bound on f is 4\./);
    await screen.choose("algorithm", "iddfs");
    await screen.press("n", "n");
    assert.match(await detailOf(screen), /^Expanding \(0,0\): depth = 0\. The bound on depth is 1\./);
  }));

test("a search plays, pauses, and plays on to its end", () =>
  visit("grid?algorithm=iddfs", {}, async (screen) => {
    const end = await screen.idle();
    await screen.button("Play").click();
    await screen.root.locator(".headline", { hasText: /^Step (?!1 )/ }).waitFor();
    await screen.button("Pause").click();
    const [, step] = (await screen.idle()).match(/^Step (\d+) of/) ?? [];
    assert.match(await screen.page.evaluate(() => location.hash), new RegExp(`&step=${step}$`));

    await screen.choose("algorithm", "jps");
    await screen.choose("speed", "25");
    assert.equal(await screen.press("p"), end);
    assert.ok(await screen.button("Play").isVisible());
  }));

test("on a phone on its side, the controls of a search are on the screen", () =>
  visit("grid?step=20", PHONE_ON_ITS_SIDE, async (screen) => {
    const slider = await screen.root.getByRole("slider").boundingBox();
    assert.ok(slider && slider.y + slider.height <= PHONE_ON_ITS_SIDE.viewport.height);
  }));

test("a search that is too long is cut off, and says so", () =>
  visit("grid?size=50&algorithm=iddfs&from=0,0&to=49,49", {}, async (screen) => {
    assert.equal(await screen.idle(), "The search was cut off");
    assert.equal(await screen.press("b"), "Step 100,000 of 100,000");
  }));
