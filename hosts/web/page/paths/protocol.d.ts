// The requests that begin with `path`, and their answers. The files in src/paths document each field.

export interface Entry {
  cell: number;
  g: number;
  h: number;
}

export interface Frame {
  status: "paused" | "solved" | "no_solution" | "cut";
  unit: number;
  expanded: number;
  closed: number[];
  current: Entry | null;
  frontier: Entry[];
  next: number[];
  bound: number | null;
  path: number[];
  cost: number | null;
  optimal: boolean;
}

export type Question = [
  algorithm: string,
  step: number,
  width: number,
  height: number,
  start: number,
  goal: number,
  cells: string,
];

/** For each request, its arguments and its answer. */
export interface Requests {
  "path hex": [[...Question, own: string], Frame];
  "path grid": [[...Question, ways: string, cutsCorners: boolean], Frame];
}
