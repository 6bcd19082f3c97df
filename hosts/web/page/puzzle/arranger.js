// The board that is arranged by hand: any two tiles swap, by two taps, by a drag, or by arrows and Enter.

/** @import { Layout } from "./protocol.js" */
/** @import { Shown } from "./session.js" */

import { find, mark, steerByArrows } from "../dom.js";
import { drawTile, makeTile, resize } from "./tiles.js";

/** A pointer that goes less far has tapped. */
const DRAG_PIXELS = 8;

export class Arranger {
  /** @type {HTMLButtonElement[]} Row by row. They stay where they are, and their numbers change. */
  #cells = [];
  /** @type {number | undefined} The cell that waits for another. */
  #chosen;
  /** @type {PointerEvent | undefined} Where the pointer went down, while it is down. */
  #press;
  #hasDragged = false;
  #screen;
  #frame;
  #onSwap;

  /**
   * @param {HTMLElement} screen
   * @param {(cell: number, other: number) => void} onSwap
   */
  constructor(screen, onSwap) {
    this.#screen = screen;
    this.#frame = find(screen, ".arranger", HTMLElement);
    this.#onSwap = onSwap;
  }

  get isShown() {
    return !this.#frame.hidden;
  }

  /** @param {Shown} shown */
  show({ position, view }) {
    if (position.arrange === "") {
      this.#hide();
      return;
    }
    const layout = position.arrange === "goal" ? view.goal : view.shown;
    if (resize(this.#frame, layout)) this.#build(layout);
    for (const [cell, button] of this.#cells.entries()) drawTile(button, cell, layout, view.goal);
    if (this.isShown) return;
    this.#choose(undefined);
    this.#frame.hidden = false;
    this.focus();
  }

  focus() {
    this.#cells.find((button) => button.tabIndex === 0)?.focus({ preventScroll: true });
    this.#frame.scrollIntoView({ block: "nearest" });
  }

  #hide() {
    if (this.#frame.contains(document.activeElement)) this.#screen.focus({ preventScroll: true });
    this.#frame.hidden = true;
  }

  /** @param {Layout} layout */
  #build({ width, tiles }) {
    this.#cells = tiles.map((_, cell) => {
      const button = makeTile();
      button.onclick = ({ detail }) => {
        const endsDrag = detail > 0 && this.#hasDragged;
        if (!endsDrag) this.#tap(cell);
      };
      button.onpointerdown = (event) => {
        this.#press = event;
        this.#hasDragged = false;
        button.setPointerCapture(event.pointerId);
      };
      button.onpointermove = (event) => this.#drag(button, event);
      button.onpointerup = (event) => this.#drop(cell, event);
      button.onlostpointercapture = () => this.#release(button);
      return button;
    });
    steerByArrows(this.#cells, width);
    this.#frame.replaceChildren(...this.#cells);
    this.#choose(undefined);
  }

  /** @param {number | undefined} cell */
  #choose(cell) {
    this.#chosen = cell;
    for (const [other, button] of this.#cells.entries()) button.ariaPressed = String(other === cell);
  }

  /** @param {number} cell */
  #tap(cell) {
    const chosen = this.#chosen;
    this.#choose(chosen === undefined ? cell : undefined);
    if (chosen !== undefined && chosen !== cell) this.#onSwap(chosen, cell);
  }

  /**
   * @param {HTMLElement} button
   * @param {PointerEvent} event
   */
  #drag(button, { clientX, clientY }) {
    if (!this.#press) return;
    const right = clientX - this.#press.clientX;
    const down = clientY - this.#press.clientY;
    this.#hasDragged ||= Math.hypot(right, down) >= DRAG_PIXELS;
    mark(button, { dragged: this.#hasDragged });
    if (this.#hasDragged) button.style.transform = `translate(${right}px, ${down}px)`;
  }

  /**
   * @param {number} cell
   * @param {PointerEvent} event
   */
  #drop(cell, { clientX, clientY }) {
    if (!this.#hasDragged) return;
    const below = document.elementsFromPoint(clientX, clientY);
    const target = this.#cells.findIndex((button, other) => other !== cell && below.includes(button));
    if (target === -1) {
      // A finger that slips within its tile has tapped it.
      this.#tap(cell);
    } else {
      this.#choose(undefined);
      this.#onSwap(cell, target);
    }
  }

  /** @param {HTMLElement} button */
  #release(button) {
    this.#press = undefined;
    button.style.transform = "";
    mark(button, { dragged: false });
  }
}
