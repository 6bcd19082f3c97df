//! The growing index of states.

use core::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::allowance::Allowance;
use super::index::holds;
use super::node::NO_NODE;
use super::sealed::Sealed;
use super::{Index, Node};
use crate::store::Full;

/// Tables for this many nodes grow by half and then by a third, to save memory; smaller ones double,
/// to save time.
const LARGE: usize = 1 << 18;

/// With `alloc`: a hash table that grows as needed.
#[derive(Debug, Default)]
pub struct HashIndex {
    /// A table's size is a power of two. Two or three of them give the sizes between as well.
    tables: [HashTable<u32>; 3],
    used: u32,
    /// What the tables take together.
    bytes: usize,
}

impl HashIndex {
    /// An empty index.
    pub const fn new() -> Self {
        Self { tables: [const { HashTable::new() }; 3], used: 0, bytes: 0 }
    }

    #[inline]
    fn table(&mut self, hash: u64) -> &mut HashTable<u32> {
        // Mixed once more, so that the choice says nothing of the bits that the table reads.
        let mixed = (hash as u32).wrapping_mul(0x9e37_79b9) >> 16;
        &mut self.tables[((mixed * self.used) >> 16).min(2) as usize]
    }

    /// Refills from the nodes instead of the old tables: it reads them in order, and old and new
    /// never take memory together.
    #[cold]
    fn grow<S: Hash, A>(&mut self, nodes: &[Node<S, A>], allowance: &mut Allowance) -> Result<(), Full> {
        let each = self.tables[0].capacity().max(28);
        let (used, each) = if self.used == 2 && each >= LARGE { (3, each) } else { (2, 2 * each) };
        // A slot takes five bytes, and a table is full at seven eighths.
        allowance.raise(&mut self.bytes, used as usize * (each / 7 * 8) * 5)?;
        *self = Self { used, bytes: self.bytes, ..Self::new() };
        for table in self.tables.iter_mut().take(used as usize) {
            table.try_reserve(each, hasher(nodes)).map_err(|_| Full)?;
        }
        for (number, node) in (0..).zip(nodes).filter(|(_, node)| !node.is_superseded()) {
            let hash = FxBuildHasher.hash_one(&node.state);
            self.table(hash).insert_unique(hash, number, hasher(nodes));
        }
        Ok(())
    }
}

/// For a table that grows by itself, which only a very uneven hash leads to.
#[inline]
fn hasher<S: Hash, A>(nodes: &[Node<S, A>]) -> impl Fn(&u32) -> u64 {
    |&number| nodes.get(number as usize).map_or(0, |node| FxBuildHasher.hash_one(&node.state))
}

impl Sealed for HashIndex {}

impl<S: Eq + Hash> Index<S> for HashIndex {
    #[inline(always)]
    fn slot<A>(
        &mut self,
        state: &S,
        nodes: &[Node<S, A>],
        allowance: &mut Allowance,
    ) -> Result<&mut u32, Full> {
        let hash = FxBuildHasher.hash_one(state);
        while self.table(hash).len() == self.table(hash).capacity() {
            self.grow(nodes, allowance)?;
        }
        let entry = self.table(hash).entry(hash, |&node| holds(nodes, node, state), hasher(nodes));
        Ok(entry.or_insert(NO_NODE).into_mut())
    }

    fn clear(&mut self) {
        self.tables.iter_mut().for_each(HashTable::clear);
    }

    #[inline]
    fn bytes(&self) -> usize {
        self.bytes
    }
}
