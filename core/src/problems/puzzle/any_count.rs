//! The three heuristics that need no tables, as one type.

use super::heuristics::Slide;
use super::sealed::Sealed;
use super::tiles::{MAX_CELLS, Tiles, Unaligned};
use super::{AnyShape, Error, Heuristic, LinearConflict, Manhattan, Misplaced, Shape};
use crate::path::Cost;

/// A heuristic that is chosen at run time, so that one copy of a search serves all three. The choice
/// costs a branch a node, which is always predicted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnyCount {
    Misplaced,
    Manhattan,
    LinearConflict,
}

impl AnyCount {
    #[inline(never)]
    fn count(self, shape: AnyShape, homes: &[u8; MAX_CELLS], blank: u8) -> Result<Unaligned<u16>, Error> {
        match self {
            Self::Misplaced => Misplaced.fresh(&shape, homes, blank),
            Self::Manhattan => Manhattan.fresh(&shape, homes, blank),
            Self::LinearConflict => LinearConflict.fresh(&shape, homes, blank),
        }
    }
}

impl Sealed for AnyCount {}

impl Heuristic for AnyCount {
    type Memo = Unaligned<u16>;

    fn fresh<S: Shape>(&self, shape: &S, homes: &S::Tiles, blank: u8) -> Result<Self::Memo, Error> {
        // One copy of the counts serves all shapes.
        let mut unpacked = [0; MAX_CELLS];
        for (cell, home) in (0..shape.rectangle().cells()).zip(&mut unpacked) {
            *home = homes.get(cell);
        }
        self.count(shape.rectangle(), &unpacked, blank)
    }

    #[inline(always)]
    fn after<S: Shape>(&self, shape: &S, count: &Self::Memo, homes: &S::Tiles, slide: Slide) -> Self::Memo {
        match self {
            Self::Misplaced => Misplaced.after(shape, count, homes, slide),
            Self::Manhattan => Manhattan.after(shape, count, homes, slide),
            Self::LinearConflict => LinearConflict.after(shape, count, homes, slide),
        }
    }

    #[inline(always)]
    fn value(&self, count: &Self::Memo) -> Cost {
        count.0.into()
    }
}
