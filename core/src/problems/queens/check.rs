//! Counts a board's conflicts from its columns alone.

use super::{Error, MAX_QUEENS, check_size};

/// The pairs of queens that share a column or a diagonal; 0 for a solution.
///
/// Any `scratch` that is not empty will do. With N / 16 + 1 words a solution is confirmed in three
/// passes over the columns; otherwise counting takes about 6N / `scratch.len()` passes.
pub fn conflicts<T: Copy + Into<u32>>(columns: &[T], scratch: &mut [u32]) -> Result<u64, Error> {
    let n = u32::try_from(columns.len()).unwrap_or(u32::MAX);
    check_size(n, MAX_QUEENS)?;
    if scratch.is_empty() {
        return Err(Error::ShortStorage);
    }
    if columns.iter().fold(0, |most, &column| column.into().max(most)) >= n {
        return Err(Error::OffBoard);
    }
    let mut pairs = 0;
    let vertical = Direction { offset: 0, slope: 0 };
    let rising = Direction { offset: 0, slope: 1 };
    let falling = Direction { offset: n - 1, slope: -1 };
    for direction in [vertical, rising, falling] {
        let lines = columns.iter().zip(0..n).map(|(&column, row)| direction.line(row, column.into()));
        if !are_distinct(lines.clone(), 2 * n, scratch) {
            pairs += count_pairs(lines, 2 * n, scratch);
        }
    }
    Ok(pairs)
}

/// Numbers the lines that run one way, from 0 and below 2N.
#[derive(Clone, Copy)]
struct Direction {
    offset: u32,
    slope: i32,
}

impl Direction {
    #[inline]
    const fn line(self, row: u32, column: u32) -> u32 {
        (self.offset + column).wrapping_add_signed(self.slope * row as i32)
    }
}

/// False also if `scratch` lacks a bit for each line below `bound`.
fn are_distinct(mut lines: impl Iterator<Item = u32>, bound: u32, scratch: &mut [u32]) -> bool {
    let Some(seen) = scratch.get_mut(..bound.div_ceil(32) as usize) else { return false };
    seen.fill(0);
    lines.all(|line| {
        seen.get_mut(line as usize / 32).is_some_and(|word| {
            let before = *word;
            *word |= 1 << (line % 32);
            *word != before
        })
    })
}

/// Counts the queens on as many lines at a time as there are `counts`.
fn count_pairs(lines: impl Iterator<Item = u32> + Clone, bound: u32, counts: &mut [u32]) -> u64 {
    let mut pairs = 0;
    let mut first = 0;
    while first < bound as usize {
        counts.fill(0);
        for line in lines.clone() {
            if let Some(count) = counts.get_mut((line as usize).wrapping_sub(first)) {
                pairs += u64::from(*count);
                *count += 1;
            }
        }
        first += counts.len();
    }
    pairs
}
