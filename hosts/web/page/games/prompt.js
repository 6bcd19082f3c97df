// The button that appears when the game waits for a yes: to a proposed move, or to the agent's turn.

/** @import { Move, Worth } from "./protocol.js" */
/** @import { Table } from "./table.js" */

import { findButton } from "../dom.js";
import { inWords } from "./worth.js";

export class Prompt {
  #button;
  #table;

  /**
   * @param {HTMLElement} section
   * @param {Table} table
   */
  constructor(section, table) {
    this.#button = findButton(section, "prompt");
    this.#table = table;
  }

  /**
   * @param {string} label
   * @param {() => void} act
   */
  show(label, act) {
    this.#button.textContent = label;
    this.#button.onclick = act;
    this.#button.hidden = false;
  }

  /**
   * The worth is repeated here, since it is hard to read on a small cell.
   * @param {Move} move
   * @param {Worth | undefined} worth
   * @param {() => void} play
   */
  confirm(move, worth, play) {
    this.show(`Play ${move.name}${worth ? ` (${inWords(worth)})` : ""}`, play);
  }

  hide() {
    if (this.#button.matches(":focus-visible")) this.#table.focus();
    this.#button.onclick = null;
    this.#button.hidden = true;
  }
}
