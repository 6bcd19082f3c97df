// Connect Four's board. Each column is a button.

/** @import { Move, View, Worth } from "./protocol.js" */
/** @import { Hands } from "./table.js" */

import { enable, steerByArrows } from "../dom.js";
import { CALM, Grid, markOne } from "./grid.js";
import { setLabel, showWorth } from "./worth.js";

/** A token falls one row in this time, and four rows in twice as long. */
const FALL_MILLISECONDS = 130;

export class Connect4Board {
  /** @type {Move[]} */
  #legal = [];
  /** @type {Animation | undefined} */
  #falling;
  #grid;
  #hands;

  /**
   * @param {HTMLElement} stage
   * @param {Hands} hands
   */
  constructor(stage, hands) {
    this.#grid = new Grid(stage, "columns");
    this.#hands = hands;
  }

  /**
   * @param {View} view
   * @param {boolean} isNextMove
   */
  show(view, isNextMove) {
    if (this.#grid.show(view)) this.#wire(view.board.columns);
    for (const [x, column] of this.#grid.columns.entries()) setLabel(column, describeColumn(view, x));
    this.#falling?.finish();
    const landing = view.played.at(-1)?.effect.landing ?? null;
    if (isNextMove && landing !== null && !CALM.matches) this.#drop(landing);
  }

  async settled() {
    await this.#falling?.finished;
  }

  /** @param {Move[]} legal */
  offer(legal) {
    this.#legal = legal;
    for (const [x, column] of this.#grid.columns.entries()) enable(column, this.#movesIn(x).length > 0);
    for (const [index, cell] of this.#grid.cells.entries()) {
      const isLanding = legal.some(({ effect }) => effect.landing === index);
      cell.classList.toggle("landing", isLanding);
    }
    this.hint(null);
  }

  /** @param {Move | null} move */
  hint(move) {
    markOne(this.#grid.cells, "hinted", move?.effect.landing ?? null);
  }

  /** @param {Worth[]} worths */
  showWorths(worths) {
    for (const [x, column] of this.#grid.columns.entries()) showWorth(column, this.#movesIn(x), worths);
  }

  focus() {
    this.#grid.focus();
  }

  /** @param {number} x */
  #movesIn(x) {
    return this.#legal.filter(({ effect }) => (effect.landing ?? 0) % this.#grid.columns.length === x);
  }

  /** @param {string[]} names */
  #wire(names) {
    for (const [x, column] of this.#grid.columns.entries()) {
      column.ariaKeyShortcuts = names[x] ?? null;
      column.dataset.once = "";
      column.onclick = () => {
        const [move] = this.#movesIn(x);
        if (move) this.#hands.play(move);
      };
    }
    steerByArrows(this.#grid.columns, names.length);
    this.offer([]);
  }

  /** @param {number} landing */
  #drop(landing) {
    const rows = Math.floor(landing / this.#grid.columns.length) + 1;
    const cell = this.#grid.cells[landing];
    const fall = { translate: [`0 ${-rows * (cell?.offsetHeight ?? 0)}px`, "0 0"] };
    const timing = { duration: FALL_MILLISECONDS * Math.sqrt(rows), easing: "ease-in" };
    this.#falling = cell?.querySelector(".piece")?.animate(fall, timing);
  }
}

/**
 * As in "Column 4, from the bottom: Red, Yellow (last move)".
 * @param {View} view
 * @param {number} x
 */
function describeColumn({ board, played, sides }, x) {
  const tokens = board.cells.flatMap((side, index) => {
    if (side === null || index % board.columns.length !== x) return [];
    const isLast = index === played.at(-1)?.effect.landing;
    return `${sides[side]}${isLast ? " (last move)" : ""}${board.line.includes(index) ? " (winning line)" : ""}`;
  });
  const contents = tokens.length > 0 ? `from the bottom: ${tokens.reverse().join(", ")}` : "empty";
  return `Column ${board.columns[x]}, ${contents}`;
}
