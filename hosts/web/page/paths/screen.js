// A path screen: draw a board, move its ends, and watch a search of it.

/** @import { Address } from "../address.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Stroke } from "./strokes.js" */

import { Activity } from "../activity.js";
import { copyOfTemplate, enable, find, findButton, messageOf } from "../dom.js";
import { Board } from "./board.js";
import { blank, fromPosition, isSame, PLAIN, sizeOf, toPosition } from "./drawing.js";
import { Inquiry } from "./inquiry.js";
import { readMaze } from "./maze.js";
import { Menus } from "./menus.js";
import { END, Player } from "./player.js";
import { brush, watchStrokes } from "./strokes.js";
import { Zoom } from "./zoom.js";

export class PathScreen {
  /** @type {Drawing[]} For Undo, the oldest first. */
  #earlier = [];
  #hasEntered = false;
  #drawing;
  #inquiry;
  #section;
  #address;
  #geometry;
  #activity;
  #board;
  #zoom;
  #menus;
  #player;

  /**
   * @param {HTMLElement} section
   * @param {Address} address
   * @param {Geometry} geometry
   */
  constructor(section, address, geometry) {
    section.append(copyOfTemplate("path-screen"));
    for (const other of section.querySelectorAll(`[data-only]:not([data-only=${geometry.name}])`))
      other.remove();
    find(section, "[name=tool]", HTMLInputElement).checked = true;
    this.#section = section;
    this.#address = address;
    this.#geometry = geometry;
    this.#activity = new Activity(section);
    this.#board = new Board(section, geometry);
    this.#zoom = new Zoom(section, this.#board);
    this.#menus = new Menus(section, {
      options: () => this.#change(this.#drawing),
      size: (size) => this.#wipe(blank(size)),
    });
    this.#player = new Player(section, this.#activity, {
      show: (signal) => this.#showStep(signal),
      rest: () => address.replace(this.#position),
    });
    this.#drawing = this.#example;
    this.#inquiry = new Inquiry(this.#drawing, this.#menus.options, geometry);

    watchStrokes(this.#board, this.#zoom, (cell) => this.#beginStroke(cell));
    this.#button("undo").onclick = () => this.#change(this.#earlier.pop() ?? this.#drawing);
    this.#button("clear").onclick = () =>
      this.#wipe({ ...this.#drawing, cells: PLAIN.repeat(this.#drawing.cells.length) });
    section.querySelector(".own form")?.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#takeMaze();
    });
  }

  /** @param {URLSearchParams} position */
  enter(position) {
    const complaints = this.#menus.read(position);
    const step = position.get("step") ?? `${END}`;
    const isStep = /^[1-9]\d*$/.test(step);
    if (!isStep) complaints.push("“step” is a number from 1");
    let drawing = this.#example;
    try {
      drawing = fromPosition(position, this.#geometry);
    } catch (error) {
      complaints.push(`${messageOf(error)}, so this is another board`);
    }
    if (this.#hasEntered) this.#keepUnless(drawing);
    this.#hasEntered = true;
    this.#open(drawing, isStep ? Number(step) : END);
    if (complaints.length > 0) this.#notify(`The address has a mistake: ${complaints.join("; ")}.`);
  }

  leave() {
    this.#activity.stop();
  }

  /** @param {string} key */
  press(key) {
    const isArrow = key.startsWith("Arrow");
    if (isArrow) this.#board.focus();
    return isArrow;
  }

  get #example() {
    return fromPosition(new URLSearchParams(), this.#geometry);
  }

  get #position() {
    const { step } = this.#player;
    return {
      ...toPosition(this.#drawing, this.#geometry),
      ...this.#menus.options,
      step: step === END ? null : step,
    };
  }

  /**
   * A whole stroke is one step of Undo.
   * @param {number} first
   * @returns {Stroke}
   */
  #beginStroke(first) {
    const before = this.#drawing;
    const tool = find(this.#section, "[name=tool]:checked", HTMLInputElement).value;
    const paint = brush(tool, first, before, this.#geometry);
    return (cells) => {
      // A key may have brought another board in the middle of the drag.
      if (sizeOf(this.#drawing) !== sizeOf(before)) return;
      const drawing = cells.reduce(paint, this.#drawing);
      if (isSame(drawing, this.#drawing)) return;
      if (this.#drawing === before) this.#earlier.push(before);
      this.#change(drawing);
    };
  }

  #takeMaze() {
    const alert = find(this.#section, ".own [role=alert]", HTMLElement);
    try {
      const { drawing, notes } = readMaze(find(this.#section, "[name=maze]", HTMLTextAreaElement).value);
      alert.textContent = "";
      this.#wipe(drawing);
      this.#notify(notes.join(" "));
      this.#board.field.scrollIntoView({ block: "nearest" });
    } catch (error) {
      alert.textContent = messageOf(error);
    }
  }

  /**
   * A small change, which takes the place of the present address.
   * @param {Drawing} drawing
   */
  #change(drawing) {
    this.#open(drawing, END);
    this.#address.replace(this.#position);
  }

  /**
   * A change that both Undo and the browser's Back take back.
   * @param {Drawing} drawing
   */
  #wipe(drawing) {
    this.#keepUnless(drawing);
    this.#open(drawing, END);
    this.#address.push(this.#position);
  }

  /** @param {Drawing} next The present drawing is kept for Undo, unless this is the same. */
  #keepUnless(next) {
    if (!isSame(next, this.#drawing)) this.#earlier.push(this.#drawing);
  }

  /**
   * @param {Drawing} drawing
   * @param {number} step
   */
  #open(drawing, step) {
    const isResized = sizeOf(drawing) !== sizeOf(this.#drawing);
    this.#drawing = drawing;
    this.#inquiry = new Inquiry(drawing, this.#menus.options, this.#geometry);
    this.#board.draw(drawing);
    if (isResized) this.#zoom.leave();
    this.#menus.showSize(drawing);
    enable(this.#button("undo"), this.#earlier.length > 0);
    this.#notify("");
    this.#player.reset(step);
    this.#activity.run((signal) => this.#showStep(signal));
  }

  /** @param {AbortSignal} signal */
  async #showStep(signal) {
    try {
      const { end } = await this.#inquiry.outcome(signal);
      this.#player.setLength(end.expanded);
      const { search, words } = await this.#inquiry.at(this.#player.step, signal);
      this.#board.show(this.#drawing, search);
      this.#activity.say(...words);
    } catch (error) {
      signal.throwIfAborted();
      this.#board.show(this.#drawing, undefined);
      this.#player.setLength(0);
      throw error;
    }
  }

  /** @param {string} text */
  #notify(text) {
    find(this.#section, ".notice", HTMLElement).textContent = text;
  }

  /** @param {string} name */
  #button(name) {
    return findButton(this.#section, name);
  }
}
