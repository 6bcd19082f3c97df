//! The order in which moves are tried. It decides how long a proof takes, never what it proves.

use super::sets::{Cell, Cells, PerCell};

/// How promising each cell is as a move. A merit is below 2^26.
pub struct Merits(pub PerCell<u32>);

impl Merits {
    pub const ZERO: Self = Self(PerCell::filled(0));

    /// The cell of highest merit; of equals, the last.
    #[inline]
    pub fn best(&self, among: Cells) -> Option<Cell> {
        // With the cell's number below its merit, one `max` finds both.
        let rank = |cell: Cell| self.0[cell] * Cell::COUNT as u32 + cell.number() as u32;
        Cell::new(among.iter().map(rank).max()? as usize % Cell::COUNT)
    }

    #[inline]
    pub fn raise(&mut self, cells: Cells, by: u32) {
        for cell in cells.iter() {
            self.0[cell] += by;
        }
    }
}
