// Enlarges a board whose cells are too small for a finger, in a window that scrolls.

/** @import { Board } from "./board.js" */
/** @import { Point } from "./layout.js" */

import { find, findButton } from "../dom.js";

/** The least target, in pixels, that the accessibility guidelines allow. */
const LEAST_CELL = 24;

export class Zoom {
  isOn = false;
  #board;
  #window;
  #button;

  /**
   * @param {HTMLElement} section
   * @param {Board} board
   */
  constructor(section, board) {
    this.#board = board;
    this.#window = find(section, ".window", HTMLElement);
    this.#button = findButton(section, "zoom");
    this.#button.onclick = () => (this.isOn ? this.leave() : this.enter(this.#middle));
    new ResizeObserver(() => this.update()).observe(board.field);
  }

  get hasTinyCells() {
    return this.#cellWidth < LEAST_CELL;
  }

  /** @param {Point} point It comes to the middle of the window. */
  enter({ x, y }) {
    this.isOn = true;
    this.update();
    const { clientWidth, clientHeight } = this.#window;
    this.#window.scrollTo(x * this.#cellWidth - clientWidth / 2, y * this.#cellWidth - clientHeight / 2);
  }

  leave() {
    this.isOn = false;
    this.update();
  }

  update() {
    this.#window.classList.toggle("zoomed", this.isOn);
    this.#window.classList.toggle("tiny", this.hasTinyCells);
    this.#button.hidden = !this.isOn && !this.hasTinyCells;
    this.#button.textContent = this.isOn ? "Zoom out" : "Zoom in";
  }

  get #cellWidth() {
    return this.#board.field.offsetWidth / this.#board.layout.across;
  }

  get #middle() {
    const { across, down } = this.#board.layout;
    return { x: across / 2, y: down / 2 };
  }
}
