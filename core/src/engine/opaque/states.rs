//! Arrays of states, and their hashes.

use core::mem::MaybeUninit;

use crate::store::{Full, SliceStore, Store};
use crate::{Arena, zobrist};

const MOST_ALIGNMENT_LOG2: u32 = 6;

/// A type's size is a multiple of its alignment, so this suits every type of `size` bytes.
fn alignment(size: usize) -> usize {
    1 << size.trailing_zeros().min(MOST_ALIGNMENT_LOG2)
}

/// The bytes that `count` states take, wherever they begin.
pub(super) fn bytes_for(size: usize, count: usize) -> usize {
    size.saturating_mul(count).saturating_add(alignment(size) - 1)
}

/// Room for `count` states of `size` bytes.
fn aligned<'a>(arena: &mut Arena<'a>, size: usize, count: usize) -> Result<&'a mut [MaybeUninit<u8>], Full> {
    let block = arena.slots::<u8>(bytes_for(size, count))?;
    let padding = block.as_ptr().addr().wrapping_neg() & (alignment(size) - 1);
    block.get_mut(padding..padding + size * count).ok_or(Full)
}

/// One state, of zeros.
pub(super) fn zeroed<'a>(arena: &mut Arena<'a>, size: usize) -> Result<&'a mut [u8], Full> {
    Arena::new(aligned(arena, size, 1)?).filled(size, 0)
}

/// Unlike `copy_from_slice`, it cannot panic.
#[inline]
pub(super) fn copy(from: &[u8], to: &mut [u8]) {
    to.iter_mut().zip(from).for_each(|(place, &byte)| *place = byte);
}

/// `usize::MAX` if that is too many.
pub(super) fn sum(parts: &[usize]) -> usize {
    parts.iter().fold(0, |sum, &part| sum.saturating_add(part))
}

/// A list of states, numbered from 0.
pub(super) struct States<'a> {
    bytes: SliceStore<'a, u8>,
    size: usize,
}

impl<'a> States<'a> {
    pub fn new(arena: &mut Arena<'a>, size: usize, capacity: usize) -> Result<Self, Full> {
        Ok(Self { bytes: SliceStore::new(aligned(arena, size, capacity)?), size })
    }

    #[inline]
    pub const fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub fn get(&self, number: u32) -> Option<&[u8]> {
        self.bytes.items().get((number as usize).checked_mul(self.size)?..)?.get(..self.size)
    }

    #[inline]
    pub fn push(&mut self, state: &[u8]) -> Result<(), Full> {
        self.bytes.try_extend(state.get(..self.size).ok_or(Full)?)
    }

    #[inline]
    pub fn keep_first(&mut self, count: usize) {
        self.bytes.keep_first(count * self.size);
    }
}

/// Whether two states of one size have the same bytes. Most differ early, so it makes no call of `memcmp`.
#[inline]
pub fn equal(state: &[u8], other: &[u8]) -> bool {
    let (words, rest) = state.as_chunks::<4>();
    let (other_words, other_rest) = other.as_chunks::<4>();
    words.iter().zip(other_words).all(|(&word, &other)| u32::from_ne_bytes(word) == u32::from_ne_bytes(other))
        && rest.iter().zip(other_rest).all(|(byte, other)| byte == other)
}

/// A quick hash of `state`, for a table that also compares states.
#[inline]
pub fn hash(state: &[u8]) -> u32 {
    let (words, rest) = state.as_chunks();
    let last = rest.iter().fold(0, |word, &byte| word << 8 | u32::from(byte));
    words.iter().fold(last, |hash, &word| {
        let product = hash.wrapping_mul(0x85eb_ca6b);
        product ^ product >> 15 ^ u32::from_le_bytes(word)
    })
}

/// A hash of `state` that can stand for it. No two states of up to 8 bytes share one.
#[inline]
pub fn key(state: &[u8]) -> u64 {
    let (words, rest) = state.as_chunks();
    let last = rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    words.iter().fold(last, |key, &word| zobrist::key(key) ^ u64::from_le_bytes(word))
}
