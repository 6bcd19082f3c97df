// The board of gomoku or Spin. Where the legal moves on a cell differ by their flip, it asks which.

/** @import { Move, View } from "./protocol.js" */

import { enable, make, mark, steerByArrows } from "../dom.js";

const CALM = matchMedia("(prefers-reduced-motion: reduce)");

export class Board {
  /** @type {HTMLButtonElement[]} */
  #cells = [];
  /** @type {HTMLElement[]} */
  #columns = [];
  /** @type {Map<number | null, HTMLButtonElement>} By column, or null for no flip. */
  #flips = new Map();
  /** @type {Move[]} */
  #legal = [];
  /** @type {number | null} The cell whose flip is being chosen. */
  #chosen = null;
  /** @type {Animation | undefined} */
  #turning;
  #question = Object.assign(make("p", "question"), { role: "status" });
  #stage;
  #play;

  /**
   * @param {HTMLElement} stage
   * @param {(move: Move) => void} play
   */
  constructor(stage, play) {
    this.#stage = stage;
    this.#play = play;
    addEventListener("keydown", (event) => event.key === "Escape" && this.#choose(null));
  }

  /**
   * @param {View} view
   * @param {boolean} isNextMove
   */
  show(view, isNextMove) {
    const { cells, columns, rows, line } = view.board;
    if (cells.length !== this.#cells.length) this.#build(view);
    const last = view.played.at(-1)?.effect;
    this.#cells.forEach((cell, index) => {
      const side = cells[index] ?? null;
      const marks = { last: index === last?.landing, winning: line.includes(index) };
      mark(cell, { "side-0": side === 0, "side-1": side === 1, ...marks });
      cell.ariaLabel = [
        `column ${columns[index % columns.length]}, row ${rows[Math.floor(index / columns.length)]}`,
        side === null ? "empty" : view.sides[side],
        ...(marks.last ? ["last move"] : []),
        ...(marks.winning ? ["winning line"] : []),
      ].join(", ");
    });
    mark(this.#stage, { won: line.length > 0 });
    this.#turning?.finish();
    if (isNextMove && last && last.flip !== null && !CALM.matches) {
      // Upside down, the column as it is now shows the position before the flip.
      const turn = { transform: ["perspective(90em) rotateX(180deg)", "perspective(90em) rotateX(0deg)"] };
      const timing = { delay: 250, duration: 650, easing: "ease-in-out" };
      this.#turning = this.#columns[last.flip]?.animate(turn, { ...timing, fill: "backwards" });
    }
  }

  /** Resolves when no column is turning. */
  async settled() {
    await this.#turning?.finished;
  }

  /**
   * The moves that a person may now make.
   * @param {Move[]} legal
   */
  offer(legal) {
    this.#legal = legal;
    const open = new Set(legal.map((move) => move.effect.cell));
    for (const [index, cell] of this.#cells.entries()) enable(cell, open.has(index));
    this.hint(null);
    this.#choose(null);
  }

  /** @param {Move | null} move */
  hint(move) {
    for (const [index, cell] of this.#cells.entries()) mark(cell, { hinted: index === move?.effect.cell });
    for (const [flip, button] of this.#flips) mark(button, { hinted: flip === move?.effect.flip });
  }

  /** @param {number | null} chosen */
  #choose(chosen) {
    this.#chosen = chosen;
    for (const [index, cell] of this.#cells.entries()) mark(cell, { chosen: index === chosen });
    for (const [flip, button] of this.#flips) enable(button, this.#find(chosen, flip) !== undefined);
    mark(this.#stage, { choosing: chosen !== null });
    const question = chosen === null ? "Choose any empty cell" : "Now flip a column, or none";
    this.#question.textContent = this.#legal.length > 0 ? question : "";
  }

  /**
   * @param {number | null} cell
   * @param {number | null} flip
   */
  #find(cell, flip) {
    return this.#legal.find(({ effect }) => effect.cell === cell && effect.flip === flip);
  }

  /**
   * @param {number | null} cell
   * @param {number | null} flip
   */
  #playOn(cell, flip) {
    const move = this.#find(cell, flip);
    if (move) this.#play(move);
  }

  /** @param {number} cell */
  #press(cell) {
    if (this.#flips.size > 0 && cell !== this.#chosen) this.#choose(cell);
    else this.#playOn(cell, null);
  }

  /** @param {View} view */
  #build({ board: { cells, columns, rows }, legal }) {
    this.#cells = cells.map((_, index) => {
      const cell = make("button", "cell", make("span", "piece"));
      cell.onclick = () => this.#press(index);
      return cell;
    });
    steerByArrows(this.#cells, columns.length);
    this.#columns = columns.map((_, x) =>
      make("div", "column", ...this.#cells.filter((_, index) => index % columns.length === x)),
    );
    const labels = (/** @type {string} */ kind, /** @type {string[]} */ names) => {
      const strip = make("div", kind, ...names.map((name) => make("span", "", name)));
      strip.ariaHidden = "true";
      return strip;
    };
    const board = make("div", "board", labels("rows", rows), make("div", "cells", ...this.#columns));
    board.style.setProperty("--columns", String(columns.length));
    board.style.setProperty("--rows", String(rows.length));
    const hasFlips = legal.some((move) => move.effect.flip !== null);
    board.append(hasFlips ? this.#buildFlips(columns) : labels("columns", columns));
    this.#stage.replaceChildren(board);
    this.offer([]);
  }

  /** @param {string[]} columns */
  #buildFlips(columns) {
    for (const [flip, name] of /** @type {const} */ ([...columns.entries(), [null, "N"]])) {
      const button = make("button", "button", flip === null ? "No flip" : `↕ ${name}`);
      button.ariaLabel = flip === null ? "No flip" : `Flip column ${name}`;
      button.ariaKeyShortcuts = name;
      button.onclick = () => this.#playOn(this.#chosen, flip);
      this.#flips.set(flip, button);
    }
    return make("div", "flips", this.#question, ...this.#flips.values());
  }
}
