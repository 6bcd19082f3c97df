// Where the cells of a board lie, in widths of a cell from its top left corner.

/** @import { Geometry } from "./geometry.js" */

/** @typedef {{x: number, y: number}} Point */

/** A line is sampled this often. */
const STRIDE = 0.1;
/** From the centre of a square to its corner. A hexagon's is nearer. */
const REACH = Math.SQRT1_2;

export class Layout {
  #geometry;

  /**
   * @param {Geometry} geometry
   * @param {number} width
   * @param {number} height
   */
  constructor(geometry, width, height) {
    this.#geometry = geometry;
    this.width = width;
    this.height = height;
    this.across = width + (height - 1) * geometry.rowShift;
    this.down = geometry.cellHeight + (height - 1) * geometry.rowHeight;
  }

  /**
   * @param {number} cell
   * @returns {Point}
   */
  centre(cell) {
    const { countsRowsUp, cellHeight, rowHeight, rowShift } = this.#geometry;
    const row = Math.floor(cell / this.width);
    const rowsAbove = countsRowsUp ? this.height - 1 - row : row;
    return { x: (cell % this.width) + row * rowShift + 0.5, y: rowsAbove * rowHeight + cellHeight / 2 };
  }

  /**
   * The cell with the nearest centre, unless `point` is off the board.
   * @param {Point} point
   */
  cellAt({ x, y }) {
    let nearest;
    let least = REACH;
    for (let row = 0; row < this.height; row++) {
      const first = this.centre(row * this.width);
      const column = Math.min(Math.max(Math.round(x - first.x), 0), this.width - 1);
      const distance = Math.hypot(first.x + column - x, first.y - y);
      if (distance > least) continue;
      nearest = row * this.width + column;
      least = distance;
    }
    return nearest;
  }

  /**
   * The cells under a straight line. Each shares a side with the one before, so they make a whole wall.
   * @param {Point} from
   * @param {Point} to
   */
  cellsAlong(from, to) {
    const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
    /** @type {Set<number | undefined>} */
    const cells = new Set([this.cellAt(from)]);
    const point = { ...from };
    for (let sample = 1; sample <= samples; sample++) {
      // One axis at a time, so that the line cannot slip through a corner.
      for (const axis of /** @type {const} */ (["x", "y"])) {
        point[axis] = from[axis] + ((to[axis] - from[axis]) * sample) / samples;
        cells.add(this.cellAt(point));
      }
    }
    return [...cells].filter((cell) => cell !== undefined);
  }
}
