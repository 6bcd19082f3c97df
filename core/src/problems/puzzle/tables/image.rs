//! The stored form of a database. All numbers are little-endian.
//!
//! | bytes | hold |
//! |---|---|
//! | 8 | `THIMBPDB` |
//! | 1 | the format's version, 1 |
//! | 3 | width, height, and the cell of the goal's blank |
//! | 4 × 4 | each pattern's homes, a bit a cell |
//! | 4 × 4 | each pattern's number of layouts |
//! | 1 for up to 9 cells, 4^7 for up to 16, else 4^9 | the move sequences to skip: see `repeats.rs` |
//! | for each pattern | its graph, unless the pattern before has as many tiles; then a row of bits for each layout, one for each order, padded to 64 |

use core::ops::Range;

use super::layouts::Grid;
use super::partition::{Partition, partition};
use super::symmetry::Symmetry;
use super::{MAX_CELLS, MAX_PATTERN_TILES, MAX_PATTERNS, TableSize, graph, orders, repeats};
use crate::problems::puzzle::{AnyShape, Board, Error};

const MAGIC: [u32; 2] = [u32::from_le_bytes(*b"THIM"), u32::from_le_bytes(*b"BPDB")];
const VERSION: u8 = 1;
pub const HEADER_BYTES: usize = 4 * (3 + 2 * MAX_PATTERNS);

/// Which tables a goal needs, and how much room they take. Goals share tables if a turn or a mirror
/// takes the blank of one to that of the other.
#[doc(alias = "pdb", alias = "pattern_database")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TablePlan {
    pub(super) shape: AnyShape,
    pub(super) blank: u8,
    homes: Partition,
    layouts: [u32; MAX_PATTERNS],
}

/// Where one pattern lies in the image.
#[derive(Clone, Debug)]
pub struct Section {
    pub homes: u32,
    pub tiles: u8,
    pub layouts: u32,
    pub graph: Range<usize>,
    pub bits: Range<usize>,
}

impl TablePlan {
    /// The plan for `goal`.
    pub fn new(goal: &Board, size: TableSize) -> Result<Self, Error> {
        let shape = goal.shape();
        let blank = Self::blank_for(goal);
        let homes = partition(shape, blank, size).ok_or(Error::NoTables)?;
        let grid = Grid::new(shape);
        // Counting is slow, and neighbouring patterns of as many tiles have as many layouts.
        let mut tiles = 0;
        let mut count = 0;
        let layouts = homes.map(|homes| {
            if homes.count_ones() != tiles {
                tiles = homes.count_ones();
                count = 0;
                grid.each_key(tiles as u8, |_| count += 1);
            }
            count
        });
        Ok(Self { shape, blank, homes, layouts })
    }

    /// The cell of the blank that these tables aim at, counted along the rows from 0. With the
    /// board's size and the [`TableSize`], it tells one plan from another.
    pub const fn blank(&self) -> u8 {
        self.blank
    }

    /// The [`blank`](Self::blank) of every plan for `goal`. It takes no time, whereas
    /// [`new`](Self::new) counts the tables' rows, so use it to look for tables that are stored.
    pub fn blank_for(goal: &Board) -> u8 {
        Symmetry::canonical(goal.shape(), goal.cell_of(0))
    }

    /// The bytes of the finished tables.
    pub fn image_bytes(&self) -> usize {
        self.sections().last().map_or(HEADER_BYTES, |section| section.bits.end)
    }

    /// The number of entries, which a build's [`Piece`](super::Piece)s count up to.
    pub fn entries(&self) -> u64 {
        self.sections()
            .map(|section| u64::from(section.layouts) * u64::from(orders::count(section.tiles)))
            .sum()
    }

    pub(super) const fn repeats(&self) -> Range<usize> {
        HEADER_BYTES..HEADER_BYTES + repeats::table_bytes(self.shape)
    }

    pub(super) fn sections(&self) -> impl Iterator<Item = Section> + use<> {
        let mut end = self.repeats().end;
        let mut graph = 0..0;
        let mut graph_tiles = 0;
        self.homes.into_iter().zip(self.layouts).filter(|&(homes, _)| homes != 0).map(
            move |(homes, layouts)| {
                let mut take = |bytes: u64| {
                    let start = end;
                    end = end.saturating_add(usize::try_from(bytes).unwrap_or(usize::MAX));
                    start..end
                };
                let tiles = homes.count_ones() as u8;
                if tiles != graph_tiles {
                    graph = take(graph::size(tiles, layouts));
                    graph_tiles = tiles;
                }
                let bits = take(u64::from(layouts) * 8 * row_words(tiles) as u64);
                Section { homes, tiles, layouts, graph: graph.clone(), bits }
            },
        )
    }

    pub(super) fn write_header(&self, image: &mut [u8]) {
        let board = u32::from_le_bytes([VERSION, self.shape.width, self.shape.height, self.blank]);
        let words = MAGIC.into_iter().chain([board]).chain(self.homes).chain(self.layouts);
        image.as_chunks_mut().0.iter_mut().zip(words).for_each(|(slot, word)| *slot = word.to_le_bytes());
    }

    pub(super) fn read_header(image: &[u8]) -> Option<Self> {
        let mut words = image.get(..HEADER_BYTES)?.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word));
        let mut next = |_| words.next().unwrap_or(0);
        let magic = [0; 2].map(&mut next);
        let [version, width, height, blank] = next(0).to_le_bytes();
        let shape =
            AnyShape::new(width, height).ok().filter(|shape| usize::from(shape.cells()) <= MAX_CELLS)?;
        let plan = Self { shape, blank, homes: [0; 4].map(&mut next), layouts: [0; 4].map(&mut next) };
        (magic == MAGIC && version == VERSION && blank < shape.cells() && plan.is_sound()).then_some(plan)
    }

    /// Whether each tile is in one pattern, and each pattern's states fit a word.
    fn is_sound(&self) -> bool {
        let cells = self.shape.cells();
        let order_bits = order_bits(self.shape);
        let covered = self.homes.iter().fold(1 << self.blank, |covered, homes| covered | homes);
        let fits = |section: Section| {
            usize::from(section.tiles) <= MAX_PATTERN_TILES
                && orders::count(section.tiles) >> order_bits == 0
                && section.layouts >> (32 - order_bits) == 0
        };
        covered == (1 << cells) - 1
            && self.homes.iter().map(|homes| homes.count_ones()).sum::<u32>() == u32::from(cells) - 1
            && self.sections().all(fits)
    }
}

/// The 64-bit words in a layout's row.
pub fn row_words(tiles: u8) -> usize {
    orders::count(tiles).div_ceil(64) as usize
}

/// A pattern's state is one word: the order in this many bits, and the layout above them.
#[inline(always)]
pub const fn order_bits(shape: AnyShape) -> u32 {
    if shape.cells() <= 16 { 16 } else { 12 }
}
