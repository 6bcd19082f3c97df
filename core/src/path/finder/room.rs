//! Where a finder keeps its states.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::queue::{BinaryHeap, Queue, Ranked};
use crate::path::sealed::Sealed;
use crate::store::Store;

/// Where a [`Finder`](super::Finder) keeps its states: [`Fixed`] or, with `alloc`, `Growable`.
pub trait Room: Sealed {
    #[doc(hidden)]
    type List<T>: Store<T>;
    #[doc(hidden)]
    type Queue: Queue;

    /// The most items of a list.
    #[doc(hidden)]
    const CAPACITY: usize;

    /// Lets `list` take `len` items without growing again, if it can.
    #[doc(hidden)]
    #[inline]
    fn reserve<T>(_list: &mut Self::List<T>, _len: usize) {}

    /// Makes `list` that many copies of `item`, or fewer if it has no room.
    #[doc(hidden)]
    fn refill<T: Copy>(list: &mut Self::List<T>, item: T, len: usize);
}

/// The [`Room`] for `STATES` states inside the finder itself.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fixed<const STATES: usize>;

impl<const STATES: usize> Sealed for Fixed<STATES> {}

impl<const STATES: usize> Room for Fixed<STATES> {
    type List<T> = ArrayVec<T, STATES>;
    type Queue = BinaryHeap<ArrayVec<Ranked, STATES>>;

    const CAPACITY: usize = STATES;

    fn refill<T: Copy>(list: &mut Self::List<T>, item: T, len: usize) {
        list.clear();
        while list.len() < len && list.try_push(item).is_ok() {}
    }
}

/// With `alloc`: the [`Room`] on the heap.
#[cfg(feature = "alloc")]
#[derive(Debug)]
#[non_exhaustive]
pub struct Growable;

#[cfg(feature = "alloc")]
impl Sealed for Growable {}

#[cfg(feature = "alloc")]
impl Room for Growable {
    type List<T> = Vec<T>;
    type Queue = super::radix_heap::RadixHeap;

    const CAPACITY: usize = usize::MAX;

    #[inline]
    fn reserve<T>(list: &mut Vec<T>, len: usize) {
        // If the allocator refuses, the list still grows by what it can get.
        let _ = list.try_reserve_exact(len.saturating_sub(list.len()));
    }

    #[inline]
    fn refill<T: Copy>(list: &mut Vec<T>, item: T, len: usize) {
        if list.capacity() < len {
            *list = Vec::new();
        }
        list.clear();
        if list.try_reserve_exact(len).is_ok() {
            list.resize(len, item);
        }
    }
}
