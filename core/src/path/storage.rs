//! The three parts that best-first and beam search keep their states in.

use core::mem::MaybeUninit;

use arrayvec::ArrayVec;

use super::allowance::Allowance;
use super::{ArrayIndex, Frontier, Heap, Index, Node, SliceIndex};
use crate::store::{SliceStore, Store};

/// A [`Store`] of [`Node`]s, a [`Frontier`] and an [`Index`]. A search empties them when it begins.
///
/// | to keep the states | call |
/// |---|---|
/// | in the storage itself | [`fixed`](Self::fixed) |
/// | in slices | [`in_slices`](Self::in_slices) |
/// | on the heap (`alloc`) | `growable` |
///
/// A search owns the storage that it is handed, and its `into_storage` gives it back. To lend the
/// storage instead, hand in [`by_ref`](Self::by_ref).
///
/// Emptying a [`SliceIndex`] or an [`ArrayIndex`] takes time for all of its slots. For many short searches
/// in large storage, use a [`DenseIndex`](super::DenseIndex), `growable` or a [`Finder`](super::Finder).
///
/// # Sizes
///
/// A search that meets n states needs n nodes, n places in a [`Heap`] and 2n slots in a
/// [`SliceIndex`], whatever the heuristic. It is fastest with a spare node and place for each time
/// that it finds a cheaper way to a state. Without those it may break ties in another way.
///
/// ```
/// # use thimble_core::path::{Node, Storage};
/// use core::mem::MaybeUninit;
///
/// let mut nodes = [MaybeUninit::<Node<u16, char>>::uninit(); 100];
/// let mut queue = [MaybeUninit::uninit(); 100];
/// let mut index = [0; 200];
/// let storage = Storage::in_slices(&mut nodes, &mut queue, &mut index);
/// ```
#[derive(Debug)]
pub struct Storage<N, F, I> {
    pub(super) nodes: N,
    pub(super) frontier: F,
    pub(super) index: I,
    memory_limit: usize,
}

/// The [`Storage`] that holds `STATES` states of type `S`, with actions `A`, in itself.
/// [`Storage::fixed`] makes one.
pub type FixedStorage<S, A, const STATES: usize> =
    Storage<ArrayVec<Node<S, A>, STATES>, Heap<ArrayVec<u64, STATES>>, ArrayIndex<STATES>>;

impl<N, F, I> Storage<N, F, I> {
    /// Storage from any three parts.
    pub const fn new(nodes: N, frontier: F, index: I) -> Self {
        Self { nodes, frontier, index, memory_limit: usize::MAX }
    }

    /// Counts as full before the nodes, with a queue and an index that grow, take more than `bytes`.
    /// The capacity that a `Vec` has reserved and never written to does not count.
    #[must_use]
    pub const fn limited_to(mut self, bytes: usize) -> Self {
        self.memory_limit = bytes;
        self
    }

    /// Lends the storage to one search, under the same limit.
    pub const fn by_ref(&mut self) -> Storage<&mut N, &mut F, &mut I> {
        Storage::new(&mut self.nodes, &mut self.frontier, &mut self.index).limited_to(self.memory_limit)
    }

    /// Empties the parts, and returns what the memory limit leaves for them to grow by.
    pub(super) fn reset<S, A>(&mut self) -> Allowance
    where
        N: Store<Node<S, A>>,
        F: Frontier,
        I: Index<S>,
    {
        self.nodes.keep_first(0);
        self.frontier.clear();
        self.index.clear();
        Allowance(self.memory_limit.saturating_sub(self.frontier.other_bytes() + self.index.bytes()))
    }
}

impl<S, A, const STATES: usize> FixedStorage<S, A, STATES> {
    /// Storage for `STATES` states that borrows nothing, so a search in it can live in a `static` or
    /// in a field of a struct.
    ///
    /// ```
    /// # use thimble_core::problems::puzzle::{Board, Fixed, Manhattan, Puzzle};
    /// use thimble_core::Budget;
    /// use thimble_core::path::{FixedStorage, QueueingFunction, Storage, general_search};
    ///
    /// let mut storage: FixedStorage<_, _, 100> = Storage::fixed();
    /// for (board, moves) in [("1 2 3/4 0 6/7 5 8", 2), ("0 1 2/4 5 3/7 8 6", 4)] {
    ///     let goal = Board::blank_last(3, 3)?;
    ///     let puzzle = Puzzle::new(Fixed::<3, 3>::new(), &board.parse()?, &goal, Manhattan)?;
    ///     let mut search = general_search(puzzle, QueueingFunction::AStar).on(storage.by_ref());
    ///     assert_eq!(search.run(&mut Budget::unlimited()).cost, Some(moves));
    /// }
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub const fn fixed() -> Self {
        Self::new(ArrayVec::new_const(), Heap::new(ArrayVec::new_const()), ArrayIndex::new())
    }
}

impl<'a, S: Copy, A: Copy> Storage<SliceStore<'a, Node<S, A>>, Heap<SliceStore<'a, u64>>, SliceIndex<'a>> {
    /// Storage in three slices. For n states, n `nodes`, n places in `queue` and 2n in `index` always
    /// suffice.
    pub const fn in_slices(
        nodes: &'a mut [MaybeUninit<Node<S, A>>],
        queue: &'a mut [MaybeUninit<u64>],
        index: &'a mut [u32],
    ) -> Self {
        Self::new(SliceStore::new(nodes), Heap::new(SliceStore::new(queue)), SliceIndex::new(index))
    }
}

#[cfg(feature = "alloc")]
impl<S, A> Storage<alloc::vec::Vec<Node<S, A>>, Heap<alloc::vec::Vec<u64>>, super::HashIndex> {
    /// With `alloc`: storage on the heap, which grows until the allocator refuses or it meets its
    /// [limit](Self::limited_to).
    pub const fn growable() -> Self {
        Self::new(alloc::vec::Vec::new(), Heap::new(alloc::vec::Vec::new()), super::HashIndex::new())
    }
}
