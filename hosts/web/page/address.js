// The address holds a screen's position, as in `#nim?pile=15&moves=1+3`. So a reload loses nothing, a link
// shares the position, and Back brings back one that was replaced.

// Browsers refuse more than about a hundred changes of address in ten seconds. So after a burst of them, the
// address follows at a slow pace.
const BURST = 30;
// A new entry of the history cannot wait, so a burst leaves room for some.
const BURST_WITH_ENTRIES = 40;
const PACE_MILLISECONDS = 200;

/** @typedef {Record<string, string | number | null | undefined>} Position Empty values are left out. */

/** When the changes so far would have ended, had they all kept to the pace. */
let pacedUntil = 0;

export function readAddress() {
  const [name = "", ...query] = location.hash.slice(1).split("?");
  return { name, position: new URLSearchParams(query.join("?")) };
}

export class Address {
  #name;
  #link;
  #isShown = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #delayed;

  /**
   * @param {string} name
   * @param {HTMLAnchorElement} link It always leads to the screen's last position.
   */
  constructor(name, link) {
    this.#name = name;
    this.#link = link;
    link.href = withStorage((storage) => storage.getItem(this.#key)) ?? `#${name}`;
  }

  enter() {
    this.#isShown = true;
    if (readAddress().name === this.#name) this.#remember(location.hash);
  }

  leave() {
    this.#isShown = false;
    clearTimeout(this.#delayed);
  }

  /**
   * For a small step, such as a move.
   * @param {Position} position
   */
  replace(position) {
    this.#remember(this.#hashOf(position));
    this.#write();
  }

  /**
   * For a step that wipes something, such as a new game.
   * @param {Position} position
   */
  push(position) {
    const hash = this.#hashOf(position);
    if (this.#isShown && hash !== this.#link.hash && mayWrite(BURST_WITH_ENTRIES)) {
      // The entry that Back will lead to may still wait for its last change.
      if (location.hash !== this.#link.hash) history.replaceState(null, "", this.#link.hash);
      history.pushState(null, "", hash);
    }
    this.replace(position);
  }

  get #key() {
    return `thimble ${this.#name}`;
  }

  /** @param {Position} position */
  #hashOf(position) {
    const query = new URLSearchParams();
    for (const [key, value] of Object.entries(position)) {
      if ((value ?? "") !== "") query.set(key, String(value));
    }
    const readable = query.toString().replace(/%(2C|2F|3A)/g, decodeURIComponent);
    return readable === "" ? `#${this.#name}` : `#${this.#name}?${readable}`;
  }

  /** @param {string} hash */
  #remember(hash) {
    this.#link.hash = hash;
    withStorage((storage) => storage.setItem(this.#key, hash));
  }

  #write() {
    clearTimeout(this.#delayed);
    if (!this.#isShown || location.hash === this.#link.hash) return;
    if (mayWrite(BURST)) history.replaceState(null, "", this.#link.hash);
    else this.#delayed = setTimeout(() => this.#write(), PACE_MILLISECONDS);
  }
}

/** @param {number} burst How many changes may be ahead of the pace. */
function mayWrite(burst) {
  const now = performance.now();
  if (pacedUntil - now > burst * PACE_MILLISECONDS) return false;
  pacedUntil = Math.max(pacedUntil, now) + PACE_MILLISECONDS;
  return true;
}

/**
 * The tab's storage keeps the screens that are not shown across a reload. A browser may forbid it.
 * @template T
 * @param {(storage: Storage) => T} use
 */
export function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
