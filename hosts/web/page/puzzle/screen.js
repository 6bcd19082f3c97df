// The sliding puzzle: scramble it or bring your own, slide tiles, and watch a solution.

/** @import { Address } from "../address.js" */
/** @import { Typed } from "./form.js" */
/** @import { Choice, Position } from "./position.js" */
/** @import { Shown } from "./session.js" */

import { Activity } from "../activity.js";
import { find } from "../dom.js";
import { Arranger } from "./arranger.js";
import { Buttons } from "./buttons.js";
import * as edits from "./edits.js";
import { OwnForm } from "./form.js";
import { MoveList } from "./list.js";
import { findSolution, play } from "./playback.js";
import { NO_MOVES, WAYS } from "./position.js";
import { positionOfAddress, Refusal, readTask } from "./reading.js";
import { prepareTables } from "./search.js";
import { Session } from "./session.js";
import { Settings } from "./settings.js";
import { statusOf } from "./status.js";
import { Tray } from "./tray.js";

/** @typedef {(signal: AbortSignal) => Promise<void>} Task */
/** @typedef {(shown: Shown, signal: AbortSignal) => Promise<Position> | Position} Edit */

export class PuzzleScreen {
  /** Whether it is searching or playing. */
  #isRunning = false;
  /** Keys may come faster than answers, so each edit waits for the one before. */
  #queued = Promise.resolve();
  #activity;
  #session;
  #stage;
  #tray;
  #arranger;
  #list;
  #form;
  #settings;
  #buttons;

  /**
   * @param {HTMLElement} screen
   * @param {Address} address
   */
  constructor(screen, address) {
    this.#activity = new Activity(screen);
    this.#session = new Session(address, (shown) => this.#draw(shown));
    this.#stage = find(screen, ".stage", HTMLElement);
    this.#tray = new Tray(screen, (isWanted) => this.#slide(isWanted));
    this.#arranger = new Arranger(screen, (...cells) =>
      this.#edit((shown) => edits.swapped(shown, ...cells)),
    );
    this.#list = new MoveList(screen, (step) => this.#seek(step));
    this.#form = new OwnForm(screen, (typed) => this.#queue((signal) => this.#useTyped(typed, signal)));

    this.#settings = new Settings(screen);
    this.#onChoice(this.#settings.size, edits.resized);
    this.#onChoice(this.#settings.goal, edits.withGoal);
    this.#onChoice(this.#settings.method, edits.withMethod);

    this.#buttons = new Buttons(screen);
    const { solve, scramble, reset, undo, arrangeBoard, arrangeGoal, done, aims } = this.#buttons;
    solve.onclick = () => this.#queued.then(() => this.#solveOrPause());
    scramble.onclick = () => this.#edit(edits.scrambled);
    reset.onclick = () => this.#edit(edits.reset);
    undo.onclick = () => this.#queue((signal) => this.#session.undo(signal));
    arrangeBoard.onclick = () => this.#edit((shown) => edits.arranging(shown, "board"));
    arrangeGoal.onclick = () => this.#edit((shown) => edits.arranging(shown, "goal"));
    done.onclick = () => this.#edit((shown) => edits.arranging(shown, ""));
    for (const aim of aims) aim.onclick = () => this.#edit((shown) => edits.withGoal(shown, aim.value));
  }

  /** @param {URLSearchParams} parameters */
  enter(parameters) {
    this.#queue(async (signal) => {
      const { position, refusal } = await positionOfAddress(parameters, this.#settings.methods, signal);
      await this.#session.show(position, signal);
      // An address with a fault stays, so that it can be mended.
      if (!refusal) return this.#session.writeAddress();
      this.#activity.say("The address has a fault", refusal.message);
      const typed = { board: parameters.get("board") ?? "", goal: parameters.get("goal") ?? "" };
      if (refusal.part in typed) this.#form.refuse(typed, refusal);
    });
  }

  leave() {
    this.#activity.stop();
  }

  /** @param {string} key */
  press(key) {
    const isArrow = WAYS.some((way) => way.key === key);
    if (!this.#arranger.isShown) {
      if (isArrow) this.#slide((way) => way.key === key);
      return isArrow;
    }
    if (isArrow) this.#arranger.focus();
    if (key === "Escape") this.#buttons.done.click();
    return isArrow || key === "Escape";
  }

  /** @param {Task} task */
  #run(task) {
    this.#setRunning(false);
    return this.#activity.run(task);
  }

  /** @param {Task} task */
  #queue(task) {
    this.#queued = this.#queued.then(() => this.#run(task));
  }

  /** @param {Edit} edit */
  #edit(edit) {
    this.#queue(async (signal) => this.#session.go(await edit(this.#session.shown, signal), signal));
  }

  /**
   * @param {HTMLSelectElement} menu
   * @param {(shown: Shown, value: string, signal: AbortSignal) => ReturnType<Edit>} edit
   */
  #onChoice(menu, edit) {
    menu.onchange = () => {
      const { value } = menu;
      this.#edit((shown, signal) => edit(shown, value, signal));
    };
  }

  /** @param {Choice} isWanted */
  #slide(isWanted) {
    this.#edit((shown) => edits.slid(shown, isWanted));
  }

  /**
   * It is not queued, since only the slider's latest place matters.
   * @param {number} step
   */
  #seek(step) {
    this.#run((signal) => this.#session.go({ ...this.#session.shown.position, step }, signal));
  }

  /**
   * @param {Typed} typed
   * @param {AbortSignal} signal
   */
  async #useTyped(typed, signal) {
    try {
      const { task, notes } = await readTask(typed, signal);
      await this.#session.go({ ...this.#session.shown.position, ...task, ...NO_MOVES, arrange: "" }, signal);
      this.#form.accept(notes);
      this.#stage.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (signal.aborted || !(error instanceof Refusal)) throw error;
      this.#form.refuse(typed, error);
    }
  }

  #solveOrPause() {
    if (this.#isRunning) return this.#edit(({ position }) => position);
    this.#run(async (signal) => {
      this.#setRunning(true);
      try {
        const hasSolution = await findSolution(this.#session, this.#activity, signal);
        if (hasSolution) await play(this.#session, () => this.#settings.pace, signal);
      } finally {
        if (!signal.aborted) this.#setRunning(false);
      }
    });
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    this.#isRunning = isRunning;
    if (this.#session.hasBegun) this.#buttons.show(this.#session, isRunning);
  }

  /** @param {Shown} shown */
  #draw(shown) {
    this.#tray.show(shown, this.#settings.pace);
    this.#arranger.show(shown);
    this.#list.show(shown);
    this.#form.show(shown);
    this.#settings.show(shown);
    this.#buttons.show(this.#session, this.#isRunning);
    this.#activity.say(...statusOf(shown));
    prepareTables(shown.position, shown.view);
  }
}
