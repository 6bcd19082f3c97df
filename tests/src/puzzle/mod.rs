//! The sliding puzzle on plain arrays.

mod checks;

use std::collections::{HashMap, VecDeque};

pub use checks::{check_walk, solves, tables};
use thimble_core::problems::puzzle::{Board, Move};

/// A board whose every answer is worked out from scratch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    width: usize,
    tiles: Vec<u8>,
}

impl Grid {
    /// A copy of `board`.
    pub fn of(board: &Board) -> Self {
        Self { width: board.width().into(), tiles: board.tiles().into() }
    }

    /// The same board for the core.
    pub fn board(&self) -> Board {
        Board::new(self.width as u8, (self.tiles.len() / self.width) as u8, &self.tiles).unwrap()
    }

    /// The board after `step`, if that is legal.
    pub fn after(&self, step: Move) -> Option<Self> {
        let (row, column) = self.place(0);
        let (row_after, column_after) = match step {
            Move::Up => (row.checked_sub(1)?, column),
            Move::Down => (row + 1, column),
            Move::Left => (row, column.checked_sub(1)?),
            Move::Right => (row, column + 1),
        };
        (column_after < self.width && row_after * self.width < self.tiles.len()).then(|| {
            let mut next = self.clone();
            next.tiles.swap(row * self.width + column, row_after * self.width + column_after);
            next
        })
    }

    /// The depth of every board that this one can reach, by breadth-first search.
    pub fn depths(&self) -> HashMap<Self, u32> {
        let mut depths = HashMap::from([(self.clone(), 0)]);
        let mut queue = VecDeque::from([self.clone()]);
        while let Some(grid) = queue.pop_front() {
            let depth = depths[&grid] + 1;
            for next in Move::ALL.into_iter().filter_map(|step| grid.after(step)) {
                depths.entry(next).or_insert_with_key(|next| {
                    queue.push_back(next.clone());
                    depth
                });
            }
        }
        depths
    }

    /// The tiles that are not where `goal` has them.
    pub fn misplaced(&self, goal: &Self) -> u32 {
        self.journeys(goal).filter(|(from, to)| from != to).count() as u32
    }

    /// The rows and columns that lie between the tiles and their homes.
    pub fn manhattan(&self, goal: &Self) -> u32 {
        self.journeys(goal).map(|(from, to)| (from.0.abs_diff(to.0) + from.1.abs_diff(to.1)) as u32).sum()
    }

    /// Manhattan distance, and two for each tile that must leave its home line.
    pub fn linear_conflict(&self, goal: &Self) -> u32 {
        let journeys: Vec<_> = self.journeys(goal).collect();
        let leaving = (0..self.width.max(self.tiles.len() / self.width)).map(|line| {
            let row = journeys.iter().filter(|(from, to)| from.0 == line && to.0 == line);
            let column = journeys.iter().filter(|(from, to)| from.1 == line && to.1 == line);
            out_of_order(row.map(|(_, to)| to.1).collect())
                + out_of_order(column.map(|(_, to)| to.0).collect())
        });
        self.manhattan(goal) + 2 * leaving.sum::<u32>()
    }

    /// For the tiles `pattern` of this goal: the fewest moves of those tiles that lead home, from
    /// every board on which the others all read 255.
    pub fn pattern_distances(&self, pattern: &[u8]) -> HashMap<Self, u32> {
        let mut distances = HashMap::new();
        let mut queue = VecDeque::from([(self.seen_by(pattern), 0)]);
        while let Some((grid, distance)) = queue.pop_front() {
            if distances.contains_key(&grid) {
                continue;
            }
            for next in Move::ALL.into_iter().filter_map(|step| grid.after(step)) {
                if pattern.iter().all(|&tile| next.place(tile) == grid.place(tile)) {
                    queue.push_front((next, distance));
                } else {
                    queue.push_back((next, distance + 1));
                }
            }
            distances.insert(grid, distance);
        }
        distances
    }

    /// With 255 for each tile outside `pattern`.
    pub fn seen_by(&self, pattern: &[u8]) -> Self {
        let shown = |&tile: &u8| if tile == 0 || pattern.contains(&tile) { tile } else { 255 };
        Self { width: self.width, tiles: self.tiles.iter().map(shown).collect() }
    }

    fn place(&self, tile: u8) -> (usize, usize) {
        let cell = self.tiles.iter().position(|&other| other == tile).unwrap();
        (cell / self.width, cell % self.width)
    }

    fn journeys(&self, goal: &Self) -> impl Iterator<Item = ((usize, usize), (usize, usize))> {
        self.tiles.iter().filter(|&&tile| tile != 0).map(|&tile| (self.place(tile), goal.place(tile)))
    }
}

/// How many of `numbers` are outside a longest rising subsequence.
fn out_of_order(numbers: Vec<usize>) -> u32 {
    let mut longest_ending_at = Vec::new();
    for (at, number) in numbers.iter().enumerate() {
        let before =
            (0..at).filter(|&earlier| numbers[earlier] < *number).map(|earlier| longest_ending_at[earlier]);
        longest_ending_at.push(1 + before.max().unwrap_or(0));
    }
    numbers.len() as u32 - longest_ending_at.into_iter().max().unwrap_or(0)
}
