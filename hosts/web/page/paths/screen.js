// The hex board: draw stones, move the ends, and see the path and the cells searched.

/** @import { Side, Way } from "./protocol.js" */

import { Activity } from "../activity.js";
import { counted, find, make, mark, steerByArrows } from "../dom.js";
import { rules } from "../engine.js";

/** The distance between rows of hexagons one unit wide. */
const ROW_HEIGHT = Math.sqrt(3) / 2;
/** The board that the screen opens with, top row first. */
const EXAMPLE = `
  . . . . . . . . .
  . . . . b b . . .
  . . . . . b . G .
  . . . . . b . . .
  . . . r . . . . .
  . . . r . . b b .
  . S . r . . . . .
  . . . r r . . . .
  . . . . . . . . .`;

export class HexScreen {
  /** @type {HTMLButtonElement[]} By cell number; row 0 is at the bottom. */
  #cells = [];
  /** @type {(Side | null)[]} */
  #stones = [];
  #ends = { start: 0, goal: 0 };
  /** @type {((cell: number) => void) | undefined} What a drag does to each cell that it crosses. */
  #brush;
  #screen;
  #activity;
  #field;

  /** @param {HTMLElement} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#activity = new Activity(screen);
    this.#field = find(screen, ".hexes", HTMLElement);
    const clear = () => this.#clear(Number(this.#menu("size").value));
    this.#menu("size").onchange = find(screen, "[name=clear]", HTMLButtonElement).onclick = clear;
    this.#menu("own").onchange = this.#menu("search").onchange = () => this.enter();
    find(screen, "[name=replay]", HTMLButtonElement).onclick = () => this.#search(true);
    this.#field.onpointermove = (event) => {
      const under = document.elementFromPoint(event.clientX, event.clientY)?.closest(".hex");
      if (event.buttons === 1 && under instanceof HTMLButtonElement)
        this.#brush?.(this.#cells.indexOf(under));
    };
    addEventListener("pointerup", () => {
      this.#brush = undefined;
    });

    const rows = EXAMPLE.trim().split("\n").reverse();
    const letters = rows.flatMap((row) => row.trim().split(" "));
    this.#menu("size").value = String(rows.length);
    this.#build(rows.length);
    this.#stones = letters.map((letter) => (letter === "r" ? 0 : letter === "b" ? 1 : null));
    this.#ends = { start: letters.indexOf("S"), goal: letters.indexOf("G") };
  }

  enter() {
    this.#search(false);
  }

  leave() {
    this.#activity.stop();
  }

  /** @param {string} name */
  #menu(name) {
    return find(this.#screen, `[name=${name}]`, HTMLSelectElement);
  }

  /** @param {number} size */
  #clear(size) {
    if (size * size !== this.#cells.length) {
      this.#build(size);
      this.#ends = { start: size + 1, goal: size * size - size - 2 };
    }
    this.#stones = this.#cells.map(() => null);
    this.enter();
  }

  /**
   * An end is dragged whatever the tool; a stone of the tool's colour is rubbed out.
   * @param {number} first
   * @returns {(cell: number) => void}
   */
  #brushFrom(first) {
    const tool = find(this.#screen, "[name=tool]:checked", HTMLInputElement).value;
    const ends = /** @type {const} */ (["start", "goal"]);
    const end = ends.find((name) => name === tool) ?? ends.find((name) => this.#ends[name] === first);
    const colour = tool === "red" ? 0 : 1;
    const stone = this.#stones[first] === colour ? null : colour;
    return (cell) => {
      if (end && cell !== this.#ends[end] && this.#stones[cell] === null) this.#ends[end] = cell;
      else if (end || this.#stones[cell] === stone || Object.values(this.#ends).includes(cell)) return;
      else this.#stones[cell] = stone;
      this.enter();
    };
  }

  /** @param {boolean} isSlow */
  #search(isSlow) {
    const own = this.#menu("own").value;
    const side = own === "" ? null : own === "red" ? 0 : 1;
    const [{ start, goal }, isGuided] = [this.#ends, this.#menu("search").value === "astar"];
    this.#activity.run(async (signal) => {
      const way = await rules.ask("path hex", [start, goal, side, isGuided, this.#stones], signal);
      this.#show(way);
      if (isSlow) this.#replay(way);
      const cost = counted(way.cost ?? 0, own === "" ? "cell" : "empty cell");
      const headline = way.cost === null ? "There is no path" : `A path of ${cost}`;
      const searched = counted(new Set(way.searched).size, "cell");
      this.#activity.say(
        headline,
        `The search looked at ${searched} of ${this.#cells.length}; they are dotted.`,
      );
    });
  }

  /** @param {Way} way */
  #show({ path, searched }) {
    const [{ start, goal }, stones] = [this.#ends, this.#stones];
    for (const animation of this.#field.getAnimations({ subtree: true })) animation.finish();
    const size = Math.sqrt(stones.length);
    this.#cells.forEach((cell, number) => {
      const marks = {
        red: stones[number] === 0,
        blue: stones[number] === 1,
        start: number === start,
        goal: number === goal,
        searched: searched.includes(number),
        path: path.includes(number),
      };
      mark(cell, { ...marks, "side-0": marks.red, "side-1": marks.blue });
      const words = Object.entries(marks).flatMap(([word, isSet]) => (isSet ? [word] : []));
      cell.ariaLabel = [`(${Math.floor(number / size)},${number % size})`, ...words].join(" ");
    });
    const points = path.toReversed().map((number) => centre(number, size).join(","));
    find(this.#field, "polyline", SVGElement).setAttribute("points", points.join(" "));
  }

  /** @param {Way} way */
  #replay({ searched }) {
    const pace = Math.min(90, 4000 / searched.length);
    searched.forEach((number, order) => {
      const timing = { delay: order * pace, duration: 200, pseudoElement: "::after" };
      this.#cells[number]?.animate({ opacity: [0, 1] }, { ...timing, fill: "backwards" });
    });
    const timing = { delay: searched.length * pace, duration: 600 };
    const line = find(this.#field, "polyline", SVGElement);
    line.animate({ strokeDashoffset: [1.01, 0] }, { ...timing, fill: "backwards" });
  }

  /** @param {number} size */
  #build(size) {
    const [width, height] = [1.5 * size - 0.5, (size + 1 / 3) * ROW_HEIGHT];
    this.#cells = Array.from({ length: size * size }, (_, number) => {
      const [cell, [x, y]] = [make("button", "hex", make("span", "piece")), centre(number, size)];
      Object.assign(cell.style, { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
      cell.onpointerdown = (event) => {
        this.#brush = event.button === 0 ? this.#brushFrom(number) : undefined;
        this.#brush?.(number);
      };
      // A click without a pointer comes from the keyboard or a screen reader.
      cell.onclick = (event) => event.detail === 0 && this.#brushFrom(number)(number);
      return cell;
    });
    const rows = Array.from({ length: size }, (_, r) => this.#cells.slice(r * size, (r + 1) * size));
    const fromTop = rows.reverse().flat();
    steerByArrows(fromTop, size);
    const overlay = find(this.#field, "svg", SVGElement);
    overlay.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.#field.style.setProperty("--across", String(width));
    this.#field.style.aspectRatio = `${width} / ${height}`;
    this.#field.replaceChildren(...fromTop, overlay);
  }
}

/**
 * @param {number} number
 * @param {number} size
 * @returns {[x: number, y: number]}
 */
function centre(number, size) {
  const [r, q] = [Math.floor(number / size), number % size];
  return [q + r / 2 + 0.5, (size - 1 - r + 2 / 3) * ROW_HEIGHT];
}
