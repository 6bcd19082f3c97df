// The screens of path search.

/** @import { ScreenMaker } from "../screens.js" */

import { HexScreen } from "./screen.js";

/** @type {Record<string, ScreenMaker>} */
export const makers = { hex: (section) => new HexScreen(section) };
