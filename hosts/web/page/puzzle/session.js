// The position on the screen, kept in step with the address, and those that came before it.

/** @import { Address } from "../address.js" */
/** @import { Position } from "./position.js" */
/** @import { View } from "./protocol.js" */

import { parametersOf, viewOf, wipes } from "./position.js";

/** @typedef {{position: Position, view: View}} Shown */

export class Session {
  /** @type {Shown | undefined} */
  #shown;
  /** @type {Position[]} What Undo brings back, the latest last. */
  #earlier = [];
  #address;
  #draw;

  /**
   * @param {Address} address
   * @param {(shown: Shown) => void} draw
   */
  constructor(address, draw) {
    this.#address = address;
    this.#draw = draw;
  }

  get hasBegun() {
    return this.#shown !== undefined;
  }

  get shown() {
    if (!this.#shown) throw new Error("There is no board yet. Reload the page.");
    return this.#shown;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * Shows `position`, and leaves the address as it is.
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  async show(position, signal) {
    const view = await viewOf(position, signal);
    const before = this.#shown?.position;
    if (position === this.#earlier.at(-1)) this.#earlier.pop();
    else if (before && (wipes(before, position) || before.moves !== position.moves))
      this.#earlier.push(before);
    this.#shown = { position, view };
    this.#draw(this.#shown);
  }

  /**
   * Shows `position`, and puts it in the address. If that wipes something, Back brings it back.
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  async go(position, signal) {
    const before = this.#shown?.position;
    await this.show(position, signal);
    if (before && wipes(before, position)) this.#address.push(parametersOf(position));
    else this.writeAddress();
  }

  writeAddress() {
    this.#address.replace(parametersOf(this.shown.position));
  }

  /** @param {AbortSignal} signal */
  undo(signal) {
    return this.go(this.#earlier.at(-1) ?? this.shown.position, signal);
  }
}
