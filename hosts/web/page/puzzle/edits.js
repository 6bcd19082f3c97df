// What each control makes of the position that is shown.

/** @import { Choice, Position } from "./position.js" */
/** @import { Shown } from "./session.js" */

import { nextSeed, rules } from "../engine.js";
import { GOALS, heightOf, NO_MOVES, WAYS, written } from "./position.js";
import { readSize } from "./reading.js";
import { hasSolution } from "./status.js";

/**
 * The board as it stands becomes the start.
 * @param {Shown} shown
 * @returns {Position}
 */
function fromHere({ position, view }) {
  return { ...position, ...NO_MOVES, board: written(view.shown) };
}

/**
 * The puzzle that the person means: the board as it stands or, once that is solved, the one that they began with.
 * @param {Shown} shown
 * @returns {Position}
 */
function unsolved(shown) {
  return shown.view.isSolved ? { ...shown.position, ...NO_MOVES } : fromHere(shown);
}

/**
 * After a move by hand. The list is kept if that is its next move.
 * @param {Shown} shown
 * @param {Choice} isWanted
 * @returns {Position}
 */
export function slid({ position, view }, isWanted) {
  const way = WAYS.find((way, index) => view.movable[index] && isWanted(way, view.movable[index]));
  if (!way) return position;
  const { moves, step } = position;
  if (moves[step] === way.letter) return { ...position, step: step + 1 };
  return { ...position, moves: moves.slice(0, step) + way.letter, step: step + 1, isByHand: true };
}

/**
 * A random board of `size`. A goal of the person's own fits no other size.
 * @param {Shown} shown
 * @param {string} size
 * @param {AbortSignal} signal
 */
export function resized({ position }, size, signal) {
  const goal = position.goal in GOALS ? position.goal : "last";
  return dealt({ ...position, goal }, readSize(size), signal);
}

/**
 * @param {Shown} shown
 * @param {AbortSignal} signal
 */
export function scrambled({ position, view }, signal) {
  return dealt(position, [view.goal.width, heightOf(view.goal)], signal);
}

/**
 * @param {Position} position
 * @param {[width: number, height: number]} size
 * @param {AbortSignal} signal
 * @returns {Promise<Position>}
 */
async function dealt(position, size, signal) {
  const board = await rules.ask("puzzle scramble", [...size, position.goal, nextSeed()], signal);
  return { ...position, ...NO_MOVES, board: written(board) };
}

/** @param {Shown} shown */
export function reset({ position, view }) {
  return { ...position, ...NO_MOVES, board: written(view.goal) };
}

/**
 * @param {Shown} shown
 * @param {string} goal
 */
export function withGoal(shown, goal) {
  return { ...unsolved(shown), goal };
}

/**
 * A solution is dropped, so that the next search begins where the last one did.
 * @param {Shown} shown
 * @param {string} method
 */
export function withMethod(shown, method) {
  return { ...shown.position, ...(hasSolution(shown) && NO_MOVES), method };
}

/**
 * Begins to arrange `part`, or ends it.
 * @param {Shown} shown
 * @param {Position["arrange"]} part
 * @returns {Position}
 */
export function arranging(shown, part) {
  return { ...unsolved(shown), arrange: shown.position.arrange === part ? "" : part };
}

/**
 * @param {Shown} shown
 * @param {number} cell
 * @param {number} other
 * @returns {Position}
 */
export function swapped({ position, view }, cell, other) {
  const part = position.arrange || "board";
  const { width, tiles } = part === "goal" ? view.goal : view.shown;
  const exchanged = tiles.with(cell, tiles[other] ?? 0).with(other, tiles[cell] ?? 0);
  return { ...position, [part]: written({ width, tiles: exchanged }) };
}

/**
 * What Solve solves.
 * @param {Shown} shown
 * @returns {Position}
 */
export function startOfSearch(shown) {
  return { ...unsolved(shown), arrange: "" };
}
