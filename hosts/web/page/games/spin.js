// Spin's board. A move is a cell, and then a column to flip or none.

/** @import { Move, View, Worth } from "./protocol.js" */
/** @import { Hands } from "./table.js" */

import { enable, make, mark, steerByArrows } from "../dom.js";
import { CALM, Grid, markOne } from "./grid.js";
import { setLabel, showWorth } from "./worth.js";

export class SpinBoard {
  /** @type {Map<number | null, HTMLButtonElement>} By column, or null for no flip. */
  #flips = new Map();
  /** @type {Move[]} */
  #legal = [];
  /** @type {Worth[]} */
  #worths = [];
  /** @type {number | null} The cell whose flip is being chosen. */
  #chosen = null;
  /** @type {Animation | undefined} */
  #turning;
  #question = Object.assign(make("p", "question"), { role: "status" });
  #grid;
  #hands;

  /**
   * @param {HTMLElement} stage
   * @param {Hands} hands
   */
  constructor(stage, hands) {
    this.#grid = new Grid(stage, "cells");
    this.#grid.area.onclick = (event) => this.#pressTurningColumn(event);
    this.#hands = hands;
    addEventListener("keydown", (event) => event.key === "Escape" && this.#choose(null));
  }

  /**
   * @param {View} view
   * @param {boolean} isNextMove
   */
  show(view, isNextMove) {
    if (this.#grid.show(view)) this.#wire(view.board.columns);
    this.#turning?.finish();
    const flip = view.played.at(-1)?.effect.flip ?? null;
    if (isNextMove && flip !== null && !CALM.matches) this.#turn(flip);
  }

  async settled() {
    await this.#turning?.finished;
  }

  /** @param {Move[]} legal */
  offer(legal) {
    this.#legal = legal;
    for (const [index, cell] of this.#grid.cells.entries()) enable(cell, this.#movesOn(index).length > 0);
    this.hint(null);
    this.#choose(null);
  }

  /** @param {Move | null} move */
  hint(move) {
    markOne(this.#grid.cells, "hinted", move?.effect.cell ?? null);
    for (const [flip, button] of this.#flips) mark(button, { hinted: flip === move?.effect.flip });
  }

  /** @param {Worth[]} worths */
  showWorths(worths) {
    this.#worths = worths;
    for (const [index, cell] of this.#grid.cells.entries()) showWorth(cell, this.#movesOn(index), worths);
    for (const [flip, button] of this.#flips) showWorth(button, this.#chosenMoves(flip), worths);
  }

  focus() {
    this.#grid.focus();
  }

  /** @param {number | null} cell */
  #movesOn(cell) {
    return this.#legal.filter(({ effect }) => effect.cell === cell);
  }

  /** @param {number | null} flip */
  #chosenMoves(flip) {
    return this.#movesOn(this.#chosen).filter(({ effect }) => effect.flip === flip);
  }

  /** @param {number | null} chosen */
  #choose(chosen) {
    this.#chosen = chosen;
    this.#grid.choose(chosen);
    for (const [flip, button] of this.#flips) enable(button, this.#chosenMoves(flip).length > 0);
    mark(this.#grid.element, { choosing: chosen !== null });
    const question = chosen === null ? "Choose any empty cell" : "Now flip a column, or none";
    this.#question.textContent = this.#legal.length > 0 ? question : "";
    this.showWorths(this.#worths);
  }

  /** @param {number | null} flip */
  #play(flip) {
    const [move] = this.#chosenMoves(flip);
    if (move) this.#hands.play(move);
  }

  /** @param {number} flip */
  #turn(flip) {
    const turn = {
      // Upside down, the column as it is now shows the position before the flip.
      transform: ["perspective(90em) rotateX(180deg)", "perspective(90em) rotateX(0deg)"],
      // Until it has turned, its cells are not in their places.
      pointerEvents: ["none", "none"],
    };
    const timing = { delay: 250, duration: 650, easing: "ease-in-out" };
    this.#turning = this.#grid.columns[flip]?.animate(turn, { ...timing, fill: "backwards" });
  }

  /**
   * A click that fell through a turning column ends the turn, and goes to the cell that belongs there.
   * @param {MouseEvent} event
   */
  #pressTurningColumn({ target, clientX, clientY }) {
    if (target !== this.#grid.area) return;
    this.#turning?.finish();
    document.elementFromPoint(clientX, clientY)?.closest("button")?.click();
  }

  /** @param {string[]} columns */
  #wire(columns) {
    for (const [index, cell] of this.#grid.cells.entries()) {
      cell.onclick = () => (index === this.#chosen ? this.#play(null) : this.#choose(index));
    }
    steerByArrows(this.#grid.cells, columns.length);
    for (const [flip, name] of /** @type {const} */ ([...columns.entries(), [null, "N"]])) {
      const button = make("button", "button", flip === null ? "No flip" : `↕ ${name}`);
      setLabel(button, flip === null ? "No flip" : `Flip column ${name}`);
      button.ariaKeyShortcuts = name;
      button.onclick = () => this.#play(flip);
      this.#flips.set(flip, button);
    }
    this.#grid.element.append(make("div", "flips", this.#question, ...this.#flips.values()));
    this.offer([]);
  }
}
