//! Shrinks a large puzzle by staged subgoals, the way people solve one.

use super::{AnyShape, Board, Error, Move, Shape};
use crate::path::{Cost, Problem};

/// Taking a tile one cell further in a straight line takes five moves.
const MOVES_PER_CELL: Cost = 5;

/// Finishes outer rows and columns a tile at a time, until the rest is small enough to search whole.
///
/// ```
/// use thimble_core::path::{QueueingFunction, Storage, general_search};
/// use thimble_core::problems::puzzle::{Board, Stages};
/// use thimble_core::{Budget, Random};
///
/// let goal = Board::blank_last(10, 10)?;
/// let mut stages = Stages::new(&goal.shuffled(&mut Random::new(1)), &goal)?;
/// while let Some(stage) = stages.next_stage(9) {
///     let mut search = general_search(stage, QueueingFunction::AStar).on(Storage::growable());
///     search.run(&mut Budget::unlimited());
///     let mut moves = Vec::new();
///     search.path().actions_into(&mut moves)?;
///     stages.play(&moves)?;
/// }
/// let (board, goal) = stages.rest();
/// assert!(board.width() == 3 && board.can_reach(&goal));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Stages {
    board: Board,
    goal: Board,
    unfinished: Part,
}

/// A rectangle within the board.
#[derive(Clone, Copy, Debug)]
struct Part {
    shape: AnyShape,
    /// Its top left cell.
    corner: u8,
}

/// The problem of bringing one or two tiles home without touching the finished ones. Its heuristic
/// overestimates, since a stage should be quick and need not be shortest.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    shape: AnyShape,
    start: StagePosition,
    homes: [u8; 2],
    /// A bit for each cell that the blank may enter.
    open: u128,
}

/// A state of a [`Stage`]: where the blank and the stage's tiles are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StagePosition {
    blank: u8,
    /// A single tile is named twice.
    tiles: [u8; 2],
}

/// An outer row or column of the unfinished part.
struct Edge {
    first: u8,
    /// From one of its cells to the next.
    stride: u8,
    len: u8,
    /// What is left without it.
    rest: Part,
}

impl Edge {
    const fn cell(&self, place: u8) -> u8 {
        self.first + place * self.stride
    }
}

impl Stages {
    /// The stages from `board` towards `goal`.
    pub fn new(board: &Board, goal: &Board) -> Result<Self, Error> {
        if !board.can_reach(goal) {
            return Err(if board.shape() == goal.shape() { Error::Unsolvable } else { Error::SizesDiffer });
        }
        Ok(Self {
            board: board.clone(),
            goal: goal.clone(),
            unfinished: Part { shape: board.shape(), corner: 0 },
        })
    }

    /// The next subgoal, or `None` once the unfinished part has at most `cells` cells, or is 2x2.
    /// It stays the same until its solution is [played](Self::play).
    pub fn next_stage(&mut self, cells: u8) -> Option<Stage> {
        while self.unfinished.shape.cells() > cells {
            let edge = self.next_edge()?;
            let is_wrong = |cell| self.board.tile_at(cell) != self.goal.tile_at(cell);
            match (0..edge.len).find(|&place| is_wrong(edge.cell(place))) {
                Some(place) => return Some(self.stage(&edge, place)),
                None => self.unfinished = edge.rest,
            }
        }
        None
    }

    /// The stage that fills `place` of `edge`, whose earlier places are finished.
    fn stage(&self, edge: &Edge, place: u8) -> Stage {
        // The last tile cannot come in once its neighbour is fixed, so the two go together.
        let places = if place + 2 >= edge.len { [edge.len - 2, edge.len - 1] } else { [place; 2] };
        let homes = places.map(|place| edge.cell(place));
        let tiles = homes.map(|home| self.board.cell_of(self.goal.tile_at(home)));

        let bit = |cell: u8| 1u128.wrapping_shl(cell.into());
        let mut open = 0;
        for inner in 0..self.unfinished.shape.cells() {
            open |= bit(self.outer(inner));
        }
        for finished in 0..places[0] {
            open &= !bit(edge.cell(finished));
        }
        let start = StagePosition { blank: self.board.cell_of(0), tiles };
        Stage { shape: self.board.shape(), start, homes, open }
    }

    /// Makes the moves that solve the current stage.
    pub fn play(&mut self, moves: &[Move]) -> Result<(), Error> {
        moves.iter().try_for_each(|&step| self.board.slide(step))
    }

    /// The unfinished part and its goal, as a puzzle of their own with the same moves.
    pub fn rest(&self) -> (Board, Board) {
        let shape = self.unfinished.shape;
        let part = |whole: &Board| {
            let tile_at = |inner| whole.tile_at(self.outer(inner));
            let rank = |tile| (0..shape.cells()).filter(|&inner| tile_at(inner) < tile).count() as u8;
            Board::filled(shape, |inner| rank(tile_at(inner)))
        };
        (part(&self.board), part(&self.goal))
    }

    /// The board's cell for a cell of the unfinished part.
    fn outer(&self, inner: u8) -> u8 {
        let (row, column) = self.unfinished.shape.row_and_column(inner);
        self.unfinished.corner + row * self.board.width() + column
    }

    /// The edge that leaves the squarest rest, on the side far from the goal's blank.
    fn next_edge(&self) -> Option<Edge> {
        let board = self.board.shape();
        let Part { shape: AnyShape { width, height, .. }, corner } = self.unfinished;
        let (blank_row, blank_column) = board.row_and_column(self.goal.cell_of(0));
        let (top, left) = board.row_and_column(corner);
        if height >= width {
            let shape = AnyShape::new(width, height - 1).ok()?;
            let row = |first, corner| Edge { first, stride: 1, len: width, rest: Part { shape, corner } };
            let is_blank_low = 2 * (blank_row - top) >= height;
            let bottom = corner + (height - 1) * board.width;
            Some(if is_blank_low { row(corner, corner + board.width) } else { row(bottom, corner) })
        } else {
            let shape = AnyShape::new(width - 1, height).ok()?;
            let column = |first, corner| Edge {
                first,
                stride: board.width,
                len: height,
                rest: Part { shape, corner },
            };
            let is_blank_right = 2 * (blank_column - left) >= width;
            Some(if is_blank_right { column(corner, corner + 1) } else { column(corner + width - 1, corner) })
        }
    }
}

impl Problem for Stage {
    type State = StagePosition;
    type Action = Move;

    fn start(&self) -> StagePosition {
        self.start
    }

    fn is_goal(&self, position: &StagePosition) -> bool {
        position.tiles == self.homes
    }

    fn successors(&self, position: &StagePosition, mut visit: impl FnMut(Move, StagePosition, Cost)) {
        for (step, blank) in self.shape.moves_after(position.blank, None).from(position.blank) {
            if self.open.wrapping_shr(blank.into()) & 1 != 0 {
                let tiles = position.tiles.map(|cell| if cell == blank { position.blank } else { cell });
                visit(step, StagePosition { blank, tiles }, 1);
            }
        }
    }

    fn estimate(&self, position: &StagePosition) -> Cost {
        let apart = |from, to| Cost::from(self.shape.distance(from, to));
        let tiles = if self.homes[0] == self.homes[1] { 1 } else { 2 };
        let mut carrying = 0;
        let mut nearest_tile = Cost::MAX;
        for (&cell, &home) in position.tiles.iter().zip(&self.homes).take(tiles) {
            if cell != home {
                carrying += apart(cell, home);
                nearest_tile = nearest_tile.min(apart(position.blank, cell));
            }
        }
        if carrying == 0 { 0 } else { nearest_tile + MOVES_PER_CELL * carrying }
    }
}
