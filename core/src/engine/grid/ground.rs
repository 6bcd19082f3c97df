//! A map of any kind, on the heap.

use std::prelude::v1::*;

use crate::problems::grid::{BitMap, Cell, Error, Map, Terrain};

pub(super) type Bits = BitMap<Vec<u64>>;
pub(super) type Weights = Terrain<u32, Vec<u32>>;

/// Walls and free cells, perhaps with water, or a cost for each cell.
#[derive(Clone, Debug)]
pub struct Ground {
    pub(super) land: Land,
    pub(super) water: Option<Bits>,
    /// The weight of a cell that costs 1.
    pub(super) unit: f64,
}

#[derive(Clone, Debug)]
pub(super) enum Land {
    Bits(Bits),
    Weights(Weights),
}

impl Ground {
    /// Walls, and cells that cost 1.
    pub fn of_bits(land: BitMap<Vec<u64>>) -> Self {
        Self { land: Land::Bits(land), water: None, unit: 1.0 }
    }

    /// Cells that cost their weight divided by `unit`, so that costs can have decimals.
    pub fn of_weights(terrain: Terrain<u32, Vec<u32>>, unit: f64) -> Self {
        Self { land: Land::Weights(terrain), water: None, unit }
    }

    /// Land and water, each of which joins only its own kind. The two maps must be of one size.
    #[cfg(feature = "text")]
    pub(crate) fn with_water(land: BitMap<Vec<u64>>, water: BitMap<Vec<u64>>) -> Result<Self, Error> {
        if (land.width(), land.height()) != (water.width(), water.height()) {
            return Err(Error::Size);
        }
        Ok(Self { water: Some(water), ..Self::of_bits(land) })
    }

    /// The land, to which water is a wall.
    pub fn land(&self) -> &dyn Map {
        match &self.land {
            Land::Bits(bits) => bits,
            Land::Weights(weights) => weights,
        }
    }

    /// Whether `cell` is water.
    pub(crate) fn is_water(&self, cell: Cell) -> bool {
        self.water.as_ref().is_some_and(|water| water.is_free(cell))
    }

    /// Whether a path can begin or end in `cell`.
    #[doc(hidden)]
    pub fn check(&self, cell: Cell) -> Result<(), Error> {
        let land = self.land();
        if cell.x() >= land.width() || cell.y() >= land.height() {
            Err(Error::OffMap(cell))
        } else if land.weight(cell) == 0 && !self.is_water(cell) {
            Err(Error::Wall(cell))
        } else {
            Ok(())
        }
    }
}
