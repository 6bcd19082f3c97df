// The menus of the size, the goal, the search and the speed, and the picture of the goal.

/** @import { Shown } from "./session.js" */

import { find, make } from "../dom.js";
import { GOALS, heightOf, written } from "./position.js";
import { resize } from "./tiles.js";

export class Settings {
  #speed;
  #picture;

  /** @param {HTMLElement} screen */
  constructor(screen) {
    this.size = find(screen, "select[name=size]", HTMLSelectElement);
    this.goal = find(screen, "select[name=goal]", HTMLSelectElement);
    this.method = find(screen, "select[name=method]", HTMLSelectElement);
    this.#speed = find(screen, "select[name=speed]", HTMLSelectElement);
    this.#picture = find(screen, ".goal", HTMLElement);
  }

  get methods() {
    return [...this.method.options].map(({ value }) => value);
  }

  /** The milliseconds between the moves of a playback. */
  get pace() {
    return Number(this.#speed.value);
  }

  /** @param {Shown} shown */
  show({ position, view: { goal } }) {
    const height = heightOf(goal);
    const size = goal.width === height ? `${height}` : `${goal.width}x${height}`;
    select(this.size, size, `${goal.width} × ${height}`);
    select(this.goal, position.goal, "Your own");
    if (this.method.value !== position.method) this.method.value = position.method;

    const label = `The goal: ${GOALS[position.goal] ?? "your own"}, ${written(goal).replaceAll(",", " ")}`;
    if (this.#picture.ariaLabel === label) return;
    this.#picture.ariaLabel = label;
    resize(this.#picture, goal);
    this.#picture.replaceChildren(...goal.tiles.map((tile) => make("span", "", tile ? String(tile) : "")));
  }
}

/**
 * A value that `menu` lacks gets an option, for as long as it is selected.
 * @param {HTMLSelectElement} menu
 * @param {string} value
 * @param {string} label
 */
function select(menu, value, label) {
  if (menu.value !== value) menu.value = value;
  menu.querySelector(".added:not(:checked)")?.remove();
  if (menu.value !== value) {
    menu.append(Object.assign(make("option", "added", label), { value }));
    menu.value = value;
  }
}
