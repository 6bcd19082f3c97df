//! Which tiles form a pattern.

use super::MAX_PATTERNS;
use crate::problems::puzzle::{AnyShape, Move};

/// How many tiles a pattern has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableSize {
    /// Built in a second or two, for up to 20 cells: 4-4 on 3x3, 7-7-1 on 4x4.
    Standard,
    /// For up to 25 cells: 7-8 on 4x4, 6-6-6-6 on 5x5.
    Large,
}

/// For each pattern, a bit for the home of each of its tiles. Unused patterns are 0.
pub type Partition = [u32; MAX_PATTERNS];

/// The 7-8 and 6-6-6-6 partitions are Korf and Felner's ("Disjoint pattern database heuristics", 2002).
#[cfg_attr(feature = "std", inline(never))]
pub fn partition(shape: AnyShape, blank: u8, size: TableSize) -> Option<Partition> {
    let mut patterns = match (shape.width, shape.height, size) {
        (4, 4, TableSize::Standard) => drawn(b"aaaa caaa bbbb bbb."),
        (5, 5, TableSize::Large) => drawn(b"aaabb aaabb ccdbb ccddd ccdd."),
        _ => in_strips(shape, size)?,
    };
    // Walking the blank from the last cell to its home keeps each pattern's tiles close together.
    let mut cell = shape.cells() - 1;
    while cell != blank {
        let is_in_row = shape.row_and_column(cell).0 == shape.row_and_column(blank).0;
        let next = if is_in_row { Move::Left } else { Move::Up }.from(cell, shape.width);
        for homes in patterns.iter_mut().filter(|homes| **homes >> next & 1 != 0) {
            *homes ^= 1 << next | 1 << cell;
        }
        cell = next;
    }
    Some(patterns)
}

fn drawn(picture: &[u8]) -> Partition {
    let cells = || picture.iter().filter(|&&letter| letter != b' ').zip(0..);
    b"abcd".map(|name| cells().fold(0, |homes, (&letter, cell)| homes | u32::from(letter == name) << cell))
}

/// Runs of cells, taken across the board's short side.
fn in_strips(shape: AnyShape, size: TableSize) -> Option<Partition> {
    let most_tiles = match (size, shape.cells()) {
        (TableSize::Large, ..=16) => 8,
        (TableSize::Standard, ..=16) | (TableSize::Large, ..=25) => 6,
        (TableSize::Standard, ..=20) => 5,
        _ => return None,
    };
    let across = AnyShape::new(shape.height, shape.width).ok()?;
    // The compiler must see that this is not 0, or the division could panic.
    let tiles = most_tiles.min(shape.cells() / 2).max(1);
    let mut partition = [0; MAX_PATTERNS];
    for number in 0..shape.cells() - 1 {
        let (column, row) = across.row_and_column(number);
        let cell = if shape.width > shape.height { row * shape.width + column } else { number };
        if let Some(homes) = partition.get_mut(usize::from(number / tiles)) {
            *homes |= 1 << cell;
        }
    }
    Some(partition)
}
