// The list of moves, and the buttons that step through it.

/** @import { Game } from "./game.js" */

import { enable, find, findButton, make, mark } from "../dom.js";

export class RecordList {
  /** @type {Game | undefined} */
  #game;
  #list;
  #goTo;
  /** @type {Map<HTMLButtonElement, (game: Game) => Game>} */
  #steps;

  /**
   * @param {HTMLElement} section
   * @param {(game: Game) => void} goTo Gets the same game, at another move.
   */
  constructor(section, goTo) {
    const button = (/** @type {string} */ name) => findButton(section, name);
    this.#list = find(section, ".record", HTMLElement);
    this.#goTo = goTo;
    this.#steps = new Map([
      [button("start"), (/** @type {Game} */ game) => game.at(0)],
      [button("back"), (game) => game.at(game.upto - 1)],
      [button("forward"), (game) => game.at(game.upto + 1)],
      [button("end"), (game) => game.at(game.record.length)],
    ]);
    for (const [control, step] of this.#steps) control.onclick = () => this.#game && goTo(step(this.#game));
  }

  /** @param {Game} game */
  show(game) {
    if (game.record !== this.#game?.record) this.#list.replaceChildren(...this.#items(game));
    this.#game = game;
    for (const [control, step] of this.#steps) enable(control, step(game).upto !== game.upto);
    for (const [index, item] of [...this.#list.children].entries()) {
      mark(item, { later: index >= game.upto });
      item.ariaCurrent = index === game.upto - 1 ? "step" : null;
    }
    // Unlike `scrollIntoView`, this leaves the page where it is.
    const current = this.#list.children[game.upto - 1];
    const top = current instanceof HTMLElement ? current.offsetTop : 0;
    const bottom = top + (current?.clientHeight ?? 0);
    this.#list.scrollTop = Math.min(top, Math.max(this.#list.scrollTop, bottom - this.#list.clientHeight));
  }

  /** @param {Game} game */
  #items(game) {
    return game.record.map(({ name, side }, index) => {
      const button = make("button", "", name);
      button.ariaLabel = button.title = `Move ${index + 1}: ${name}`;
      // The keyboard has the steps, and is spared a stop of Tab for each move.
      button.tabIndex = -1;
      button.onclick = () => this.#goTo(game.at(index + 1));
      return make("li", `side-${side}`, button);
    });
  }
}
