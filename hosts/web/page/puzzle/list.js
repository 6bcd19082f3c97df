// The list of moves, and the slider that steps through it.

/** @import { Shown } from "./session.js" */

import { find, make, mark } from "../dom.js";
import { WAYS } from "./position.js";

export class MoveList {
  /** The moves that the list shows, and their board. */
  #listed = "";
  #list;
  #slider;

  /**
   * @param {HTMLElement} screen
   * @param {(step: number) => void} onStep
   */
  constructor(screen, onStep) {
    this.#list = find(screen, ".record", HTMLElement);
    this.#slider = find(screen, "[name=step]", HTMLInputElement);
    this.#slider.oninput = () => onStep(this.#slider.valueAsNumber);
  }

  /** @param {Shown} shown */
  show({ position, view }) {
    const { board, moves, step } = position;
    if (this.#listed !== board + moves) {
      this.#listed = board + moves;
      this.#list.replaceChildren(...view.moved.map((tile, index) => makeItem(tile, moves[index])));
    }
    Object.assign(this.#slider, { max: moves.length, value: step, disabled: moves === "" });
    for (const [index, item] of [...this.#list.children].entries()) {
      mark(item, { done: index < step });
      item.ariaCurrent = index === step - 1 ? "step" : null;
    }
    this.#follow(this.#list.children[Math.max(step - 1, 0)]);
  }

  /**
   * Unlike `scrollIntoView`, this never scrolls the page.
   * @param {Element | undefined} item
   */
  #follow(item) {
    if (!(item instanceof HTMLElement)) return;
    this.#list.scrollTop = item.offsetTop - (this.#list.clientHeight - item.offsetHeight) / 2;
  }
}

/**
 * @param {number} tile
 * @param {string | undefined} letter
 */
function makeItem(tile, letter) {
  const way = WAYS.find((way) => way.letter === letter);
  const item = make("li", "", `${tile}${way?.arrow}`);
  item.ariaLabel = `${tile} ${way?.name}`;
  return item;
}
