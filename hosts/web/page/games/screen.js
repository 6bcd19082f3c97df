// A game against an agent: whose turn it is, undo and hints. The core says which moves there are.

/** @import { Agent, GameName, Move, Position, Thought, View } from "./protocol.js" */

import { Activity, pause } from "../activity.js";
import { counted, enable, find, make, timeSince } from "../dom.js";
import { nextSeed, rules, searcher } from "../engine.js";
import { Board } from "./board.js";
import { Pile } from "./pile.js";

/** @type {Record<Agent, string>} */
const AGENT_NAMES = {
  easy: "Easy",
  medium: "Medium: 3 plies",
  hard: "Hard: full strength",
  mcts: "Monte-Carlo tree",
  stochastic: "Stochastic",
  reflex: "Reflex: four rules",
  random: "Random",
};
const PERSON = "person";
/** An agent waits at least this long, so that one move can be told from the next. */
const BEAT_MILLISECONDS = 300;

export class GameScreen {
  /** @type {string[]} */
  #moves = [];
  /** @type {View | undefined} */
  #view;
  #name;
  #screen;
  #activity;
  #table;
  #controls;

  /**
   * @param {GameName} name
   * @param {HTMLElement} screen
   */
  constructor(name, screen) {
    const panel = find(document, "#game-panel", HTMLTemplateElement).content.cloneNode(true);
    find(screen, ".panel", HTMLElement).prepend(panel);
    find(screen, ".settings", HTMLElement).append(...screen.querySelectorAll(".panel > label"));
    this.#name = name;
    this.#screen = screen;
    this.#activity = new Activity(screen);
    const stage = find(screen, ".stage", HTMLElement);
    this.#table = new (name === "nim" ? Pile : Board)(stage, (move) =>
      this.#goTo([...this.#moves, move.name]),
    );
    this.#controls = {
      agent: find(screen, "[name=agent]", HTMLSelectElement),
      side: find(screen, "[name=side]", HTMLSelectElement),
      size: /** @type {HTMLSelectElement | null} */ (screen.querySelector("[name=size]")),
      undo: find(screen, "[name=undo]", HTMLButtonElement),
      hint: find(screen, "[name=hint]", HTMLButtonElement),
    };
    const { agent, side, size, undo, hint } = this.#controls;
    agent.onchange = side.onchange = () => this.enter();
    find(screen, "[name=new]", HTMLButtonElement).onclick = () => this.#goTo([]);
    size?.addEventListener("change", () => this.#goTo([]));
    undo.onclick = () => this.#goTo(this.#moves.slice(0, Math.max(0, this.#lastOwnMove())));
    hint.onclick = () => this.#activity.run((signal) => this.#hint(signal));
  }

  enter() {
    this.#goTo(this.#moves);
  }

  leave() {
    this.#activity.stop();
  }

  get #size() {
    return Number(this.#controls.size?.value ?? 0);
  }

  /** @returns {Position} */
  get #position() {
    return [this.#name, this.#size, this.#moves];
  }

  /** @param {number} side */
  #isPerson(side) {
    return this.#controls.agent.value === PERSON || side === this.#controls.side.selectedIndex;
  }

  #lastOwnMove() {
    const played = this.#view?.played.slice(0, this.#moves.length) ?? [];
    return played.findLastIndex((move) => this.#isPerson(move.side));
  }

  /**
   * Shows the position after `moves`, and lets the agent move until it is a person's turn.
   * @param {string[]} moves
   */
  #goTo(moves) {
    this.#moves = moves;
    this.#table.offer([]);
    enable(this.#controls.hint, false);
    this.#activity.run(async (signal) => {
      let view = await this.#show(signal);
      this.#activity.say(this.#headline(view), "");
      while (view.legal.length > 0 && !this.#isPerson(view.turn)) {
        const agent = /** @type {Agent} */ (this.#controls.agent.value);
        const [{ move, remark }] = await Promise.all([
          this.#consult(agent, view, signal),
          pause(BEAT_MILLISECONDS, signal).then(() => this.#table.settled()),
        ]);
        signal.throwIfAborted();
        this.#moves = [...this.#moves, move.name];
        const deed = `${view.sides[move.side]} ${did(move)}.`;
        view = await this.#show(signal);
        this.#activity.say(this.#headline(view), view.legal.length > 0 ? `${deed} ${remark}` : deed);
      }
      this.#table.offer(view.legal);
      enable(this.#controls.hint, view.legal.length > 0);
    });
  }

  /** @param {AbortSignal} signal */
  async #show(signal) {
    const view = await rules.ask("game view", this.#position, signal);
    const isNextMove = view.played.length === (this.#view?.played.length ?? Number.NaN) + 1;
    this.#view = view;
    this.#fillMenus(view);
    this.#table.show(view, isNextMove, this.#size);
    this.#screen.dataset.side = String(view.legal.length > 0 ? view.turn : (view.winner ?? ""));
    enable(this.#controls.undo, this.#lastOwnMove() >= 0);
    const record = find(this.#screen, ".record", HTMLElement);
    record.replaceChildren(...view.played.map((move) => make("li", `side-${move.side}`, move.name)));
    record.scrollTop = record.scrollHeight;
    return view;
  }

  /** @param {View} view */
  #fillMenus({ agents, sides }) {
    const { agent, side } = this.#controls;
    if (agent.length !== agents.length + 1) {
      const chosen = agent.value;
      agent.replaceChildren(...agents.map((name) => new Option(AGENT_NAMES[name], name)));
      agent.add(new Option("Another person", PERSON));
      agent.value = [...agents, PERSON].includes(chosen) ? chosen : "medium";
    }
    if (side.length === 0) side.append(new Option(`${sides[0]}, first`), new Option(`${sides[1]}, second`));
    side.disabled = agent.value === PERSON;
  }

  /** @param {View} view */
  #headline({ legal, sides, turn, winner }) {
    const isYou = (/** @type {number} */ side) =>
      this.#controls.agent.value !== PERSON && this.#isPerson(side);
    if (winner !== null) return isYou(winner) ? "You win!" : `${sides[winner]} wins`;
    if (legal.length === 0) return "A draw";
    if (!this.#isPerson(turn)) return `${sides[turn]} is thinking`;
    return isYou(turn) ? "Your move" : `${sides[turn]} to move`;
  }

  /**
   * @param {Agent} agent
   * @param {View} view
   * @param {AbortSignal} signal
   */
  async #consult(agent, view, signal) {
    const start = performance.now();
    const [move, thought] = await searcher.ask("game decide", [agent, nextSeed(), ...this.#position], signal);
    return { move, remark: explain(thought, agent, view, timeSince(start)) };
  }

  /** @param {AbortSignal} signal */
  async #hint(signal) {
    const view = this.#view;
    if (!view) return;
    this.#activity.say(this.#headline(view), "Looking for a hint…");
    const { move, remark } = await this.#consult("hard", view, signal);
    this.#table.hint(move);
    const advice = move.effect.take ? `take ${move.effect.take}` : move.name;
    this.#activity.say(this.#headline(view), `Hint: ${advice}. ${remark}`);
  }
}

/** @param {Move} move */
function did({ effect, name }) {
  return effect.take ? `took ${effect.take}` : `played ${name}`;
}

/**
 * @param {Thought} thought
 * @param {Agent} agent
 * @param {View} view
 * @param {string} time
 */
function explain({ depth, nodes, value }, agent, { sides, turn }, time) {
  const work = counted(nodes, agent === "mcts" ? "rollout" : "position");
  const search = nodes > 0 ? `Searched ${work}, to depth ${depth}, in ${time}.` : "";
  if (value === null || nodes === 0) return search;
  if (value === 0) return `${search} Best play is a draw.`;
  return `${search} ${sides[value > 0 ? turn : 1 - turn]} can force a win.`;
}
