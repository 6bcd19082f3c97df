// What the status says of a search.

/** @import { Search } from "./board.js" */
/** @import { Entry, Frame } from "./protocol.js" */

import { counted } from "../dom.js";
import { rounded } from "./geometry.js";

/** @type {Record<string, "depth" | "g" | "h" | "f">} The figure that a search goes by, or else g. */
const RANKS = { iddfs: "depth", greedy: "h", astar: "f", ida: "f", jps: "f" };
/** Costs that differ by less than this differ only in how √2 was rounded. */
const ROUNDING = 1e-4;

/**
 * @param {Entry} entry
 * @param {Search} search
 */
export function rankOf({ g, h }, { frame: { unit }, algorithm }) {
  const name = RANKS[algorithm] ?? "g";
  const value = { depth: g, g: g / unit, h: h / unit, f: (g + h) / unit }[name];
  return { name, value, text: figure(name, value) };
}

/**
 * @param {Search} search
 * @param {number} steps
 * @param {(cell: number) => string} nameCell
 * @returns {[headline: string, detail: string]}
 */
export function describeStep(search, steps, nameCell) {
  const { current, frontier, next, bound, unit, expanded } = search.frame;
  const headline = `Step ${(expanded + 1).toLocaleString("en")} of ${steps.toLocaleString("en")}`;
  if (!current) return [headline, ""];

  const { g, h } = current;
  const rank = rankOf(current, search);
  const isInformed = rank.name === "h" || rank.name === "f";
  const figures = isInformed
    ? [figure("g", g / unit), figure("h", h / unit), figure("f", (g + h) / unit)]
    : [rank.text];
  const sentences = [`Expanding ${nameCell(current.cell)}: ${figures.join(", ")}.`];
  if (bound !== null) {
    sentences.push(`The bound on ${rank.name} is ${rounded(rank.name === "f" ? bound / unit : bound)}.`);
  }
  sentences.push(`The frontier holds ${counted(frontier.length, "other cell")}.`);
  const taken = next
    .flatMap((cell) => frontier.find((entry) => entry.cell === cell) ?? [])
    .map((entry) => `${nameCell(entry.cell)}\u00a0${rankOf(entry, search).text}`);
  if (taken.length > 0) sentences.push(`Taken from it later, in this order: ${taken.join("; ")}.`);
  return [headline, sentences.join(" ")];
}

/**
 * @param {Frame} end
 * @param {Frame} best The end of a search that finds a cheapest path.
 * @param {(cost: number) => string} nameCost
 * @returns {[headline: string, detail: string]}
 */
export function describeEnd(end, best, nameCost) {
  const work = describeWork(end);
  if (end.status === "cut") {
    return ["The search was cut off", `${work} The page follows it no further; A* needs far fewer steps.`];
  }
  if (end.cost === null) return ["There is no path", work];
  const cost = end.cost / end.unit;
  let verdict = end.optimal ? "It is optimal." : "This search does not prove it optimal.";
  if (!end.optimal && best.cost !== null) {
    const least = best.cost / best.unit;
    verdict =
      cost - least < ROUNDING
        ? "It is optimal, though this search does not prove that."
        : `It is not optimal: there is one of ${nameCost(least)}.`;
  }
  return [`A path of ${nameCost(cost)}`, `${verdict} ${work}`];
}

/** @param {Frame} end */
function describeWork({ expanded, closed, bound }) {
  const cells = counted(closed.length, "cell");
  if (expanded === closed.length) return `The search expanded ${cells}, each shown by a dot.`;
  const nodes = `The search expanded ${counted(expanded, "node")}, some cells more than once.`;
  return `${nodes} Dots show the ${cells}${bound === null ? "" : " of its last round"}.`;
}

/**
 * @param {string} name
 * @param {number} value
 */
function figure(name, value) {
  return `${name}\u00a0=\u00a0${rounded(value)}`;
}
