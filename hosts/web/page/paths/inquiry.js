// The search of one drawing by one algorithm: its steps, as the engine tells them, and the words for each.

/** @import { Drawing } from "./drawing.js" */
/** @import { Geometry, Options } from "./geometry.js" */
/** @import { Frame } from "./protocol.js" */

import { nameOf } from "./drawing.js";
import { END } from "./player.js";
import { describeEnd, describeStep } from "./words.js";

/** @type {Promise<unknown>} A request waits for the one before, so that a drag piles up none that are stale. */
let lastRequest = Promise.resolve();

export class Inquiry {
  /** @type {{end: Frame, best: Frame} | undefined} */
  #outcome;
  #drawing;
  #options;
  #geometry;

  /**
   * @param {Drawing} drawing
   * @param {Options} options
   * @param {Geometry} geometry
   */
  constructor(drawing, options, geometry) {
    this.#drawing = drawing;
    this.#options = options;
    this.#geometry = geometry;
    this.algorithm = options.algorithm ?? "astar";
  }

  /**
   * The end of the search, and that of A* if it is needed to judge the path.
   * @param {AbortSignal} signal
   */
  async outcome(signal) {
    if (!this.#outcome) {
      const end = await this.#ask(this.algorithm, END, signal);
      const isInDoubt = end.cost !== null && !end.optimal;
      this.#outcome = { end, best: isInDoubt ? await this.#ask("astar", END, signal) : end };
    }
    return this.#outcome;
  }

  /**
   * @param {number} step
   * @param {AbortSignal} signal
   */
  async at(step, signal) {
    const geometry = this.#geometry;
    const { end, best } = await this.outcome(signal);
    const frame = step === END ? end : await this.#ask(this.algorithm, step, signal);
    const search = { frame, algorithm: this.algorithm };
    const words =
      frame.status === "paused"
        ? describeStep(search, end.expanded, (cell) => nameOf(cell, this.#drawing, geometry))
        : describeEnd(frame, best, (cost) => geometry.nameCost(cost, this.#options));
    return { search, words };
  }

  /**
   * @param {string} algorithm
   * @param {number} step
   * @param {AbortSignal} signal
   */
  #ask(algorithm, step, signal) {
    const { width, height, start, goal, cells } = this.#drawing;
    const answer = lastRequest.then(() =>
      this.#geometry.ask([algorithm, step, width, height, start, goal, cells], this.#options, signal),
    );
    lastRequest = Promise.allSettled([answer]);
    return answer;
  }
}
