// What all screens share: loading, the address, focus and the layout.

/** @import { Page, Route } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { isFirefox, PHONE, PHONE_ON_ITS_SIDE, visit, withTab } from "./browser.js";
import { Screen } from "./screen.js";
import { isStatic, origin } from "./server.js";

/** A file that the page waits for before it shows a screen. */
const NEEDED = isStatic ? "thimble.wasm" : "puzzle/puzzle.html";

/**
 * Follows each link of the header in turn.
 * @param {Page} page
 * @param {(screen: Screen, name: string) => Promise<void>} check
 */
async function onEveryScreen(page, check) {
  const links = await page.locator("nav a").all();
  assert.equal(links.length, 7);
  for (const link of links) {
    await link.click();
    const name = (await link.getAttribute("href"))?.match(/#(\w+)/)?.[1] ?? "";
    const screen = new Screen(page, name);
    await screen.idle();
    await check(screen, name);
  }
}

/** @param {Page} page */
function sidewaysScroll(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

test("the page says that it is loading, takes no harm from keys, and tries again after a failure", () =>
  withTab({}, async (page) => {
    /** @type {Promise<Route>} */
    const download = new Promise((resolve) => page.route(`**/${NEEDED}`, resolve, { times: 1 }));
    await page.goto(`${origin}/#puzzle`);
    await page.getByText("Loading…").waitFor();
    await page.keyboard.press("s");
    await page.keyboard.press("ArrowUp");
    await (await download).abort();
    await page.getByText(`${NEEDED} could not be fetched`).waitFor();
    await page.keyboard.press("Enter");
    await new Screen(page, "puzzle").idle();
    assert.equal(await page.locator(".tile:visible").count(), 15);
  }));

test("a reload keeps the screens that are not shown, and Back keeps the focus", () =>
  visit("nim?agent=human", {}, async (nim) => {
    await nim.press("2");
    await nim.page.getByRole("link", { name: "Gomoku" }).click();
    const gomoku = new Screen(nim.page, "gomoku");
    await gomoku.idle();
    await gomoku.reload();
    await nim.page.getByRole("link", { name: "Nim" }).click();
    await nim.idle();
    assert.deepEqual(await nim.moves(), ["2"]);

    await nim.button("Take 1").focus();
    await nim.back();
    await gomoku.idle();
    assert.equal(await gomoku.root.and(nim.page.locator(":focus-within")).count(), 1);
  }));

test("after more changes than a browser allows, the address still ends with the last", () =>
  visit("nim", {}, async ({ page }) => {
    await page.evaluate(async (module) => {
      const { Address } = await import(module);
      const address = new Address("nim", document.createElement("a"));
      address.enter();
      for (let pile = 1; pile <= 500; pile++) address.replace({ pile, note: "a,b&c" });
    }, `${origin}/address.js`);
    await page.waitForFunction(() => location.hash === "#nim?pile=500&note=a,b%26c");
  }));

test("a position that is wiped right after such a burst can be brought back", () =>
  visit("nim", {}, async (nim) => {
    await nim.page.evaluate(async (module) => {
      const { Address } = await import(module);
      const address = new Address("nim", document.createElement("a"));
      address.enter();
      for (let pile = 1; pile <= 60; pile++) address.replace({ pile });
      address.push({ pile: 7 });
    }, `${origin}/address.js`);
    assert.equal(await nim.page.evaluate(() => location.hash), "#nim?pile=7");
    await nim.back();
    assert.equal(await nim.page.evaluate(() => location.hash), "#nim?pile=60");
  }));

test("an address that names no screen shows the first", () =>
  withTab({}, async (page) => {
    await page.goto(`${origin}/#constructor?size=%`);
    assert.equal(await new Screen(page, "gomoku").idle(), "Your move");
  }));

test("the static site needs no network once it has loaded", { skip: !isStatic || isFirefox }, () =>
  visit("nim", {}, async (screen) => {
    await screen.page.context().setOffline(true);
    await screen.press("1");
    assert.equal((await screen.moves()).length, 2);
  }),
);

for (const phone of [{ ...PHONE, viewport: { width: 320, height: 640 } }, PHONE_ON_ITS_SIDE]) {
  const { width, height } = phone.viewport;
  test(`every screen fits a phone of ${width} x ${height}`, () =>
    visit("nim", phone, ({ page }) =>
      onEveryScreen(page, async (screen, name) => {
        assert.equal(await sidewaysScroll(page), 0, name);
        const stage = await screen.root.locator(".stage > :visible").first().boundingBox();
        assert.ok(stage && stage.width > 100 && stage.height <= height, name);
      }),
    ));
}

test("large text wraps on every screen", () =>
  visit("nim", PHONE, async ({ page }) => {
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    await onEveryScreen(page, async (_, name) => assert.equal(await sidewaysScroll(page), 0, name));
  }));
