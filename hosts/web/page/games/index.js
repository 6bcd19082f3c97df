// The screens of the games.

/** @import { ScreenMaker } from "../screens.js" */

import { GameScreen } from "./screen.js";

/** @type {Record<string, ScreenMaker>} */
export const makers = {
  gomoku: (section) => new GameScreen("gomoku", section),
  spin: (section) => new GameScreen("spin", section),
  nim: (section) => new GameScreen("nim", section),
};
