//! The caller's map of a square grid.

use core::ffi::c_void;

use thimble_core::Arena;
use thimble_core::problems::grid::{BitMap, Cell, MAX_SIDE, Ways};

use crate::pointer;
use crate::status::*;

/// A rectangle of cells. A step costs its length, 1 or the root of 2, times the weight of the cell that it enters.
#[repr(C)]
pub struct GridMap {
    /// `sizeof(thimble_grid_map)`.
    pub struct_bytes: u32,
    /// The columns, from 1 to 16,384.
    pub width: u32,
    /// The rows, from 1 to 16,384.
    pub height: u32,
    /// The directions of a step: 4 or 8; 0 means 4.
    pub ways: u32,
    /// Unless it is 0, a diagonal step may pass walls beside it.
    pub cut_corners: u32,
    /// The size of a weight: 1, 2 or 4, for `uint8_t`, `uint16_t` or `uint32_t`; 0 means 1.
    pub weight_bytes: u32,
    /// The weight of each cell, at y * width + x; 0 is a wall. They are read in place, so they may lie in
    /// flash, and must stay as they are while you use the handle.
    pub weights: *const c_void,
    /// No query has more goals; 0 means 1.
    pub max_goals: usize,
}

/// The weights of a map, in the caller's memory.
pub(crate) enum Weights {
    Bytes(&'static [u8]),
    Halves(&'static [u16]),
    Words(&'static [u32]),
}

impl GridMap {
    pub(crate) fn size(&self) -> Result<(u16, u16), Status> {
        let side = |side| narrow(side).ok().filter(|side| (1..=MAX_SIDE).contains(side));
        side(self.width).zip(side(self.height)).ok_or(THIMBLE_ERROR_RANGE)
    }

    pub(crate) fn ways(&self) -> Result<Ways, Status> {
        match (self.ways, self.cut_corners) {
            (0 | 4, _) => Ok(Ways::Four),
            (8, 0) => Ok(Ways::Eight),
            (8, _) => Ok(Ways::EightCuttingCorners),
            _ => Err(THIMBLE_ERROR_RANGE),
        }
    }

    pub(crate) fn goal_bytes(&self) -> usize {
        Arena::bytes_for::<Cell>(self.max_goals.max(1))
    }

    pub(crate) unsafe fn weights(&self) -> Result<Weights, Status> {
        let (width, height) = self.size()?;
        let cells = usize::from(width) * usize::from(height);
        // SAFETY: by the contract of the caller's caller.
        unsafe {
            match self.weight_bytes {
                0 | 1 => pointer::inputs(self.weights.cast(), cells).map(Weights::Bytes),
                2 => pointer::inputs(self.weights.cast(), cells).map(Weights::Halves),
                4 => pointer::inputs(self.weights.cast(), cells).map(Weights::Words),
                _ => Err(THIMBLE_ERROR_RANGE),
            }
        }
    }
}

impl Weights {
    fn get(&self, place: usize) -> Option<u32> {
        match self {
            Self::Bytes(weights) => weights.get(place).map(|&weight| weight.into()),
            Self::Halves(weights) => weights.get(place).map(|&weight| weight.into()),
            Self::Words(weights) => weights.get(place).copied(),
        }
    }

    /// The map as bits in `words`; `None` if a cell weighs more than 1.
    pub fn to_bits(&self, (width, height): (u16, u16), words: &'static mut [u64]) -> Option<Bits> {
        let mut bits = BitMap::new(width, height, words).ok()?;
        for y in 0..height {
            for x in 0..width {
                match self.get(usize::from(y) * usize::from(width) + usize::from(x))? {
                    0 => bits.set_wall(Cell::new(x, y), true).ok()?,
                    1 => {}
                    _ => return None,
                }
            }
        }
        Some(bits)
    }
}

pub(crate) type Bits = BitMap<&'static mut [u64]>;
