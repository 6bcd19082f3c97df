//! Tells the frame of a board from the bars beside its empty squares.
//!
//! Where squares are blank, `| X |` is one square in a frame, or three without one.

use std::ops::Range;
use std::prelude::v1::*;

use super::{Alphabet, Line, Row};
use crate::engine::text::scan;

/// Whether the outermost bar on each side belongs to a frame.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Frame {
    left: bool,
    right: bool,
}

impl Frame {
    /// That of `rows`, which stand on some of `lines`. The others are ruled lines.
    #[inline(never)]
    pub fn of(
        rows: &[Row],
        lines: &[Line],
        alphabet: &Alphabet,
        notes: &mut Vec<String>,
    ) -> Result<Self, String> {
        let is_drawn = |line: &&Line| line.text.contains('|') && !line.is_rule();
        let Some(first) = lines.iter().find(is_drawn) else { return Ok(Self::default()) };
        let mut is_left_empty = true;
        let mut is_right_empty = true;
        let mut has_labels = false;
        for row in rows.iter().filter(|row| row.delimiter == '|') {
            is_left_empty &= row.first().is_empty();
            is_right_empty &= row.cell(row.len().saturating_sub(1)).is_empty();
            has_labels |= !row.first().is_empty() && !(alphabet.is_cell)(row.first());
        }
        let has_room_on_right = lines.iter().filter(is_drawn).all(|line| line.text.ends_with(' '));

        let mut note = |bars: &str| notes.push(format!("line {}: {bars} taken for a frame", first.number));
        if !is_right_empty {
            return Ok(Self::default());
        }
        if !is_left_empty {
            // A frame has two sides, unless labels stand in the place of one.
            let right = has_labels && !has_room_on_right;
            if right {
                note("the last bar is");
            }
            return Ok(Self { left: false, right });
        }

        let between_bars = scan::parts(&first.text, &['|']);
        let indent = between_bars[0].len();
        // An outermost square may lack its outer padding.
        let square = between_bars[1].chars().count();
        let has_room_on_left = indent == square || indent + 1 == square;
        let rule_indent = lines.iter().find(|line| line.is_rule()).map(indent_of);
        let is_framed = match rule_indent {
            _ if indent == 0 => true,
            Some(rule_indent) => rule_indent >= indent,
            None if !has_room_on_left => {
                note("the outer bars are");
                true
            }
            None if has_room_on_right => false,
            None => {
                return Err(format!(
                    "line {}: the outer bars could be a frame, or stand beside empty squares; write {} for an empty square",
                    first.number, alphabet.empty_marks[0]
                ));
            }
        };
        Ok(Self { left: is_framed, right: is_framed })
    }

    /// The columns of `row` that lie inside.
    pub fn inside(self, row: &Row) -> Range<usize> {
        if row.delimiter == '|' {
            usize::from(self.left)..row.len().saturating_sub(self.right.into())
        } else {
            0..row.len()
        }
    }
}

fn indent_of(line: &Line) -> usize {
    line.text.len() - line.text.trim_start().len()
}
