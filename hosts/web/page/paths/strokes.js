// Turns presses and drags on a board into changes of its drawing.

/** @import { Board } from "./board.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Point } from "./layout.js" */
/** @import { Zoom } from "./zoom.js" */

import { PLAIN } from "./drawing.js";

/** A finger that moves fewer pixels than this has tapped. */
const TAP_SLOP = 10;

/** @typedef {(cells: number[]) => void} Stroke It is given the cells that the pointer has crossed. */

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {number} cell Where it began.
 * @property {Point} point As far as it has drawn.
 * @property {Stroke} [stroke] None until it is known to draw.
 */

/**
 * A mouse draws at once. A finger draws once it moves or lifts, but for two cases: a tap on tiny cells zooms
 * in, and then a swipe scrolls unless it drags an end.
 * @param {Board} board
 * @param {Zoom} zoom
 * @param {(cell: number) => Stroke} begin
 */
export function watchStrokes(board, zoom, begin) {
  const { field } = board;
  /** @type {Press | undefined} */
  let press;

  const drawTo = (/** @type {Point} */ point) => {
    if (!press) return;
    press.stroke ??= begin(press.cell);
    press.stroke(board.layout.cellsAlong(press.point, point));
    press.point = point;
  };
  const isDrag = (/** @type {Press} */ { down }, /** @type {PointerEvent} */ now) =>
    Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) > TAP_SLOP;
  const scrolls = (/** @type {Press} */ { down: { target } }) =>
    zoom.isOn && !(target instanceof Element && target.matches(".start, .goal"));

  field.onpointerdown = (down) => {
    const point = board.pointOf(down);
    const cell = board.layout.cellAt(point);
    press = cell !== undefined && down.isPrimary && down.button === 0 ? { down, cell, point } : undefined;
    if (!press) return;
    field.setPointerCapture(down.pointerId);
    if (down.pointerType === "mouse") drawTo(point);
  };
  field.onpointermove = (event) => {
    if (press && (press.stroke || (isDrag(press, event) && !scrolls(press)))) drawTo(board.pointOf(event));
  };
  field.onpointerup = (event) => {
    if (press && !press.stroke && !isDrag(press, event)) {
      if (zoom.hasTinyCells) zoom.enter(press.point);
      else drawTo(press.point);
    }
    press = undefined;
  };
  field.onpointercancel = () => {
    press = undefined;
  };
  field.onclick = ({ detail, target }) => {
    const cell = board.cellOf(target);
    // A click without a pointer comes from the keyboard or a screen reader.
    if (detail === 0 && cell !== undefined) begin(cell)([cell]);
  };
}

/**
 * What a stroke that begins in `first` does to each cell. An end is dragged whatever the tool, and a cell that
 * has the tool's sign already is rubbed out.
 * @param {string} tool `start`, `goal` or a sign.
 * @param {number} first
 * @param {Drawing} before
 * @param {Geometry} geometry
 * @returns {(drawing: Drawing, cell: number) => Drawing}
 */
export function brush(tool, first, before, { kinds }) {
  const ends = /** @type {const} */ (["goal", "start"]);
  const end = ends.find((name) => before[name] === first) ?? ends.find((name) => name === tool);
  const sign = before.cells[first] === tool ? PLAIN : tool;
  return (drawing, cell) => {
    const { cells, start, goal } = drawing;
    const present = cells.charAt(cell);
    if (cell === start || cell === goal) return drawing;
    if (end) return present === PLAIN || kinds[present]?.takesEnd ? { ...drawing, [end]: cell } : drawing;
    if (sign === PLAIN && present !== tool) return drawing;
    return { ...drawing, cells: cells.slice(0, cell) + sign + cells.slice(cell + 1) };
  };
}
