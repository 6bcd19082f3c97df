// The requests that begin with `puzzle`, and their answers. The files in src/puzzle document each field.

export interface Layout {
  width: number;
  tiles: number[];
}

export interface View {
  shown: Layout;
  goal: Layout;
  moved: number[];
  movable: number[];
  isSolved: boolean;
  endsSolved: boolean;
  isSolvable: boolean;
  reachable: string[];
  tables: number[] | null;
}

export interface Solution {
  moves: string | null;
  lowerBound: number;
  method: string;
  expanded: number;
  microseconds: number;
}

/** A board such as `1,2/0,3`; and `last`, `first`, `spiral` or another board. */
type Task = [board: string, goal: string];

/** For each request, its arguments and its answer. */
export interface Requests {
  "puzzle read": [[text: string], { board: Layout; notes: string[] }];
  "puzzle scramble": [[width: number, height: number, goal: string, seed: number | null], Layout];
  "puzzle view": [[...Task, step: number, moves: string], View];
  "puzzle try": [Task, Solution];
  "puzzle tables": [Task, null];
  "puzzle solve": [[...Task, method: string], Solution];
}
