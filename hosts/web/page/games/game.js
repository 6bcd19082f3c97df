// A game's options and moves, and how far into them the screen is. A game never changes; a step makes another.

/** @import { Agent, GameName, Move, Position, Setup, Thought } from "./protocol.js" */

import { timeSince } from "../dom.js";
import { nextSeed, rules, searcher } from "../engine.js";

/** @typedef {{agent: Agent, move: Move, thought: Thought, time: string}} Decision */

/** @type {Setup} */
export const USUAL_SETUP = { size: null, rule: null, run: null };

export class Game {
  /**
   * @param {GameName} name
   * @param {Setup} setup
   * @param {Move[]} record
   * @param {number} upto How many of the record's moves are on the board.
   */
  constructor(name, setup, record = [], upto = record.length) {
    this.name = name;
    this.setup = setup;
    this.record = record;
    this.upto = Math.max(0, Math.min(upto, record.length));
  }

  /** The moves that are on the board. */
  get played() {
    return this.record.slice(0, this.upto);
  }

  /** The whole record, as `--moves` takes it. */
  get text() {
    return textOf(this.record);
  }

  /** What is on the board, for a request. */
  get position() {
    return this.#positionAfter(textOf(this.played));
  }

  /** @param {number} upto */
  at(upto) {
    return new Game(this.name, this.setup, this.record, upto);
  }

  /** @param {Move[]} record */
  withRecord(record) {
    return new Game(this.name, this.setup, record);
  }

  /**
   * Whether `other` has all of this game.
   * @param {Game} other
   */
  isPartOf(other) {
    const hasSameSetup = JSON.stringify(this.setup) === JSON.stringify(other.setup);
    return hasSameSetup && this.record.every((move, index) => move.name === other.record[index]?.name);
  }

  /**
   * The game that `text` holds, with these options unless it has its own. Rejects with the engine's reason.
   * @param {string} text
   * @param {AbortSignal} signal
   */
  async read(text, signal) {
    const { setup, played, notes } = await rules.ask("game view", this.#positionAfter(text), signal);
    return { game: new Game(this.name, setup, played), notes };
  }

  /**
   * The move that `agent` would make on the board.
   * @param {Agent} agent
   * @param {number} seconds
   * @param {AbortSignal} signal
   * @returns {Promise<Decision>}
   */
  async consult(agent, seconds, signal) {
    const start = performance.now();
    const timed = /** @type {const} */ (`${agent}:${Math.round(seconds * 1000)}`);
    const [move, thought] = await searcher.ask("game decide", [timed, nextSeed(), ...this.position], signal);
    return { agent, move, thought, time: timeSince(start) };
  }

  /**
   * @param {string} text
   * @returns {Position}
   */
  #positionAfter(text) {
    const { size, rule, run } = this.setup;
    // An address may hold anything, and each option must stay one word.
    const word = (/** @type {string | number | null} */ option) => encodeURIComponent(String(option));
    return [`${this.name}:${word(rule)}:${word(run)}`, word(size), text];
  }
}

/** @param {Move[]} moves */
function textOf(moves) {
  return moves.map((move) => move.name).join(" ");
}
