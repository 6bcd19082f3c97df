// The requests that begin with `game`, and their answers. The files in src/games document each field.

export type Side = 0 | 1;
export type GameName = "gomoku" | "spin" | "nim";
export type Agent = "easy" | "medium" | "hard" | "mcts" | "stochastic" | "reflex" | "random";
export type Position = [game: GameName, size: number, moves: string[]];

export interface Move {
  name: string;
  side: Side;
  effect: { cell: number | null; landing: number | null; flip: number | null; take: number | null };
}

export interface View {
  sides: [string, string];
  agents: Agent[];
  board: { columns: string[]; rows: string[]; cells: (Side | null)[]; line: number[] };
  turn: Side;
  winner: Side | null;
  played: Move[];
  legal: Move[];
}

export interface Thought {
  depth: number;
  nodes: number;
  value: -1 | 0 | 1 | null;
}

/** For each request, its arguments and its answer. */
export interface Requests {
  "game view": [Position, View];
  "game decide": [[Agent, seed: number, ...Position], [Move, Thought]];
}
