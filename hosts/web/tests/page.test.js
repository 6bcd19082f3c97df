// Uses the page as a person would. All tests share one browser and one server.

import "./frame.js";
import "./module.js";
import "./games.js";
import "./games-layout.js";
import "./games-records.js";
import "./paths.js";
import "./paths-mazes.js";
import "./paths-watching.js";
import "./puzzle.js";
