//! Lines that are read no sooner than they are needed, so that a stream is answered as it comes.

use std::collections::VecDeque;
use std::prelude::v1::*;

use super::line::{self, Line, Tiles};

/// Far more than any board has, so that one error covers a board past the limit.
pub const MOST_ROWS: usize = 128;

/// Lines of text, which may still be arriving.
pub trait Source: Iterator<Item = String> {
    /// Whether the writer seems to wait for an answer before it sends more.
    fn has_paused(&mut self) -> bool {
        false
    }
}

#[derive(Debug)]
pub struct Lookahead<S> {
    source: S,
    lines_read: usize,
    /// Never two gaps in a row.
    ahead: VecDeque<Line>,
}

impl<S: Source> Lookahead<S> {
    pub fn new(source: S) -> Self {
        Self { source, lines_read: 0, ahead: VecDeque::new() }
    }

    pub fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index {
            let mut next = self.read()?;
            while matches!(next, Line::Opening) {
                next = self.join_column();
            }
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
        self.ahead.is_empty() && self.source.has_paused()
    }

    fn read(&mut self) -> Option<Line> {
        self.lines_read += 1;
        Some(line::read(self.lines_read, &self.source.next()?))
    }

    /// Queues the lone numbers after a bracket as one row, and returns the line that follows them.
    fn join_column(&mut self) -> Line {
        let mut row: Option<Tiles> = None;
        loop {
            let has_room = row.as_ref().is_none_or(|row| row.count() < MOST_ROWS);
            match (self.read().unwrap_or(Line::Gap), &mut row) {
                (Line::Tiles(one), row) if one.count() == 1 && one.fault.is_none() && has_room => match row {
                    Some(row) => row.rows[0].extend(one.all()),
                    None => *row = Some(one),
                },
                (other, row) => {
                    self.ahead.extend(row.take().map(Line::Tiles));
                    return other;
                }
            }
        }
    }
}
