//! The puzzle as a path problem.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::heuristics::Slide;
use super::tiles::{Tiles, Unaligned};
use super::{Board, Error, Heuristic, Move, Shape};
use crate::path::{Cost, Problem};

/// The way from a board to a goal, at a cost of 1 a move.
#[doc(alias = "fifteen_puzzle", alias = "eight_puzzle", alias = "npuzzle", alias = "sliding_tile")]
#[derive(Clone, Debug)]
pub struct Puzzle<S: Shape, H: Heuristic> {
    pub(super) shape: S,
    pub(super) heuristic: H,
    pub(super) start: Position<S, H>,
    pub(super) solved: Position<S, H>,
    /// The number that people know each tile by, at its home.
    numbers: S::Tiles,
}

/// A state of a [`Puzzle`]; [`Puzzle::board`] shows it. With a [`Fixed`](super::Fixed) shape of up
/// to 16 cells and no tables it takes 11 bytes.
pub struct Position<S: Shape, H: Heuristic> {
    pub(super) memo: H::Memo,
    /// For each cell, the home of its tile: so every goal looks alike. The blank's cell holds 0.
    homes: Unaligned<S::Tiles>,
    pub(super) blank: u8,
}

impl<S: Shape, H: Heuristic> Puzzle<S, H> {
    /// The puzzle of turning `board` into `goal`. An unsolvable one is refused, by parity.
    pub fn new(shape: S, board: &Board, goal: &Board, mut heuristic: H) -> Result<Self, Error> {
        if board.shape() != shape.rectangle() || goal.shape() != shape.rectangle() {
            return Err(Error::SizesDiffer);
        }
        if !board.can_reach(goal) {
            return Err(Error::Unsolvable);
        }
        heuristic.aim_at(goal)?;
        let mut numbers = S::Tiles::ZEROS;
        for (cell, &tile) in (0..).zip(goal.tiles()) {
            numbers.toggle(cell, tile);
        }
        let position = |board: &Board| {
            let blank = board.cell_of(0);
            let mut homes = S::Tiles::ZEROS;
            for (cell, &tile) in (0..).zip(board.tiles()) {
                if cell != blank {
                    homes.toggle(cell, goal.cell_of(tile));
                }
            }
            Ok(Position { memo: heuristic.fresh(&shape, &homes, blank)?, homes: Unaligned(homes), blank })
        };
        Ok(Self { shape, start: position(board)?, solved: position(goal)?, numbers, heuristic })
    }

    /// The board that `position` stands for.
    #[cfg_attr(feature = "std", inline(never))]
    pub fn board(&self, position: &Position<S, H>) -> Board {
        let homes = position.homes.0;
        Board::filled(self.shape.rectangle(), |cell| {
            if cell == position.blank { 0 } else { self.numbers.get(homes.get(cell)) }
        })
    }

    /// Drafts of the successors, without the moves whose bits are in `skipped`.
    #[inline(always)]
    fn slides(
        &self,
        position: &Position<S, H>,
        last: Option<Move>,
        skipped: u8,
        mut visit: impl FnMut(Move, Position<S, H>, Cost),
    ) {
        let before = position.homes.0;
        // A tile slides `from` a neighbouring cell `to` the blank's.
        let to = position.blank;
        for (step, from) in self.shape.moves_after(to, last).from(to) {
            if skipped >> step as u8 & 1 != 0 {
                continue;
            }
            let home = before.get(from);
            let mut homes = before;
            homes.toggle(from, home);
            homes.toggle(to, home);
            let slide = Slide { last, step, home, from, to };
            let memo = self.heuristic.after(&self.shape, &position.memo, &before, slide);
            visit(step, Position { memo, homes: Unaligned(homes), blank: from }, 1);
        }
    }
}

impl<S: Shape, H: Heuristic> Problem for Puzzle<S, H> {
    type State = Position<S, H>;
    type Action = Move;

    // There is always a solution, and every move costs.
    const CHECK_CYCLES: bool = false;

    #[inline]
    fn start(&self) -> Self::State {
        self.start
    }

    #[inline(always)]
    fn is_goal(&self, position: &Self::State) -> bool {
        *position == self.solved
    }

    #[inline(always)]
    fn successors(&self, position: &Self::State, visit: impl FnMut(Move, Self::State, Cost)) {
        self.successors_after(position, None, visit);
    }

    #[inline(always)]
    fn estimate(&self, position: &Self::State) -> Cost {
        self.heuristic.value(&position.memo)
    }

    #[inline(always)]
    fn successors_after(
        &self,
        position: &Self::State,
        last: Option<Move>,
        mut visit: impl FnMut(Move, Self::State, Cost),
    ) {
        self.slides(
            position,
            last,
            0,
            #[inline(always)]
            |step, mut next, cost| {
                self.complete(&mut next);
                visit(step, next, cost);
            },
        );
    }

    const DRAFTS: bool = H::DRAFTS;

    #[inline(always)]
    fn complete(&self, draft: &mut Self::State) {
        self.heuristic.complete(&self.shape, &mut draft.memo);
    }

    #[inline(always)]
    fn drafts_after(
        &self,
        position: &Self::State,
        last: Option<Move>,
        visit: impl FnMut(Move, Self::State, Cost),
    ) {
        self.slides(position, last, self.heuristic.needless(&self.shape, &position.memo), visit);
    }
}

impl<S: Shape, H: Heuristic> Clone for Position<S, H> {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Shape, H: Heuristic> Copy for Position<S, H> {}

impl<S: Shape, H: Heuristic> PartialEq for Position<S, H> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.homes == other.homes && self.blank == other.blank
    }
}

impl<S: Shape, H: Heuristic> Eq for Position<S, H> {}

impl<S: Shape, H: Heuristic> Hash for Position<S, H> {
    #[inline]
    fn hash<T: Hasher>(&self, hasher: &mut T) {
        self.homes.hash(hasher);
    }
}

impl<S: Shape, H: Heuristic> fmt::Debug for Position<S, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position").field("homes", &{ self.homes.0 }).field("blank", &self.blank).finish()
    }
}
