//! The storage that searches run on: a list with a capacity that the caller decides.
//!
//! | to use | hand in |
//! |---|---|
//! | a slice | [`SliceStore::new`] on `&mut [MaybeUninit<T>]` |
//! | heapless | `heapless::Vec<T, N>`, `&mut` one, or `&mut heapless::VecView<T>` |
//! | arrayvec | `arrayvec::ArrayVec<T, N>`, or `&mut` one |
//! | the heap (`alloc`) | `Vec<T>`, or `&mut` one to use it again |

use core::mem::MaybeUninit;

pub use crate::slots::Slots;

/// The error of a store that has no room left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

impl core::fmt::Display for Full {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("the storage is full")
    }
}

impl core::error::Error for Full {}

/// A list that grows at its end until it is full.
pub trait Store<T> {
    /// The items, oldest first.
    fn items(&self) -> &[T];

    /// The items, oldest first.
    fn items_mut(&mut self) -> &mut [T];

    /// Appends `item` if there is room.
    fn try_push(&mut self, item: T) -> Result<(), Full>;

    /// Drops all but the first `len` items.
    fn keep_first(&mut self, len: usize);
}

impl<T, S: Store<T> + ?Sized> Store<T> for &mut S {
    #[inline]
    fn items(&self) -> &[T] {
        (**self).items()
    }

    #[inline]
    fn items_mut(&mut self) -> &mut [T] {
        (**self).items_mut()
    }

    #[inline]
    fn try_push(&mut self, item: T) -> Result<(), Full> {
        (**self).try_push(item)
    }

    #[inline]
    fn keep_first(&mut self, len: usize) {
        (**self).keep_first(len);
    }
}

/// A store in a slice that need not be initialised.
///
/// ```
/// use core::mem::MaybeUninit;
/// use thimble_core::store::{Full, SliceStore, Store};
///
/// let mut slots = [MaybeUninit::uninit(); 1];
/// let mut store = SliceStore::new(&mut slots);
/// assert_eq!(store.try_push('a'), Ok(()));
/// assert_eq!(store.try_push('b'), Err(Full));
/// assert_eq!(store.items(), ['a']);
/// ```
#[derive(Debug)]
pub struct SliceStore<'a, T> {
    slots: &'a mut [MaybeUninit<T>],
    /// At most `slots.len()`, and the slots below it are initialised.
    len: usize,
}

impl<'a, T: Copy> SliceStore<'a, T> {
    /// An empty store with room for `slots.len()` items.
    pub const fn new(slots: &'a mut [MaybeUninit<T>]) -> Self {
        Self { slots, len: 0 }
    }

    /// Appends all of `items`, or else none.
    #[inline]
    pub(crate) fn try_extend(&mut self, items: &[T]) -> Result<(), Full> {
        let slots =
            self.slots.get_mut(self.len..).and_then(|free| free.get_mut(..items.len())).ok_or(Full)?;
        slots.iter_mut().zip(items).for_each(|(slot, &item)| _ = slot.write(item));
        self.len += items.len();
        Ok(())
    }
}

// Safe code would need a filler value of every state type before the first push.
#[allow(unsafe_code)]
impl<T: Copy> Store<T> for SliceStore<'_, T> {
    #[inline]
    fn items(&self) -> &[T] {
        // SAFETY: `len` grows only in `try_push` and `try_extend`, over slots that they have written.
        unsafe { core::slice::from_raw_parts(self.slots.as_ptr().cast(), self.len) }
    }

    #[inline]
    fn items_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `items`.
        unsafe { core::slice::from_raw_parts_mut(self.slots.as_mut_ptr().cast(), self.len) }
    }

    #[inline]
    fn try_push(&mut self, item: T) -> Result<(), Full> {
        self.slots.get_mut(self.len).ok_or(Full)?.write(item);
        self.len += 1;
        Ok(())
    }

    #[inline]
    fn keep_first(&mut self, len: usize) {
        self.len = self.len.min(len);
    }
}

impl<T, L: heapless::LenType, S: heapless::vec::VecStorage<T> + ?Sized> Store<T>
    for heapless::vec::VecInner<T, L, S>
{
    #[inline]
    fn items(&self) -> &[T] {
        self
    }

    #[inline]
    fn items_mut(&mut self) -> &mut [T] {
        self
    }

    #[inline]
    fn try_push(&mut self, item: T) -> Result<(), Full> {
        self.push(item).map_err(|_| Full)
    }

    #[inline]
    fn keep_first(&mut self, len: usize) {
        self.truncate(len);
    }
}

impl<T, const N: usize> Store<T> for arrayvec::ArrayVec<T, N> {
    #[inline]
    fn items(&self) -> &[T] {
        self
    }

    #[inline]
    fn items_mut(&mut self) -> &mut [T] {
        self
    }

    #[inline]
    fn try_push(&mut self, item: T) -> Result<(), Full> {
        arrayvec::ArrayVec::try_push(self, item).map_err(|_| Full)
    }

    #[inline]
    fn keep_first(&mut self, len: usize) {
        self.truncate(len);
    }
}

/// Full when the allocator refuses.
#[cfg(feature = "alloc")]
impl<T> Store<T> for alloc::vec::Vec<T> {
    #[inline]
    fn items(&self) -> &[T] {
        self
    }

    #[inline]
    fn items_mut(&mut self) -> &mut [T] {
        self
    }

    #[inline]
    fn try_push(&mut self, item: T) -> Result<(), Full> {
        if self.len() == self.capacity() {
            grow(self)?;
        }
        self.push(item);
        Ok(())
    }

    #[inline]
    fn keep_first(&mut self, len: usize) {
        self.truncate(len);
    }
}

#[cfg(feature = "alloc")]
#[cold]
fn grow<T>(items: &mut alloc::vec::Vec<T>) -> Result<(), Full> {
    // glibc moves blocks of up to 32 MiB when they grow, and keeps the old pages: a fifth of A*'s
    // peak memory. A larger block is mapped, so it takes only the pages that are used.
    if cfg!(target_env = "gnu") && size_of_val(items.as_slice()) >= 1 << 18 {
        let _ = items.try_reserve((32 << 20) / size_of::<T>());
    }
    items.try_reserve(1).map_err(|_| Full)
}
