// A screen of the page, as a person uses it.

/** @import { Page } from "playwright-core" */

export class Screen {
  /**
   * @param {Page} page
   * @param {string} name
   */
  constructor(page, name) {
    this.page = page;
    this.root = page.locator(`[data-screen=${name}]`);
  }

  /** Waits until the screen waits for the person, and returns its headline. */
  async idle() {
    await this.root.and(this.page.locator("[data-busy=false]")).waitFor({ timeout: 60_000 });
    return this.root.locator(".headline").innerText();
  }

  /** The browser's Back button. Playwright's own waits in vain for a load in Firefox. */
  async back() {
    await this.page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener("hashchange", () => resolve(null), { once: true });
          history.back();
        }),
    );
  }

  async reload() {
    await this.page.reload();
    return this.idle();
  }

  /** @param {string} name */
  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  /**
   * @param {string | number} column
   * @param {string | number} row
   */
  cell(column, row) {
    return this.root.locator(`[aria-label^="column ${column}, row ${row},"]`);
  }

  /**
   * @param {string} menu
   * @param {string | {index: number}} option
   */
  async choose(menu, option) {
    await this.root.locator(`select[name=${menu}]`).selectOption(option);
    return this.idle();
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    return this.idle();
  }

  /** @param {string} selector */
  labels(selector) {
    return this.root.locator(selector).evaluateAll((all) => all.map((element) => element.ariaLabel ?? ""));
  }

  moves() {
    return this.root.locator(".record li").allInnerTexts();
  }

  detail() {
    return this.root.locator(".detail").innerText();
  }
}
