//! The heuristics that need no tables.

use super::sealed::Sealed;
use super::tiles::{Tiles, Unaligned};
use super::{Board, Error, Move, Shape};
use crate::path::Cost;

/// [`Misplaced`], [`Manhattan`], [`LinearConflict`], [`Patterns`](super::Patterns), or your own as a
/// [`Custom`](super::Custom).
pub trait Heuristic: Sealed + Clone + Send + Sync {
    /// What a position remembers, so that a move can update the value.
    #[doc(hidden)]
    type Memo: Copy + Send + Sync;

    /// Called once, before anything else.
    #[doc(hidden)]
    fn aim_at(&mut self, _goal: &Board) -> Result<(), Error> {
        Ok(())
    }

    /// The memo of a whole board. `homes` has, for each cell, the home of its tile.
    #[doc(hidden)]
    fn fresh<S: Shape>(&self, shape: &S, homes: &S::Tiles, blank: u8) -> Result<Self::Memo, Error>;

    /// `memo` and `homes` are those before the slide.
    #[doc(hidden)]
    fn after<S: Shape>(&self, shape: &S, memo: &Self::Memo, homes: &S::Tiles, slide: Slide) -> Self::Memo;

    /// Move pruning: a bit for each move that a depth-first search need not try next.
    #[doc(hidden)]
    #[inline(always)]
    fn needless<S: Shape>(&self, _shape: &S, _memo: &Self::Memo) -> u8 {
        0
    }

    /// Whether `after` leaves the value for `complete` to settle.
    #[doc(hidden)]
    const DRAFTS: bool = false;

    #[doc(hidden)]
    #[inline(always)]
    fn complete<S: Shape>(&self, _shape: &S, _memo: &mut Self::Memo) {}

    #[doc(hidden)]
    fn value(&self, memo: &Self::Memo) -> Cost;
}

/// One move, as a heuristic sees it.
#[derive(Clone, Copy, Debug)]
pub struct Slide {
    /// The blank's move before this one.
    pub(super) last: Option<Move>,
    /// The blank's move.
    pub(super) step: Move,
    /// The cell that the moving tile belongs on.
    pub(super) home: u8,
    /// The cell that the tile leaves.
    pub(super) from: u8,
    /// The cell that the tile enters.
    pub(super) to: u8,
}

/// The number of tiles that are not at home.
#[doc(alias = "hamming")]
#[derive(Clone, Copy, Debug)]
pub struct Misplaced;

/// The sum of each tile's distance from home, in rows and columns.
#[doc(alias = "taxicab")]
#[derive(Clone, Copy, Debug)]
pub struct Manhattan;

/// Manhattan distance, and two moves for each tile that must leave its home row or column so that
/// the others in it can pass.
#[derive(Clone, Copy, Debug)]
pub struct LinearConflict;

/// For heuristics that remember nothing but their value.
macro_rules! count_as_heuristic {
    ($($name:ty),*) => {$(
        impl Sealed for $name {}

        impl Heuristic for $name {
            type Memo = Unaligned<u16>;

            fn fresh<S: Shape>(&self, shape: &S, homes: &S::Tiles, blank: u8) -> Result<Self::Memo, Error> {
                Ok(Unaligned(Self::count(shape, homes, blank)))
            }

            #[inline(always)]
            fn after<S: Shape>(&self, shape: &S, count: &Self::Memo, homes: &S::Tiles, slide: Slide) -> Self::Memo {
                Unaligned(Self::recount(shape, count.0, homes, slide))
            }

            #[inline(always)]
            fn value(&self, count: &Self::Memo) -> Cost {
                count.0.into()
            }
        }
    )*};
}

count_as_heuristic!(Misplaced, Manhattan, LinearConflict);

impl Misplaced {
    fn count<S: Shape>(shape: &S, homes: &S::Tiles, blank: u8) -> u16 {
        sum_over_tiles(shape, blank, |cell| u8::from(homes.get(cell) != cell))
    }

    #[inline(always)]
    fn recount<S: Shape>(_: &S, count: u16, _: &S::Tiles, Slide { home, from, to, .. }: Slide) -> u16 {
        count + u16::from(from == home) - u16::from(to == home)
    }
}

impl Manhattan {
    fn count<S: Shape>(shape: &S, homes: &S::Tiles, blank: u8) -> u16 {
        sum_over_tiles(shape, blank, |cell| shape.distance(homes.get(cell), cell))
    }

    #[inline(always)]
    fn recount<S: Shape>(shape: &S, count: u16, _: &S::Tiles, Slide { home, from, to, .. }: Slide) -> u16 {
        count + u16::from(shape.distance(to, home)) - u16::from(shape.distance(from, home))
    }
}

impl LinearConflict {
    fn count<S: Shape>(shape: &S, homes: &S::Tiles, blank: u8) -> u16 {
        let size = shape.rectangle();
        let home_at = |cell| (cell != blank).then(|| homes.get(cell));
        let rows = (0..size.height).map(|row| must_leave::<true>(shape, row, home_at));
        let columns = (0..size.width).map(|column| must_leave::<false>(shape, column, home_at));
        Manhattan::count(shape, homes, blank) + 2 * (rows.sum::<u16>() + columns.sum::<u16>())
    }

    // In WebAssembly, each copy is a download.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn recount<S: Shape>(shape: &S, count: u16, homes: &S::Tiles, slide: Slide) -> u16 {
        let count = Manhattan::recount(shape, count, homes, slide);
        if slide.step.is_vertical() {
            Self::recount_line::<true, S>(shape, count, homes, slide)
        } else {
            Self::recount_line::<false, S>(shape, count, homes, slide)
        }
    }

    /// Only the tile's home line can change, and only as the tile enters or leaves it.
    #[inline(always)]
    fn recount_line<const ROW: bool, S: Shape>(shape: &S, count: u16, homes: &S::Tiles, slide: Slide) -> u16 {
        let Slide { home, from, to, .. } = slide;
        let line_of = |cell| line_and_place::<ROW>(shape, cell).0;
        let line = line_of(home);
        let enters = line_of(to) == line;
        if !enters && line_of(from) != line {
            return count;
        }
        let is_tile = |cell| cell == from || cell == to;
        let with =
            must_leave::<ROW>(shape, line, |cell| Some(if is_tile(cell) { home } else { homes.get(cell) }));
        let without = must_leave::<ROW>(shape, line, |cell| (!is_tile(cell)).then(|| homes.get(cell)));
        if enters { count + 2 * (with - without) } else { count - 2 * (with - without) }
    }
}

fn sum_over_tiles(shape: &impl Shape, blank: u8, term: impl Fn(u8) -> u8) -> u16 {
    let mut sum = 0;
    for cell in 0..shape.rectangle().cells() {
        if cell != blank {
            sum += u16::from(term(cell));
        }
    }
    sum
}

/// The row of `cell` and its place in that row, or the same of its column.
#[inline(always)]
fn line_and_place<const ROW: bool>(shape: &impl Shape, cell: u8) -> (u8, u8) {
    let (row, column) = shape.rectangle().row_and_column(cell);
    if ROW { (row, column) } else { (column, row) }
}

/// Of the tiles in a row or column that belong there, how many are outside a longest rising
/// subsequence. This is patience sorting, with a bit for the top card of each pile.
#[inline(always)]
fn must_leave<const ROW: bool>(shape: &impl Shape, line: u8, home_at: impl Fn(u8) -> Option<u8>) -> u16 {
    let size = shape.rectangle();
    let mut tops = 0u32;
    let mut covered = 0;
    for place in 0..if ROW { size.width } else { size.height } {
        let cell = if ROW { line * size.width + place } else { place * size.width + line };
        // The bit of the tile's place at home, or no bit if it belongs in another line.
        let card = home_at(cell).map_or(0, |home| {
            let (home_line, home_place) = line_and_place::<ROW>(shape, home);
            u32::from(home_line == line) << (home_place % 16)
        });
        // The card covers the least top card that is higher, or else begins a new pile.
        let higher = tops & card.wrapping_neg();
        let least_higher = higher & higher.wrapping_neg();
        tops = (tops ^ least_higher) | card;
        covered += u16::from(higher != 0);
    }
    covered
}
