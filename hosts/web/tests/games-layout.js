// The games on small screens, in large text, and under the keyboard's focus.

/** @import { Locator } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PHONE_ON_ITS_SIDE, tap, visit } from "./browser.js";

/**
 * The names of the elements whose contents do not fit them.
 * @param {Locator} elements
 */
function overflowing(elements) {
  return elements.evaluateAll((all) =>
    all
      .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 1)
      .map((one) => one.textContent),
  );
}

test("on a phone, one tap on 15 x 15 only proposes the move", () =>
  visit("gomoku?size=15&agent=human", PHONE, async (screen) => {
    await tap(screen.cell("g", 8));
    await tap(screen.cell("h", 8));
    assert.deepEqual([await screen.idle(), await screen.moves()], ["Red to move", []]);
    const button = await screen.button("Play h8").boundingBox();
    assert.ok(button && button.height >= 44 && button.y + button.height <= PHONE.viewport.height);
    await tap(screen.button("Play h8"));
    await screen.idle();
    await tap(screen.cell("a", 15));
    await tap(screen.cell("a", 15));
    await screen.idle();
    assert.deepEqual(await screen.moves(), ["h8", "a15"]);
  }));

test("Spin fits a phone on its side, and a winning cell shows the focus in dark and light", () =>
  visit("spin?moves=a1+h5+b2+h4+c3+g1", PHONE_ON_ITS_SIDE, async (screen) => {
    const board = await screen.root.locator(".board").boundingBox();
    const cell = await screen.cell(4, "d").boundingBox();
    assert.ok(board && board.height <= PHONE_ON_ITS_SIDE.viewport.height && cell && cell.width >= 24);
    await tap(screen.cell(4, "d"));
    assert.deepEqual(await overflowing(screen.root.locator(".flips > *")), []);
    await tap(screen.button("No flip"));
    assert.deepEqual([await screen.idle(), await screen.detail()], ["You win!", "Red has 4 on a diagonal."]);

    await screen.press("ArrowUp");
    const ring = await screen.root.locator(".winning:focus-visible").evaluate((cell) => {
      const { outlineStyle, outlineColor, boxShadow } = getComputedStyle(cell);
      return `${outlineStyle} ${outlineColor} within ${boxShadow}`;
    });
    assert.match(ring, /^solid rgb\(16, 22, 26\) within rgb\(255, 255, 255\)/);
  }));

test("Nim's largest pile and its buttons fit a phone on its side", () =>
  visit("nim?pile=30", PHONE_ON_ITS_SIDE, async (screen) => {
    const button = await screen.button("Take 1").boundingBox();
    assert.ok(button && button.y + button.height <= PHONE_ON_ITS_SIDE.viewport.height);
  }));

test("in text of twice the size, every game wraps on a narrow phone", () =>
  visit("gomoku?size=15&moves=h8", { ...PHONE, viewport: { width: 320, height: 640 } }, async ({ page }) => {
    await page.evaluate(() => {
      document.documentElement.style.fontSize = "200%";
      for (const folded of document.querySelectorAll(".game :is(details, .worths)")) {
        folded.toggleAttribute("open", true);
        folded.toggleAttribute("hidden", false);
      }
    });
    for (const name of ["gomoku", "connect4", "spin", "nim"]) {
      await page.locator(`nav [href*="#${name}"]`).click();
      const section = page.locator(`[data-screen=${name}][data-busy=false][data-side]`);
      await section.waitFor();
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 320, name);
      assert.deepEqual(await overflowing(section.locator(".button, .panel")), [], name);
    }
  }));
