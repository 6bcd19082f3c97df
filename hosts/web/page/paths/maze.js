// Reads a maze that a person has typed or pasted. The signs are those of `thimble grid path`.

/** @import { Drawing } from "./drawing.js" */

import { counted } from "../dom.js";
import { MOST_SIDE, PLAIN } from "./drawing.js";

const WALL = "#";
/** What may be typed for each sign of a drawing, and for each end. */
const SPELLINGS = { [WALL]: "#%0", [PLAIN]: " ._-o1", S: "SsPp", G: "GgEe" };
const ADVICE = "Write # for a wall, . for a free cell, 2 to 9 for a cost, S for the start and G for the goal";

/**
 * Throws an error that names the place and the cause. An end that is not marked goes to the first or the last
 * free cell, and a note says so.
 * @param {string} text
 * @returns {{drawing: Drawing, notes: string[]}}
 */
export function readMaze(text) {
  const { lines, first } = linesOf(text);
  const rows = splitIntoCells(lines);
  const width = rows[0]?.length ?? 0;
  if (width > MOST_SIDE || rows.length > MOST_SIDE) {
    throw new Error(
      `The maze is ${width} × ${rows.length}, and the limit here is ${MOST_SIDE} cells a side. ` +
        "The command “thimble grid path” takes larger ones.",
    );
  }
  const signs = rows.map((row, index) => readRow(row, width, first + index + 1)).join("");
  if (/^[^#%._2-9-]*$/.test(text) && text.includes("0")) {
    throw new Error("It has only 0s and 1s, and either could be the walls. Write # for a wall.");
  }

  /** @type {string[]} */
  const notes = [];
  /** @type {(sign: string, role: string, fallback: number) => number} */
  const findEnd = (sign, role, fallback) => {
    const cell = signs.indexOf(sign);
    const again = signs.indexOf(sign, cell + 1);
    if (again >= 0) throw new Error(`Line ${first + Math.floor(again / width) + 1} has a second ${role}.`);
    if (cell >= 0) return cell;
    notes.push(`The maze marks no ${role}: drag ${sign} to where it belongs.`);
    return fallback;
  };
  const free = [...signs].flatMap((sign, cell) => (sign === WALL ? [] : [cell]));
  if (free.length === 0) throw new Error("The maze has no free cell.");
  const unmarked = free.filter((cell) => !/[SG]/.test(signs.charAt(cell)));
  const start = findEnd("S", "start", unmarked.at(0) ?? Math.min(...free));
  const goal = findEnd("G", "goal", unmarked.at(-1) ?? Math.max(...free));
  return {
    drawing: { width, height: rows.length, cells: signs.replace(/[SG]/g, PLAIN), start, goal },
    notes,
  };
}

/**
 * The lines from the first row to the last, and the index of the first. A line of only spaces is a row if it is
 * as long as the first that has more.
 * @param {string} text
 */
function linesOf(text) {
  const all = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const drawn = all.find((line) => line.trim() !== "");
  if (!drawn) throw new Error(`There is no maze. ${ADVICE}.`);
  const isRow = (/** @type {string} */ line) => line.trim() !== "" || line.length === drawn.length;
  const first = all.findIndex(isRow);
  return { lines: all.slice(first, all.findLastIndex(isRow) + 1), first };
}

/**
 * A space is a free cell, unless the maze has costs, or a space after each cell as in `S . # G`.
 * @param {string[]} lines
 */
function splitIntoCells(lines) {
  const drawn = lines.map((line) => line.trimEnd());
  if (drawn.some((line) => /[,;\t]/.test(line))) {
    return drawn.map((line) => line.split(/[,;\t]/).map((cell) => cell.trim()));
  }
  const hasSpacedCosts = drawn.some((line) => /\d/.test(line)) && drawn.some((line) => /\S +\S/.test(line));
  const isSpacedOut = drawn.length > 1 && drawn.every((line) => /^ *\S( \S)+$/.test(line));
  if (hasSpacedCosts || isSpacedOut) return drawn.map((line) => line.trim().split(/ +/));

  // Spaces past the longest drawn row are cells only if spaces are cells elsewhere, and make all rows equal.
  const longest = drawn.reduce((most, line) => Math.max(most, line.length), 0);
  const hasBlankCells = drawn.some((line) => line.length < longest || line.includes(" "));
  const isEven = lines.every((line) => line.length === lines[0]?.length);
  return lines.map((line) => [...(hasBlankCells && isEven ? line : line.slice(0, longest))]);
}

/**
 * @param {string[]} row
 * @param {number} width
 * @param {number} line
 */
function readRow(row, width, line) {
  const signs = row.map((cell, index) => {
    if (/^[2-9]$/.test(cell)) return cell;
    const [sign] = Object.entries(SPELLINGS).find(([, spellings]) => [...spellings].includes(cell)) ?? [];
    if (!sign)
      throw new Error(`Line ${line}, cell ${index + 1}: “${cell.slice(0, 12)}” is no cell. ${ADVICE}.`);
    return sign;
  });
  if (row.length !== width) {
    throw new Error(`Line ${line} has ${counted(row.length, "cell")}, but the first row has ${width}.`);
  }
  return signs.join("");
}
