// Asks what each move is worth, beside the game: first briefly, and then for longer if a move is still unproven.

/** @import { Position, Worth } from "./protocol.js" */
/** @import { Table } from "./table.js" */

import { counted, find, findButton, messageOf } from "../dom.js";
import { analyst } from "../engine.js";
import { areAlike, inWords, rank } from "./worth.js";

/** The last is the time of the command's `analyse`. */
const MILLISECONDS = [400, 5000];

export class Analysis {
  #task = new AbortController();
  /** @type {Position | null} */
  #position = null;
  /** @type {Worth[]} */
  #worths = [];
  #table;
  #toggle;
  #legend;
  #summary;

  /**
   * @param {HTMLElement} section
   * @param {Table} table
   * @param {() => void} onToggle
   */
  constructor(section, table, onToggle) {
    this.#table = table;
    this.#legend = find(section, ".worths", HTMLElement);
    this.#summary = find(this.#legend, "[role=status]", HTMLElement);
    this.#toggle = findButton(section, "values");
    this.#toggle.onclick = () => {
      this.isOn = !this.isOn;
      onToggle();
    };
  }

  get isOn() {
    return this.#toggle.ariaPressed === "true";
  }

  set isOn(isOn) {
    this.#toggle.ariaPressed = String(isOn);
    this.#legend.hidden = !isOn;
    this.follow(this.#position);
  }

  /** @param {Position | null} position Where a person may now move, if anywhere. */
  follow(position) {
    this.#position = position;
    this.#task.abort();
    this.#task = new AbortController();
    this.#show([], "");
    const isWanted = position !== null && this.isOn;
    this.#legend.dataset.searching = String(isWanted);
    if (isWanted) this.#search(position, this.#task.signal);
  }

  /**
   * What is known of a move so far.
   * @param {string} name
   */
  worthOf(name) {
    return this.#worths.find((worth) => worth.name === name);
  }

  /**
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  async #search(position, signal) {
    this.#summary.textContent = "Searching…";
    try {
      for (const milliseconds of MILLISECONDS) {
        const found = await analyst.ask("game analyse", [milliseconds, ...position], signal);
        const worths = found.map((worth) => this.#surerOf(worth)).sort((a, b) => rank(b) - rank(a));
        const isLast = milliseconds === MILLISECONDS.at(-1) || worths.every(({ value }) => value !== null);
        this.#show(worths, summarise(worths, isLast));
        if (isLast) break;
      }
    } catch (error) {
      if (!signal.aborted) this.#summary.textContent = `That did not work: ${messageOf(error)}`;
    }
    if (!signal.aborted) this.#legend.dataset.searching = "false";
  }

  /**
   * On a busy device, the longer search may miss a proof that the short one has found.
   * @param {Worth} worth
   */
  #surerOf(worth) {
    const earlier = this.worthOf(worth.name);
    return worth.value === null && earlier?.value ? earlier : worth;
  }

  /**
   * @param {Worth[]} worths
   * @param {string} summary
   */
  #show(worths, summary) {
    this.#worths = worths;
    this.#table.showWorths(worths);
    this.#summary.textContent = summary;
  }
}

/**
 * @param {Worth[]} worths The best first.
 * @param {boolean} isLast
 */
function summarise(worths, isLast) {
  const [best] = worths;
  const proven = worths.filter(({ value }) => value !== null).length;
  // A move that is unproven may yet turn out the worst.
  const claim = best?.value === "win" || proven === worths.length ? "Best" : "Best guess";
  const subject = areAlike(worths) ? "Every move:" : `${claim}: ${best?.name},`;
  const advice = best ? `${subject} ${inWords(best)}. ` : "";
  return `${advice}Proven: ${proven} of ${counted(worths.length, "move")}${isLast ? "." : ", so far…"}`;
}
