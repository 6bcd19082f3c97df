// Draws a board of cells, with its headings. Each game's own file makes it playable.

/** @import { View } from "./protocol.js" */

import { make, mark } from "../dom.js";
import { setLabel } from "./worth.js";

export const CALM = matchMedia("(prefers-reduced-motion: reduce)");

export class Grid {
  /** @type {HTMLElement[]} Along the rows, from the top left. */
  cells = [];
  /** @type {HTMLElement[]} */
  columns = [];
  /** The columns, without the headings. */
  area = make("div", "cells");
  element = make("div", "board");
  #rowHeadings = make("div", "rows");
  #columnHeadings = make("div", "columns");
  #buttons;

  /**
   * @param {HTMLElement} stage
   * @param {"cells" | "columns"} buttons What a person presses.
   */
  constructor(stage, buttons) {
    this.#buttons = buttons;
    this.#rowHeadings.ariaHidden = this.#columnHeadings.ariaHidden = "true";
    this.element.append(this.#rowHeadings, this.area, this.#columnHeadings);
    stage.append(this.element);
  }

  /**
   * Returns whether the cells and columns are new ones.
   * @param {View} view
   */
  show(view) {
    const { cells, columns, rows, line } = view.board;
    const isNew = columns.length !== this.columns.length || cells.length !== this.cells.length;
    if (isNew) this.#build(view.board);
    const last = view.played.at(-1)?.effect;
    for (const [index, cell] of this.cells.entries()) {
      const side = cells[index] ?? null;
      const marks = { last: index === last?.landing, winning: line.includes(index) };
      mark(cell, { "side-0": side === 0, "side-1": side === 1, ...marks });
      const label = [
        `column ${columns[index % columns.length]}, row ${rows[Math.floor(index / columns.length)]}`,
        side === null ? "empty" : view.sides[side],
        ...(marks.last ? ["last move"] : []),
        ...(marks.winning ? ["winning line"] : []),
      ];
      setLabel(cell, label.join(", "));
    }
    mark(this.element, { won: line.length > 0 });
    return isNew;
  }

  /** @param {number | null} chosen A cell, which is marked with its two headings. */
  choose(chosen) {
    const width = this.columns.length;
    markOne(this.cells, "chosen", chosen);
    markOne([...this.#columnHeadings.children], "chosen", chosen === null ? null : chosen % width);
    markOne([...this.#rowHeadings.children], "chosen", chosen === null ? null : Math.floor(chosen / width));
  }

  focus() {
    focusTabStop(this.area);
  }

  /** @param {View["board"]} board */
  #build({ cells, columns, rows }) {
    const hasCellButtons = this.#buttons === "cells";
    this.cells = cells.map(() => make(hasCellButtons ? "button" : "span", "cell", make("span", "piece")));
    this.columns = columns.map((_, x) => {
      const own = this.cells.filter((_, index) => index % columns.length === x);
      return make(hasCellButtons ? "div" : "button", "column", ...own);
    });
    this.area.replaceChildren(...this.columns);
    this.#rowHeadings.replaceChildren(...rows.map((name) => make("span", "", name)));
    this.#columnHeadings.replaceChildren(...columns.map((name) => make("span", "", name)));
    this.element.style.setProperty("--columns", String(columns.length));
    this.element.style.setProperty("--rows", String(rows.length));
  }
}

/**
 * Gives the class `name` to the element at `place`, and to no other.
 * @param {Element[]} elements
 * @param {string} name
 * @param {number | null} place
 */
export function markOne(elements, name, place) {
  for (const [index, element] of elements.entries()) element.classList.toggle(name, index === place);
}

/** @param {HTMLElement} parent Of buttons that are steered by the arrows. */
export function focusTabStop(parent) {
  const stop = parent.querySelector("[tabindex='0']");
  if (stop instanceof HTMLElement) stop.focus();
}
