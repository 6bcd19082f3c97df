// A board with its two ends, and its form in the address.

/** @import { Geometry } from "./geometry.js" */

export const MOST_SIDE = 50;
/** The sign of a cell that is free, and costs 1. */
export const PLAIN = ".";

/**
 * @typedef {object} Drawing It is never changed, so an earlier one can be kept. Cells are numbered row by row.
 * @property {number} width
 * @property {number} height
 * @property {string} cells A sign for each.
 * @property {number} start
 * @property {number} goal
 */

/**
 * @param {string} size As `9` or `13x9`.
 * @returns {Drawing}
 */
export function blank(size) {
  const [, columns = "0", rows = columns] = size.match(/^(\d+)(?:x(\d+))?$/i) ?? [];
  const width = Number(columns);
  const height = Number(rows);
  if (Math.min(width, height) < 1 || Math.max(width, height) > MOST_SIDE) {
    throw new Error(`a size is written as 9 or 13x9, with at most ${MOST_SIDE} cells a side`);
  }
  const start = Math.min(width, height) > 3 ? width + 1 : 0;
  return { width, height, cells: PLAIN.repeat(width * height), start, goal: width * height - 1 - start };
}

/** @param {Drawing} drawing */
export function sizeOf({ width, height }) {
  return width === height ? `${width}` : `${width}x${height}`;
}

/**
 * @param {Drawing} one
 * @param {Drawing} other
 */
export function isSame(one, other) {
  const keys = /** @type {const} */ (["width", "cells", "start", "goal"]);
  return keys.every((key) => one[key] === other[key]);
}

/**
 * As the command writes them, such as `4,2`.
 * @param {number} cell
 * @param {Drawing} drawing
 * @param {Geometry} geometry
 */
function coordinatesOf(cell, { width }, geometry) {
  const column = cell % width;
  const row = Math.floor(cell / width);
  return geometry.countsRowsUp ? `${row},${column}` : `${column},${row}`;
}

/**
 * @param {number} cell
 * @param {Drawing} drawing
 * @param {Geometry} geometry
 */
export function nameOf(cell, drawing, geometry) {
  return `(${coordinatesOf(cell, drawing, geometry)})`;
}

/**
 * In `cells` a number stands for so many plain cells, and those at the end are left out.
 * @param {Drawing} drawing
 * @param {Geometry} geometry
 */
export function toPosition(drawing, geometry) {
  const runs = drawing.cells.replace(/\.+$/, "").match(/\.+|./g) ?? [];
  return {
    size: sizeOf(drawing),
    cells: runs.map((run) => geometry.kinds[run]?.letter ?? run.length).join(""),
    from: coordinatesOf(drawing.start, drawing, geometry),
    to: coordinatesOf(drawing.goal, drawing, geometry),
  };
}

/**
 * Throws an error that says what is wrong with `position`.
 * @param {URLSearchParams} position
 * @param {Geometry} geometry
 * @returns {Drawing}
 */
export function fromPosition(position, geometry) {
  if (!position.has("size") && !position.has("cells")) {
    const example = new URLSearchParams(geometry.example);
    for (const [name, value] of position) example.set(name, value);
    return fromPosition(example, geometry);
  }
  const empty = blank(position.get("size") ?? "");
  const readEnd = (/** @type {string} */ name) => {
    const text = position.get(name);
    if (text === null) return undefined;
    const cell = [...empty.cells].findIndex((_, cell) => coordinatesOf(cell, empty, geometry) === text);
    if (cell < 0) throw new Error(`“${name}” is not a cell of the board, such as 0,0`);
    return cell;
  };
  return {
    ...empty,
    cells: readCells(position.get("cells") ?? "", empty.cells.length, geometry),
    start: readEnd("from") ?? empty.start,
    goal: readEnd("to") ?? empty.goal,
  };
}

/**
 * @param {string} text
 * @param {number} count
 * @param {Geometry} geometry
 */
function readCells(text, count, { kinds }) {
  let cells = "";
  for (const [run, plainCells] of text.toLowerCase().matchAll(/(\d+)|./gsu)) {
    const sign = plainCells ? PLAIN : Object.keys(kinds).find((sign) => kinds[sign]?.letter === run);
    if (!sign) throw new Error(`“${run}” in “cells” is no kind of cell`);
    const length = Number(plainCells ?? 1);
    if (cells.length + length > count) throw new Error(`“cells” has more than the board's ${count}`);
    cells += sign.repeat(length);
  }
  return cells.padEnd(count, PLAIN);
}
