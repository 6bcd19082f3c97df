// Asks the engine. The script knows no rule of any game or puzzle.

/** @import { Requests as GameRequests } from "./games/protocol.js" */
/** @import { Requests as PathRequests } from "./paths/protocol.js" */
/** @import { Requests as PuzzleRequests } from "./puzzle/protocol.js" */

import { Channel } from "./backend.js";

/** @typedef {GameRequests & PathRequests & PuzzleRequests} Requests */

class Engine {
  #channel;

  /** @param {Channel} channel */
  constructor(channel) {
    this.#channel = channel;
  }

  /**
   * Rejects if the engine refuses the request, or once `signal` aborts.
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {Requests[Name][0]} given
   * @param {AbortSignal} signal
   * @returns {Promise<Requests[Name][1]>}
   */
  async ask(name, given, signal) {
    signal.throwIfAborted();
    const words = [name, ...given.flat()].map(String);
    const answer = await this.#channel.send(words.join(" "), signal);
    signal.throwIfAborted();
    return JSON.parse(answer);
  }
}

/** For questions that are answered at once. */
export const rules = new Engine(new Channel({ isStoppable: false }));
/** For searches that are ended when their answer is no longer wanted. */
export const searcher = new Engine(new Channel({ isStoppable: true }));
/** For the values of moves, which must not keep a hint waiting. */
export const analyst = new Engine(new Channel({ isStoppable: true }));
/** For searches by pattern databases, which its worker keeps until one is stopped. */
export const solver = new Engine(new Channel({ isStoppable: true }));

const givenSeed = Number.parseInt(new URLSearchParams(location.search).get("seed") ?? "", 10);
let seed = Number.isNaN(givenSeed) ? Math.random() * 2 ** 32 : givenSeed;

export function nextSeed() {
  return seed++ >>> 0;
}
