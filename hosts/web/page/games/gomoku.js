// Gomoku's board. Where its cells are too small to hit surely, a press only proposes the move.

/** @import { Move, View, Worth } from "./protocol.js" */
/** @import { Hands } from "./table.js" */

import { enable, steerByArrows } from "../dom.js";
import { Grid, markOne } from "./grid.js";
import { showWorth } from "./worth.js";

const FINGER = matchMedia("(pointer: coarse)");
/** The widths of a cell that a finger and a mouse hit surely. */
const FINGER_PIXELS = 32;
const MOUSE_PIXELS = 24;

export class GomokuBoard {
  /** @type {Move[]} */
  #legal = [];
  /** @type {Move | null} */
  #proposed = null;
  #grid;
  #hands;

  /**
   * @param {HTMLElement} stage
   * @param {Hands} hands
   */
  constructor(stage, hands) {
    this.#grid = new Grid(stage, "cells");
    this.#hands = hands;
    addEventListener("keydown", (event) => event.key === "Escape" && this.#proposed && this.#propose(null));
  }

  /** @param {View} view */
  show(view) {
    if (!this.#grid.show(view)) return;
    for (const [index, cell] of this.#grid.cells.entries()) {
      cell.onclick = (event) => this.#press(index, event.detail > 0 && isTiny(cell));
    }
    steerByArrows(this.#grid.cells, this.#grid.columns.length);
    this.offer([]);
  }

  /** @param {Move[]} legal */
  offer(legal) {
    this.#legal = legal;
    for (const [index, cell] of this.#grid.cells.entries()) enable(cell, this.#movesOn(index).length > 0);
    this.hint(null);
    this.#propose(null);
  }

  /** @param {Move | null} move */
  hint(move) {
    markOne(this.#grid.cells, "hinted", move?.effect.cell ?? null);
  }

  /** @param {Worth[]} worths */
  showWorths(worths) {
    for (const [index, cell] of this.#grid.cells.entries()) showWorth(cell, this.#movesOn(index), worths);
  }

  focus() {
    this.#grid.focus();
  }

  /** @param {number} cell */
  #movesOn(cell) {
    return this.#legal.filter(({ effect }) => effect.cell === cell);
  }

  /**
   * @param {number} cell
   * @param {boolean} mayHaveMissed
   */
  #press(cell, mayHaveMissed) {
    const [move] = this.#movesOn(cell);
    if (!move) return;
    if (mayHaveMissed && move !== this.#proposed) this.#propose(move);
    else this.#hands.play(move);
  }

  /** @param {Move | null} move */
  #propose(move) {
    this.#proposed = move;
    this.#grid.choose(move?.effect.cell ?? null);
    this.#hands.propose(move);
  }
}

/** @param {HTMLElement} cell */
function isTiny(cell) {
  return cell.offsetWidth < (FINGER.matches ? FINGER_PIXELS : MOUSE_PIXELS);
}
