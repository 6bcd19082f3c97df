//! The subgoals of a map, and which of them a cell reaches directly.

use alloc::vec::Vec;

use super::reserved;
use crate::Ending;
use crate::problems::grid::cell::Step;
use crate::problems::grid::lines::{Line, Lines, Ray, ones};
use crate::problems::grid::marks::Room;
use crate::problems::grid::{BitMap, Cell, Map, bit_map_words};

/// The subgoals: the free cells diagonally off the corner of a wall. They are numbered row by row.
#[derive(Debug)]
pub(super) struct Corners<'a> {
    pub map: BitMap<&'a [u64]>,
    /// The map in which subgoals are walls too.
    plain: BitMap<Vec<u64>>,
    /// One for each word of the rows.
    words: Vec<Word>,
}

#[derive(Clone, Copy, Debug)]
struct Word {
    subgoals: u64,
    /// The subgoals in the words before it.
    before: u32,
}

/// The cells after one in reading order, or those before it.
#[derive(Clone, Copy)]
pub(super) enum Half {
    Lower,
    Upper,
}

/// How many subgoals `map` has.
pub(super) fn count(map: BitMap<&[u64]>) -> usize {
    let rows = map.rows();
    let mut count = 0;
    for y in 0..map.height() {
        for index in 0..rows.stride {
            count += subgoals_in(rows, y, index).count_ones() as usize;
        }
    }
    count
}

/// The subgoals in a word of a line.
#[inline(always)]
fn subgoals_in(lines: Lines, number: u16, index: usize) -> u64 {
    // In these two, each cell has the bit of the cell on that side of it.
    let right = |line: Line| line.word(index) >> 1 | line.word(index + 1) << 63;
    let left = |line: Line| line.word(index) << 1 | line.word(index.wrapping_sub(1)) >> 63;
    let line = lines.line(number);
    if line.word(index) == 0 {
        return 0;
    }
    let mut subgoals = 0;
    for side in lines.beside(number) {
        subgoals |= side.word(index) & (right(line) & !right(side) | left(line) & !left(side));
    }
    subgoals & line.word(index)
}

impl<'a> Corners<'a> {
    #[inline(never)]
    pub fn new(map: BitMap<&'a [u64]>, room: &mut Room) -> Result<Self, Ending> {
        let plain_bytes = size_of::<u64>() * bit_map_words(map.width(), map.height());
        room.take(plain_bytes).map_err(|_| Ending::OutOfStorage)?;
        let plain_word =
            |lines: Lines, number, index| lines.line(number).word(index) & !subgoals_in(lines, number, index);
        let plain = BitMap::derived(map, plain_word).map_err(|_| Ending::OutOfStorage)?;
        let mut words = reserved(map.rows().words.len(), room)?;
        let mut before = 0;
        for (free, plain) in map.rows().words.iter().zip(plain.rows().words) {
            let subgoals = free & !plain;
            words.push(Word { subgoals, before });
            before += subgoals.count_ones();
        }
        Ok(Self { map, plain, words })
    }

    pub fn count(&self) -> usize {
        self.words.last().map_or(0, |word| word.before + word.subgoals.count_ones()) as usize
    }

    /// Calls `visit` with each subgoal, in the order of their numbers.
    pub fn each_cell(&self, mut visit: impl FnMut(Cell)) {
        for (y, row) in (0..).zip(self.words.chunks(self.map.rows().stride)) {
            for (index, word) in (0..).zip(row) {
                ones(word.subgoals).for_each(|bit| visit(Cell::new(index * 64 + bit, y)));
            }
        }
    }

    /// The number of the subgoal in `cell`, if it is one.
    #[inline(always)]
    pub fn number(&self, cell: Cell) -> Option<u32> {
        if cell.x() >= self.map.width() {
            return None;
        }
        let word =
            self.words.get(usize::from(cell.y()) * self.map.rows().stride + usize::from(cell.x() / 64))?;
        let bit = 1 << (cell.x() % 64);
        (word.subgoals & bit != 0).then(|| word.before + (word.subgoals & (bit - 1)).count_ones())
    }

    /// Adds to `found` each subgoal in `half` to which every path of the octile distance is free of walls and
    /// of other subgoals. Those paths fill a parallelogram, which is checked a line at a time.
    pub fn in_direct_reach(&self, from: Cell, half: Half, found: &mut Vec<u32>) {
        match half {
            Half::Lower => self.look_around::<1>(from, found),
            Half::Upper => self.look_around::<-1>(from, found),
        }
    }

    /// The directions are constants here and below, so that each gets code of its own.
    #[inline(never)]
    fn look_around<const Y: i16>(&self, from: Cell, found: &mut Vec<u32>) {
        let along_column = self.look(from, Step::new(0, Y), u16::MAX, found);
        let onward = self.look(from, Step::new(Y, 0), u16::MAX, found);
        // What lies the other way along the row belongs to the other half.
        let backward = self.steps_to_obstacle(Ray::new(from, Step::new(-Y, 0)));
        self.sweep(from, Step::new(Y, Y), [onward, along_column], found);
        self.sweep(from, Step::new(-Y, Y), [backward, along_column], found);
    }

    /// Goes along a diagonal, and looks along the row and the column from each cell. No look may reach as far
    /// as the one before it.
    #[inline(always)]
    fn sweep(&self, mut cell: Cell, step: Step, limits: [u16; 2], found: &mut Vec<u32>) {
        let [mut along_row, mut along_column] = limits;
        // A look of two steps has already seen a free cell beside the step.
        while along_row.min(along_column) > 1 || self.map.has_room(cell, step) {
            cell = cell.after(step);
            if !self.plain.is_free(cell) {
                return found.extend(self.number(cell));
            }
            if along_row > 1 {
                along_row = self.look(cell, step.horizontal(), along_row, found);
            }
            if along_column > 1 {
                along_column = self.look(cell, step.vertical(), along_column, found);
            }
        }
    }

    /// Adds the first obstacle in a straight line, if it is a subgoal fewer than `limit` steps away. Returns
    /// the lesser of the two distances.
    #[inline(always)]
    fn look(&self, from: Cell, step: Step, limit: u16, found: &mut Vec<u32>) -> u16 {
        let ray = Ray::new(from, step);
        let steps = self.steps_to_obstacle(ray);
        if steps < limit
            && let Some(number) = self.number(ray.cell_after(steps))
        {
            found.push(number);
        }
        steps.min(limit)
    }

    /// The steps to the first wall or subgoal.
    #[inline(always)]
    fn steps_to_obstacle(&self, ray: Ray) -> u16 {
        let line = self.plain.lines_along(ray).line(ray.line);
        ray.steps_to_first(|index| !line.word(index))
    }
}
