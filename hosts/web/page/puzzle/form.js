// Where a person types or pastes a board and its goal.

/** @import { Refusal } from "./reading.js" */
/** @import { Shown } from "./session.js" */

import { find } from "../dom.js";

/** @typedef {{board: string, goal: string}} Typed */

export class OwnForm {
  #details;
  #fields;
  #alert;
  #notes;

  /**
   * @param {HTMLElement} screen
   * @param {(typed: Typed) => void} onSubmit
   */
  constructor(screen, onSubmit) {
    this.#details = find(screen, ".own", HTMLDetailsElement);
    const board = find(this.#details, "[name=board]", HTMLTextAreaElement);
    const goal = find(this.#details, "[name=goal]", HTMLTextAreaElement);
    this.#fields = { board, goal };
    this.#alert = find(this.#details, "[role=alert]", HTMLElement);
    this.#notes = find(this.#details, ".notes", HTMLElement);
    find(this.#details, "form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      onSubmit({ board: board.value, goal: goal.value });
    };
  }

  /**
   * A field shows the position, to be copied or changed, until the person types in it.
   * @param {Shown} shown
   */
  show({ position: { board, goal } }) {
    this.#fields.board.defaultValue = board.replaceAll(",", " ").replaceAll("/", "\n");
    this.#fields.goal.defaultValue = goal.replaceAll(",", " ");
  }

  /**
   * What was typed has become the position.
   * @param {string[]} notes What was taken for a title or for labels.
   */
  accept(notes) {
    this.#fields.board.form?.reset();
    this.#report(undefined, notes);
  }

  /**
   * Keeps what was typed, beside what is wrong with it.
   * @param {Typed} typed
   * @param {Refusal} refusal
   */
  refuse(typed, refusal) {
    this.#details.open = true;
    this.#fields.board.value = typed.board;
    this.#fields.goal.value = typed.goal;
    this.#report(refusal, []);
  }

  /**
   * @param {Refusal | undefined} refusal
   * @param {string[]} notes
   */
  #report(refusal, notes) {
    this.#notes.textContent = notes.join("; ");
    this.#alert.textContent = refusal?.message ?? "";
    for (const [part, field] of Object.entries(this.#fields))
      field.ariaInvalid = String(part === refusal?.part);
  }
}
