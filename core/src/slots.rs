//! A table's slots, borrowed or owned.

use core::ops::{Deref, DerefMut};

/// The slots of a table of fixed size: a borrowed slice or, with `alloc`, a vector. Either converts
/// into it. A search that owns its slots borrows nothing, so it can be returned or kept in a struct.
#[derive(Debug)]
#[non_exhaustive]
pub enum Slots<'a, T> {
    /// The caller's slice.
    Borrowed(&'a mut [T]),
    /// A vector, whose length is the number of slots. It never grows.
    #[cfg(feature = "alloc")]
    Owned(alloc::vec::Vec<T>),
}

impl<'a, T> From<&'a mut [T]> for Slots<'a, T> {
    fn from(slots: &'a mut [T]) -> Self {
        Self::Borrowed(slots)
    }
}

impl<'a, T, const N: usize> From<&'a mut [T; N]> for Slots<'a, T> {
    fn from(slots: &'a mut [T; N]) -> Self {
        Self::Borrowed(slots)
    }
}

#[cfg(feature = "alloc")]
impl<T> From<alloc::vec::Vec<T>> for Slots<'_, T> {
    fn from(slots: alloc::vec::Vec<T>) -> Self {
        Self::Owned(slots)
    }
}

impl<T> Deref for Slots<'_, T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Self::Borrowed(slots) => slots,
            #[cfg(feature = "alloc")]
            Self::Owned(slots) => slots,
        }
    }
}

impl<T> DerefMut for Slots<'_, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Borrowed(slots) => slots,
            #[cfg(feature = "alloc")]
            Self::Owned(slots) => slots,
        }
    }
}
