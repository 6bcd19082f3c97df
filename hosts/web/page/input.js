// What holds for clicks and keys on every screen.

/** @import { Screens } from "./screens.js" */

import { isShortcut } from "./dom.js";

/** @type {Element | null} The control that the Tab key led to, while the person keeps to the keyboard. */
let tabbedTo = null;
let lastKey = "";

/** @param {Screens} screens */
export function watchInput(screens) {
  addEventListener("click", swallowUnmeantClick, { capture: true });
  addEventListener("pointerdown", () => {
    lastKey = "";
    tabbedTo = null;
  });
  addEventListener("focusin", () => {
    tabbedTo = lastKey === "Tab" ? document.activeElement : null;
  });
  addEventListener("keydown", (event) => {
    lastKey = event.key;
    pressKey(event, screens);
  });
}

/**
 * A disabled button takes no click. One marked `data-once` takes only the first of a double click.
 * @param {MouseEvent} event
 */
function swallowUnmeantClick(event) {
  if (!(event.target instanceof Element)) return;
  const isDisabled = event.target.closest("[aria-disabled=true]");
  const isRepeated = event.detail > 1 && event.target.closest("[data-once]");
  if (isDisabled || isRepeated) {
    event.stopPropagation();
    event.preventDefault();
  }
}

/**
 * A key goes to the screen, and clicks the button that names it in `aria-keyshortcuts`.
 * @param {KeyboardEvent} event
 * @param {Screens} screens
 */
function pressKey(event, { shown }) {
  if (!shown || event.defaultPrevented || isShortcut(event) || belongsToControl(event)) return;
  const button = shown.section.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
  const isUsed = shown.screen.press?.(event.key);
  if (button instanceof HTMLElement) button.click();
  if (button || isUsed) event.preventDefault();
}

/**
 * A text field takes every key, and a slider its arrows. A menu or a radio button takes the arrows only if
 * Tab led to it: after a click on one, the keys do what the legend says.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("textarea, input[type=text], input[type=number]")) return true;
  const steers = /^(Arrow|Home$|End$|Page)/.test(key);
  if (target.matches("input[type=range]")) return steers;
  return steers && target === tabbedTo && target.matches("select, input[type=radio]");
}
