// The requests that begin with `puzzle`, and their answers. The files in src/puzzle document each field.

export interface Step {
  letter: "U" | "D" | "L" | "R";
  after: number[];
}

/** For each request, its arguments and its answer. */
export interface Requests {
  "puzzle tiles": [number[], { solved: boolean; steps: Step[] }];
  "puzzle scramble": [[side: number, seed: number | null], number[]];
  "puzzle tables": [[], null];
  "puzzle solve": [number[], { steps: Step[]; optimal: boolean; expanded: number }];
}
