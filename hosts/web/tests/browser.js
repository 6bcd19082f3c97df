// Starts headless Chromium, or Firefox if `BROWSER_NAME` is `firefox`, and visits the page.

/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium, firefox } from "playwright-core";
import { Screen } from "./screen.js";
import { origin, stopServer } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 740, height: 340 } };

/** Playwright drives a stock Firefox by WebDriver BiDi. It has no touch, and never reduces motion. */
export const isFirefox = process.env.BROWSER_NAME === "firefox";

const browser = await (isFirefox
  ? firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? which("firefox-esr") })
  : chromium.launch({
      executablePath: process.env.CHROMIUM ?? which("chromium"),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    }));

after(async () => {
  await browser.close();
  stopServer();
});

/**
 * Playwright's tap does not reach the page in Firefox.
 * @param {Locator} control
 */
export function tap(control) {
  return isFirefox ? control.click() : control.tap();
}

/**
 * The second click of a double click. Firefox's driver would send it as a single one, if it is slow.
 * @param {Locator} control
 */
export function clickAgain(control) {
  return control.dispatchEvent("click", { detail: 2 });
}

/** @param {string} command */
function which(command) {
  return execFileSync("which", [command], { encoding: "utf8" }).trim();
}

/**
 * Runs `use` on an empty tab. An error in the script, or a request to another host, fails.
 * @param {BrowserContextOptions} options
 * @param {(page: Page) => Promise<void>} use
 */
export async function withTab(options, use) {
  const context = await browser.newContext(options);
  try {
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const isOwn = ["blob:", "data:", `${origin}/`].some((start) => request.url().startsWith(start));
      if (!isOwn) faults.push(request.url());
    });
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/**
 * Opens a screen, and runs `use`.
 * @param {string} address What follows the `#`, such as `nim?pile=15`.
 * @param {BrowserContextOptions} options
 * @param {(screen: Screen) => Promise<void>} use
 */
export function visit(address, options, use) {
  return withTab(options, async (page) => {
    await page.goto(`${origin}/?seed=1#${address}`);
    const screen = new Screen(page, address.replace(/\?.*/s, ""));
    await screen.idle();
    await use(screen);
  });
}
