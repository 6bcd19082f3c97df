// What a screen is doing. It does one thing at a time: a new task abandons the one before.

import { find, messageOf } from "./dom.js";

export class Activity {
  #task = new AbortController();
  #screen;

  /** @param {HTMLElement} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /**
   * The screen is marked busy until `task` ends. A failure is shown as its status.
   * @param {(signal: AbortSignal) => Promise<void>} task
   */
  async run(task) {
    this.stop();
    const { signal } = this.#task;
    this.#screen.dataset.busy = "true";
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) this.say("That did not work", messageOf(error));
    }
    if (!signal.aborted) this.#screen.dataset.busy = "false";
  }

  stop() {
    this.#task.abort();
    this.#task = new AbortController();
    this.#screen.dataset.busy = "false";
  }

  /**
   * @param {string} headline
   * @param {string} detail
   */
  say(headline, detail) {
    find(this.#screen, ".headline", HTMLElement).textContent = headline;
    find(this.#screen, ".detail", HTMLElement).textContent = detail;
  }
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
