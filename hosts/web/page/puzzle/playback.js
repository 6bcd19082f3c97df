// What Solve does: finds a solution unless there is one, and plays it.

/** @import { Activity } from "../activity.js" */
/** @import { Session } from "./session.js" */

import { pause } from "../activity.js";
import { startOfSearch } from "./edits.js";
import { search } from "./search.js";
import { hasSolution, noteSolution, statusOfFailure } from "./status.js";

/** Browsers ration changes of address, so a fast playback leaves some steps out of it. */
const ADDRESS_MILLISECONDS = 200;

/**
 * Resolves to whether the session has a solution.
 * @param {Session} session
 * @param {Activity} activity
 * @param {AbortSignal} signal
 */
export async function findSolution(session, activity, signal) {
  if (hasSolution(session.shown)) return true;
  const start = startOfSearch(session.shown);
  const solution = await search(start, session.shown.view, activity, signal);
  if (solution.moves === null) {
    activity.say(...statusOfFailure(solution));
    return false;
  }
  const solved = { ...start, moves: solution.moves };
  noteSolution(solved, solution);
  await session.go(solved, signal);
  return true;
}

/**
 * Plays the moves that are left, or all of them again.
 * @param {Session} session
 * @param {() => number} pace The milliseconds of a move.
 * @param {AbortSignal} signal
 */
export async function play(session, pace, signal) {
  const { position } = session.shown;
  const last = position.moves.length;
  for (let step = position.step === last ? 0 : position.step; step <= last; step++) {
    await session.show({ ...position, step }, signal);
    if (step === last || step % Math.ceil(ADDRESS_MILLISECONDS / pace()) === 0) session.writeAddress();
    if (step < last) await pause(pace(), signal);
  }
}
