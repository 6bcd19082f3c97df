// The board whose tiles slide, by a tap on one or by a swipe.

/** @import { Choice } from "./position.js" */
/** @import { Shown } from "./session.js" */

import { enable, find } from "../dom.js";
import { drawTile, makeTile, resize } from "./tiles.js";

/** A pointer that goes less far has tapped. */
const SWIPE_PIXELS = 24;

export class Tray {
  /** @type {HTMLButtonElement[]} Tile 1 first. */
  #tiles = [];
  /** @type {PointerEvent | undefined} Where the pointer went down, until it has swiped. */
  #press;
  #hasSwiped = false;
  #frame;
  #onSlide;

  /**
   * @param {HTMLElement} screen
   * @param {(isWanted: Choice) => void} onSlide
   */
  constructor(screen, onSlide) {
    const frame = find(screen, ".tray", HTMLElement);
    this.#frame = frame;
    this.#onSlide = onSlide;
    frame.onpointerdown = (event) => {
      this.#press = event;
      this.#hasSwiped = false;
    };
    frame.onpointerleave = () => {
      this.#press = undefined;
    };
    frame.onpointermove = (event) => this.#follow(event);
  }

  /**
   * @param {Shown} shown
   * @param {number} pace The milliseconds between the moves of a playback.
   */
  show({ position, view }, pace) {
    const { shown, goal, movable } = view;
    this.#frame.hidden = position.arrange !== "";
    this.#frame.style.setProperty("--pace", `${pace}ms`);
    if (resize(this.#frame, shown)) this.#build(shown.tiles.length);
    this.#tiles.forEach((button, index) => {
      drawTile(button, shown.tiles.indexOf(index + 1), shown, goal);
      enable(button, movable.includes(index + 1));
    });
  }

  /** @param {number} cells */
  #build(cells) {
    this.#tiles = Array.from({ length: cells - 1 }, (_, index) => {
      const button = makeTile();
      button.tabIndex = -1;
      button.onclick = ({ detail }) => {
        const endsSwipe = detail > 0 && this.#hasSwiped;
        if (!endsSwipe) this.#onSlide((_, tile) => tile === index + 1);
      };
      return button;
    });
    this.#frame.replaceChildren(...this.#tiles);
  }

  /** @param {PointerEvent} event */
  #follow({ clientX, clientY, buttons }) {
    if (!this.#press || buttons === 0) return;
    const right = clientX - this.#press.clientX;
    const down = clientY - this.#press.clientY;
    if (Math.hypot(right, down) < SWIPE_PIXELS) return;
    this.#press = undefined;
    this.#hasSwiped = true;
    const sideways = right > 0 ? "right" : "left";
    const upright = down > 0 ? "down" : "up";
    this.#onSlide(({ name }) => name === (Math.abs(right) > Math.abs(down) ? sideways : upright));
  }
}
