//! One side's winning sets, and what can be read off them without a search.

use super::layout::Layout;
use super::merits::Merits;
use super::sets::{Cell, Cells, Symmetries, Windows};

/// The potential of a window that is full. Each cell that it lacks halves that.
pub const FULL: u32 = 1 << 8;

/// The windows that one side can still win, and the cells that they lack.
#[derive(Clone, Copy)]
pub struct Hypergraph {
    /// They hold no stone of the other side, so their cells outside `empty` are this side's.
    pub live: Windows,
    pub empty: Cells,
    /// The symmetries of the layout that still hold.
    pub symmetries: Symmetries,
}

/// What [`Hypergraph::trimmed`] gives.
pub struct Trimmed {
    pub graph: Hypergraph,
    /// The cells that would fill a window at once.
    pub winning: Cells,
}

/// Erdős and Selfridge's measure of how near a side is to filling a window.
pub struct Potential {
    /// Of all windows, rounded up.
    pub total: u32,
    /// For each cell, that of the windows through it.
    pub merits: Merits,
    /// The windows that lack two cells. A stone in one threatens to win.
    pub lacking_two: Windows,
    /// The cells that lie in two of those windows.
    pub forks: Cells,
}

impl Hypergraph {
    /// After a stone of this side.
    #[inline]
    pub fn claimed(self, layout: &Layout, cell: Cell) -> Self {
        Self { empty: self.empty.without(cell), symmetries: layout.fixing(cell, self.symmetries), ..self }
    }

    /// After a stone of the other.
    #[inline]
    pub fn blocked(self, layout: &Layout, cell: Cell) -> Self {
        Self { live: self.live - layout.through(cell), ..self.claimed(layout, cell) }
    }

    /// Drops each window that lacks all the cells that its neighbour lacks: it cannot be filled first.
    #[inline]
    pub fn trimmed(mut self, layout: &Layout) -> Trimmed {
        let mut winning = Cells::EMPTY;
        // The last window that was kept, and what it lacks.
        let mut neighbour = Windows::EMPTY;
        let mut neighbour_lacks = Cells::ALL;
        for window in self.live.iter() {
            let lacks = layout.cells(window) & self.empty;
            if neighbour_lacks.is_subset_of(lacks) && !neighbour.is_empty() {
                self.live.remove(window);
                continue;
            }
            if lacks.is_subset_of(neighbour_lacks) {
                self.live -= neighbour;
            }
            if !lacks.has_two() {
                winning |= lacks;
            }
            neighbour = Windows::of(window);
            neighbour_lacks = lacks;
        }
        Trimmed { graph: self, winning }
    }

    #[inline]
    pub fn potential(self, layout: &Layout) -> Potential {
        let mut potential =
            Potential { total: 0, merits: Merits::ZERO, lacking_two: Windows::EMPTY, forks: Cells::EMPTY };
        let mut threatening = Cells::EMPTY;
        for window in self.live.iter() {
            let lacks = layout.cells(window) & self.empty;
            let weight = FULL >> lacks.len().min(FULL.ilog2());
            potential.total += weight;
            potential.merits.raise(lacks, weight);
            if lacks.len() == 2 {
                potential.lacking_two.insert(window);
                potential.forks |= threatening & lacks;
                threatening |= lacks;
            }
        }
        potential
    }
}

impl Potential {
    /// The Erdős-Selfridge theorem: below one half, Breaker wins even if Maker moves first.
    #[inline]
    pub fn is_too_low_to_win(&self) -> bool {
        self.total < FULL / 2
    }

    /// A fork and the two cells that it would threaten, or nothing. The graph must be trimmed, or
    /// both threats could be one cell.
    #[inline]
    pub fn fork_zone(&self, layout: &Layout, empty: Cells) -> Cells {
        let Some(fork) = self.forks.first() else { return Cells::EMPTY };
        let windows = (layout.through(fork) & self.lacking_two).iter().take(2);
        windows.fold(Cells::EMPTY, |zone, window| zone | layout.cells(window)) & empty
    }
}
