//! A maze such as `S . # G` is spaced out. Read with a cell for each character, all its walls would have gaps.

use std::prelude::v1::*;

use super::maze::Row;

/// Where the cells of a row stand.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    indent: usize,
    step: usize,
    /// Whether a space in the place of a cell is a free one.
    has_blank_cells: bool,
}

impl Spacing {
    /// None if `rows` have a cell for each character.
    pub fn of(rows: &[Row]) -> Option<Self> {
        if rows.len() < 2 {
            return None;
        }
        Self::by_step(rows, 2, "# #").or_else(|| Self::by_step(rows, 3, "#  #"))
    }

    /// Only spaces stand between the cells. Where cells are blank too, it takes a piece of `wall` to show them.
    #[inline(never)]
    fn by_step(rows: &[Row], step: usize, wall: &str) -> Option<Self> {
        let indent_of = |row: &Row| row.text.bytes().position(|sign| sign != b' ');
        let indent = rows.iter().filter_map(indent_of).min()?;
        let mut has_blank_cells = false;
        let mut has_wall = false;
        for row in rows {
            let text = row.text.get(indent..).unwrap_or_default().trim_end();
            for (place, sign) in text.chars().enumerate() {
                if place % step == 0 {
                    has_blank_cells |= sign == ' ';
                } else if sign != ' ' {
                    return None;
                }
            }
            has_blank_cells |= text.len() < 2;
            has_wall |= text.replace('%', "#").contains(wall);
        }
        // Where cells may be blank, so may the first columns.
        let indent = if has_blank_cells { indent % step } else { indent };
        (has_wall || !has_blank_cells).then_some(Self { indent, step, has_blank_cells })
    }

    /// The cells of `row`, with nothing between them.
    pub fn close_up(self, row: &str) -> String {
        let row = if self.has_blank_cells { row } else { row.trim_end() };
        row.chars().skip(self.indent).step_by(self.step).collect()
    }

    /// Where cell `x` stands in its line, from 0.
    pub const fn place_of(self, x: usize) -> usize {
        self.indent + x * self.step
    }
}
