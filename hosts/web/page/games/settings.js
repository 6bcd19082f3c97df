// The menus: who plays, and on what.

/** @import { Agent, Setup, Side, View } from "./protocol.js" */

import { find } from "../dom.js";

/**
 * @typedef {object} Players
 * @property {Agent | "human"} agent
 * @property {Side} side The person's.
 * @property {number} seconds The most time for an agent's move or a hint.
 */

/** @type {Players} */
export const USUAL_PLAYERS = { agent: "medium", side: 0, seconds: 2 };

/** @type {Record<Players["agent"], string>} */
export const AGENT_NAMES = {
  beginner: "Beginner",
  easy: "Easy",
  medium: "Medium",
  strong: "Strong",
  hard: "Hard: the best",
  mcts: "Monte-Carlo",
  stochastic: "Stochastic",
  reflex: "Reflex: 4 rules",
  random: "Random",
  human: "Another person",
};

export class Settings {
  players = USUAL_PLAYERS;
  #section;
  #agent;
  #side;
  #time;
  #size;
  #rule;

  /**
   * @param {HTMLElement} section
   * @param {{players: () => void, setup: (change: Partial<Setup>) => void}} onChange
   */
  constructor(section, onChange) {
    find(section, ".settings", HTMLElement).append(...section.querySelectorAll(".panel > label"));
    this.#section = section;
    this.#agent = find(section, "[name=agent]", HTMLSelectElement);
    this.#side = find(section, "[name=side]", HTMLSelectElement);
    this.#time = find(section, "[name=time]", HTMLSelectElement);
    this.#size = /** @type {HTMLSelectElement | null} */ (section.querySelector("[name=size]"));
    this.#rule = /** @type {HTMLSelectElement | null} */ (section.querySelector("[name=rule]"));
    for (const menu of [this.#agent, this.#side, this.#time]) {
      menu.onchange = () => {
        this.players = /** @type {Players} */ ({
          agent: this.#agent.value,
          side: this.#side.selectedIndex,
          seconds: Number(this.#time.value),
        });
        onChange.players();
      };
    }
    // An address or a file may have set a run that does not fit another board.
    this.#size?.addEventListener("change", () => onChange.setup({ size: this.#size?.value, run: null }));
    this.#rule?.addEventListener("change", () => onChange.setup({ rule: this.#rule?.value || null }));
  }

  /** @param {Side} side */
  isPerson(side) {
    return this.players.agent === "human" || side === this.players.side;
  }

  /**
   * An agent that does not play this game gives way to the usual one.
   * @param {View} view
   */
  show({ agents, sides, setup }) {
    /** @type {Players["agent"][]} */
    const opponents = [...agents, "human"];
    if (!opponents.includes(this.players.agent))
      this.players = { ...this.players, agent: USUAL_PLAYERS.agent };
    if (this.#agent.length !== opponents.length) {
      this.#agent.replaceChildren(...opponents.map((name) => new Option(AGENT_NAMES[name], name)));
    }
    if (this.#side.length === 0) {
      this.#side.append(
        new Option(`${sides[0]}, first`, "first"),
        new Option(`${sides[1]}, second`, "second"),
      );
    }
    const { agent, side, seconds } = this.players;
    this.#agent.value = agent;
    this.#side.selectedIndex = side;
    this.#side.disabled = agent === "human";
    select(this.#time, String(seconds), `${seconds} s`);
    if (this.#size && setup.size) select(this.#size, setup.size, setup.size.replace("x", " × "));
    if (this.#rule) this.#rule.value = setup.rule ?? "";

    for (const text of this.#section.querySelectorAll("[data-rule]")) {
      text.toggleAttribute("hidden", text.getAttribute("data-rule") !== (setup.rule ?? ""));
    }
    for (const text of this.#section.querySelectorAll("[data-run]")) {
      text.textContent = String(setup.run ?? text.getAttribute("data-run"));
    }
  }
}

/**
 * An address or a file may have a value that the menu lacks. It is listed while it is the chosen one.
 * @param {HTMLSelectElement} menu
 * @param {string} value
 * @param {string} label
 */
function select(menu, value, label) {
  const guest = menu.querySelector(".guest");
  if (guest instanceof HTMLOptionElement && guest.value !== value) guest.remove();
  if (![...menu.options].some((option) => option.value === value)) {
    menu.add(Object.assign(new Option(label, value), { className: "guest" }));
  }
  menu.value = value;
}
