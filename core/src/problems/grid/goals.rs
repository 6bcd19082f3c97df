//! The heuristic: how far a cell is from the nearest goal, at the least.

use arrayvec::ArrayVec;

use super::Cell;
use super::scale::Scale;

/// The most goals that are looked at one by one.
const FEW: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Goals {
    /// All of them, or none if they are many.
    few: ArrayVec<Cell, FEW>,
    /// The corners of the rectangle around them.
    top_left: Cell,
    bottom_right: Cell,
}

impl Goals {
    pub const NONE: Self =
        Self { few: ArrayVec::new_const(), top_left: Cell::new(0, 0), bottom_right: Cell::new(0, 0) };

    #[inline]
    pub fn new(cells: &[Cell]) -> Self {
        let Some(&first) = cells.first() else { return Self::NONE };
        let mut goals = Self { top_left: first, bottom_right: first, ..Self::NONE };
        for &cell in cells {
            goals.top_left = Cell::new(goals.top_left.x().min(cell.x()), goals.top_left.y().min(cell.y()));
            goals.bottom_right =
                Cell::new(goals.bottom_right.x().max(cell.x()), goals.bottom_right.y().max(cell.y()));
            if cells.len() <= FEW {
                let _ = goals.few.try_push(cell);
            }
        }
        goals
    }

    /// All of them, or none if they are many.
    #[inline(always)]
    pub fn few(&self) -> &[Cell] {
        &self.few
    }

    /// The distance to the nearest of a few goals, or to the rectangle around many. Both are consistent.
    #[inline(always)]
    pub fn distance(&self, cell: Cell, scale: Scale) -> u64 {
        match *self.few {
            [only] => scale.distance(cell, only),
            _ => self.distance_to_several(cell, scale),
        }
    }

    fn distance_to_several(&self, cell: Cell, scale: Scale) -> u64 {
        let outside =
            |place: u16, low: u16, high: u16| low.saturating_sub(place) + place.saturating_sub(high);
        self.few.iter().map(|&goal| scale.distance(cell, goal)).min().unwrap_or_else(|| {
            let columns = outside(cell.x(), self.top_left.x(), self.bottom_right.x());
            let rows = outside(cell.y(), self.top_left.y(), self.bottom_right.y());
            scale.across(columns, rows)
        })
    }
}
