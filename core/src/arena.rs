//! One block of bytes, handed out as slices of any type.

use core::mem::MaybeUninit;

use crate::store::{Full, SliceStore};

/// Hands out a block of memory from its front, for a solver whose types are chosen at run time.
///
/// Nothing in an arena is ever dropped. The block is free again once its borrow ends.
///
/// ```
/// use core::mem::MaybeUninit;
/// use thimble_core::Arena;
///
/// let mut block = [MaybeUninit::uninit(); Arena::bytes_for::<u32>(4)];
/// let mut arena = Arena::new(&mut block);
/// assert_eq!(arena.room_for::<u32>(), 4);
/// assert_eq!(arena.filled(4, 7u32)?, [7; 4]);
/// assert!(arena.filled(1, 7u32).is_err());
/// # Ok::<(), thimble_core::store::Full>(())
/// ```
#[derive(Debug)]
pub struct Arena<'a> {
    free: &'a mut [MaybeUninit<u8>],
}

// Safe code cannot see bytes as another type.
#[allow(unsafe_code)]
impl<'a> Arena<'a> {
    /// An arena in `block`, which may have any alignment and hold anything.
    pub const fn new(block: &'a mut [MaybeUninit<u8>]) -> Self {
        Self { free: block }
    }

    /// The bytes that hold `count` items wherever they begin; `usize::MAX` if that is too many.
    pub const fn bytes_for<T>(count: usize) -> usize {
        size_of::<T>().saturating_mul(count).saturating_add(align_of::<T>() - 1)
    }

    /// The bytes that are not handed out yet.
    pub(crate) const fn bytes_left(&self) -> usize {
        self.free.len()
    }

    /// How many items are sure to fit. It does not depend on the block's address, so neither does
    /// a search that is sized by it.
    pub const fn room_for<T>(&self) -> usize {
        match self.free.len().saturating_sub(align_of::<T>() - 1).checked_div(size_of::<T>()) {
            Some(count) => count,
            None => usize::MAX,
        }
    }

    /// Room for `count` items. If there is none, the arena stays as it was.
    pub fn slots<T>(&mut self, count: usize) -> Result<&'a mut [MaybeUninit<T>], Full> {
        let padding = self.free.as_ptr().addr().wrapping_neg() % align_of::<T>();
        let bytes = size_of::<T>().saturating_mul(count).saturating_add(padding);
        let taken = self.free.split_off_mut(..bytes).ok_or(Full)?;
        let start = taken.as_mut_ptr().wrapping_add(padding);
        // SAFETY: `start` is aligned, `taken` has `count` items from there on, and it is handed out once.
        Ok(unsafe { core::slice::from_raw_parts_mut(start.cast(), count) })
    }

    /// An empty store with room for `count` items.
    pub fn store<T: Copy>(&mut self, count: usize) -> Result<SliceStore<'a, T>, Full> {
        self.slots(count).map(SliceStore::new)
    }

    /// `count` copies of `item`.
    pub fn filled<T: Copy>(&mut self, count: usize, item: T) -> Result<&'a mut [T], Full> {
        let slots = self.slots(count)?;
        slots.fill(MaybeUninit::new(item));
        // SAFETY: every slot has just been written.
        Ok(unsafe { slots.assume_init_mut() })
    }

    /// Moves `item` into the arena.
    #[inline]
    pub fn place<T>(&mut self, item: T) -> Result<&'a mut T, Full> {
        Ok(self.slots(1)?.first_mut().ok_or(Full)?.write(item))
    }

    /// An arena of at most `bytes` of this one, which has them no longer.
    pub fn split_off(&mut self, bytes: usize) -> Self {
        let bytes = bytes.min(self.free.len());
        Self::new(self.free.split_off_mut(..bytes).unwrap_or_default())
    }

    /// Lends all that is left. It is this arena's again once the loan ends.
    pub const fn lend(&mut self) -> Arena<'_> {
        Arena { free: self.free }
    }

    /// All that is left.
    pub const fn into_rest(self) -> &'a mut [MaybeUninit<u8>] {
        self.free
    }
}

/// A block on the heap of `bytes`, or of as much less as the allocator gives. Nothing touches it, so
/// only the pages that are used take memory.
#[cfg(feature = "alloc")]
#[allow(unsafe_code)]
pub(crate) fn block_on_heap(bytes: usize) -> alloc::vec::Vec<MaybeUninit<u8>> {
    let (mut block, bytes) = reserved(bytes);
    // SAFETY: there is room for `bytes`, and a `MaybeUninit` needs no value.
    unsafe { block.set_len(bytes) };
    block
}

/// `count` copies of `item`, or as many less as the allocator gives.
#[cfg(feature = "std")]
pub(crate) fn filled_on_heap<T: Copy>(count: usize, item: T) -> alloc::vec::Vec<T> {
    let (mut items, count) = reserved(count);
    items.resize(count, item);
    items
}

/// An empty vector, and how many of the `count` items it has room for.
#[cfg(feature = "alloc")]
fn reserved<T>(mut count: usize) -> (alloc::vec::Vec<T>, usize) {
    let mut items = alloc::vec::Vec::new();
    if items.try_reserve_exact(count).is_err() {
        while items.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        // That may be nearly all that the system gives, and the rest of the program needs some.
        count /= 2;
        items.shrink_to(count);
    }
    (items, count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slices_are_aligned_and_apart_wherever_the_block_begins() {
        let mut block = [MaybeUninit::uninit(); 80];
        for offset in 0..16 {
            let bytes = Arena::bytes_for::<u8>(3) + Arena::bytes_for::<u64>(4) + Arena::bytes_for::<u16>(2);
            let mut arena = Arena::new(&mut block[offset..offset + bytes]);
            let small = arena.filled(3, 1u8).unwrap();
            let large = arena.filled(4, u64::MAX).unwrap();
            assert_eq!(arena.slots::<u64>(usize::MAX).err(), Some(Full));
            let last = arena.filled(2, 3u16).unwrap();
            assert!(large.as_ptr().is_aligned() && last.as_ptr().is_aligned());
            assert_eq!((&*small, &*large, &*last), (&[1; 3][..], &[u64::MAX; 4][..], &[3; 2][..]));
        }
    }
}
