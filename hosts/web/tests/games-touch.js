// A finger, in both browsers.

/** @import { Locator } from "playwright-core" */

import { isFirefox } from "./browser.js";

/**
 * Playwright's tap does not reach the page in Firefox.
 * @param {Locator} control
 */
export function tap(control) {
  return isFirefox ? control.click() : control.tap();
}
