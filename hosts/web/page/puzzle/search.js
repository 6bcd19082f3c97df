// Asks for solutions. Only a search by pattern databases goes to the worker that keeps them, so no other
// waits while they are built.

/** @import { Activity } from "../activity.js" */
/** @import { Position } from "./position.js" */
/** @import { View } from "./protocol.js" */

import { searcher, solver } from "../engine.js";

/** @type {{name: string, stopper: AbortController, built: Promise<void>, isReady: boolean} | undefined} */
let tables;

/**
 * Has the tables for a position's goal built, in place of any others. It goes on while the person looks at
 * the board.
 * @param {Position} position
 * @param {View} view
 */
export function prepareTables({ board, goal, method, arrange }, view) {
  const name = String(view.tables);
  const mayBeNeeded = view.tables && view.isSolvable && method === "" && arrange === "";
  if (!mayBeNeeded || tables?.name === name) return;
  tables?.stopper.abort();
  const stopper = new AbortController();
  const built = solver.ask("puzzle tables", [board, goal], stopper.signal).then(
    () => {
      started.isReady = true;
    },
    // If this fails, so will the search, which reports it.
    () => {},
  );
  const started = { name, stopper, built, isReady: false };
  tables = started;
}

/**
 * @param {Position} position
 * @param {View} view
 * @param {Activity} activity
 * @param {AbortSignal} signal
 */
export async function search(position, view, activity, signal) {
  const { board, goal, method } = position;
  const saySearching = () => activity.say("Searching", "A hard board is given up to ten seconds.");
  saySearching();
  if (!view.tables || method !== "") return searcher.ask("puzzle solve", [board, goal, method], signal);

  prepareTables(position, view);
  if (!tables?.isReady) {
    const tried = await searcher.ask("puzzle try", [board, goal], signal);
    if (tried.moves !== null) return tried;
    activity.say("Building tables", "The first hard board of a size waits for its pattern databases.");
    await tables?.built;
    signal.throwIfAborted();
    saySearching();
  }
  // A worker that is stopped loses its tables.
  signal.addEventListener("abort", forgetTables);
  return solver
    .ask("puzzle solve", [board, goal, method], signal)
    .finally(() => signal.removeEventListener("abort", forgetTables));
}

function forgetTables() {
  tables = undefined;
}
