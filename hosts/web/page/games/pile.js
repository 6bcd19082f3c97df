// Nim's pile: the matches that are left, and who took the others.

/** @import { Move, View, Worth } from "./protocol.js" */
/** @import { Hands } from "./table.js" */

import { enable, make, mark, steerByArrows } from "../dom.js";
import { focusTabStop } from "./grid.js";
import { setLabel, showWorth } from "./worth.js";

/** Of a larger pile, only the matches around its top are drawn. */
const MOST_DRAWN = 30;
const LEAST_TAKEN_DRAWN = 6;

export class Pile {
  /** @type {Map<string, HTMLButtonElement>} By the name of the move. */
  #buttons = new Map();
  #count = make("p", "count");
  #matches = make("div", "matches");
  #takes = make("div", "takes");
  #hands;

  /**
   * @param {HTMLElement} stage
   * @param {Hands} hands
   */
  constructor(stage, hands) {
    this.#hands = hands;
    this.#matches.ariaHidden = "true";
    stage.append(make("div", "pile", this.#count, this.#matches, this.#takes));
  }

  /** @param {View} view */
  show({ played, legal, setup }) {
    const size = Number(setup.size);
    const takenBy = played.flatMap((move) => Array.from({ length: move.effect.take ?? 0 }, () => move));
    const left = size - takenBy.length;
    this.#count.replaceChildren(
      make("strong", "", String(left)),
      left === 1 ? " match left" : " matches left",
    );
    const first = Math.max(0, Math.min(size, left + LEAST_TAKEN_DRAWN) - MOST_DRAWN);
    const matches = Array.from({ length: Math.min(size, MOST_DRAWN) }, (_, place) => {
      const move = takenBy[size - 1 - first - place];
      const match = make("span", move ? `match taken side-${move.side}` : "match", make("span", "piece"));
      mark(match, { last: move !== undefined && move === played.at(-1) });
      return match;
    });
    this.#matches.replaceChildren(...matches);
    for (const { name } of legal.filter((move) => !this.#buttons.has(move.name))) this.#addButton(name);
  }

  /** @param {Move[]} legal */
  offer(legal) {
    for (const [name, button] of this.#buttons) {
      const move = legal.find((move) => move.name === name);
      enable(button, move !== undefined);
      button.onclick = move ? () => this.#hands.play(move) : null;
    }
    this.hint(null);
  }

  /** @param {Move | null} move */
  hint(move) {
    for (const [name, button] of this.#buttons) mark(button, { hinted: name === move?.name });
  }

  /** @param {Worth[]} worths */
  showWorths(worths) {
    for (const [name, button] of this.#buttons) showWorth(button, [{ name }], worths);
  }

  focus() {
    focusTabStop(this.#takes);
  }

  /** @param {string} name */
  #addButton(name) {
    const button = make("button", "button", `Take ${name}`);
    setLabel(button, `Take ${name}`);
    button.ariaKeyShortcuts = name;
    button.dataset.once = "";
    enable(button, false);
    this.#buttons.set(name, button);
    this.#takes.append(button);
    steerByArrows([...this.#buttons.values()], this.#buttons.size);
  }
}
