// What the status says of a move, a search and an ending.

/** @import { Decision } from "./game.js" */
/** @import { Side, View } from "./protocol.js" */

import { counted } from "../dom.js";

/**
 * @param {View} view
 * @param {Side | null} you The side to call "you", if any.
 * @param {boolean} isThinking
 */
export function headline({ legal, sides, turn, winner }, you, isThinking) {
  if (winner !== null) return winner === you ? "You win!" : `${sides[winner]} wins`;
  if (legal.length === 0) return "A draw";
  if (isThinking) return `${sides[turn]} is thinking`;
  return turn === you ? "Your move" : `${sides[turn]} to move`;
}

/**
 * @param {Decision} decision
 * @param {View} view After its move.
 */
export function deed(decision, view) {
  const { effect, name, side } = decision.move;
  const done = `${view.sides[side]} ${effect.take ? `took ${effect.take}` : `played ${name}`}.`;
  return view.legal.length > 0 ? `${done} ${explain(decision, view)}` : done;
}

/**
 * @param {Decision} decision
 * @param {View} view
 */
export function advice(decision, view) {
  const { effect, name } = decision.move;
  return `Hint: ${effect.take ? `take ${effect.take}` : name}. ${explain(decision, view)}`;
}

/**
 * Why the game is over; nothing while it goes on.
 * @param {View} view
 */
export function ending(view) {
  const { board, bothHaveLines, legal, played, sides, winner } = view;
  const last = played.at(-1);
  if (legal.length > 0 || !last) return "";
  if (winner === null) return "The board is full, and nobody has a line.";
  const mover = sides[last.side];
  if (last.effect.take) return `${mover} took the last match, and so loses.`;
  const line = `${board.line.length} ${shapeOfLine(board)}`;
  if (winner !== last.side) return `${mover}'s flip gave ${sides[winner]} ${line}.`;
  const tie = bothHaveLines ? ` ${sides[1 - winner]} has a line too, but then the side that moved wins.` : "";
  return `${mover} has ${line}.${tie}`;
}

/** @param {View["board"]} board */
function shapeOfLine({ columns, line }) {
  const xs = line.map((cell) => cell % columns.length);
  const ys = line.map((cell) => Math.floor(cell / columns.length));
  const isConstant = (/** @type {number[]} */ numbers) => new Set(numbers).size === 1;
  const isDiagonal = (/** @type {number} */ slope) => isConstant(xs.map((x, i) => x + slope * (ys[i] ?? 0)));
  if (isConstant(ys)) return "in a row, across";
  if (isConstant(xs)) return "in a column";
  return isDiagonal(1) || isDiagonal(-1) ? "on a diagonal" : "in more than one line";
}

/**
 * @param {Decision} decision
 * @param {View} view
 */
function explain({ agent, move, thought: { depth, nodes, value }, time }, { sides }) {
  if (nodes === 0) return "";
  const work = counted(nodes, agent === "mcts" ? "rollout" : "position");
  const search = `Searched ${work}, to depth ${depth}, in ${time}.`;
  if (value === null) return search;
  if (value === "draw") return `${search} Best play is a draw.`;
  return `${search} ${sides[value === "win" ? move.side : 1 - move.side]} can force a win.`;
}
