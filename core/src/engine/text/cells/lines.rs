//! Lines without their comments, and with each wrapped list on one line again.

use std::collections::VecDeque;
use std::prelude::v1::*;

use crate::engine::text::scan;

pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];
/// After a `#`, these are cells and not comments.
const SHEET_ERRORS: [&str; 7] = ["DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];
/// A JSON tool prints a cell a line, and no row is longer than this.
const LONGEST_LIST: usize = 1 << 15;
/// A word of this length in a list is a board or a row, and not a cell.
const PACKED_LENGTH: usize = 9;

#[derive(Clone, Debug)]
pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

/// Lines of text, which may still be arriving.
pub trait Source: Iterator<Item = String> {
    /// Whether the writer seems to wait for an answer before it sends more.
    fn has_paused(&mut self) -> bool {
        false
    }
}

struct Whole<'a>(scan::Numbered<'a>);

impl Iterator for Whole<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        Some(self.0.next()?.1.into())
    }
}

impl Source for Whole<'_> {}

/// The lines of `source`. It is read no further ahead than an open list needs.
pub struct Lines<'a> {
    pub source: Box<dyn Source + Send + 'a>,
    lines_read: usize,
    ahead: VecDeque<Line>,
    /// The brackets that are open.
    depth: usize,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Self {
        Self::new(Box::new(Whole(scan::lines(text))))
    }

    pub const fn new(source: Box<dyn Source + Send + 'a>) -> Self {
        Self { source, lines_read: 0, ahead: VecDeque::new(), depth: 0 }
    }

    fn peek(&mut self, index: usize) -> Option<&str> {
        while self.ahead.len() <= index {
            let text = self.source.next()?;
            self.lines_read += 1;
            let text = without_comment(&text).replace('│', "|");
            self.ahead.push_back(Line { number: self.lines_read, text });
        }
        Some(&self.ahead[index].text)
    }

    /// How many further lines hold the rest of a row that `text` begins.
    fn rest_of_row(&mut self, text: &str) -> Option<usize> {
        let is_open = text.rfind(OPENERS) > text.rfind(CLOSERS);
        let is_inner = self.depth_after(text) > 1;
        if !is_open || !is_inner && text.trim().len() > 1 {
            return None;
        }
        for index in 0..LONGEST_LIST {
            let next = self.peek(index)?.trim();
            // The lines of an outermost list are its rows, unless each is a single cell.
            let is_one_cell = next.len() < PACKED_LENGTH && !next.trim_end_matches(',').contains([' ', ',']);
            if next.is_empty() || next.contains(OPENERS) || !is_inner && !is_one_cell {
                return None;
            }
            if next.contains(CLOSERS) {
                return Some(index + 1);
            }
            // Where `;` ends a line, as in MATLAB, every line is a row.
            if next.ends_with(';') && !is_one_cell {
                return None;
            }
        }
        None
    }

    fn depth_after(&self, text: &str) -> usize {
        (self.depth + scan::count(text, &OPENERS)).saturating_sub(scan::count(text, &CLOSERS))
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    #[inline(never)]
    fn next(&mut self) -> Option<Line> {
        self.peek(0)?;
        let mut line = self.ahead.pop_front()?;
        let wrapped = self.rest_of_row(&line.text).unwrap_or(0);
        for _ in 0..wrapped {
            line.text.push(' ');
            line.text += self.ahead.pop_front()?.text.trim();
        }
        self.depth = self.depth_after(&line.text);
        Some(line)
    }
}

/// Comments begin with `#` or `//`. The fences of Markdown and the `sep=` of Excel go too.
#[inline(never)]
fn without_comment(line: &str) -> &str {
    if ["```", "sep="].iter().any(|start| line.trim_start().starts_with(start)) {
        return "";
    }
    let line = match line.split_once('#') {
        Some((_, rest)) if SHEET_ERRORS.iter().any(|error| rest.starts_with(error)) => line,
        Some((content, _)) => content,
        None => line,
    };
    let Some((content, rest)) = line.split_once("//") else { return line };
    // Some people put two slashes between rows.
    let words = |text: &str| scan::words(text, |c| c == ' ' || c == ',').len();
    let next_row = rest.split_once("//").map_or(rest, |(row, _)| row);
    let is_row = words(next_row) > 1 && words(next_row) == words(content) && !has_word(rest);
    if is_row { line } else { content }
}

fn has_word(text: &str) -> bool {
    scan::words(text, |c| !c.is_alphabetic()).iter().any(|letters| letters.len() > 1)
}
