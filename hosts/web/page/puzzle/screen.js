// The sliding puzzle: scramble it, slide tiles, and watch a solution.

/** @import { Step } from "./protocol.js" */

import { Activity, pause } from "../activity.js";
import { counted, enable, find, make, mark, timeSince } from "../dom.js";
import { nextSeed, rules, solver } from "../engine.js";

/** @type {Record<string, Step["letter"]>} An arrow moves a tile, so the blank goes the other way. */
const ARROWS = { ArrowUp: "D", ArrowDown: "U", ArrowLeft: "R", ArrowRight: "L" };

export class PuzzleScreen {
  /** @type {number[]} */
  #layout = [];
  /** @type {HTMLButtonElement[]} Tile 1 first. */
  #tiles = [];
  /** @type {{layouts: number[][], remark: string} | undefined} */
  #solution;
  #isPlaying = false;
  #sliding = Promise.resolve();
  #activity;
  #tray;
  #controls;

  /** @param {HTMLElement} screen */
  constructor(screen) {
    this.#activity = new Activity(screen);
    this.#tray = find(screen, ".tray", HTMLElement);
    this.#controls = {
      size: find(screen, "[name=size]", HTMLSelectElement),
      speed: find(screen, "[name=speed]", HTMLSelectElement),
      solve: find(screen, "[name=solve]", HTMLButtonElement),
      step: find(screen, "[name=step]", HTMLInputElement),
      record: find(screen, ".record", HTMLElement),
    };
    const { size, solve, step } = this.#controls;
    size.onchange = find(screen, "[name=scramble]", HTMLButtonElement).onclick = () => this.#deal(nextSeed());
    find(screen, "[name=reset]", HTMLButtonElement).onclick = () => this.#deal(null);
    solve.onclick = () => (this.#isPlaying ? this.enter() : this.#run((signal) => this.#watch(signal)));
    step.oninput = () => this.#run((signal) => this.#showStep(step.valueAsNumber, signal));
  }

  enter() {
    // Built while the person looks at the board. If that fails, so will a solve, which reports it.
    solver.ask("puzzle tables", [], new AbortController().signal).catch(() => {});
    if (this.#layout.length === 0) this.#deal(nextSeed());
    else if (this.#solution) this.#run((signal) => this.#showStep(this.#controls.step.valueAsNumber, signal));
    else this.#run((signal) => this.#begin(this.#layout, signal));
  }

  leave() {
    this.#activity.stop();
  }

  /** @param {string} key */
  press(key) {
    if (key in ARROWS) this.#slide((step) => step.letter === ARROWS[key]);
    return key in ARROWS;
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  #run(task) {
    this.#setPlaying(false);
    this.#activity.run(task);
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    this.#isPlaying = isPlaying;
    this.#controls.solve.textContent = isPlaying ? "Pause" : this.#solution ? "Play" : "Solve";
  }

  /** @param {number | null} seed */
  #deal(seed) {
    const side = Number(this.#controls.size.value);
    this.#run(async (signal) =>
      this.#begin(await rules.ask("puzzle scramble", [side, seed], signal), signal),
    );
  }

  /**
   * Key presses may come faster than answers, so each waits for the one before.
   * @param {(step: Step) => boolean} isWanted
   */
  #slide(isWanted) {
    this.#sliding = this.#sliding.then(() => {
      this.#setPlaying(false);
      return this.#activity.run(async (signal) => {
        const step = (await rules.ask("puzzle tiles", this.#layout, signal)).steps.find(isWanted);
        if (step || !this.#solution) await this.#begin(step?.after ?? this.#layout, signal);
      });
    });
  }

  /**
   * Shows a layout for which there is no solution yet.
   * @param {number[]} layout
   * @param {AbortSignal} signal
   */
  async #begin(layout, signal) {
    this.#keep(undefined, []);
    const isSolved = await this.#show(layout, signal);
    enable(this.#controls.solve, !isSolved);
    if (isSolved) this.#activity.say("Solved", "Scramble it, or slide some tiles.");
    else this.#activity.say("Scrambled", "Slide the tiles yourself, or watch it solved.");
  }

  /**
   * @param {{layouts: number[][], remark: string} | undefined} solution
   * @param {Step[]} steps
   */
  #keep(solution, steps) {
    const { step, record } = this.#controls;
    this.#solution = solution;
    Object.assign(step, { max: steps.length, value: 0, disabled: !solution });
    record.replaceChildren(...steps.map(({ letter }) => make("li", "", letter)));
    this.#setPlaying(solution !== undefined);
  }

  /** @param {AbortSignal} signal */
  async #watch(signal) {
    this.#setPlaying(true);
    if (!this.#solution) {
      this.#activity.say("Searching", "The first search waits for the pattern databases to be built.");
      const start = performance.now();
      const { steps, optimal, expanded } = await solver.ask("puzzle solve", this.#layout, signal);
      const kind = optimal ? "A shortest solution" : "Found by beam search, so there may be a shorter way";
      const remark = `${kind}: ${counted(expanded, "node")} expanded, ${timeSince(start)}.`;
      this.#keep({ layouts: [this.#layout, ...steps.map((step) => step.after)], remark }, steps);
    }
    const { step, speed } = this.#controls;
    const last = Number(step.max);
    for (let number = step.valueAsNumber === last ? 0 : step.valueAsNumber; number <= last; number++) {
      this.#tray.style.setProperty("--pace", `${Math.min(Number(speed.value), 160)}ms`);
      await this.#showStep(number, signal);
      await pause(Number(speed.value), signal);
    }
    this.#setPlaying(false);
  }

  /**
   * @param {number} number
   * @param {AbortSignal} signal
   */
  async #showStep(number, signal) {
    const layout = this.#solution?.layouts[number];
    if (!this.#solution || !layout) return;
    const { step, record } = this.#controls;
    step.valueAsNumber = number;
    for (const [index, item] of [...record.children].entries()) mark(item, { done: index < number });
    const isSolved = await this.#show(layout, signal);
    const headline = isSolved ? `Solved in ${counted(number, "move")}` : `Move ${number} of ${step.max}`;
    this.#activity.say(headline, this.#solution.remark);
  }

  /**
   * Returns whether `layout` is the goal.
   * @param {number[]} layout
   * @param {AbortSignal} signal
   */
  async #show(layout, signal) {
    if (layout.length !== this.#layout.length) this.#build(layout.length);
    this.#layout = layout;
    const [side, blank] = [Math.sqrt(layout.length), layout.indexOf(0)];
    const { solved, steps } = await rules.ask("puzzle tiles", layout, signal);
    this.#tiles.forEach((tile, index) => {
      const cell = layout.indexOf(index + 1);
      const [row, column] = [Math.floor(cell / side), cell % side];
      tile.style.translate = `${column * 100}% ${row * 100}%`;
      tile.ariaLabel = `tile ${index + 1}, row ${row + 1}, column ${column + 1}`;
      mark(tile, { home: cell === index });
      const canSlide = steps.some((step) => step.after[blank] === index + 1);
      enable(tile, canSlide);
    });
    return solved;
  }

  /** @param {number} cells */
  #build(cells) {
    this.#tiles = Array.from({ length: cells - 1 }, (_, index) => {
      const tile = make("button", "tile", make("span", "", String(index + 1)));
      tile.tabIndex = -1;
      tile.onclick = () => this.#slide((step) => step.after[this.#layout.indexOf(0)] === index + 1);
      return tile;
    });
    this.#tray.style.setProperty("--side", String(Math.sqrt(cells)));
    this.#tray.replaceChildren(...this.#tiles);
  }
}
