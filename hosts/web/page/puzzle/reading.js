// Reads the boards, goals and moves that a person types, or that an address holds.

/** @import { Position } from "./position.js" */

import { nextSeed, rules } from "../engine.js";
import { GOALS, heightOf, NO_MOVES, viewOf, written } from "./position.js";

/** Something is wrong with one part of a position. */
export class Refusal extends Error {
  /**
   * @param {"board" | "goal" | "size" | "moves" | "algorithm"} part
   * @param {string} cause
   */
  constructor(part, cause) {
    super(`The ${part}: ${cause}`);
    this.part = part;
  }
}

/**
 * @template T
 * @param {Refusal["part"]} part
 * @param {Promise<T>} answer
 */
function blaming(part, answer) {
  return answer.catch((error) => {
    throw new Refusal(part, error.message);
  });
}

/**
 * @param {string} text As `4x3`, or `4` for a square.
 * @returns {[width: number, height: number]}
 */
export function readSize(text) {
  const [, width, height = width] = text.match(/^(\d\d?)(?:x(\d\d?))?$/i) ?? [];
  if (!width) throw new Refusal("size", "give width and height, each from 2 to 10, as in 4x4");
  return [Number(width), Number(height)];
}

/**
 * Resolves to the goal as a position holds it, and to its size if it has one.
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function readGoal(text, signal) {
  if (/\d/.test(text)) {
    const { board } = await blaming("goal", rules.ask("puzzle read", [text], signal));
    return { goal: written(board), size: `${board.width}x${heightOf(board)}` };
  }
  const goal = text.trim().toLowerCase().replace("snail", "spiral") || "last";
  if (!Object.hasOwn(GOALS, goal)) throw new Refusal("goal", "give last, first, spiral or a board");
  return { goal, size: undefined };
}

/**
 * Resolves to a board and its goal, and to what was taken for a title or for labels.
 * @param {{board: string, goal: string}} typed
 * @param {AbortSignal} signal
 */
export async function readTask(typed, signal) {
  const { board, notes } = await blaming("board", rules.ask("puzzle read", [typed.board], signal));
  const { goal } = await readGoal(typed.goal, signal);
  await blaming("goal", rules.ask("puzzle view", [written(board), goal, 0, ""], signal));
  return { task: { board: written(board), goal }, notes };
}

/**
 * The address's board and goal. Without a board, it gets a random one.
 * @param {URLSearchParams} parameters
 * @param {AbortSignal} signal
 */
async function taskOfAddress(parameters, signal) {
  const typed = { board: parameters.get("board") ?? "", goal: parameters.get("goal") ?? "" };
  if (typed.board !== "") return (await readTask(typed, signal)).task;
  const { goal, size } = await readGoal(typed.goal, signal);
  const sides = readSize(size ?? parameters.get("size") ?? "4");
  const board = await blaming("size", rules.ask("puzzle scramble", [...sides, goal, nextSeed()], signal));
  return { board: written(board), goal };
}

/**
 * `position` with the address's moves. All are played, unless it gives a step.
 * @param {Position} position
 * @param {URLSearchParams} parameters
 * @param {AbortSignal} signal
 */
async function withMovesOfAddress(position, parameters, signal) {
  const moves = (parameters.get("moves") ?? "").replace(/[\s,]/g, "").toUpperCase();
  if (moves === "") return position;
  const step = Number(parameters.get("step")?.match(/^\d+$/) ?? moves.length);
  /** @type {Position} */
  const moved = { ...position, moves, step: Math.min(step, moves.length), arrange: "" };
  await blaming("moves", viewOf(moved, signal));
  return moved;
}

/**
 * Resolves to as much of the address as comes before its first fault, and to that fault.
 * @param {URLSearchParams} parameters
 * @param {string[]} methods The searches that the page offers.
 * @param {AbortSignal} signal
 * @returns {Promise<{position: Position, refusal?: Refusal}>}
 */
export async function positionOfAddress(parameters, methods, signal) {
  const part = parameters.get("arrange");
  /** @type {Omit<Position, "board" | "goal">} */
  const rest = { ...NO_MOVES, method: "", arrange: part === "board" || part === "goal" ? part : "" };
  let position;
  try {
    position = { ...rest, ...(await taskOfAddress(parameters, signal)) };
    position = await withMovesOfAddress(position, parameters, signal);
    const method = `${parameters.get("algorithm") ?? ""} ${parameters.get("heuristic") ?? ""}`.trim();
    if (!methods.includes(method))
      throw new Refusal("algorithm", "the page has only those of its Search menu");
    return { position: { ...position, method } };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    position ??= { ...rest, ...(await taskOfAddress(new URLSearchParams(), signal)) };
    return { position, refusal };
  }
}
