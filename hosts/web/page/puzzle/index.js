// The screen of the sliding puzzle.

/** @import { ScreenMaker } from "../screens.js" */

import { PuzzleScreen } from "./screen.js";

/** @type {Record<string, ScreenMaker>} */
export const makers = { puzzle: (section, address) => new PuzzleScreen(section, address) };
