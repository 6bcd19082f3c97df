// What the screen says of a position.

/** @import { Position } from "./position.js" */
/** @import { Solution, View } from "./protocol.js" */
/** @import { Shown } from "./session.js" */

import { withStorage } from "../address.js";
import { counted, duration } from "../dom.js";
import { GOALS } from "./position.js";

/** @type {Map<string, string>} For each solution that was found, how. A link cannot claim that. */
const remarks = new Map();

/** @param {Position} position */
function keyOf({ board, goal, moves }) {
  return `thimble puzzle ${board} ${goal} ${moves}`;
}

/** @param {Position} position */
function remarkOn(position) {
  const key = keyOf(position);
  return remarks.get(key) ?? withStorage((storage) => storage.getItem(key));
}

/**
 * The tab's storage keeps the remark across a reload.
 * @param {Position} position
 * @param {string} remark
 */
function keepRemark(position, remark) {
  remarks.set(keyOf(position), remark);
  withStorage((storage) => storage.setItem(keyOf(position), remark));
}

/** @param {Solution} solution */
function work({ method, expanded, microseconds }) {
  return `${method}: ${counted(expanded, "node")} expanded, ${duration(microseconds / 1000)}.`;
}

/**
 * @param {Position} position It has the solution's moves.
 * @param {Solution} solution
 */
export function noteSolution(position, solution) {
  const { lowerBound } = solution;
  const isProven = position.moves.length === lowerBound;
  const claim = isProven
    ? "A shortest solution"
    : `Not proven shortest: it takes at least ${counted(lowerBound, "move")}`;
  keepRemark(position, `${claim}. ${work(solution)}`);
}

/**
 * Whether the moves are a solution to watch, and not a person's own attempt.
 * @param {Shown} shown
 */
export function hasSolution({ position, view }) {
  return view.endsSolved && position.moves !== "" && !position.isByHand;
}

/**
 * @param {Solution} solution It has no moves.
 * @returns {[headline: string, detail: string]}
 */
export function statusOfFailure(solution) {
  const bound = `It takes at least ${counted(solution.lowerBound, "move")}.`;
  return ["The search gave up", `${work(solution)} ${bound} Try a stronger search.`];
}

/**
 * @param {Shown} shown
 * @returns {[headline: string, detail: string]}
 */
export function statusOf(shown) {
  const { position, view } = shown;
  const { moves, step, arrange } = position;
  if (arrange) {
    const verdict = view.isSolvable
      ? "It can be solved."
      : "It is unsolvable now; one more swap of two tiles mends that.";
    return [
      `Arranging the ${arrange}`,
      `Choose two tiles to swap them, or drag one onto another. ${verdict}`,
    ];
  }
  if (!view.isSolvable) return ["Unsolvable", whyUnsolvable(view)];
  if (moves === "") {
    if (view.isSolved) return ["Solved", "Scramble it, or slide some tiles."];
    return ["Scrambled", "Slide the tiles yourself, or watch it solved."];
  }
  const advice = view.isSolved
    ? "Solve shows its way from where you began."
    : "Solve finds the way from here.";
  const detail = hasSolution(shown) ? (remarkOn(position) ?? "These moves lead to the goal.") : advice;
  if (view.isSolved && step > 0) return [`Solved in ${counted(step, "move")}`, detail];
  return [`Move ${step} of ${moves.length}`, detail];
}

/** @param {View} view */
function whyUnsolvable({ reachable }) {
  const goals = reachable.map((name) => GOALS[name]).join(" or ");
  const mend = goals
    ? `It can be solved if the goal is ${goals}.`
    : "Swap any two tiles, and it can be solved.";
  return `The board and the goal differ in parity, so no moves lead there. ${mend}`;
}
