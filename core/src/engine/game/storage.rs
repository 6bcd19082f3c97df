//! Where a search gets its table or tree: new in a block of bytes, or kept from the last search.

#[cfg(feature = "std")]
use alloc::vec::Vec;

#[cfg(feature = "std")]
use super::kept::Kept;
#[cfg(feature = "std")]
use crate::arena::block_on_heap;
use crate::game::{AlphaBeta, Entry, Evaluator, Expertise, Mcts, Node};
use crate::store::{Full, SliceStore, Store};
use crate::{Arena, Random};

/// The memory of one search.
#[allow(missing_debug_implementations, reason = "it is not exported")]
pub struct Storage<'a> {
    block: Arena<'a>,
    /// If it is set, searchers and trees are on the heap, and not in the block.
    #[cfg(feature = "std")]
    kept: Option<&'a mut Kept>,
}

/// What a search could use, if there were memory for all of it.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    pub entries: usize,
    /// The entries that the table does not give up to the prover, unless they are half of the memory.
    pub least_entries: usize,
    pub prover_bytes: usize,
}

impl<'a> Storage<'a> {
    pub(super) const fn in_block(block: Arena<'a>) -> Self {
        Self {
            block,
            #[cfg(feature = "std")]
            kept: None,
        }
    }

    #[cfg(feature = "std")]
    pub(super) fn keeping(kept: &'a mut Kept) -> Self {
        Self { block: Arena::new(&mut []), kept: Some(kept) }
    }

    /// A new transposition table of `entries`, or of as many as fit in the block.
    #[inline(never)]
    pub(super) fn table<G: Expertise>(&mut self, entries: usize) -> &'a mut [Entry<G::Move>] {
        let entries = entries.min(G::MOST_TABLE_ENTRIES).min(self.block.room_for::<Entry<G::Move>>());
        self.block.filled(entries, Entry::EMPTY).unwrap_or_default()
    }

    /// Lends `search` a searcher, and memory for a prover. A kept searcher has its first `evaluator`.
    #[inline]
    pub(super) fn with_searcher<G: Expertise, E: Evaluator<G> + Send + 'static, R>(
        &mut self,
        evaluator: E,
        needs: Needs,
        search: impl FnOnce(&mut AlphaBeta<G, E>, Arena) -> R,
    ) -> R {
        #[cfg(feature = "std")]
        if let Some(kept) = &mut self.kept {
            let prover_bytes = needs.prover_share::<G>(kept.useful_bytes);
            let searcher = kept_searcher(kept, evaluator, needs.entries, prover_bytes);
            return search(searcher, Arena::new(&mut block_on_heap(prover_bytes)));
        }
        let for_prover = self.block.split_off(needs.prover_share::<G>(self.block.bytes_left()));
        search(&mut AlphaBeta::new(evaluator, self.table::<G>(needs.entries)), for_prover)
    }

    /// Lends `search` a tree whose root is `game`. A new tree draws its seed from `random`.
    #[inline(always)]
    pub(super) fn with_tree<G: Expertise, R>(
        &mut self,
        game: &G,
        random: &mut Random,
        search: impl FnOnce(&mut Mcts<G, Tree<Node<G::Move>>>) -> R,
    ) -> R {
        let seeded = Random::new(random.next_u64());
        #[cfg(feature = "std")]
        if let Some(kept) = &mut self.kept {
            let bytes = kept.useful_bytes;
            let tree = kept.get_or_make(bytes, 0, || Mcts::new(game.clone(), Tree::on_heap(bytes), seeded));
            tree.reroot(game);
            return search(tree);
        }
        let nodes = self.block.store(self.block.room_for::<Node<G::Move>>());
        let nodes = nodes.unwrap_or(SliceStore::new(&mut []));
        search(&mut Mcts::new(game.clone(), Tree::Lent(nodes), seeded))
    }
}

/// A searcher with a table of `entries`, or of as many as fit beside `prover_bytes`.
#[cfg(feature = "std")]
#[inline(never)]
fn kept_searcher<G: Expertise, E: Evaluator<G> + Send + 'static>(
    kept: &mut Kept,
    evaluator: E,
    entries: usize,
    prover_bytes: usize,
) -> &mut AlphaBeta<'static, G, E> {
    let room = room_for::<Entry<G::Move>>(kept.useful_bytes - prover_bytes);
    let entries = entries.min(G::MOST_TABLE_ENTRIES).min(room);
    let bytes = entries * size_of::<Entry<G::Move>>();
    kept.get_or_make(bytes, prover_bytes, || AlphaBeta::on_heap(evaluator, entries))
}

impl Needs {
    fn prover_share<G: Expertise>(self, bytes: usize) -> usize {
        let for_table = table_bytes::<G>(self.least_entries).min(bytes / 2);
        self.prover_bytes.min(bytes - for_table)
    }
}

pub(super) fn table_bytes<G: Expertise>(entries: usize) -> usize {
    Arena::bytes_for::<Entry<G::Move>>(entries.min(G::MOST_TABLE_ENTRIES))
}

/// As many as a block of `bytes` holds, so that an agent plays alike in either kind of storage.
#[cfg(feature = "std")]
fn room_for<T>(bytes: usize) -> usize {
    bytes.saturating_sub(Arena::bytes_for::<T>(0)) / size_of::<T>()
}

/// One type for both kinds of storage, so that Monte-Carlo search is compiled once for each game.
pub(super) enum Tree<'a, T> {
    Lent(SliceStore<'a, T>),
    #[cfg(feature = "std")]
    Owned {
        nodes: Vec<T>,
        most: usize,
    },
}

#[cfg(feature = "std")]
impl<T> Tree<'static, T> {
    fn on_heap(bytes: usize) -> Self {
        let most = room_for::<T>(bytes);
        let mut nodes = Vec::new();
        // If that is refused, the vector grows as far as it can.
        let _ = nodes.try_reserve_exact(most);
        Self::Owned { nodes, most }
    }
}

impl<T: Copy> Store<T> for Tree<'_, T> {
    #[inline]
    fn items(&self) -> &[T] {
        match self {
            Self::Lent(nodes) => nodes.items(),
            #[cfg(feature = "std")]
            Self::Owned { nodes, .. } => nodes,
        }
    }

    #[inline]
    fn items_mut(&mut self) -> &mut [T] {
        match self {
            Self::Lent(nodes) => nodes.items_mut(),
            #[cfg(feature = "std")]
            Self::Owned { nodes, .. } => nodes,
        }
    }

    #[inline]
    fn try_push(&mut self, node: T) -> Result<(), Full> {
        match self {
            Self::Lent(nodes) => nodes.try_push(node),
            #[cfg(feature = "std")]
            Self::Owned { nodes, most } if nodes.len() < *most => nodes.try_push(node),
            #[cfg(feature = "std")]
            Self::Owned { .. } => Err(Full),
        }
    }

    fn keep_first(&mut self, len: usize) {
        match self {
            Self::Lent(nodes) => nodes.keep_first(len),
            #[cfg(feature = "std")]
            Self::Owned { nodes, .. } => nodes.truncate(len),
        }
    }
}
