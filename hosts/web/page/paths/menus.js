// The menus of a path screen. Each of the search's options has a parameter of the same name in the address.

/** @import { Drawing } from "./drawing.js" */
/** @import { Options } from "./geometry.js" */

import { find } from "../dom.js";
import { sizeOf } from "./drawing.js";

export class Menus {
  #options;
  #size;

  /**
   * @param {HTMLElement} section
   * @param {{options: () => void, size: (size: string) => void}} onChange
   */
  constructor(section, onChange) {
    this.#size = find(section, "[name=size]", HTMLSelectElement);
    this.#size.onchange = () => onChange.size(this.#size.value);
    this.#options = [...section.querySelectorAll("select")].filter((menu) => menu.matches("[data-option]"));
    for (const menu of this.#options) menu.onchange = onChange.options;
  }

  /** @returns {Options} */
  get options() {
    return Object.fromEntries(this.#options.map(({ name, value }) => [name, value]));
  }

  /**
   * Sets each menu, and returns a complaint for each value that its menu does not have.
   * @param {URLSearchParams} position
   */
  read(position) {
    return this.#options.flatMap((menu) => {
      const values = [...menu.options].map(({ value }) => value);
      const written = position.get(menu.name)?.toLowerCase();
      // A flag needs no value, as on the command line.
      const given = written === "" && values.includes("true") ? "true" : written;
      const initial = find(menu, "[selected]", HTMLOptionElement).value;
      const isKnown = given !== undefined && values.includes(given);
      menu.value = isKnown ? given : initial;
      return isKnown || !given ? [] : [`“${menu.name}” may be ${values.filter(Boolean).join(", ")}`];
    });
  }

  /**
   * A size that the menu does not offer is shown by its hidden option.
   * @param {Drawing} drawing
   */
  showSize(drawing) {
    const other = find(this.#size, "[hidden]", HTMLOptionElement);
    other.value = sizeOf(drawing);
    other.textContent = `${drawing.width} × ${drawing.height}`;
    this.#size.value = other.value;
  }
}
