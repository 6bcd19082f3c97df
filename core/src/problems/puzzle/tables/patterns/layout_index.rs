//! Finds a 4x4 layout's number from the cells that it takes.
//!
//! The graph's edges do the same, but they take 3 MiB. This takes 90 KiB, and so stays in the cache.

use alloc::vec::Vec;

use super::super::MAX_PATTERNS;
use super::super::layouts::{Grid, cells_of};
use super::{Patterns, Table};

/// A cell's number has this many bits, and the first layout lies above those of all 16 cells.
const CELL_BITS: u8 = 3;
const LAYOUT_SHIFT: u8 = 16 * CELL_BITS;

/// All layouts that take the same cells. They differ in the blank's region, and are numbered in a run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement(u64);

impl Placement {
    /// For a taken cell, how many are taken before it. For a free one, the number of its region.
    #[inline(always)]
    pub const fn number_at(self, cell: u8) -> u32 {
        (self.0 >> (CELL_BITS * cell)) as u32 % (1 << CELL_BITS)
    }

    #[inline(always)]
    pub const fn layout(self, blank: u8) -> u32 {
        (self.0 >> LAYOUT_SHIFT) as u32 + self.number_at(blank)
    }

    fn set_number(&mut self, cell: u8, number: u64) {
        self.0 |= number << (CELL_BITS * cell);
    }
}

/// The placements of each pattern, in the order of their cells as a binary number.
#[derive(Debug)]
pub struct LayoutIndex {
    placements: Vec<Placement>,
    /// For each pattern and high byte of the cells, where those placements begin.
    starts: [[u32; 256]; MAX_PATTERNS],
    /// For each low byte, how many smaller ones have as many bits.
    ranks: [u8; 256],
}

impl LayoutIndex {
    /// `patterns` must be those of a 4x4 board.
    pub fn new(patterns: &Patterns) -> Self {
        let with_bits = |count: u32, end: usize| (0..end).filter(|byte| byte.count_ones() == count).count();
        let ranks = core::array::from_fn(|byte| with_bits(byte.count_ones(), byte) as u8);
        let mut index = Self { placements: Vec::new(), starts: [[0; 256]; MAX_PATTERNS], ranks };
        for (pattern, table) in patterns.tables.iter().enumerate() {
            let tiles = table.graph.tiles;
            // Patterns of as many tiles share their graph.
            if pattern > 0 && tiles == patterns.tables[pattern - 1].graph.tiles {
                index.starts[pattern] = index.starts[pattern - 1];
                continue;
            }
            for high in 0..256usize {
                let start = index.placements.len();
                let count =
                    tiles.checked_sub(high.count_ones()).map_or(0, |low_tiles| with_bits(low_tiles, 256));
                index.starts[pattern][high] = start as u32;
                index.placements.resize(start + count, Placement::default());
            }
            index.add_layouts(pattern, table, Grid::new(patterns.plan.shape));
        }
        index
    }

    fn add_layouts(&mut self, pattern: usize, table: &Table, grid: Grid) {
        let mut last_taken = None;
        let mut first_layout = 0;
        for (key, layout) in (0..).map_while(|layout| table.graph.key(layout)).zip(0..) {
            let (taken, region) = grid.layout(key);
            let at = self.rank(pattern, taken as u16);
            let Some(placement) = self.placements.get_mut(at) else { continue };
            if last_taken.replace(taken) != Some(taken) {
                first_layout = layout;
                *placement = Placement(layout << LAYOUT_SHIFT);
                cells_of(taken).zip(0..).for_each(|(cell, place)| placement.set_number(cell, place));
            }
            cells_of(region).for_each(|cell| placement.set_number(cell, layout - first_layout));
        }
    }

    #[inline(always)]
    fn rank(&self, pattern: usize, taken: u16) -> usize {
        let [low, high] = taken.to_le_bytes().map(usize::from);
        self.starts[pattern][high] as usize + usize::from(self.ranks[low])
    }

    #[inline(always)]
    pub fn placement(&self, pattern: usize, taken: u16) -> Placement {
        self.placements.get(self.rank(pattern, taken)).copied().unwrap_or_default()
    }
}
