// The requests that begin with `game`, and their answers. The files in src/games document each field.

export type Side = 0 | 1;
export type GameName = "gomoku" | "connect4" | "spin" | "nim";
export type Level = "beginner" | "easy" | "medium" | "strong" | "hard";
export type Agent = Level | "mcts" | "stochastic" | "reflex" | "random";
export type Outcome = "win" | "draw" | "loss";
export type Position = [gameRuleAndRun: string, size: string | null, record: string];

/** What is null has its usual value. */
export interface Setup {
  size: string | null;
  rule: string | null;
  run: number | string | null;
}

export interface Move {
  name: string;
  side: Side;
  effect: { cell: number | null; landing: number | null; flip: number | null; take: number | null };
}

export interface View {
  setup: Setup;
  sides: [string, string];
  agents: Agent[];
  board: { columns: string[]; rows: string[]; cells: (Side | null)[]; line: number[] };
  turn: Side;
  winner: Side | null;
  bothHaveLines: boolean;
  played: Move[];
  legal: Move[];
  readsSavedGames: boolean;
  notes: string[];
}

export interface Thought {
  depth: number;
  nodes: number;
  value: Outcome | null;
}

export interface Worth {
  name: string;
  value: Outcome | null;
  plies: number | null;
  score: number | null;
}

/** For each request, its arguments and its answer. */
export interface Requests {
  "game view": [Position, View];
  "game decide": [[`${Agent}:${number}`, seed: number, ...Position], [Move, Thought]];
  "game analyse": [[milliseconds: number, ...Position], Worth[]];
}
