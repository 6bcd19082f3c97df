//! Holds grounding to its memory and its time.

use alloc::vec::Vec;

use super::GroundError;

pub(super) type Result<T> = core::result::Result<T, GroundError>;

/// Steps of work between two polls of the stop check. A step takes some nanoseconds.
const POLL_INTERVAL: usize = 1 << 14;

/// No vector grows longer, so a place in one fits a `u32` and a literal.
const MAX_LENGTH: usize = 1 << 30;

/// Every vector whose size depends on the grounding grows through this.
pub(super) struct Meter<'a> {
    max_bytes: usize,
    bytes: usize,
    steps_to_poll: usize,
    must_stop: &'a mut dyn FnMut() -> bool,
}

impl<'a> Meter<'a> {
    pub fn new(max_bytes: usize, must_stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self { max_bytes, bytes: 0, steps_to_poll: 0, must_stop }
    }

    /// Counts work, and polls the stop check when that is due.
    #[inline]
    pub fn work(&mut self, steps: usize) -> Result<()> {
        match self.steps_to_poll.checked_sub(steps) {
            Some(left) => self.steps_to_poll = left,
            None if (self.must_stop)() => return Err(GroundError::OutOfBudget),
            None => self.steps_to_poll = POLL_INTERVAL,
        }
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Says that all but `bytes` have been freed.
    pub fn keep_only(&mut self, bytes: usize) {
        self.bytes = bytes;
    }

    pub fn release(&mut self, bytes: usize) {
        self.bytes -= bytes;
    }

    pub fn charge(&mut self, bytes: usize) -> Result<()> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > self.max_bytes { Err(GroundError::OutOfMemory) } else { Ok(()) }
    }

    #[inline]
    pub fn reserve<T>(&mut self, vector: &mut Vec<T>, more: usize) -> Result<()> {
        if vector.capacity() - vector.len() < more { self.grow(vector, more) } else { Ok(()) }
    }

    #[inline]
    pub fn push<T>(&mut self, vector: &mut Vec<T>, item: T) -> Result<()> {
        self.reserve(vector, 1)?;
        vector.push(item);
        Ok(())
    }

    #[inline]
    pub fn extend<T: Copy>(&mut self, vector: &mut Vec<T>, items: &[T]) -> Result<()> {
        self.reserve(vector, items.len())?;
        vector.extend_from_slice(items);
        Ok(())
    }

    pub fn filled<T: Clone>(&mut self, item: T, length: usize) -> Result<Vec<T>> {
        let mut vector = Vec::new();
        self.reserve(&mut vector, length)?;
        vector.resize(length, item);
        Ok(vector)
    }

    #[cold]
    fn grow<T>(&mut self, vector: &mut Vec<T>, more: usize) -> Result<()> {
        let capacity =
            self.pay_for_growth(vector.capacity(), vector.len().saturating_add(more), size_of::<T>())?;
        vector.try_reserve_exact(capacity - vector.len()).map_err(|_| GroundError::OutOfMemory)
    }

    /// Returns the new capacity: twice the old one, or less where memory is getting short.
    fn pay_for_growth(&mut self, capacity: usize, needed: usize, item_bytes: usize) -> Result<usize> {
        let free_items = self.max_bytes.saturating_sub(self.bytes) / item_bytes;
        let wanted = needed.max(capacity + capacity.min(free_items / 4));
        if wanted > MAX_LENGTH {
            return Err(GroundError::OutOfMemory);
        }
        self.charge((wanted - capacity).saturating_mul(item_bytes))?;
        Ok(wanted)
    }
}

/// The memory that `vector` holds.
pub(super) fn bytes_of<T>(vector: &Vec<T>) -> usize {
    vector.capacity() * size_of::<T>()
}
