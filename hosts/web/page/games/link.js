// A game in the address, as in `#gomoku?size=15&agent=hard&moves=h8+i9`. The names are the command's flags.

/** @import { GameName } from "./protocol.js" */
/** @import { Players } from "./settings.js" */

import { withStorage } from "../address.js";
import { messageOf } from "../dom.js";
import { Game, USUAL_SETUP } from "./game.js";
import { AGENT_NAMES, USUAL_PLAYERS } from "./settings.js";

/** @typedef {{game: Game, players: Players, showsWorths: boolean}} Link */

const SIDES = ["first", "second"];
const LEAST_SECONDS = 0.01;
const MOST_SECONDS = 15;

/** @param {GameName} name */
const sizeKey = (name) => (name === "nim" ? "pile" : "size");
/** @param {GameName} name */
const playKey = (name) => `thimble ${name} in play`;

/**
 * The address's parameters. The usual values are null, but for the size.
 * @param {Link} link
 */
export function writeLink({ game, players, showsWorths }) {
  return {
    [sizeKey(game.name)]: game.setup.size,
    rule: game.setup.rule,
    run: game.setup.run,
    agent: players.agent === USUAL_PLAYERS.agent ? null : players.agent,
    side: players.side === USUAL_PLAYERS.side ? null : SIDES[players.side],
    time: players.seconds === USUAL_PLAYERS.seconds ? null : players.seconds,
    analyse: showsWorths ? "on" : null,
    moves: game.text || null,
    upto: game.upto < game.record.length ? game.upto : null,
  };
}

/**
 * Whether `position` is just what `link` would be written as.
 * @param {URLSearchParams} position
 * @param {Link} link
 */
export function holdsLink(position, link) {
  const written = Object.entries(writeLink(link)).filter(([, value]) => value !== null);
  return (
    written.length === position.size && written.every(([key, value]) => position.get(key) === `${value}`)
  );
}

/**
 * An address cannot tell a game in play from a shared one. The tab's storage does, across a reload.
 * @param {Link} link
 * @param {boolean} isInPlay
 */
export function noteIfInPlay(link, isInPlay) {
  const note = isInPlay ? JSON.stringify(writeLink(link)) : "";
  withStorage((storage) => storage.setItem(playKey(link.game.name), note));
}

/** @param {Link} link */
export function wasInPlay(link) {
  return (
    withStorage((storage) => storage.getItem(playKey(link.game.name))) === JSON.stringify(writeLink(link))
  );
}

/**
 * Reads all that it can. What it cannot keeps its usual value, and has a line in `faults`.
 * @param {GameName} name
 * @param {URLSearchParams} position
 * @param {AbortSignal} signal
 */
export async function readLink(name, position, signal) {
  const parameters = new Parameters(position);
  const agent = parameters.choice("agent", Object.keys(AGENT_NAMES));
  const players = /** @type {Players} */ ({
    agent: agent ?? USUAL_PLAYERS.agent,
    side: parameters.choice("side", SIDES) === "second" ? 1 : 0,
    seconds: parameters.number("time", LEAST_SECONDS, MOST_SECONDS) ?? USUAL_PLAYERS.seconds,
  });
  const showsWorths = parameters.choice("analyse", ["on", "off"]) === "on";
  const size = parameters.text(sizeKey(name));
  const setup = { size, rule: parameters.text("rule"), run: parameters.text("run") };
  const moves = parameters.text("moves") ?? "";

  const attempt = (/** @type {Game} */ start, /** @type {string} */ text) =>
    start.read(text, signal).then(
      ({ game }) => game,
      (error) => {
        signal.throwIfAborted();
        parameters.faults.add(messageOf(error));
      },
    );
  const start = new Game(name, setup);
  const whole = await attempt(start, moves);
  const game = whole ?? (await attempt(start, "")) ?? new Game(name, USUAL_SETUP);
  if (whole && size && !whole.setup.size) parameters.faults.add("this game has only one size");
  const upto = parameters.number("upto", 0, whole?.record.length ?? Number.POSITIVE_INFINITY);
  return {
    link: { game: game.at(Math.floor(upto ?? game.upto)), players, showsWorths },
    faults: [...parameters.faults, ...parameters.unread.map((key) => `'${key}' is unknown or repeated`)],
    unreadMoves: whole ? "" : moves,
  };
}

/** Hands out each parameter once, and notes those that are wrong. */
class Parameters {
  /** @type {Set<string>} */
  faults = new Set();
  #position;

  /** @param {URLSearchParams} position */
  constructor(position) {
    this.#position = position;
    this.unread = [...position.keys()];
  }

  /** @param {string} key */
  text(key) {
    if (this.unread.includes(key)) this.unread.splice(this.unread.indexOf(key), 1);
    return this.#position.get(key)?.trim() || null;
  }

  /**
   * @param {string} key
   * @param {string[]} choices
   */
  choice(key, choices) {
    const text = this.text(key)?.toLowerCase() ?? null;
    if (text === null || choices.includes(text)) return text;
    this.faults.add(`${key} must be one of ${choices.join(", ")}`);
    return null;
  }

  /**
   * @param {string} key
   * @param {number} least
   * @param {number} most
   */
  number(key, least, most) {
    const text = this.text(key);
    if (text === null) return null;
    if (Number(text) >= least && Number(text) <= most) return Number(text);
    this.faults.add(`${key} must be a number from ${least} to ${most}`);
    return null;
  }
}
