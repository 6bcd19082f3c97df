// What the tray and the arranger both draw: square tiles in a frame.

/** @import { Layout } from "./protocol.js" */

import { make, mark } from "../dom.js";
import { heightOf } from "./position.js";

/**
 * Gives `frame` the size of `layout`, and returns whether it had another.
 * @param {HTMLElement} frame
 * @param {Layout} layout
 */
export function resize(frame, layout) {
  const size = { "--columns": String(layout.width), "--rows": String(heightOf(layout)) };
  const changes = Object.entries(size).filter(
    ([name, count]) => frame.style.getPropertyValue(name) !== count,
  );
  for (const [name, count] of changes) frame.style.setProperty(name, count);
  return changes.length > 0;
}

export function makeTile() {
  return make("button", "tile", make("span", ""));
}

/**
 * Makes `button` show what `layout` has on `cell`, and puts it there.
 * @param {HTMLElement} button
 * @param {number} cell
 * @param {Layout} layout
 * @param {Layout} goal
 */
export function drawTile(button, cell, { width, tiles }, goal) {
  const tile = tiles[cell];
  const row = Math.floor(cell / width);
  const column = cell % width;
  button.firstElementChild?.replaceChildren(tile ? String(tile) : "");
  button.style.translate = `${column * 100}% ${row * 100}%`;
  button.ariaLabel = `${tile ? `tile ${tile}` : "the blank"}, row ${row + 1}, column ${column + 1}`;
  mark(button, { blank: tile === 0, home: tile !== 0 && tile === goal.tiles[cell] });
}
