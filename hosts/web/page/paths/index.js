// The screens of path search.

/** @import { ScreenMaker } from "../screens.js" */

import { HEX, SQUARE } from "./geometry.js";
import { PathScreen } from "./screen.js";

/** @type {Record<string, ScreenMaker>} */
export const makers = {
  hex: (section, address) => new PathScreen(section, address, HEX),
  grid: (section, address) => new PathScreen(section, address, SQUARE),
};
