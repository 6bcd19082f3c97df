// Where a person's own game comes in, typed, pasted or as a file, and where the record goes out.

/** @import { Game } from "./game.js" */
/** @import { View } from "./protocol.js" */

import { counted, enable, find, findButton, messageOf } from "../dom.js";

/** A request may have 64 KiB. */
const MOST_BYTES = 60 * 1024;
const TOO_LONG = "it is longer than the limit of 60 KiB";

/**
 * @typedef {object} Owner
 * @property {() => Game} game The one on the screen.
 * @property {(game: Game, news: string) => void} load
 */

export class OwnGame {
  #reading = new AbortController();
  #section;
  #owner;
  #details;
  #field;
  #alert;
  #copy;

  /**
   * @param {HTMLElement} section
   * @param {Owner} owner
   */
  constructor(section, owner) {
    this.#section = section;
    this.#owner = owner;
    this.#details = find(section, ".own", HTMLDetailsElement);
    this.#field = find(section, "textarea", HTMLTextAreaElement);
    this.#field.placeholder = section.dataset.example ?? "";
    this.#alert = find(this.#details, "[role=alert]", HTMLElement);
    this.#copy = findButton(section, "copy");
    this.#copy.onclick = () => this.#copyRecord();
    find(this.#details, "form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.#load(new Blob([this.#field.value]), "Not loaded");
    };
    const chooser = find(this.#details, "[type=file]", HTMLInputElement);
    findButton(this.#details, "open").onclick = () => chooser.click();
    chooser.onchange = () => {
      const file = chooser.files?.[0];
      if (file) this.#load(file, file.name);
      // So that the same file can be chosen again, once it is mended.
      chooser.value = "";
    };
  }

  /** @param {View} view */
  show({ readsSavedGames }) {
    find(this.#section, ".with-files", HTMLElement).hidden = !readsSavedGames;
    find(this.#section, ".without-files", HTMLElement).hidden = readsSavedGames;
    enable(this.#copy, this.#owner.game().record.length > 0);
    this.#copy.textContent = "Copy";
  }

  /**
   * Opens the form with `text` in it.
   * @param {string} text
   */
  offer(text) {
    this.#field.value = text;
    this.#details.open = true;
  }

  leave() {
    this.#reading.abort();
  }

  /**
   * A refusal leaves the game and the text as they are.
   * @param {Blob} source
   * @param {string} place What a refusal begins with.
   */
  async #load(source, place) {
    this.#reading.abort();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    this.#alert.textContent = "";
    try {
      if (source.size > MOST_BYTES) throw new Error(TOO_LONG);
      const text = decode(new Uint8Array(await source.arrayBuffer()));
      if (text.trim() === "") throw new Error("there are no moves");
      const { game, notes } = await this.#owner.game().read(text, signal);
      this.#owner.load(game, `${[`Loaded ${counted(game.record.length, "move")}`, ...notes].join("; ")}.`);
    } catch (error) {
      if (!signal.aborted) this.#alert.textContent = `${place}: ${messageOf(error)}.`;
    }
  }

  async #copyRecord() {
    const { text } = this.#owner.game();
    try {
      await navigator.clipboard.writeText(text);
      this.#copy.textContent = "Copied";
    } catch {
      this.offer(text);
      this.#field.focus();
      this.#field.select();
      this.#alert.textContent = "The browser keeps the clipboard closed. Copy the moves from here.";
    }
  }
}

/**
 * Windows tools may save UTF-16, which begins with a mark of its byte order.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  /** @type {Record<string, string>} */
  const encodings = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(encodings[bytes.subarray(0, 2).join()] ?? "utf-8").decode(bytes);
}
