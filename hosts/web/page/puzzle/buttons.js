// The buttons of the screen, and what they offer in a position.

/** @import { Session } from "./session.js" */

import { enable, findButton } from "../dom.js";
import { GOALS } from "./position.js";
import { hasSolution } from "./status.js";

export class Buttons {
  /** @param {HTMLElement} screen */
  constructor(screen) {
    const named = (/** @type {string} */ name) => findButton(screen, name);
    this.solve = named("solve");
    this.scramble = named("scramble");
    this.reset = named("reset");
    this.undo = named("undo");
    this.arrangeBoard = named("arrange-board");
    this.arrangeGoal = named("arrange-goal");
    this.done = named("done");
    /** Each has a goal as its value, and is offered to an unsolvable board that can reach it. */
    this.aims = Object.keys(GOALS).map((goal) => named(`aim-${goal}`));
  }

  /**
   * @param {Session} session
   * @param {boolean} isRunning Whether the screen is searching or playing.
   */
  show({ shown, canUndo }, isRunning) {
    const { position, view } = shown;
    const [idle, running] = hasSolution(shown) ? ["Play", "Pause"] : ["Solve", "Stop"];
    this.solve.textContent = isRunning ? running : idle;
    enable(this.solve, view.isSolvable && (!view.isSolved || position.moves !== ""));
    enable(this.undo, canUndo);
    this.arrangeBoard.ariaPressed = String(position.arrange === "board");
    this.arrangeGoal.ariaPressed = String(position.arrange === "goal");
    this.#offer(this.done, position.arrange !== "");
    const needsGoal = !view.isSolvable && position.arrange === "";
    for (const aim of this.aims) this.#offer(aim, needsGoal && view.reachable.includes(aim.value));
  }

  /**
   * @param {HTMLElement} button
   * @param {boolean} isOffered
   */
  #offer(button, isOffered) {
    if (!isOffered && button === document.activeElement) this.solve.focus();
    button.hidden = !isOffered;
  }
}
