// The reader of typed mazes. It needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readMaze } from "../page/paths/maze.js";

test("a maze reads the same in any dress", () => {
  const drawing = { width: 3, height: 2, cells: ".#....", start: 0, goal: 5 };
  for (const text of [
    "S#.\n..G",
    "\ufeff\r\ns#.  \r\n..g\r\n\r\n",
    "P% \n  E",
    "S # .\n. . G",
    "  S # .\n  . . G\n",
    "S,#,.\n., ., G",
    "S\t#\t.\n.\t.\tG",
    "S#1\n11G",
  ]) {
    assert.deepEqual(readMaze(text), { drawing, notes: [] }, text);
  }
});

test("rows and columns of only spaces are free cells", () => {
  assert.equal(readMaze("   \nS#G").drawing.cells, "....#.");
  assert.equal(readMaze("S  \n## \nG  ").drawing.cells, "...##....");
  assert.equal(readMaze("S G").drawing.cells, "...");
});

test("a table of costs has 0 for a wall, and gets ends with a note", () => {
  for (const text of ["1,9,1\n1,2,0", "1  9 1\n1  2 0", "191\n120"]) {
    const { drawing, notes } = readMaze(text);
    assert.deepEqual(drawing, { width: 3, height: 2, cells: ".9..2#", start: 0, goal: 4 }, text);
    assert.match(notes.join(" "), /no start.*no goal/);
  }
});

test("a maze that could be misread is refused, with the place and the cause", () => {
  for (const [text, cause] of Object.entries({
    " \n": /no maze/,
    "\nS.x\n..G": /Line 2, cell 3: “x”/,
    "S..\n.G": /Line 2 has 2 cells, but the first row has 3/,
    "S.\n\n.G": /Line 2 has 0 cells/,
    "S 10 1\n1 10 G": /Line 1, cell 2: “10”/,
    "1.5,2\n3,4": /“1.5”/,
    "1,,2": /Line 1, cell 2/,
    "010\n000": /only 0s and 1s/,
    "S.G\n..G": /Line 2 has a second goal/,
    "##": /no free cell/,
    [".".repeat(51)]: /51 × 1, and the limit here is 50/,
  })) {
    assert.throws(() => readMaze(text), cause);
  }
});
