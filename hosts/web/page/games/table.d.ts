// What a game is played on: a board or a pile.

import type { Move, View, Worth } from "./protocol.js";

export interface Table {
  /** `isNextMove` says that only the last move is new, so that it may be animated. */
  show(view: View, isNextMove: boolean): void;
  /** Resolves when the last move's animation has ended. */
  settled?(): Promise<unknown>;
  /** The moves that a person may now make. */
  offer(legal: Move[]): void;
  hint(move: Move | null): void;
  /** The worths of the moves on offer, the best first; or none. */
  showWorths(worths: Worth[]): void;
  /** Moves the keyboard's focus onto the table. */
  focus(): void;
}

/** What a person does at a table. */
export interface Hands {
  play(move: Move): void;
  /** A move that still has to be confirmed, or none any more. */
  propose(move: Move | null): void;
}

export type TableKind = new (stage: HTMLElement, hands: Hands) => Table;
