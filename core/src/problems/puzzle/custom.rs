//! Heuristics that callers write.

use core::fmt;

use super::heuristics::Slide;
use super::sealed::Sealed;
use super::tiles::{Tiles, Unaligned};
use super::{Board, Error, Heuristic, Shape};
use crate::path::Cost;

/// A [`Heuristic`] of your own, made from a function of the board and the goal.
///
/// The searches find a shortest solution if the function never overestimates. It is called for
/// every position, unless you add an [incremental update](Self::with_update).
///
/// ```
/// use thimble_core::problems::puzzle::{Board, Custom, Fixed, Puzzle};
/// use thimble_core::{Budget, path::IdaStar};
///
/// // The tiles that are outside their home rows.
/// let out_of_row = Custom::new(|board, goal| {
///     let rows = board.tiles().chunks(3).zip(goal.tiles().chunks(3));
///     let strays = rows.flat_map(|(row, home)| row.iter().filter(|&tile| *tile != 0 && !home.contains(tile)));
///     strays.count() as u32
/// });
/// let out_of_row = out_of_row.with_update(|estimate, moved| {
///     let is_stray = |cell: u8| u32::from(cell / 3 != moved.home / 3);
///     estimate + is_stray(moved.to) - is_stray(moved.from)
/// });
///
/// let board = "4 1 2/5 8 3/7 0 6".parse()?;
/// let puzzle = Puzzle::new(Fixed::<3, 3>::new(), &board, &Board::blank_last(3, 3)?, out_of_row)?;
/// let outcome = IdaStar::new(puzzle, Vec::new(), Vec::new()).run(&mut Budget::unlimited());
/// assert_eq!(outcome.cost, Some(7));
/// # Ok::<(), thimble_core::problems::puzzle::Error>(())
/// ```
#[doc(alias = "heuristic", alias = "from_fn")]
#[derive(Clone)]
pub struct Custom<F, U = fn(Cost, &TileMove) -> Cost> {
    estimate: F,
    update: Option<U>,
    /// Known once it is part of a puzzle.
    goal: Option<Board>,
}

/// A tile's slide into the blank, as an [update](Custom::with_update) sees it. Cells are counted
/// along the rows from 0.
#[non_exhaustive]
pub struct TileMove<'a> {
    /// The tile's number.
    pub tile: u8,
    /// Its cell in the goal.
    pub home: u8,
    /// The cell that it leaves, where the blank now is.
    pub from: u8,
    /// The cell that it enters.
    pub to: u8,
    home_at: &'a dyn Fn(u8) -> Option<u8>,
}

impl TileMove<'_> {
    /// The home of the tile that is on `cell` after the move; `None` for the blank, and off the board.
    #[inline]
    pub fn home_at(&self, cell: u8) -> Option<u8> {
        (self.home_at)(cell)
    }
}

impl<F: Fn(&Board, &Board) -> Cost> Custom<F> {
    /// The heuristic whose value is `estimate(board, goal)`.
    pub const fn new(estimate: F) -> Self {
        Self { estimate, update: None, goal: None }
    }

    /// After each move, calls `update` with the value before it, instead of estimating the whole
    /// board. The two must agree.
    pub fn with_update<U: Fn(Cost, &TileMove) -> Cost>(self, update: U) -> Custom<F, U> {
        Custom { estimate: self.estimate, update: Some(update), goal: self.goal }
    }
}

impl<F: Fn(&Board, &Board) -> Cost, U> Custom<F, U> {
    /// `home_at` is as in [`TileMove`].
    fn estimate_whole(&self, goal: &Board, home_at: impl Fn(u8) -> Option<u8>) -> Cost {
        let board = Board::filled(goal.shape(), |cell| home_at(cell).map_or(0, |home| goal.tile_at(home)));
        (self.estimate)(&board, goal)
    }
}

impl<F, U> Sealed for Custom<F, U> {}

impl<F, U> Heuristic for Custom<F, U>
where
    F: Fn(&Board, &Board) -> Cost + Clone + Send + Sync,
    U: Fn(Cost, &TileMove) -> Cost + Clone + Send + Sync,
{
    type Memo = Unaligned<Cost>;

    fn aim_at(&mut self, goal: &Board) -> Result<(), Error> {
        self.goal = Some(goal.clone());
        Ok(())
    }

    fn fresh<S: Shape>(&self, _: &S, homes: &S::Tiles, blank: u8) -> Result<Self::Memo, Error> {
        let goal = self.goal.as_ref().ok_or(Error::SizesDiffer)?;
        Ok(Unaligned(self.estimate_whole(goal, |cell| (cell != blank).then(|| homes.get(cell)))))
    }

    #[inline(always)]
    fn after<S: Shape>(&self, shape: &S, before: &Self::Memo, homes: &S::Tiles, slide: Slide) -> Self::Memo {
        let Some(goal) = &self.goal else { return *before };
        let Slide { home, from, to, .. } = slide;
        let home_at = |cell| {
            if cell == from || cell >= shape.rectangle().cells() {
                return None;
            }
            Some(if cell == to { home } else { homes.get(cell) })
        };
        let moved = TileMove { tile: goal.tile_at(home), home, from, to, home_at: &home_at };
        Unaligned(match &self.update {
            Some(update) => update(before.0, &moved),
            None => self.estimate_whole(goal, home_at),
        })
    }

    #[inline(always)]
    fn value(&self, estimate: &Self::Memo) -> Cost {
        estimate.0
    }
}

impl<F, U> fmt::Debug for Custom<F, U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Custom").field("goal", &self.goal).finish_non_exhaustive()
    }
}

impl fmt::Debug for TileMove<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TileMove")
            .field("tile", &self.tile)
            .field("home", &self.home)
            .field("from", &self.from)
            .field("to", &self.to)
            .finish_non_exhaustive()
    }
}
