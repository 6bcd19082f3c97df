//! A map of walls and free cells.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use super::cell::Step;
use super::lines::{Lines, Ray};
use super::map::{check_size, is_on, one_by_one};
use super::{Cell, Error, Map};

/// The words that hold one bit for each cell, with each row in words of its own.
pub const fn layer_words(width: u16, height: u16) -> usize {
    (width as usize).div_ceil(64) * height as usize
}

/// The words that a [`BitMap`] needs.
pub const fn bit_map_words(width: u16, height: u16) -> usize {
    layer_words(width, height) + layer_words(height, width)
}

/// Walls, and free cells of weight 1. It keeps each cell twice, by rows and by columns, so that a search
/// reads 64 cells at once in any straight direction.
#[derive(Clone, Copy, Debug)]
pub struct BitMap<S> {
    width: u16,
    height: u16,
    /// The rows, then the columns. A free cell is a 1.
    words: S,
}

impl<S: AsRef<[u64]> + AsMut<[u64]>> BitMap<S> {
    /// A map without walls in `words`, of which it needs [`bit_map_words`].
    pub fn new(width: u16, height: u16, mut words: S) -> Result<Self, Error> {
        check_size(width, height)?;
        let used = words.as_mut().get_mut(..bit_map_words(width, height)).ok_or(Error::ShortStorage)?;
        let (rows, columns) =
            used.split_at_mut_checked(layer_words(width, height)).ok_or(Error::ShortStorage)?;
        free_all(rows, width);
        free_all(columns, height);
        Ok(Self { width, height, words })
    }

    /// Builds a wall in `cell`, or takes it away.
    pub fn set_wall(&mut self, cell: Cell, is_wall: bool) -> Result<(), Error> {
        if !is_on(self, cell) {
            return Err(Error::OffMap(cell));
        }
        let x = usize::from(cell.x());
        let y = usize::from(cell.y());
        let in_rows = y * self.rows().stride * 64 + x;
        let in_columns = (self.rows().words.len() + x * self.columns().stride) * 64 + y;
        for bit in [in_rows, in_columns] {
            if let Some(word) = self.words.as_mut().get_mut(bit / 64) {
                *word = *word & !(1 << (bit % 64)) | u64::from(!is_wall) << (bit % 64);
            }
        }
        Ok(())
    }
}

/// Sets the first `length` bits of each line.
fn free_all(lines: &mut [u64], length: u16) {
    let mut left = length;
    for word in lines {
        *word = if left >= 64 { !0 } else { !(!0 << left) };
        left = if left > 64 { left - 64 } else { length };
    }
}

#[cfg(feature = "alloc")]
impl BitMap<Vec<u64>> {
    /// With `alloc`: the map whose free cells are those that `is_free` says.
    pub fn from_fn(width: u16, height: u16, mut is_free: impl FnMut(Cell) -> bool) -> Result<Self, Error> {
        Self::from_rows(width, height, &mut |y, row| {
            for (x, cell) in (0..width).zip(row) {
                *cell = is_free(Cell::new(x, y));
            }
        })
    }

    /// With `alloc`: the same a row at a time, which is faster. `fill` is given each row's number, from
    /// the top, and must say of each of its cells whether it is free.
    pub(crate) fn from_rows(
        width: u16,
        height: u16,
        fill: &mut dyn FnMut(u16, &mut [bool]),
    ) -> Result<Self, Error> {
        check_size(width, height)?;
        let mut words = Vec::new();
        words.try_reserve_exact(bit_map_words(width, height)).map_err(|_| Error::ShortStorage)?;
        let mut row = alloc::vec![false; usize::from(width).next_multiple_of(64)];
        for y in 0..height {
            fill(y, &mut row[..width.into()]);
            words.extend(row.as_chunks().0.iter().map(packed));
        }
        words.resize(bit_map_words(width, height), 0);
        let mut map = Self { width, height, words };
        map.copy_rows_to_columns();
        Ok(map)
    }

    /// The map whose rows and columns `word` makes from those of `map`. It is given the lines, the number
    /// of one and the index of a word in that, and must treat rows and columns alike.
    pub(super) fn derived(map: BitMap<&[u64]>, word: fn(Lines, u16, usize) -> u64) -> Result<Self, Error> {
        let mut words = Vec::new();
        words.try_reserve_exact(bit_map_words(map.width, map.height)).map_err(|_| Error::ShortStorage)?;
        for (lines, count) in [(map.rows(), map.height), (map.columns(), map.width)] {
            for line in 0..count {
                words.extend((0..lines.stride).map(|index| word(lines, line, index)));
            }
        }
        Ok(Self { width: map.width, height: map.height, words })
    }

    #[cfg_attr(feature = "std", inline(never))]
    fn copy_rows_to_columns(&mut self) {
        let row_stride = self.rows().stride;
        let column_stride = self.columns().stride;
        let (rows, columns) = self.words.split_at_mut(layer_words(self.width, self.height));
        for (down, band) in rows.chunks(64 * row_stride).enumerate() {
            for (across, strip) in columns.chunks_mut(64 * column_stride).enumerate() {
                let mut block = [0; 64];
                for (word, row) in block.iter_mut().zip(band.chunks(row_stride)) {
                    *word = row[across];
                }
                transpose(&mut block);
                for (word, column) in block.into_iter().zip(strip.chunks_mut(column_stride)) {
                    column[down] = word;
                }
            }
        }
    }
}

#[cfg(feature = "alloc")]
fn packed(cells: &[bool; 64]) -> u64 {
    /// Multiplying by this gathers the lowest bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let byte = |eight: &[bool; 8]| u64::from_le_bytes(eight.map(u8::from)).wrapping_mul(GATHER) >> 56;
    cells.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | byte(eight))
}

/// Mirrors a square of bits in its diagonal: swaps two of its quarters, then two of each quarter's, and so on.
#[cfg(feature = "alloc")]
fn transpose(block: &mut [u64; 64]) {
    let mut low_halves = u64::MAX;
    for size in [32, 16, 8, 4, 2, 1] {
        low_halves ^= low_halves << size;
        for rows in block.chunks_exact_mut(2 * size) {
            let (upper, lower) = rows.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> size ^ *lower) & low_halves;
                *upper ^= difference << size;
                *lower ^= difference;
            }
        }
    }
}

impl<S: AsRef<[u64]>> BitMap<S> {
    /// Whether `cell` is on the map and no wall.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        let index = usize::from(cell.y()) * usize::from(self.width).div_ceil(64) + usize::from(cell.x() / 64);
        let word = self.words.as_ref().get(index);
        is_on(self, cell) && word.is_some_and(|word| word >> (cell.x() % 64) & 1 != 0)
    }

    /// Whether a diagonal `step` from `cell` has a free cell on both sides.
    #[inline]
    pub(super) fn has_room(&self, cell: Cell, step: Step) -> bool {
        self.is_free(cell.after(step.horizontal())) && self.is_free(cell.after(step.vertical()))
    }

    #[inline]
    pub(super) fn borrowed(&self) -> BitMap<&[u64]> {
        BitMap { width: self.width, height: self.height, words: self.words.as_ref() }
    }

    #[inline]
    pub(super) fn rows(&self) -> Lines<'_> {
        let words = self.words.as_ref().get(..layer_words(self.width, self.height));
        Lines { words: words.unwrap_or_default(), stride: usize::from(self.width).div_ceil(64) }
    }

    #[inline]
    pub(super) fn columns(&self) -> Lines<'_> {
        let place = layer_words(self.width, self.height)..bit_map_words(self.width, self.height);
        let words = self.words.as_ref().get(place);
        Lines { words: words.unwrap_or_default(), stride: usize::from(self.height).div_ceil(64) }
    }

    #[inline(always)]
    pub(super) fn lines_along(&self, ray: Ray) -> Lines<'_> {
        if ray.is_horizontal { self.rows() } else { self.columns() }
    }
}

impl<S: AsRef<[u64]>> Map for BitMap<S> {
    #[inline]
    fn width(&self) -> u16 {
        self.width
    }

    #[inline]
    fn height(&self) -> u16 {
        self.height
    }

    #[inline]
    fn weight(&self, cell: Cell) -> u32 {
        self.is_free(cell).into()
    }

    #[inline(always)]
    fn neighbours(&self, cell: Cell) -> [u32; 8] {
        let bit = cell.x() % 64;
        if bit == 0 || bit == 63 {
            return one_by_one(self, cell);
        }
        let three = |y: u16| (self.rows().line(y).word(usize::from(cell.x() / 64)) >> (bit - 1)) as u32;
        let above = three(cell.y().wrapping_sub(1));
        let level = three(cell.y());
        let below = three(cell.y().wrapping_add(1));
        [level >> 2, below >> 1, level, above >> 1, below >> 2, below, above, above >> 2].map(|bits| bits & 1)
    }

    #[inline]
    fn heaviest(&self) -> u32 {
        1
    }

    #[inline]
    fn bits(&self) -> Option<BitMap<&[u64]>> {
        Some(self.borrowed())
    }
}
