// A move's worth: its order among others, its words, and its badge on the control that makes the move.

/** @import { Worth } from "./protocol.js" */

import { make } from "../dom.js";

/** More than any score, and than twice the plies of any game. */
const PROVEN = 1e9;
const UNKNOWN_PLIES = 1e6;
const twoFigures = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

/**
 * Greater is better: a sooner win, a higher score, a later loss. A draw counts as a score of 0.
 * @param {Worth} worth
 */
export function rank({ value, plies, score }) {
  if (value === "win") return PROVEN - (plies ?? UNKNOWN_PLIES);
  if (value === "loss") return (plies ?? UNKNOWN_PLIES) - PROVEN;
  return value === "draw" ? 0 : (score ?? -PROVEN / 2);
}

/** @param {Worth[]} worths */
export function areAlike(worths) {
  return new Set(worths.map(inWords)).size === 1;
}

/** @param {Worth} worth */
export function inWords({ value, plies, score }) {
  if (value === null) return score === null ? "not searched" : `score ${score}`;
  return plies === null ? value : `${value} in ${plies} ${plies === 1 ? "ply" : "plies"}`;
}

/** @param {Worth} worth */
function inShort({ value, plies, score }) {
  if (value !== null) return `${value.charAt(0).toUpperCase()}${plies ?? ""}`;
  if (score === null) return "?";
  return Math.abs(score) < 1000 ? String(score) : twoFigures.format(score);
}

/**
 * Names `control` for screen readers. Its worth is added to that.
 * @param {HTMLElement} control
 * @param {string} label
 */
export function setLabel(control, label) {
  control.dataset.label = control.ariaLabel = label;
}

/**
 * Shows on `control` the best of the moves that it leads to, or nothing if `worths` has none of them.
 * @param {HTMLElement} control
 * @param {{name: string}[]} moves
 * @param {Worth[]} worths Of all moves, the best first.
 */
export function showWorth(control, moves, worths) {
  control.querySelector(".worth")?.remove();
  control.ariaLabel = control.dataset.label ?? null;
  const worth = worths.find(({ name }) => moves.some((move) => move.name === name));
  if (!worth) return;
  const isBest = worths.every((other) => rank(other) <= rank(worth)) && !areAlike(worths);
  control.append(make("span", `worth ${worth.value ?? "score"}${isBest ? " best" : ""}`, inShort(worth)));
  control.ariaLabel += `, ${inWords(worth)}${isBest ? ", best" : ""}`;
}
