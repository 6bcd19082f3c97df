// The last game that was wiped, and the button that brings it back. The browser's Back has the earlier ones.

/** @import { Game } from "./game.js" */

import { enable, findButton } from "../dom.js";

export class WipedGame {
  /** @type {Game | null} */
  #game = null;
  #button;

  /**
   * @param {HTMLElement} section
   * @param {(game: Game) => void} restore
   */
  constructor(section, restore) {
    this.#button = findButton(section, "restore");
    this.#button.onclick = () => {
      const game = this.#game;
      this.#set(null);
      if (game) restore(game);
    };
    this.#set(null);
  }

  /**
   * After one undo and then another, the longer game is the one that stays.
   * @param {Game} game
   */
  keep(game) {
    if (!this.#game || !game.isPartOf(this.#game)) this.#set(game);
  }

  /** @param {Game | null} game */
  #set(game) {
    this.#game = game;
    enable(this.#button, game !== null);
  }
}
