// The screens of the games.

/** @import { ScreenMaker } from "../screens.js" */

import { Connect4Board } from "./connect4.js";
import { GomokuBoard } from "./gomoku.js";
import { Pile } from "./pile.js";
import { GameScreen } from "./screen.js";
import { SpinBoard } from "./spin.js";

/** @type {Record<string, ScreenMaker>} */
export const makers = {
  gomoku: (section, address) => new GameScreen("gomoku", GomokuBoard, section, address),
  connect4: (section, address) => new GameScreen("connect4", Connect4Board, section, address),
  spin: (section, address) => new GameScreen("spin", SpinBoard, section, address),
  nim: (section, address) => new GameScreen("nim", Pile, section, address),
};
