//! Decides which lines belong to one board. Rows of one board share no tile, and boards share
//! nearly all, so a slip in one board does not drag its neighbours down.

use std::collections::{HashSet, VecDeque};
use std::fmt;
use std::prelude::v1::*;
use std::slice::from_ref;

use super::Entry;
use super::block::{self, Fault, Size};
use super::line::{LONGEST_SIDE, Line, Tiles};
use super::lookahead::Lookahead;
use crate::engine::text::cells::{Lines, Reading, Source};
use crate::problems::puzzle::Board;

/// Far more than any board has, so that one error covers a board past the limit.
const MOST_ROWS: usize = 128;

/// The boards of a [`Source`]. Each comes as soon as its last line has.
pub struct Reader<'a> {
    lines: Lookahead<'a>,
    ready: VecDeque<Entry>,
    /// The titles above the next entry, with their lines.
    titles: Vec<(usize, String)>,
    has_titles: bool,
    /// Whether the last entry was a single line.
    is_in_list: bool,
}

impl<'a> Reader<'a> {
    /// A reader that has read nothing yet.
    pub fn new(source: Box<dyn Source + Send + 'a>) -> Self {
        Self::of(Lines::new(source))
    }

    pub(super) fn of(lines: Lines<'a>) -> Self {
        Self {
            lines: Lookahead::new(lines),
            ready: VecDeque::new(),
            titles: Vec::new(),
            has_titles: false,
            is_in_list: false,
        }
    }

    /// Makes ready the entries of the next lines that belong together.
    #[inline(never)]
    fn read_entries(&mut self) {
        let size = match self.heading() {
            Ok(size) => size,
            Err(fault) => return self.ready.push_back(entry(fault.line, Err(fault))),
        };
        let rows = self.rows(size);
        let Some(first) = rows.first() else { return };
        let board = block::board(size, &rows);
        let is_one_entry = board.is_ok() || size.is_some() || !is_one_a_line(&rows);
        self.is_in_list = size.is_none() && (rows.len() == 1 || !is_one_entry);
        if is_one_entry {
            self.ready.push_back(entry(size.map_or(first.line, |size| size.line), board));
        } else {
            for row in &rows {
                self.ready.push_back(entry(row.line, block::board(None, from_ref(row))));
            }
        }
    }

    /// Reads gaps, titles and a size, up to the first row. `Err` is a heading without rows.
    #[inline(never)]
    fn heading(&mut self) -> Result<Option<Size>, Fault> {
        if let Some(fault) = self.words_in_list() {
            return Err(fault);
        }
        let mut size = None;
        while self.titles.len() < MOST_ROWS
            && let Some(line) = self.lines.peek(0).cloned()
        {
            let stated = match line {
                Line::Gap => None,
                Line::Title(line, text) => {
                    self.has_titles = true;
                    self.titles.push((line, text));
                    None
                }
                Line::Size(line, (width, height)) => {
                    Some(Size { line, width: width as usize, height: height as usize })
                }
                Line::Tiles(tiles)
                    if tiles.count() > 1
                        && let Some(size) = size =>
                {
                    return check_is_size_of(size, &tiles).map(Some);
                }
                Line::Tiles(tiles) => match self.bare_size(&tiles) {
                    None => return Ok(size),
                    stated => stated,
                },
            };
            if stated.is_some() && size.is_some() {
                break;
            }
            size = size.or(stated);
            self.lines.take();
        }
        if let Some(size) = size {
            block::board(Some(size), &[])?;
        }
        match self.titles.pop() {
            Some((line, text)) => {
                Err(Fault { line, cause: format!("{text} is not a board, and none follows it") })
            }
            None => Ok(None),
        }
    }

    /// Words amid untitled boards, one a line, stand where a board should. To pass them over as a
    /// title would put every later result beside the wrong line.
    fn words_in_list(&mut self) -> Option<Fault> {
        let Line::Title(line, text) =
            self.lines.peek(0).filter(|_| self.is_in_list && !self.has_titles)?.clone()
        else {
            return None;
        };
        let Line::Tiles(next) = self.lines.peek(1)? else { return None };
        if next.rows.len() == 1 && next.count() < 9 {
            return None;
        }
        self.lines.take();
        Some(Fault { line, cause: format!("{text} is not a board; put # before a remark") })
    }

    /// The size that the next line gives as `4`, or as `3 4` above rows of either length.
    fn bare_size(&mut self, tiles: &Tiles) -> Option<Size> {
        let (width, height) = match tiles.all[..] {
            _ if tiles.fault.is_some() || self.may_have_empty_blank(tiles) => return None,
            [side] => (side, side),
            [a, b] => match self.lines.tiles_from(1)?.0.count() as u32 {
                next if a == b && a.checked_mul(a) == Some(next) => (a, a),
                next if next == a && (next > 2 || a == b) => (a, b),
                next if next == b && next > 2 => (b, a),
                _ => return None,
            },
            _ => return None,
        };
        Some(Size { line: tiles.line, width: width as usize, height: height as usize })
    }

    /// Whether `tiles`, the next line, can be a first row whose blank is an empty cell.
    fn may_have_empty_blank(&mut self, tiles: &Tiles) -> bool {
        if tiles.cells() == tiles.count() {
            return false;
        }
        for index in 1..=2 * LONGEST_SIDE {
            let Some((row, _)) = self.lines.tiles_from(index) else { break };
            // The rows of a board share no tile.
            if row.all.iter().any(|tile| *tile == 0 || tiles.all.contains(tile)) {
                return false;
            }
        }
        true
    }

    /// The lines that may be rows of one board.
    #[inline(never)]
    fn rows(&mut self, size: Option<Size>) -> Vec<Tiles> {
        let Some(Line::Tiles(first)) = self.lines.take() else { return Vec::new() };
        // Nine tiles could also begin a board nine wide, but not if the writer waits for an answer.
        let is_whole = block::board(size, from_ref(&first)).is_ok()
            && (is_too_long_for_a_row(&first) || first.count() == 9 && self.lines.has_paused());
        if is_whole || first.rows.len() != 1 {
            return vec![first];
        }
        let mut seen = HashSet::new();
        add_tiles(&mut seen, &first);
        let mut rows = vec![first];
        let mut whole_before_gap = None;
        while rows.len() < MOST_ROWS
            && let Some((next, is_gap)) = self.lines.tiles_from(0)
            && next.rows.len() == 1
        {
            let repeats = next.all.iter().filter(|tile| seen.contains(*tile)).count();
            if is_gap {
                let is_whole = block::board(size, &rows).is_ok();
                if !goes_on_after_gap(size, &rows, is_whole, &next, repeats) {
                    break;
                }
                whole_before_gap = is_whole.then_some(rows.len()).or(whole_before_gap);
                self.lines.take();
            } else if is_board_of_its_own(&next, &rows, repeats) || self.is_next_size(&next) {
                break;
            }
            self.lines.take();
            add_tiles(&mut seen, &next);
            rows.push(next);
        }
        if let Some(whole) = whole_before_gap.filter(|_| block::board(size, &rows).is_err()) {
            while rows.len() > whole
                && let Some(row) = rows.pop()
            {
                self.lines.put_back(row);
            }
        }
        rows
    }

    /// Whether a number straight after some rows is the size of the next board, and no surplus.
    fn is_next_size(&mut self, tiles: &Tiles) -> bool {
        let [side] = tiles.all[..] else { return false };
        let fits =
            |row: &Tiles| side == row.count() as u32 || is_board(row) && side == row.count().isqrt() as u32;
        self.lines.tiles_from(1).is_some_and(|(row, _)| fits(&row))
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

impl Iterator for Reader<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        if self.ready.is_empty() {
            self.read_entries();
            if let Some(first) = self.ready.front_mut() {
                while let Some((line, text)) = self.titles.pop() {
                    first.notes.insert(0, format!("line {line}: {text} is taken for a title"));
                }
            }
        }
        self.ready.pop_front()
    }
}

fn add_tiles(seen: &mut HashSet<u32>, tiles: &Tiles) {
    seen.reserve(tiles.count());
    for &tile in &tiles.all {
        seen.insert(tile);
    }
}

fn entry(line: usize, reading: Result<Reading<Board>, Fault>) -> Entry {
    match reading {
        Ok(Reading { value, notes }) => Entry { line, board: Ok(value), notes },
        Err(fault) => Entry { line, board: Err(fault), notes: Vec::new() },
    }
}

/// A stray number must not take with it a whole board that follows.
fn check_is_size_of(size: Size, next: &Tiles) -> Result<Size, Fault> {
    let Size { line, width, height } = size;
    if !is_board(next) || next.count() == width || block::board(Some(size), from_ref(next)).is_ok() {
        return Ok(size);
    }
    Err(Fault {
        line,
        cause: format!("this says {width}x{height}, but the board below it is of another size"),
    })
}

fn is_board(tiles: &Tiles) -> bool {
    block::board(None, from_ref(tiles)).is_ok()
}

/// A first row may carry the size in front.
fn is_too_long_for_a_row(tiles: &Tiles) -> bool {
    tiles.count() > LONGEST_SIDE + 1
}

/// Whether `next`, which repeats so many tiles of `rows`, is a board and no row of theirs.
fn is_board_of_its_own(next: &Tiles, rows: &[Tiles], repeats: usize) -> bool {
    // Under the header `0 1 2`, the row `0 1 2 3` has a label.
    let is_under_header = matches!(rows, [header] if header.count() == 3 && next.count() == 4);
    is_board(next) && (is_too_long_for_a_row(next) || 2 * repeats > next.count() && !is_under_header)
}

/// Whether `next`, which repeats so many tiles of `rows`, is a row of theirs despite the gap.
fn goes_on_after_gap(
    size: Option<Size>,
    rows: &[Tiles],
    is_whole: bool,
    next: &Tiles,
    repeats: usize,
) -> bool {
    let width = rows.last().map_or(0, Tiles::count);
    // An empty cell may be the blank.
    let is_as_wide = next.count() == width || rows.last().is_some_and(|row| row.cells() == next.cells());
    let is_short = !is_whole && rows.len() < size.map_or(width, |size| size.height);
    match size {
        Some(size) => is_short && (next.count()..=next.cells()).contains(&size.width),
        None if is_too_long_for_a_row(next) => false,
        None if rows.len() == 1 && next.count() + 1 == width => repeats <= 1 && !is_whole,
        None => is_as_wide && repeats <= usize::from(is_short && width > 2),
    }
}

/// Whether lines that make no board together were each meant to be one.
fn is_one_a_line(lines: &[Tiles]) -> bool {
    let mut count = 0;
    let mut distinct = HashSet::new();
    for line in lines {
        count += line.count();
        add_tiles(&mut distinct, line);
    }
    if 2 * count >= 3 * distinct.len() {
        lines.iter().any(|line| line.count() >= 8 || is_board(line))
    } else {
        count != lines.len().pow(2) && lines.iter().any(|line| line.count() >= 9 && is_board(line))
    }
}
