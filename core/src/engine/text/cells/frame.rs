//! Tells the frame of a board from the bars beside its empty squares.
//!
//! Where squares are blank, `| X |` is one square in a frame, or three without one.

use std::ops::Range;
use std::prelude::v1::*;

use super::{Alphabet, Line, Row};
use crate::engine::text::scan;

/// What a ruled line is drawn with between its junctions.
const STROKES: [char; 5] = ['-', '=', '─', '═', '━'];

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
        let Some(signs) = Signs::of(rows, lines, alphabet) else { return Ok(Self::default()) };
        let line = signs.line;
        let frame = signs.left().and_then(|left| Some(Self { left, right: signs.right(left)? }));
        let Some(frame) = frame else {
            let empty = alphabet.empty_marks[0];
            return Err(format!(
                "line {line}: an outer bar could be a frame, or stand beside empty squares; write {empty} for an empty square"
            ));
        };
        let is_plain = signs.indent == 0 && frame.left || signs.junctions.is_some();
        if frame != Self::default() && !is_plain {
            notes.push(format!("line {line}: the outer bars are taken for a frame"));
        }
        Ok(frame)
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

/// What a drawing shows of its frame.
struct Signs {
    /// The first with bars.
    line: usize,
    /// Whether nothing stands before the first bar of any row.
    is_left_empty: bool,
    /// Whether nothing stands after the last bar of any row.
    is_right_empty: bool,
    has_labels: bool,
    /// Whether an empty square takes no room, as in CSV.
    is_tight: bool,
    /// The spaces before the first bar.
    indent: usize,
    /// Whether those are as many as an empty square would take.
    has_room_on_left: bool,
    has_room_on_right: bool,
    /// The spaces before a ruled line.
    rule_indent: Option<usize>,
    /// The [`outer_junctions`] of a ruled line.
    junctions: Option<[bool; 2]>,
}

impl Signs {
    /// None if it has no bars.
    fn of(rows: &[Row], lines: &[Line], alphabet: &Alphabet) -> Option<Self> {
        let is_drawn = |line: &&Line| line.text.contains('|') && !line.is_rule();
        let first = lines.iter().find(is_drawn)?;
        let between_bars = scan::parts(&first.text, &['|']);
        let indent = between_bars[0].len();
        // An outermost square may lack its outer padding.
        let square = between_bars[1].chars().count();
        let room = square.saturating_sub(1).max(1);
        let rule = lines.iter().find(|line| line.is_rule()).map(|line| line.text.trim_end());
        let mut signs = Self {
            line: first.number,
            is_left_empty: true,
            is_right_empty: true,
            has_labels: false,
            is_tight: false,
            indent,
            has_room_on_left: (room..=square).contains(&indent),
            has_room_on_right: true,
            rule_indent: rule.map(|rule| rule.len() - rule.trim_start().len()),
            junctions: rule.and_then(|rule| outer_junctions(rule, room)),
        };
        for line in lines.iter().filter(is_drawn) {
            signs.is_tight |= line.text.contains("||");
            signs.has_room_on_right &= line.text.len() - line.text.trim_end().len() >= room;
        }
        for row in rows.iter().filter(|row| row.delimiter == '|') {
            signs.is_left_empty &= row.first().is_empty();
            signs.is_right_empty &= row.cell(row.len().saturating_sub(1)).is_empty();
            signs.has_labels |= !row.first().is_empty() && !(alphabet.is_cell)(row.first());
        }
        Some(signs)
    }

    /// Whether the first bar is a frame's, if that can be told.
    fn left(&self) -> Option<bool> {
        match (self.junctions, self.rule_indent) {
            _ if !self.is_left_empty || self.is_tight && !self.is_right_empty => Some(false),
            _ if self.indent == 0 => Some(true),
            (Some([begins_with_one, _]), _) => Some(begins_with_one),
            (None, Some(rule_indent)) => Some(rule_indent >= self.indent),
            _ if !self.has_room_on_left => Some(true),
            // The room may be an indent, unless the other side has no frame either.
            _ if !self.is_right_empty || self.has_room_on_right => Some(false),
            _ => None,
        }
    }

    /// The same of the last bar.
    fn right(&self, has_left: bool) -> Option<bool> {
        match self.junctions {
            _ if !self.is_right_empty => Some(false),
            Some([_, ends_with_one]) => Some(ends_with_one),
            _ if self.is_tight => Some(has_left),
            // Either a bar stands before each square, or spaces follow the frame.
            _ if self.has_room_on_right && has_left => None,
            _ if self.has_room_on_right => Some(false),
            _ if has_left || self.has_labels => Some(true),
            // Either a bar follows each square, or the last squares' spaces were cut off.
            _ => None,
        }
    }
}

/// Whether `rule` begins with a junction and whether it ends with one, but for less than a square's `room`.
/// None if it has no junctions.
fn outer_junctions(rule: &str, room: usize) -> Option<[bool; 2]> {
    let is_junction = |sign: char| sign != ' ' && !STROKES.contains(&sign);
    let before = rule.trim_start().chars().position(is_junction)?;
    let after = rule.chars().rev().position(is_junction)?;
    Some([before < room, after < room])
}
