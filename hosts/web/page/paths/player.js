// The controls that play, pause and step through a search.

/** @import { Activity } from "../activity.js" */

import { pause } from "../activity.js";
import { enable, find, findButton } from "../dom.js";

/** A step past the end of any search. */
export const END = 2 ** 32 - 1;
/** The least milliseconds between pictures. A higher speed skips steps. */
const LEAST_INTERVAL = 40;

export class Player {
  /** From 1, or `END`. */
  step = END;
  /** The expansions of the search. Its end comes after them. */
  steps = 0;
  #isPlaying = false;
  #section;
  #activity;
  #slider;
  #viewer;

  /**
   * @param {HTMLElement} section
   * @param {Activity} activity
   * @param {object} viewer
   * @param {(signal: AbortSignal) => Promise<void>} viewer.show Shows `step`.
   * @param {() => void} viewer.rest Is called when the player comes to rest at a step.
   */
  constructor(section, activity, viewer) {
    this.#section = section;
    this.#activity = activity;
    this.#viewer = viewer;
    this.#slider = find(section, "[name=step]", HTMLInputElement);
    this.#slider.oninput = () => this.#goTo(this.#slider.valueAsNumber);
    this.#button("back").onclick = () => this.#goTo(this.#place - 1);
    this.#button("next").onclick = () => this.#goTo(this.step === END ? 1 : this.step + 1);
    this.#button("play").onclick = () => (this.#isPlaying ? this.#goTo(this.step) : this.#play());
  }

  /**
   * Stops playing, and stands at `step` of a search that may not be known yet.
   * @param {number} step
   */
  reset(step) {
    this.#isPlaying = false;
    this.step = step;
    this.#update();
  }

  /** @param {number} steps */
  setLength(steps) {
    this.steps = steps;
    this.#moveTo(this.step);
  }

  get #place() {
    return Math.min(this.step, this.steps + 1);
  }

  /** @param {number} step */
  #goTo(step) {
    this.#isPlaying = false;
    this.#moveTo(step);
    this.#viewer.rest();
    this.#activity.run(this.#viewer.show);
  }

  #play() {
    this.#isPlaying = true;
    this.#moveTo(this.step === END ? 1 : this.step + 1);
    this.#activity.run(async (signal) => {
      try {
        await this.#viewer.show(signal);
        while (this.step !== END) {
          const stepsPerSecond = Number(find(this.#section, "[name=speed]", HTMLSelectElement).value);
          const interval = Math.max(1000 / stepsPerSecond, LEAST_INTERVAL);
          await pause(interval, signal);
          this.#moveTo(this.step + Math.round((stepsPerSecond * interval) / 1000));
          await this.#viewer.show(signal);
        }
      } finally {
        if (!signal.aborted) {
          this.reset(this.step);
          this.#viewer.rest();
        }
      }
    });
  }

  /** @param {number} step */
  #moveTo(step) {
    this.step = step > this.steps ? END : Math.max(step, 1);
    this.#update();
  }

  #update() {
    const isAtEnd = this.step === END;
    this.#slider.max = `${this.steps + 1}`;
    this.#slider.value = `${this.#place}`;
    this.#slider.ariaValueText = isAtEnd ? "the end" : `${this.step} of ${this.steps}`;
    this.#slider.disabled = this.steps === 0;
    this.#button("play").textContent = this.#isPlaying ? "Pause" : "Play";
    this.#button("next").textContent = isAtEnd ? "Restart" : "Next";
    enable(this.#button("play"), this.steps > 0);
    enable(this.#button("next"), this.steps > 0);
    enable(this.#button("back"), this.#place > 1);
    // A screen reader could not keep up with the steps.
    find(this.#section, ".status", HTMLElement).ariaLive = this.#isPlaying && !isAtEnd ? "off" : "polite";
  }

  /** @param {string} name */
  #button(name) {
    return findButton(this.#section, name);
  }
}
