// What the tests of the puzzle do to its screen.

/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { Screen } from "./screen.js" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.js";

/** @typedef {[name: string, query: string, use: (screen: Screen) => Promise<void>]} Case */

/**
 * Runs each case from its own address, but all in one tab, since a new tab takes longer than most of them.
 * @param {string} title
 * @param {BrowserContextOptions} options
 * @param {(add: (...one: Case) => void) => void} addCases
 */
export function testInOneTab(title, options, addCases) {
  /** @type {Case[]} */
  const cases = [];
  addCases((...one) => cases.push(one));
  test(title, (context) =>
    visit("puzzle?size=2", options, async (screen) => {
      for (const [name, query, use] of cases) {
        await context.test(name, async () => {
          await open(screen, query);
          await use(screen);
        });
      }
    }),
  );
}

/**
 * Changes the address, as a link does, and returns the headline.
 * @param {Screen} screen
 * @param {string} query
 */
export async function open(screen, query) {
  await screen.page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(null), { once: true });
        location.hash = hash;
      }),
    `#puzzle?${query}`,
  );
  return screen.idle();
}

/**
 * @param {Screen} screen
 * @param {number} number 0 is the blank.
 */
export function tile(screen, number) {
  return screen.root.getByRole("button", { name: number === 0 ? "the blank," : `tile ${number},` });
}

/**
 * Where each tile is, as a screen reader tells it.
 * @param {Screen} screen
 */
export function boardOf(screen) {
  return screen.labels(".stage .tile:visible");
}

/**
 * @param {Screen} screen
 * @param {string} parameter
 */
export function addressed(screen, parameter) {
  return screen.page.evaluate(
    (name) => new URLSearchParams(location.hash.split("?")[1]).get(name),
    parameter,
  );
}

/**
 * Presses Solve, goes to the end of the solution, and returns the headline.
 * @param {Screen} screen
 */
export async function solve(screen) {
  await screen.button("Solve").click();
  await screen.root.locator(".detail", { hasText: "expanded" }).waitFor({ timeout: 60_000 });
  await screen.root.getByRole("slider").press("End");
  await screen.root.focus();
  return screen.idle();
}

/**
 * From now on, the requests that match take for ever, in a worker or at the server.
 * @param {Screen} screen
 * @param {RegExp} requests
 */
export function stall(screen, requests) {
  return screen.page.evaluate((source) => {
    const matches = (/** @type {unknown} */ request) => new RegExp(source).test(String(request));
    const { fetch } = window;
    window.fetch = (to, init) => (matches(init?.body) ? new Promise(() => {}) : fetch(to, init));
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (/** @type {{request: string}} */ message) {
      if (matches(message.request)) this.terminate();
      postMessage.call(this, message);
    };
  }, requests.source);
}

/**
 * Moves a pressed pointer from one tile to another.
 * @param {Screen} screen
 * @param {number} from
 * @param {number} to
 */
export async function drag(screen, from, to, { byTouch = false } = {}) {
  const { page } = screen;
  await screen.root.locator(".stage").evaluate((stage) => stage.scrollIntoView());
  const start = await middleOf(screen, from);
  const end = await middleOf(screen, to);
  if (byTouch) {
    const device = await page.context().newCDPSession(page);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  } else {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 3 });
    await page.mouse.up();
  }
  return screen.idle();
}

/**
 * @param {Screen} screen
 * @param {number} number
 */
async function middleOf(screen, number) {
  const box = await tile(screen, number).boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
