// A puzzle as the address holds it, in the notation of the `thimble` command.

/** @import { Layout } from "./protocol.js" */

import { rules } from "../engine.js";

/**
 * @typedef {object} Position
 * @property {string} board Where the moves begin, as in `1,2/0,3`.
 * @property {string} goal One of `GOALS`, or a board.
 * @property {string} moves A letter of `WAYS` for each.
 * @property {number} step How many of them are played.
 * @property {boolean} isByHand Whether the person made the last of them. The address does not hold this.
 * @property {string} method An algorithm and its heuristic, or nothing for the fastest.
 * @property {"board" | "goal" | ""} arrange Which of the two is being arranged by hand.
 */

/** @type {Record<string, string>} */
export const GOALS = { last: "the blank last", first: "the blank first", spiral: "a spiral" };

/** A move's letter names the way of the blank. The page names the way of the tile, which is the opposite. */
export const WAYS = [
  { letter: "U", name: "down", arrow: "↓", key: "ArrowDown" },
  { letter: "D", name: "up", arrow: "↑", key: "ArrowUp" },
  { letter: "L", name: "right", arrow: "→", key: "ArrowRight" },
  { letter: "R", name: "left", arrow: "←", key: "ArrowLeft" },
];

/** @typedef {(way: (typeof WAYS)[number], tile: number) => boolean} Choice Picks one of the legal moves. */

export const NO_MOVES = { moves: "", step: 0, isByHand: false };

/** @param {Layout} layout */
export function heightOf({ width, tiles }) {
  return tiles.length / width;
}

/** @param {Layout} layout */
export function written({ width, tiles }) {
  return tiles.map((tile, cell) => (cell === 0 ? "" : cell % width === 0 ? "/" : ",") + tile).join("");
}

/** @param {Position} position */
export function parametersOf({ board, goal, moves, step, method, arrange }) {
  const [algorithm, heuristic] = method.split(" ");
  return {
    board,
    goal: goal === "last" ? null : goal,
    moves,
    step: step === moves.length ? null : step,
    algorithm,
    heuristic,
    arrange,
  };
}

/**
 * Whether something of `before` cannot be reached from `after` by the slider.
 * @param {Position} before
 * @param {Position} after
 */
export function wipes(before, after) {
  return after.board !== before.board || after.goal !== before.goal || !after.moves.startsWith(before.moves);
}

/**
 * @param {Position} position
 * @param {AbortSignal} signal
 */
export function viewOf({ board, goal, step, moves }, signal) {
  return rules.ask("puzzle view", [board, goal, step, moves], signal);
}
