//! What one line of a board file holds.

use std::prelude::v1::*;

use crate::engine::text::quoted;

/// Ten times the largest board. It keeps a huge line from taking huge memory.
const MOST_WORDS: usize = 1000;

#[derive(Clone, Debug)]
pub enum Line {
    /// Empty, a comment, or a ruled line.
    Gap,
    /// A bracket alone, as JSON tools print it before a number a line.
    Opening,
    Title(usize, String),
    /// Width and height, written as `4x3`.
    Size(usize, (u32, u32)),
    Tiles(Tiles),
}

#[derive(Clone, Debug)]
pub struct Tiles {
    pub line: usize,
    /// At least one, unless there is a fault.
    pub rows: Vec<Vec<u32>>,
    pub fault: Option<String>,
}

impl Tiles {
    pub fn all(&self) -> impl Iterator<Item = u32> {
        self.rows.iter().flatten().copied()
    }

    pub fn count(&self) -> usize {
        self.rows.iter().map(Vec::len).sum()
    }
}

/// `4x3` as width and height.
pub fn size(text: &str) -> Option<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

pub fn read(line: usize, text: &str) -> Line {
    let text = text.split('#').next().unwrap_or_default().trim();
    if let Some(board) = board_of_record(text) {
        return read_tiles(line, &board);
    }
    let is_tile = |word| tile(word).is_some();
    let (words, tiles) =
        words(text).fold((0, 0), |(words, tiles), word| (words + 1, tiles + usize::from(is_tile(word))));
    match size(text.trim_matches([',', ';', '"'])) {
        // `1 x 3` is a row with its blank.
        Some(size) if words == 1 || text.contains('×') => Line::Size(line, size),
        _ if text == "[" => Line::Opening,
        _ if tiles == 0 && !text.contains(char::is_alphanumeric) => Line::Gap,
        _ if 2 * tiles <= words && text.contains(char::is_alphabetic) => Line::Title(line, quoted(text)),
        _ if words > MOST_WORDS => {
            let fault = format!("{words} numbers, and the largest board has 100");
            Line::Tiles(Tiles { line, rows: Vec::new(), fault: Some(fault) })
        }
        _ => read_tiles(line, text),
    }
}

/// What `puzzle random --json` prints.
fn board_of_record(text: &str) -> Option<String> {
    #[derive(serde::Deserialize)]
    struct Record {
        board: String,
    }
    let is_likely = text.starts_with('{') && text.len() < 10 * MOST_WORDS;
    is_likely.then(|| serde_json::from_str::<Record>(text).ok()).flatten().map(|record| record.board)
}

fn read_tiles(line: usize, text: &str) -> Line {
    let mut rows = groups(text, &['/', ']', ')', '}']);
    if let [row] = &rows[..] {
        let parts = groups(text, &[';', '|']);
        if parts.iter().all(|part| part.len() > 1 && part.len() * parts.len() == row.len()) {
            rows = parts;
        }
    }
    let is_open = text.matches('[').count() != text.matches(']').count();
    let fault = match words(text).find(|word| tile(word).is_none()) {
        Some(word) => {
            Some(format!("{} is not a tile; write a number, or 0, _, . or x for the blank", quoted(word)))
        }
        None if rows.is_empty() => Some("there are no tiles".into()),
        None => (is_open && rows.len() > 1).then(|| "the brackets do not pair up".into()),
    };
    // The 8-puzzle is often written without spaces.
    if rows.len() == 1 && rows[0].len() == 1 {
        let digits: Vec<u32> = text.chars().filter_map(|digit| digit.to_digit(10)).collect();
        if digits.len() == 9 {
            rows = vec![digits];
        }
    }
    Line::Tiles(Tiles { line, rows, fault })
}

/// The tiles between `breaks`. A word that is no tile keeps its place, as a number too large.
fn groups(text: &str, breaks: &[char]) -> Vec<Vec<u32>> {
    let group = |part| words(part).map(|word| tile(word).unwrap_or(u32::MAX)).collect::<Vec<_>>();
    text.split(breaks).map(group).filter(|group| !group.is_empty()).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;|/[](){}\"'".contains(c)).filter(|word| !word.is_empty())
}

fn tile(word: &str) -> Option<u32> {
    if matches!(word, "_" | "__" | "." | "x" | "X") {
        return Some(0);
    }
    // Spreadsheets and NumPy write whole numbers as `7.0` and `7.0e+00`.
    let number: f64 = word.parse().ok().filter(|_| word.starts_with(|c: char| c.is_ascii_digit()))?;
    (number.fract() == 0.0 && number < f64::from(u32::MAX)).then_some(number as u32)
}
