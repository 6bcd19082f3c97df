//! The three parts that the planner keeps its graph and goal sets in.

use crate::store::Store;

/// The three stores of a [`Planner`](super::Planner), which empties them when it begins.
///
/// A planner owns the storage that it is handed, and [gives it back](super::Planner::into_storage). To
/// lend the storage instead, hand in [`by_ref`](Self::by_ref).
///
/// With f fluents and a actions, at most 64 together, `graph` needs 13f + 4a + 8 words and
/// 2f + a + 2 for each level from 0 to the one after it levels off. `goal_sets` needs 3 words for each
/// goal set. `index` needs one item, and is fastest with one for each goal set.
#[derive(Debug)]
pub struct Storage<W, I> {
    pub(super) graph: W,
    pub(super) goal_sets: W,
    pub(super) index: I,
    pub(super) max_bytes: usize,
}

impl<W: Store<u64>, I: Store<u32>> Storage<W, I> {
    /// Storage from any three stores.
    pub const fn new(graph: W, goal_sets: W, index: I) -> Self {
        Self { graph, goal_sets, index, max_bytes: usize::MAX }
    }

    /// Counts as full before the three take more than `bytes`.
    #[must_use]
    pub const fn limited_to(mut self, bytes: usize) -> Self {
        self.max_bytes = bytes;
        self
    }

    /// Lends the storage to one planner, under the same limit.
    pub const fn by_ref(&mut self) -> Storage<&mut W, &mut I> {
        Storage::new(&mut self.graph, &mut self.goal_sets, &mut self.index).limited_to(self.max_bytes)
    }
}

#[cfg(feature = "alloc")]
impl Storage<alloc::vec::Vec<u64>, alloc::vec::Vec<u32>> {
    /// With `alloc`: storage on the heap, which grows until the allocator refuses or it meets its
    /// [limit](Self::limited_to).
    pub const fn growable() -> Self {
        Self::new(alloc::vec::Vec::new(), alloc::vec::Vec::new(), alloc::vec::Vec::new())
    }
}
