// Shows the screen that the address names.

import { Address, readAddress } from "./address.js";
import { find, make } from "./dom.js";

/**
 * @typedef {object} Screen
 * @property {(position: URLSearchParams) => void} enter Shows what the address holds, which may be
 *   nothing, or nonsense. It is called again whenever the person changes the address, as by Back.
 * @property {() => void} leave
 * @property {(key: string) => boolean} [press] Returns whether it has used the key.
 */

/** @typedef {(section: HTMLElement, address: Address) => Screen} ScreenMaker */
/** @typedef {{section: HTMLElement, link: HTMLAnchorElement, address: Address, screen: Screen}} Entry */

export class Screens {
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {Entry | undefined} */
  shown;

  /** @param {Record<string, ScreenMaker>} makers In the order of their links. */
  constructor(makers) {
    for (const [name, makeScreen] of Object.entries(makers)) {
      const section = find(document, `[data-screen=${name}]`, HTMLElement);
      section.tabIndex = -1;
      const link = make("a", "", section.ariaLabel ?? name);
      find(document, "nav", HTMLElement).append(link);
      const address = new Address(name, link);
      this.#entries.set(name, { section, link, address, screen: makeScreen(section, address) });
    }
    addEventListener("hashchange", () => this.#route());
    this.#route();
  }

  #route() {
    const { name, position } = readAddress();
    const [first] = this.#entries.values();
    const next = this.#entries.get(name) ?? first;
    if (!next) return;
    const before = this.shown;
    const hadFocus = before?.section.contains(document.activeElement);
    before?.screen.leave();
    before?.address.leave();

    this.shown = next;
    for (const { section, link } of this.#entries.values()) {
      section.hidden = section !== next.section;
      link.ariaCurrent = link === next.link ? "page" : null;
    }
    document.title = `${next.link.textContent} · Thimble`;
    if (hadFocus && next !== before) next.section.focus({ preventScroll: true });
    next.address.enter();
    next.screen.enter(position);
  }
}
