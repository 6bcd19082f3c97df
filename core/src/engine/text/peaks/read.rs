//! Reads a grid of heights.

use std::prelude::v1::*;

use crate::engine::text::cells::{self, Alphabet, Reading, Spacing};
use crate::problems::peaks::Grid;

/// The course's grid, which may also come as one line.
const SIDE: usize = 8;
const HEIGHTS: Alphabet = Alphabet {
    noun: "height",
    is_cell: |cell| height(cell).is_ok(),
    spacing: Spacing::SpacedOrPacked,
    empty_marks: &[],
    longest_side: 64,
};

/// What a [`Grid`] is made of.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heights {
    /// Row by row.
    pub values: Vec<u8>,
    /// The length of a row.
    pub columns: usize,
}

/// The grid in `text`. An error names the place, the cause and the mend.
pub fn read(text: &str) -> Result<Reading<Heights>, String> {
    let Reading { value: rectangle, notes } = cells::rectangle(text, &HEIGHTS)?;
    let values = rectangle.values(height)?;
    let is_one_line = rectangle.rows.len() == 1 && values.len() == SIDE * SIDE;
    let columns = if is_one_line { SIDE } else { rectangle.width() };
    Grid::new(&values, columns).map_err(|error| error.to_string())?;
    Ok(Reading { value: Heights { values, columns }, notes })
}

fn height(cell: &str) -> Result<u8, &'static str> {
    match cells::whole(cell) {
        Some(height @ 0..=9) => Ok(height as u8),
        _ => Err("is not a height; give a whole number from 0 to 9"),
    }
}
