//! What one line of a board file holds.

use std::prelude::v1::*;

use crate::engine::text::cells::{self, Alphabet, Row, Setting, Spacing};
use crate::engine::text::quoted;

pub const LONGEST_SIDE: usize = 10;
/// Ten times the largest board.
const MOST_CELLS: usize = 1000;
/// With room for all the empty columns of a sheet.
const LONGEST_LINE: usize = 64 << 10;
const BLANKS: [&str; 9] = ["_", "__", ".", "x", "X", "*", "-", "b", "B"];
const TILES: Alphabet = Alphabet {
    noun: "number",
    is_cell: |cell| tile(cell).is_some(),
    spacing: Spacing::SpacedOrPacked,
    empty_marks: &[],
    longest_side: LONGEST_SIDE,
};

#[derive(Clone, Debug)]
pub enum Line {
    /// Empty, a comment, or a ruled line.
    Gap,
    Title(usize, String),
    /// Width and height, written as `4x3`.
    Size(usize, (u32, u32)),
    Tiles(Tiles),
}

#[derive(Clone, Debug)]
pub struct Tiles {
    pub line: usize,
    /// At least one, unless there is a fault. `None` is an empty cell.
    pub rows: Vec<Vec<Option<u32>>>,
    pub fault: Option<String>,
}

impl Tiles {
    pub fn all(&self) -> impl Iterator<Item = u32> {
        self.rows.iter().flatten().flatten().copied()
    }

    pub fn count(&self) -> usize {
        self.all().count()
    }

    /// With the empty ones.
    pub fn cells(&self) -> usize {
        self.rows.iter().map(Vec::len).sum()
    }
}

pub fn read(mut line: cells::Line) -> Line {
    if let Some(board) = board_of_record(line.text.trim()) {
        line.text = board;
    }
    let text = line.text.trim();
    if text.len() > LONGEST_LINE {
        return too_long(line.number);
    }
    let mut rows = line.rows(&TILES, Setting::Alone);
    rows.retain(|row| !row.is_blank());
    if rows.is_empty() || !text.contains(char::is_alphanumeric) {
        return Line::Gap;
    }
    let words = rows.iter().flat_map(Row::filled).count();
    // `1 x 3` is a row with its blank, and `1234x6758` a board.
    if let Some(size @ (1..100, 1..100)) = cells::size(text.trim_matches([',', ';', '"']))
        && (words == 1 || text.contains('×'))
    {
        return Line::Size(line.number, size);
    }
    if is_packed(&rows) {
        rows = rows.iter().map(|row| row.with_cells(row.filled().flat_map(characters))).collect();
    } else if let Some(row) = numbered_run(&rows) {
        rows = vec![row];
    } else if is_title(&rows) {
        return Line::Title(line.number, quoted(text));
    }
    if words > MOST_CELLS {
        return too_long(line.number);
    }
    Line::Tiles(tiles(&line, &rows))
}

fn too_long(line: usize) -> Line {
    let fault = "this line is far too long; the largest board has 100 numbers".into();
    Line::Tiles(Tiles { line, rows: Vec::new(), fault: Some(fault) })
}

/// What `puzzle random --json` prints.
fn board_of_record(text: &str) -> Option<String> {
    #[derive(serde::Deserialize)]
    struct Record {
        board: String,
    }
    let is_likely = text.starts_with('{') && text.len() < 10 * MOST_CELLS;
    is_likely.then(|| serde_json::from_str::<Record>(text).ok()).flatten().map(|record| record.board)
}

fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

/// Whether each row is one run of digits, as in `123406758` and `413/705/826`.
fn is_packed(rows: &[Row]) -> bool {
    // Two digits alone are a size.
    let shortest = if rows.len() == 1 { 3 } else { 2 };
    let is_row = |word: &str| word.len() >= shortest && is_run(word);
    !rows.is_empty() && rows.iter().all(|row| row.filled().count() == 1 && row.filled().all(is_row))
}

/// The cells of a packed 8-puzzle behind its number in a list, as in `7. 123406758`.
fn numbered_run(rows: &[Row]) -> Option<Row> {
    // A larger number is more likely another board.
    const LABELS: u32 = 1_000_000;
    let [row] = rows else { return None };
    let [label, board] = row.filled().take(3).collect::<Vec<_>>()[..] else { return None };
    let is_label = cells::whole(label).is_some_and(|number| number < LABELS);
    let is_board = board.len() == 9 && is_run(board);
    (is_label && is_board).then(|| row.with_cells([label].into_iter().chain(characters(board))))
}

/// Whether `word` is tiles with nothing between them, or most of a board so written.
fn is_run(word: &str) -> bool {
    let digits = word.matches(char::is_numeric).count();
    let slips = characters(word).filter(|character| tile(character).is_none()).count();
    let is_decimal = word.contains(['.', ',']) && cells::whole(word).is_some() && !word.ends_with('.');
    !is_decimal && (slips == 0 || digits >= 6 && slips <= 2)
}

/// Words, and no more numbers than those.
fn is_title(rows: &[Row]) -> bool {
    let words = || rows.iter().flat_map(Row::filled);
    let numbers = words().filter(|word| cells::whole(word).is_some()).count();
    let is_text = |word: &str| word.contains(char::is_alphabetic) && tile(word).is_none();
    // A slip in a short row, as in `1 O`, is one letter.
    let is_slip = words().next().is_some_and(|first| !is_text(first))
        && words().filter(|word| is_text(word)).all(|word| word.len() == 1);
    words().any(is_text) && 2 * numbers <= words().count() && !is_slip
}

fn tiles(line: &cells::Line, rows: &[Row]) -> Tiles {
    let is_open = line.text.matches('[').count() != line.text.matches(']').count();
    let fault = match rows.iter().flat_map(Row::filled).find(|word| tile(word).is_none()) {
        Some(word) => {
            Some(format!("{} is not a tile; write a number, or 0, _, . or x for the blank", quoted(word)))
        }
        None => (is_open && rows.len() > 1).then(|| "the brackets do not pair up".into()),
    };
    // A word that is no tile keeps its place, as a number too large.
    let cell = |cell: &str| (!cell.is_empty()).then(|| tile(cell).unwrap_or(u32::MAX));
    Tiles { line: line.number, rows: rows.iter().map(|row| row.cells().map(cell).collect()).collect(), fault }
}

fn tile(word: &str) -> Option<u32> {
    if BLANKS.contains(&word) {
        return Some(0);
    }
    cells::whole(word).filter(|_| word.starts_with(|c: char| c.is_ascii_digit()))
}
