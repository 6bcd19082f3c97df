// Shows a drawing, and on it one step of a search.

/** @import { Drawing } from "./drawing.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Point } from "./layout.js" */
/** @import { Frame } from "./protocol.js" */

import { find, make, steerByArrows } from "../dom.js";
import { nameOf } from "./drawing.js";
import { rounded } from "./geometry.js";
import { Layout } from "./layout.js";
import { rankOf } from "./words.js";

/** @typedef {{frame: Frame, algorithm: string}} Search */

export class Board {
  /** @type {HTMLButtonElement[]} By cell number. */
  #spots = [];
  /** @type {string[]} What each spot shows, so that only those that change are touched. */
  #shown = [];
  /** @type {Search | undefined} It stays while a changed drawing is searched, or the marks would flicker. */
  #search;
  #section;
  #geometry;

  /**
   * @param {HTMLElement} section
   * @param {Geometry} geometry
   */
  constructor(section, geometry) {
    this.#section = section;
    this.#geometry = geometry;
    this.field = find(section, ".field", HTMLElement);
    this.layout = new Layout(geometry, 0, 0);
  }

  /** @param {Drawing} drawing */
  draw(drawing) {
    if (drawing.width !== this.layout.width || drawing.height !== this.layout.height) this.#build(drawing);
    this.show(drawing, this.#search);
  }

  /**
   * @param {Drawing} drawing
   * @param {Search | undefined} search
   */
  show(drawing, search) {
    this.#search = search;
    const { closed = [], frontier = [], path = [], current, status } = search?.frame ?? {};
    const marks = Object.entries({
      start: new Set([drawing.start]),
      goal: new Set([drawing.goal]),
      current: new Set(current && status === "paused" ? [current.cell] : []),
      frontier: new Set(frontier.map(({ cell }) => cell)),
      expanded: new Set(closed),
      path: new Set(path),
    });
    const entries = current ? [current, ...frontier] : frontier;
    const ranks = new Map(search && entries.map((entry) => [entry.cell, rankOf(entry, search)]));

    this.#spots.forEach((spot, cell) => {
      const sign = drawing.cells.charAt(cell);
      const kind = this.#geometry.kinds[sign];
      const words = marks.flatMap(([word, cells]) => (cells.has(cell) ? [word] : []));
      const rank = ranks.get(cell);
      const name = nameOf(cell, drawing, this.#geometry);
      const label = [name, kind?.name, ...words, rank?.text].filter(Boolean).join(" ");
      if (label === this.#shown[cell]) return;
      this.#shown[cell] = label;
      spot.ariaLabel = label;
      spot.className = ["spot", kind?.look ?? "", ...words].join(" ");
      spot.dataset.sign = sign;
      spot.style.setProperty("--cost", kind?.takesEnd ? sign : null);
      find(spot, ".ring", HTMLElement).textContent = rank
        ? rounded(rank.value, rank.value < 100 ? 1 : 0)
        : "";
    });

    const points = path.map((cell) => this.layout.centre(cell)).map(({ x, y }) => `${x},${y}`);
    find(this.field, "polyline", SVGElement).setAttribute("points", points.join(" "));
    find(this.#section, ".legend .frontier + b", HTMLElement).textContent = `${frontier.length}`;
    find(this.#section, ".legend .expanded + b", HTMLElement).textContent = `${closed.length}`;
  }

  /** Moves the keyboard's focus to the cell that last had it. */
  focus() {
    this.#spots.find((spot) => spot.tabIndex === 0)?.focus();
  }

  /** @param {EventTarget | null} target */
  cellOf(target) {
    return target instanceof HTMLButtonElement ? this.#spots.indexOf(target) : undefined;
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { left, top, width } = this.field.getBoundingClientRect();
    const cellWidth = width / this.layout.across;
    return { x: (clientX - left) / cellWidth, y: (clientY - top) / cellWidth };
  }

  /** @param {Drawing} drawing */
  #build({ width, height }) {
    const hadFocus = this.field.contains(document.activeElement);
    this.layout = new Layout(this.#geometry, width, height);
    const { across, down } = this.layout;
    this.#search = undefined;
    this.#shown = [];
    this.#spots = Array.from({ length: width * height }, (_, cell) => {
      const spot = make("button", "spot", make("span", "piece"), make("span", "ring"));
      const { x, y } = this.layout.centre(cell);
      spot.style.left = `${(100 * x) / across}%`;
      spot.style.top = `${(100 * y) / down}%`;
      return spot;
    });
    const rows = Array.from({ length: height }, (_, row) =>
      this.#spots.slice(row * width, (row + 1) * width),
    );
    const fromTop = (this.#geometry.countsRowsUp ? rows.reverse() : rows).flat();
    steerByArrows(fromTop, width);
    const overlay = find(this.field, "svg", SVGElement);
    overlay.setAttribute("viewBox", `0 0 ${across} ${down}`);
    this.#section.style.setProperty("--across", `${across}`);
    this.#section.style.setProperty("--down", `${down}`);
    this.field.replaceChildren(...fromTop, overlay);
    if (hadFocus) this.focus();
  }
}
