// All that differs between the hex board and the square grid, but for the parts of paths.html with `data-only`.

/** @import { Frame, Question } from "./protocol.js" */

import { counted } from "../dom.js";
import { rules } from "../engine.js";

/** @typedef {Record<string, string>} Options The values of the menus, by their names. */

/**
 * @typedef {object} Kind What a cell can hold.
 * @property {string} letter In the address.
 * @property {string} name For screen readers.
 * @property {string} look Its classes.
 * @property {boolean} [takesEnd] Whether the start or the goal can stand on it.
 */

/**
 * @typedef {object} Geometry Lengths are in widths of a cell.
 * @property {string} name
 * @property {string} example The position that the screen opens with.
 * @property {Record<string, Kind>} kinds By their signs. A plain cell is not among them.
 * @property {boolean} countsRowsUp Whether row 0 is at the bottom, and a cell is named by its row first.
 * @property {number} cellHeight
 * @property {number} rowHeight From the centres of one row to those of the next.
 * @property {number} rowShift How far each row lies to the right of the one before it.
 * @property {(cost: number, options: Options) => string} nameCost
 * @property {(question: Question, options: Options, signal: AbortSignal) => Promise<Frame>} ask
 */

/** @type {Geometry} */
export const HEX = {
  name: "hex",
  example: "size=9&cells=12rr7r8r2bb4r10b8b7bb&from=2,1&to=6,7",
  kinds: {
    r: { letter: "r", name: "red", look: "side-0" },
    b: { letter: "b", name: "blue", look: "side-1" },
  },
  countsRowsUp: true,
  cellHeight: 2 / Math.sqrt(3),
  rowHeight: Math.sqrt(3) / 2,
  rowShift: 0.5,
  nameCost: (cost, { own }) => counted(cost, own ? "empty cell" : "cell"),
  ask: (question, { own }, signal) => rules.ask("path hex", [...question, own || "."], signal),
};

/** A cost of 2 is the second letter, and so on. */
const COSTLY = [..."bcdefghi"].map((letter, index) => {
  const cost = index + 2;
  return [cost, { letter, name: `cost ${cost}`, look: "costly", takesEnd: true }];
});

/** @type {Geometry} */
export const SQUARE = {
  name: "grid",
  example: "size=13x9&cells=17xxxxx12x12x12x12x12x8xxxxx&from=2,4&to=11,4",
  kinds: { "#": { letter: "x", name: "wall", look: "wall" }, ...Object.fromEntries(COSTLY) },
  countsRowsUp: false,
  cellHeight: 1,
  rowHeight: 1,
  rowShift: 0,
  nameCost: (cost) => `cost ${rounded(cost)}`,
  ask: (question, { ways = "4", "cut-corners": cutsCorners }, signal) =>
    rules.ask("path grid", [...question, ways, cutsCorners === "true"], signal),
};

/**
 * @param {number} cost
 * @param {number} decimals
 */
export function rounded(cost, decimals = 2) {
  return String(Number(cost.toFixed(decimals)));
}
