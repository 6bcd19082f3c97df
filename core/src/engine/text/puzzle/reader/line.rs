//! What one line of a board file holds.

use std::prelude::v1::*;

use crate::engine::text::cells::{self, Alphabet, Row, Setting, Spacing};
use crate::engine::text::{quoted, scan};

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
    /// Without the empty cells.
    pub all: Vec<u32>,
    pub fault: Option<String>,
}

impl Tiles {
    pub const fn count(&self) -> usize {
        self.all.len()
    }

    /// With the empty ones.
    pub fn cells(&self) -> usize {
        self.rows.iter().map(Vec::len).sum()
    }
}

#[inline(never)]
pub fn read(mut line: cells::Line) -> Line {
    if let Some(board) = board_of_record(line.text.trim()) {
        line.text = board;
    }
    let text = line.text.trim();
    if text.len() > LONGEST_LINE {
        return too_long(line.number);
    }
    let mut rows = line.rows(&TILES, Setting::Alone);
    cells::drop_blank(&mut rows);
    if rows.is_empty() || !text.contains(char::is_alphanumeric) {
        return Line::Gap;
    }
    let words = rows.iter().map(Row::filled_len).sum::<usize>();
    // `1 x 3` is a row with its blank, and `1234x6758` a board.
    if let Some(size @ (1..100, 1..100)) = cells::size(text.trim_matches([',', ';', '"']))
        && (words == 1 || text.contains('×'))
    {
        return Line::Size(line.number, size);
    }
    if is_packed(&rows) {
        for row in &mut rows {
            let mut unpacked = row.emptied();
            unpacked.push_characters(row.cell(row.extent().start));
            *row = unpacked;
        }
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
    Line::Tiles(Tiles { line, rows: Vec::new(), all: Vec::new(), fault: Some(fault) })
}

/// What `puzzle random --json` prints.
#[inline(never)]
fn board_of_record(text: &str) -> Option<String> {
    if !text.starts_with('{') || text.len() >= 10 * MOST_CELLS {
        return None;
    }
    let record: serde_json::Value = text.parse().ok()?;
    Some(record.get("board")?.as_str()?.into())
}

/// Whether each row is one run of digits, as in `123406758` and `413/705/826`.
fn is_packed(rows: &[Row]) -> bool {
    // Two digits alone are a size.
    let shortest = if rows.len() == 1 { 3 } else { 2 };
    let is_row = |word: &str| word.len() >= shortest && is_run(word);
    !rows.is_empty() && rows.iter().all(|row| row.filled_len() == 1 && row.filled().all(is_row))
}

/// The cells of a packed 8-puzzle behind its number in a list, as in `7. 123406758`.
fn numbered_run(rows: &[Row]) -> Option<Row> {
    // A larger number is more likely another board.
    const LABELS: u32 = 1_000_000;
    let [row] = rows else { return None };
    let mut words = row.filled();
    let (Some(label), Some(board), None) = (words.next(), words.next(), words.next()) else { return None };
    let is_label = cells::whole(label).is_some_and(|number| number < LABELS);
    if !is_label || board.len() != 9 || !is_run(board) {
        return None;
    }
    let mut unpacked = row.emptied();
    unpacked.push(label);
    unpacked.push_characters(board);
    Some(unpacked)
}

/// Whether `word` is tiles with nothing between them, or most of a board so written.
fn is_run(word: &str) -> bool {
    let mut digits = 0;
    let mut slips = 0;
    for character in word.chars() {
        digits += usize::from(character.is_numeric());
        slips += usize::from(tile(character.encode_utf8(&mut [0; 4])).is_none());
    }
    let is_decimal = word.contains(['.', ',']) && cells::whole(word).is_some() && !word.ends_with('.');
    !is_decimal && (slips == 0 || digits >= 6 && slips <= 2)
}

/// Words, and no more numbers than those.
fn is_title(rows: &[Row]) -> bool {
    let words = cells::words_in(rows);
    let is_text = |word: &str| scan::has_letter(word) && tile(word).is_none();
    let mut numbers = 0;
    let mut longest_text = 0;
    for &word in &words {
        numbers += usize::from(cells::whole(word).is_some());
        if is_text(word) {
            longest_text = longest_text.max(word.len());
        }
    }
    // A slip in a short row, as in `1 O`, is one letter.
    let is_slip = longest_text == 1 && !is_text(words[0]);
    longest_text > 0 && 2 * numbers <= words.len() && !is_slip
}

#[inline(never)]
fn tiles(line: &cells::Line, rows: &[Row]) -> Tiles {
    let mut tiles = Tiles { line: line.number, rows: Vec::new(), all: Vec::new(), fault: None };
    for row in rows {
        let mut cells = Vec::with_capacity(row.len());
        tiles.all.reserve(row.filled_len());
        for word in row.cells() {
            if word.is_empty() {
                cells.push(None);
                continue;
            }
            let number = tile(word).unwrap_or_else(|| {
                let mend = "write a number, or 0, _, . or x for the blank";
                tiles.fault.get_or_insert_with(|| format!("{} is not a tile; {mend}", quoted(word)));
                // The word keeps its place, as a number too large.
                u32::MAX
            });
            cells.push(Some(number));
            tiles.all.push(number);
        }
        tiles.rows.push(cells);
    }
    let is_open = || scan::count(&line.text, &['[']) != scan::count(&line.text, &[']']);
    if tiles.fault.is_none() && rows.len() > 1 && is_open() {
        tiles.fault = Some("the brackets do not pair up".into());
    }
    tiles
}

fn tile(word: &str) -> Option<u32> {
    if BLANKS.contains(&word) {
        return Some(0);
    }
    cells::whole(word).filter(|_| word.starts_with(|c: char| c.is_ascii_digit()))
}
