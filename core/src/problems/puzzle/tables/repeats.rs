//! Move sequences that IDA* may skip, since an earlier one does the same within the same cells
//! (Taylor and Korf, "Pruning duplicate nodes in depth-first search", 1993).
//!
//! Earlier means shorter, or as long and first in dictionary order. So the first of the shortest
//! solutions holds no such sequence.
//!
//! A *history* is the recent moves, two bits a move, with the latest lowest. For each history the
//! table has a byte, with a bit for each move that would complete such a sequence.

use arrayvec::ArrayVec;

use crate::problems::puzzle::{AnyShape, Move};
use crate::zobrist;

/// Sequences of 12 save a tenth more nodes, and lose as much to cache misses.
const LONGEST: u32 = 10;
/// The blank's moves are followed on a plane of this width, from its middle.
const PLANE: u16 = 32;
const ORIGIN: u16 = PLANE * PLANE / 2 + PLANE / 2;
/// The low bits of a sequence's key hold its reach: how far the blank strays, in four bits for each
/// direction.
const REACH_BITS: u32 = 16;

/// The longest sequences that the table of `shape` knows.
const fn length(shape: AnyShape) -> u32 {
    match shape.cells() {
        ..=9 => 1,
        10..=16 => 8,
        _ => LONGEST,
    }
}

pub const fn table_bytes(shape: AnyShape) -> usize {
    1 << (2 * (length(shape) - 1))
}

/// A key for each sequence that fits the board, in a hash table with room to spare.
pub const fn scratch_bytes(shape: AnyShape) -> usize {
    8 << (3 * length(shape) / 2 + 1)
}

/// The history after `step`. The first move is put after its own opposite: no sequence in the table
/// turns back, so none can match across the start.
#[inline(always)]
pub fn extended(history: u32, last: Option<Move>, step: Move) -> u32 {
    last.map_or(step.opposite() as u32, |_| history) << 2 | step as u32
}

/// A bit for each move that need not follow `history`.
#[inline(always)]
pub fn needless(table: &[u8], shape: AnyShape, history: u32) -> u8 {
    table.get(history as usize & (table_bytes(shape) - 1)).copied().unwrap_or(0)
}

pub fn write(table: &mut [u8], scratch: &mut [u8], shape: AnyShape) -> Option<()> {
    let keys = scratch.get_mut(..scratch_bytes(shape))?;
    table.fill(0);
    keys.fill(0);
    let keys = keys.as_chunks_mut().0;
    for length in 1..=length(shape) {
        let mut sequence = 0;
        while sequence < 1 << (2 * length) {
            match examine(table, shape, sequence, length) {
                Sequence::Keyed(key) => {
                    if is_repeat(keys, key)? {
                        mark(table, sequence, length);
                    }
                }
                // Passes over all sequences with the same beginning.
                Sequence::CutShort { moves_left } => sequence |= (1 << (2 * moves_left)) - 1,
            }
            sequence += 1;
        }
    }
    Some(())
}

/// Marks the last move of `sequence` in every history that ends in its other moves.
fn mark(table: &mut [u8], sequence: u32, length: u32) {
    let last_move = sequence & 3;
    let mut history = sequence as usize >> 2;
    while let Some(moves) = table.get_mut(history) {
        *moves |= 1 << last_move;
        history += 1 << (2 * (length - 1));
    }
}

enum Sequence {
    /// A hash of what it does to the tiles, above its reach.
    Keyed(u64),
    /// Its beginning turns back, outgrows the board or is a repeat already.
    CutShort { moves_left: u32 },
}

/// Plays `sequence` on a plane, where each tile is named by the cell that it starts on.
fn examine(table: &[u8], shape: AnyShape, sequence: u32, length: u32) -> Sequence {
    // Each cell that the blank has left, and the tile that took its place.
    let mut left = ArrayVec::<(u16, u16), { LONGEST as usize }>::new();
    let mut blank = ORIGIN;
    let mut hash = 0;
    let mut reach = [0; 4];
    let mut history = 0;
    let mut last = None;
    for moves_left in (0..length).rev() {
        let step = Move::numbered((sequence >> (2 * moves_left)) as u8);
        let next = blank.wrapping_add([PLANE.wrapping_neg(), PLANE, u16::MAX, 1][step as usize]);
        reach[step as usize] = reach[step as usize].max(distance_towards(step, next));
        let [up, down, leftwards, rightwards] = reach;
        let fits = up + down < shape.height.into() && leftwards + rightwards < shape.width.into();
        let is_skipped = last.is_some() && needless(table, shape, history) >> step as u8 & 1 != 0;
        let tile = left.iter().rev().find(|(cell, _)| *cell == next).map_or(next, |(_, tile)| *tile);
        if !fits || is_skipped || last == Some(step.opposite()) || left.try_push((blank, tile)).is_err() {
            return Sequence::CutShort { moves_left };
        }
        hash ^= mixed(tile, next) ^ mixed(tile, blank);
        blank = next;
        history = extended(history, last, step);
        last = Some(step);
    }
    let reach = reach.iter().fold(0, |packed, &cells| packed << 4 | u64::from(cells));
    Sequence::Keyed(hash << REACH_BITS | reach)
}

/// How far `cell` lies from the origin in the direction of `step`, or 0 if it lies the other way.
fn distance_towards(step: Move, cell: u16) -> u16 {
    match step {
        Move::Up => (ORIGIN / PLANE).saturating_sub(cell / PLANE),
        Move::Down => (cell / PLANE).saturating_sub(ORIGIN / PLANE),
        Move::Left => (ORIGIN % PLANE).saturating_sub(cell % PLANE),
        Move::Right => (cell % PLANE).saturating_sub(ORIGIN % PLANE),
    }
}

fn mixed(tile: u16, cell: u16) -> u64 {
    zobrist::key(u64::from(tile) << 16 | u64::from(cell))
}

/// Whether `keys` has one with the same hash and no further reach. If not, `key` joins them.
fn is_repeat(keys: &mut [[u8; 8]], key: u64) -> Option<bool> {
    let mask = keys.len().checked_sub(1)?;
    let is_within = |other: u64| (0..4).all(|side| other >> (4 * side) & 15 <= key >> (4 * side) & 15);
    for probe in 0..keys.len() {
        let slot = keys.get_mut(((key >> REACH_BITS) as usize).wrapping_add(probe) & mask)?;
        let other = u64::from_le_bytes(*slot);
        if other == 0 {
            *slot = key.to_le_bytes();
            break;
        }
        if (other ^ key) >> REACH_BITS == 0 && is_within(other) {
            return Some(true);
        }
    }
    Some(false)
}
