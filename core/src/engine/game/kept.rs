//! What a search leaves on the heap for the next one.

use alloc::boxed::Box;
use core::any::Any;

/// A searcher or a tree of any type, and the memory that it may have.
#[derive(Debug, Default)]
pub(super) struct Kept {
    held: Option<Box<dyn Any + Send>>,
    held_bytes: usize,
    /// What the next search can put to use.
    pub useful_bytes: usize,
    /// The limit, which is no less.
    pub most_bytes: usize,
}

impl Kept {
    pub fn forget(&mut self) {
        self.held = None;
    }

    /// What was kept, if it is a `T` of about `bytes` or more, and leaves `other_bytes` of the limit.
    /// Otherwise the `T` of `bytes` that `make` gives.
    pub fn get_or_make<T: Any + Send>(
        &mut self,
        bytes: usize,
        other_bytes: usize,
        make: impl FnOnce() -> T,
    ) -> &mut T {
        let has_type = self.held.as_ref().is_some_and(|held| held.is::<T>());
        self.make_way(has_type, bytes, other_bytes);
        let held = self.held.get_or_insert_with(|| Box::new(make()));
        held.downcast_mut().expect("it has just been checked or made")
    }

    #[inline(never)]
    fn make_way(&mut self, has_type: bool, bytes: usize, other_bytes: usize) {
        if !has_type || !self.is_sized_for(bytes, other_bytes) {
            // The old one goes first, so that the two never add up.
            self.forget();
            self.held_bytes = bytes;
        }
    }

    /// What is known is worth more than a little more room.
    fn is_sized_for(&self, bytes: usize, other_bytes: usize) -> bool {
        let is_large_enough = self.held_bytes >= bytes - bytes / 3;
        is_large_enough && self.held_bytes.saturating_add(other_bytes) <= self.most_bytes
    }
}
