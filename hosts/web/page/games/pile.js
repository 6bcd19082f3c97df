// Nim's pile: the matches that are left, and who took the others.

/** @import { Move, View } from "./protocol.js" */

import { enable, make, mark } from "../dom.js";

export class Pile {
  /** @type {Map<string, HTMLButtonElement>} By the name of the move. */
  #buttons = new Map();
  #count = make("p", "count");
  #matches = make("div", "matches");
  #takes = make("div", "takes");
  #play;

  /**
   * @param {HTMLElement} stage
   * @param {(move: Move) => void} play
   */
  constructor(stage, play) {
    this.#play = play;
    this.#matches.ariaHidden = "true";
    stage.append(make("div", "pile", this.#count, this.#matches, this.#takes));
  }

  /**
   * @param {View} view
   * @param {boolean} _isNextMove
   * @param {number} size
   */
  show({ played, legal }, _isNextMove, size) {
    const takenBy = played.flatMap((move) => Array.from({ length: move.effect.take ?? 0 }, () => move));
    const left = size - takenBy.length;
    this.#count.replaceChildren(
      make("strong", "", String(left)),
      left === 1 ? " match left" : " matches left",
    );
    const matches = Array.from({ length: size }, (_, index) => {
      const move = takenBy[size - 1 - index];
      const match = make("span", move ? `match taken side-${move.side}` : "match", make("span", "piece"));
      mark(match, { last: move !== undefined && move === played.at(-1) });
      return match;
    });
    this.#matches.replaceChildren(...matches);
    for (const { name } of legal.filter((move) => !this.#buttons.has(move.name))) {
      const button = make("button", "button", `Take ${name}`);
      button.ariaKeyShortcuts = name;
      enable(button, false);
      this.#buttons.set(name, button);
      this.#takes.append(button);
    }
  }

  async settled() {}

  /** @param {Move[]} legal */
  offer(legal) {
    for (const [name, button] of this.#buttons) {
      const move = legal.find((move) => move.name === name);
      enable(button, move !== undefined);
      button.onclick = move ? () => this.#play(move) : null;
    }
    this.hint(null);
  }

  /** @param {Move | null} move */
  hint(move) {
    for (const [name, button] of this.#buttons) mark(button, { hinted: name === move?.name });
  }
}
