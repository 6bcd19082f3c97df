//! Lines that are read no sooner than they are needed, so that a stream is answered as it comes.

use std::collections::VecDeque;
use std::prelude::v1::*;

use super::line::{self, Line, Tiles};
use crate::engine::text::cells::Lines;

pub struct Lookahead<'a> {
    lines: Lines<'a>,
    /// Never two gaps in a row.
    ahead: VecDeque<Line>,
}

impl<'a> Lookahead<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, ahead: VecDeque::new() }
    }

    pub fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index {
            let next = line::read(self.lines.next()?);
            if !matches!((&next, self.ahead.back()), (Line::Gap, Some(Line::Gap))) {
                self.ahead.push_back(next);
            }
        }
        self.ahead.get(index)
    }

    /// The tiles at `index`, or just behind a gap there; and whether there is that gap.
    pub fn tiles_from(&mut self, index: usize) -> Option<(Tiles, bool)> {
        let is_gap = matches!(self.peek(index)?, Line::Gap);
        match self.peek(index + usize::from(is_gap))? {
            Line::Tiles(tiles) => Some((tiles.clone(), is_gap)),
            _ => None,
        }
    }

    /// Takes a line that has been peeked at.
    pub fn take(&mut self) -> Option<Line> {
        self.ahead.pop_front()
    }

    pub fn put_back(&mut self, tiles: Tiles) {
        self.ahead.push_front(Line::Tiles(tiles));
    }

    pub fn has_paused(&mut self) -> bool {
        self.ahead.is_empty() && self.lines.source.has_paused()
    }
}
