// Small helpers for the document.

/**
 * @template {Element} Kind
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function find(parent, selector, kind) {
  const found = parent.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @param {ParentNode} parent
 * @param {string} name
 */
export function findButton(parent, name) {
  return find(parent, `button[name=${name}]`, HTMLButtonElement);
}

/** @param {string} id That of a `<template>`. */
export function copyOfTemplate(id) {
  return find(document, `#${id}`, HTMLTemplateElement).content.cloneNode(true);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Sets or clears each class.
 * @param {Element} element
 * @param {Record<string, boolean>} classes
 */
export function mark(element, classes) {
  for (const [name, isSet] of Object.entries(classes)) element.classList.toggle(name, isSet);
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus on the button. input.js swallows its clicks.
 * @param {Element} button
 * @param {boolean} isEnabled
 */
export function enable(button, isEnabled) {
  button.ariaDisabled = String(!isEnabled);
}

/**
 * Makes `cells`, given row by row, one stop of the Tab key, within which the arrow keys move.
 * @param {HTMLElement[]} cells
 * @param {number} width
 */
export function steerByArrows(cells, width) {
  /** @type {Record<string, number>} */
  const strides = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width };
  const middle = Math.floor(cells.length / width / 2) * width + Math.floor(width / 2);
  const rowOf = (/** @type {number} */ index) => Math.floor(index / width);
  cells.forEach((cell, index) => {
    cell.tabIndex = index === middle ? 0 : -1;
    cell.onfocus = () => {
      for (const other of cells) other.tabIndex = other === cell ? 0 : -1;
    };
    cell.onkeydown = (event) => {
      const stride = strides[event.key];
      if (stride === undefined || isShortcut(event)) return;
      event.preventDefault();
      if (Math.abs(stride) > 1 || rowOf(index + stride) === rowOf(index)) cells[index + stride]?.focus();
    };
  });
}

/**
 * Whether the key belongs to the browser.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

const threeFigures = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} start A reading of `performance.now`. */
export function timeSince(start) {
  return duration(performance.now() - start);
}

/** @param {number} milliseconds */
export function duration(milliseconds) {
  return milliseconds < 1000
    ? `${Math.ceil(milliseconds)}\u00a0ms`
    : `${threeFigures.format(milliseconds / 1000)}\u00a0s`;
}
