// The requests that begin with `path`, and their answers. The files in src/paths document each field.

export type Side = 0 | 1;

export interface Way {
  cost: number | null;
  path: number[];
  searched: number[];
}

/** For each request, its arguments and its answer. */
export interface Requests {
  "path hex": [
    [start: number, goal: number, own: Side | null, guided: boolean, stones: (Side | null)[]],
    Way,
  ];
}
