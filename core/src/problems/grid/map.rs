//! What a search needs to know about a map.

use core::fmt;

use super::cell::Step;
use super::{BitMap, Cell, Ways};

/// The most cells along a side.
pub const MAX_SIDE: u16 = 16_384;

/// A rectangle of cells, each a wall or with a weight.
pub trait Map {
    /// Its columns, from 1 to [`MAX_SIDE`].
    fn width(&self) -> u16;

    /// Its rows, from 1 to [`MAX_SIDE`].
    fn height(&self) -> u16;

    /// The cost of a straight step into `cell`. It must be 0 for a wall, and for any cell off the map.
    fn weight(&self, cell: Cell) -> u32;

    /// No free cell weighs less. The nearer this is to the truth, the fewer cells A* expands.
    fn lightest(&self) -> u32 {
        1
    }

    /// No cell weighs more. The nearer this is to the truth, the more digits of √2 are kept.
    fn heaviest(&self) -> u32 {
        u32::MAX
    }

    /// The weights of the cell's neighbours: east, south, west and north, and then south-east, south-west,
    /// north-west and north-east. Override it where reading them together is faster.
    #[inline]
    fn neighbours(&self, cell: Cell) -> [u32; 8] {
        one_by_one(self, cell)
    }

    /// The map as bits, if it is kept so. Jump-point search needs them.
    fn bits(&self) -> Option<BitMap<&[u64]>> {
        None
    }
}

/// What is wrong with a map, or with the ends of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A side is not from 1 to [`MAX_SIDE`].
    Size,
    /// The storage is too short for the map, or the allocator refuses.
    ShortStorage,
    /// This cell is not on the map.
    OffMap(Cell),
    /// This start or goal is a wall.
    Wall(Cell),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => write!(f, "a side of a map is from 1 to {MAX_SIDE} cells"),
            Self::ShortStorage => f.write_str("there is too little storage for the map"),
            Self::OffMap(cell) => write!(f, "{cell} is off the map"),
            Self::Wall(cell) => write!(f, "{cell} is a wall"),
        }
    }
}

impl core::error::Error for Error {}

#[inline]
pub(super) fn check_size(width: u16, height: u16) -> Result<(), Error> {
    let sides = 1..=MAX_SIDE;
    if sides.contains(&width) && sides.contains(&height) { Ok(()) } else { Err(Error::Size) }
}

#[inline]
pub(super) fn is_on(map: &(impl Map + ?Sized), cell: Cell) -> bool {
    cell.x() < map.width() && cell.y() < map.height()
}

/// Whether paths can begin or end in all these cells.
pub(super) fn check_ends(map: &(impl Map + ?Sized), start: Cell, goals: &[Cell]) -> Result<(), Error> {
    check_size(map.width(), map.height())?;
    for &cell in [start].iter().chain(goals) {
        if !is_on(map, cell) {
            return Err(Error::OffMap(cell));
        }
        if map.weight(cell) == 0 {
            return Err(Error::Wall(cell));
        }
    }
    Ok(())
}

#[inline]
pub(super) fn one_by_one(map: &(impl Map + ?Sized), cell: Cell) -> [u32; 8] {
    Step::ALL.map(|step| map.weight(cell.after(step)))
}

/// For each of [`Step::ALL`], the weight of the cell that it enters from `cell`, or 0 if it is not allowed.
#[inline(always)]
pub(super) fn weights_around(map: &(impl Map + ?Sized), cell: Cell, ways: Ways) -> [u32; 8] {
    let mut weights = map.neighbours(cell);
    for side in 0..4 {
        let is_between_free_cells = (weights[side] != 0) & (weights[(side + 1) % 4] != 0);
        let is_allowed = (ways == Ways::EightCuttingCorners) | (ways == Ways::Eight) & is_between_free_cells;
        weights[4 + side] *= u32::from(is_allowed);
    }
    weights
}

/// Each step that is allowed from `cell`, and the weight of the cell that it enters.
#[inline]
pub(super) fn steps_from<M: Map + ?Sized>(
    map: &M,
    cell: Cell,
    ways: Ways,
) -> impl Iterator<Item = (Step, u32)> + use<M> {
    Step::ALL.into_iter().zip(weights_around(map, cell, ways)).filter(|&(_, weight)| weight != 0)
}
