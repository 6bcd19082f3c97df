//! Reads drawn boards.

use std::prelude::v1::*;

use crate::bitboard::Cell;
use crate::engine::game::{Session, games, open};
use crate::engine::text::cells::{self, Alphabet, Reading, Rectangle, Row, Spacing};
use crate::engine::text::{quoted, scan};
use crate::game::{Setup, Side, Sizes};
use crate::problems::gomoku::Variant;
use crate::problems::spin::{COLUMNS, ROWS};

/// What the dialogue prints around a board.
const CAPTIONS: [&str; 4] = [" moves", " wins", "game over", "your move"];
const EMPTY: &[&str] = &[".", "_", "-", "+", "·"];

#[derive(Clone, Copy)]
enum Square {
    Empty,
    Piece(Side),
}

/// A board as it was drawn, with cells numbered as its game numbers them.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawing {
    /// The columns.
    pub width: u8,
    /// The rows.
    pub height: u8,
    /// Each piece, and whose it is.
    pub pieces: Vec<(Cell, Side)>,
}

impl Drawing {
    /// The side to move, as the numbers of pieces tell it; or else those numbers.
    pub fn turn(&self) -> Result<Side, [usize; 2]> {
        let count = |side| self.pieces.iter().filter(|(_, owner)| *owner == side).count();
        match [count(Side::First), count(Side::Second)] {
            [first, second] if first == second => Ok(Side::First),
            [first, second] if first == second + 1 => Ok(Side::Second),
            counts => Err(counts),
        }
    }

    /// What `square` makes of the cells of `rectangle`. `mend` goes on a sentence about one that it does not know.
    #[inline]
    fn read(
        rectangle: Reading<Rectangle>,
        counts_upwards: bool,
        square: &dyn Fn(&str) -> Option<Square>,
        mend: &str,
    ) -> Result<Reading<Self>, String> {
        let Reading { value: rectangle, notes } = rectangle;
        let squares = rectangle.values(|cell| square(cell).ok_or(mend))?;
        let width = rectangle.width() as u8;
        let height = rectangle.rows.len() as u8;
        let mut pieces = Vec::new();
        for y in 0..height {
            let line = if counts_upwards { height - 1 - y } else { y };
            for x in 0..width {
                let index = usize::from(line) * usize::from(width) + usize::from(x);
                if let Square::Piece(side) = squares[index] {
                    pieces.push((Cell { x, y }, side));
                }
            }
        }
        Ok(Reading { value: Self { width, height, pieces }, notes })
    }
}

/// Reads a drawing of a game's board.
pub type BoardReader = Box<dyn Fn(&str) -> Result<Reading<Drawing>, String>>;

/// The reader for the game called `game`, if its positions can be drawn.
#[inline]
pub fn board_reader(game: &str) -> Option<BoardReader> {
    match game {
        "gomoku" => Some(Box::new(gomoku_board)),
        "spin" => Some(Box::new(spin_board)),
        _ => {
            let sizes = games().find(|about| about.name == game)?.size;
            let start = open(game, &Setup::default()).ok().filter(|start| start.size() != (0, 0))?;
            Some(Box::new(move |drawn| any_board(drawn, &*start, sizes)))
        }
    }
}

/// A board in the style of `game`, top row first. `X` and `O` will do for any game's pieces.
#[inline]
fn any_board(drawn: &str, game: &dyn Session, sizes: Option<Sizes>) -> Result<Reading<Drawing>, String> {
    let style = game.style();
    let [first, second] = style.pieces.map(|piece| char::from(piece).to_string());
    let [one, other] = game.side_names().map(str::to_lowercase);
    let mend = format!("is no piece; draw '.' for empty, {first} for {one} and {second} for {other}");
    let reading = read(drawn, |word| is_drawn_with(word, "XxOoRrYyBbWw._-+·"), EMPTY)?;
    let rectangle = &reading.value;
    let height = rectangle.rows.len() as u8;
    check_size((rectangle.width() as u8, height), game, sizes)?;
    check_labels(rectangle, &|line| style.rows.name(style.row_at(line, height)).to_string())?;
    let own_pieces = [&*first, &*second];
    let is_own_piece = |cell: &&str| matches!(square(cell, EMPTY, own_pieces), Some(Square::Piece(_)));
    let has_own_pieces = cells::words_in(&rectangle.rows).iter().any(is_own_piece);
    let pieces = if has_own_pieces { own_pieces } else { ["X", "O"] };
    Drawing::read(reading, style.counts_upwards, &|cell| square(cell, EMPTY, pieces), &mend)
}

/// A game without a choice of `sizes` has that of `start`.
fn check_size(size: (u8, u8), start: &dyn Session, sizes: Option<Sizes>) -> Result<(), String> {
    let allowed = match sizes {
        Some(sizes) if !sizes.contains(size) => sizes.to_string(),
        None if size != start.size() => format!("of {}x{}", start.size().0, start.size().1),
        _ => return Ok(()),
    };
    Err(format!("the board is {} wide and {} high; draw one {allowed}", size.0, size.1))
}

/// Row `a` first; `R` and `Y` are tokens, and `E` or `.` is empty.
#[inline]
fn spin_board(drawn: &str) -> Result<Reading<Drawing>, String> {
    let empty = &["E", "e", ".", "_"];
    let reading = read(drawn, |word| is_drawn_with(word, "EeRrYy._"), empty)?;
    let width = reading.value.width();
    let height = reading.value.rows.len();
    if (width, height) != (COLUMNS.into(), ROWS.into()) {
        return Err(format!("the board is {width} wide and {height} high; draw {ROWS} rows of {COLUMNS}"));
    }
    check_labels(&reading.value, &|line| char::from(b'a' + line).into())?;
    let mend = "is no piece; draw E for empty, R for red and Y for yellow";
    Drawing::read(reading, false, &|cell| square(cell, empty, ["R", "Y"]), mend)
}

/// Top row first. Red and blue are `X` and `O`, `R` and `B`, or `1` and `2` with `0` for empty; or they
/// are small and capital letters, or numbered, as a finished game prints them.
#[inline]
fn gomoku_board(drawn: &str) -> Result<Reading<Drawing>, String> {
    let drawn = &without_letter_notation(drawn);
    // Only a game that has run out of letters is numbered.
    if drawn.contains("X27") || drawn.contains("O27") {
        return by_symbols(&without_stone_numbers(drawn));
    }
    let lettered = read(drawn, |word| !is_plain_word(word), EMPTY).ok();
    let by_letters = |reading| stones(reading, &lettered_square);
    match lettered {
        Some(reading) if is_lettered(&reading.value.rows) => by_letters(reading),
        _ if is_drawn_in_digits(drawn) => by_symbols(drawn).or_else(|_| by_digits(drawn)),
        // Someone may have taken a stone off a finished game.
        Some(reading) if has(&reading.value.rows, "aA") && !has(&reading.value.rows, "XxOo") => {
            by_symbols(drawn).or_else(|_| by_letters(reading))
        }
        _ => by_symbols(drawn),
    }
}

/// A large board is printed with a second set of labels: letters above, and rows from 1 on the right.
/// They are left out if they are all there, and agree with the numbers on the left.
#[inline]
fn without_letter_notation(drawn: &str) -> String {
    let mut lines = Vec::new();
    for (_, line) in scan::lines(drawn) {
        lines.push(line);
    }
    let is_letters = |line: &&str| line.trim().to_lowercase().starts_with("a  b");
    let Some(header) = lines.iter().position(is_letters) else { return drawn.into() };
    let mut reaches_last_row = false;
    for line in lines[header + 1..].iter_mut().filter(|line| !line.trim().is_empty()) {
        let Some((y, rest)) = without_right_label(line) else { break };
        *line = rest;
        reaches_last_row = y == 0;
    }
    lines[header] = "";
    if reaches_last_row { lines.join("\n") } else { drawn.into() }
}

/// The number that `line` begins with, and the line without the next number, if it ends with that.
fn without_right_label(line: &str) -> Option<(u8, &str)> {
    let y: u8 = line.split_whitespace().next()?.parse().ok()?;
    let (rest, label) = line.trim_end().rsplit_once(' ')?;
    (label.parse() == Ok(u16::from(y) + 1)).then_some((y, rest))
}

/// `X12` as `X`.
fn without_stone_numbers(drawn: &str) -> String {
    let mut plain = String::new();
    for character in drawn.chars() {
        if !(character.is_ascii_digit() && plain.ends_with(['X', 'O'])) {
            plain.push(character);
        }
    }
    plain
}

#[inline]
fn lettered_square(cell: &str) -> Option<Square> {
    match cell.as_bytes() {
        [b'a'..=b'z'] => Some(Square::Piece(Side::First)),
        [b'A'..=b'Z'] => Some(Square::Piece(Side::Second)),
        _ => square(cell, EMPTY, ["a", "A"]),
    }
}

#[inline]
fn by_digits(drawn: &str) -> Result<Reading<Drawing>, String> {
    let reading = read(drawn, |word| is_drawn_with(word, "012"), &["0"])?;
    stones(reading, &|cell| square(cell, &["0"], ["1", "2"]))
}

#[inline]
fn by_symbols(drawn: &str) -> Result<Reading<Drawing>, String> {
    let reading = read(drawn, |word| is_drawn_with(word, "XxOoRrBb._-+·"), EMPTY)?;
    let first = cells::words_in(&reading.value.rows).into_iter().find(|cell| scan::has_letter(cell));
    let pieces = if first.is_some_and(|cell| "RrBb".contains(cell)) { ["R", "B"] } else { ["X", "O"] };
    stones(reading, &|cell| square(cell, EMPTY, pieces))
}

#[inline]
fn stones(
    reading: Reading<Rectangle>,
    square: &dyn Fn(&str) -> Option<Square>,
) -> Result<Reading<Drawing>, String> {
    let height = reading.value.rows.len() as u8;
    let check_from =
        |bottom: u8| check_labels(&reading.value, &|line| (bottom + height - 1 - line).to_string());
    check_from(1).or_else(|_| check_from(0))?;
    let mend = "is no piece; draw '.' for empty, X for red and O for blue, and begin a title with #";
    Drawing::read(reading, true, square, mend)
}

/// The rectangle in `drawn`, without the lines of a dialogue.
fn read(
    drawn: &str,
    is_cell: fn(&str) -> bool,
    empty_marks: &'static [&str],
) -> Result<Reading<Rectangle>, String> {
    let mut board = String::new();
    for (_, line) in scan::lines(drawn) {
        let lower_case = line.to_lowercase();
        if !CAPTIONS.iter().any(|words| lower_case.contains(words)) {
            board += line;
        }
        board.push('\n');
    }
    let alphabet = Alphabet {
        noun: "cell",
        is_cell,
        spacing: Spacing::Free,
        empty_marks,
        longest_side: Variant::MAX_SIDE.into(),
    };
    cells::rectangle(&board, &alphabet)
}

/// What stands on a square, if `cell` is one of `empty` or `pieces`.
#[inline]
fn square(cell: &str, empty: &[&str], pieces: [&str; 2]) -> Option<Square> {
    if cell.is_empty() || empty.contains(&cell) {
        return Some(Square::Empty);
    }
    let [is_first, is_second] = pieces.map(|piece| piece.eq_ignore_ascii_case(cell));
    (is_first || is_second).then_some(Square::Piece(if is_first { Side::First } else { Side::Second }))
}

/// Whether `word` is a run of `symbols`, perhaps with a slip in it.
#[inline]
fn is_drawn_with(word: &str, symbols: &str) -> bool {
    let known = word.chars().filter(|&c| symbols.contains(c)).count();
    let length = word.chars().count();
    known > 0 && (known == length || length > 1 && 2 * known >= length && !is_plain_word(word))
}

/// Whether `word` is written as in a sentence, or is a number.
#[inline]
fn is_plain_word(word: &str) -> bool {
    let letters = word.trim_end_matches([':', '!', '?']);
    let is_text = letters.len() > 1 && letters.chars().all(char::is_alphabetic);
    is_text || word.chars().all(|c| c.is_ascii_digit())
}

/// Whether one of `letters` stands in `rows`.
fn has(rows: &[Row], letters: &str) -> bool {
    cells::words_in(rows).iter().any(|cell| letters.contains(cell))
}

/// Whether each side's stones are letters from `a` with none left out, and no row only counts the columns.
#[inline]
fn is_lettered(rows: &[Row]) -> bool {
    let is_used = |letter: u8| has(rows, char::from(letter).encode_utf8(&mut [0]));
    let has_no_gap = |a: u8| (a + 1..a + 26).all(|letter| !is_used(letter) || is_used(letter - 1));
    let is_header = |(row, others): (&Row, &[Row])| {
        let other_side = if row.filled().next() == Some("a") { "A" } else { "a" };
        cells::counts_up(&mut row.filled()) && !has(others, other_side)
    };
    let has_header = rows.split_first().is_some_and(is_header) || rows.split_last().is_some_and(is_header);
    has(rows, "aA") && has_no_gap(b'a') && has_no_gap(b'A') && !has_header
}

/// Whether `0` seems to be the mark of an empty square.
fn is_drawn_in_digits(drawn: &str) -> bool {
    scan::count(drawn, &['0']) > scan::count(drawn, &['.', '_', '·', 'X', 'O'])
}

/// `name` is the label that the row on a line should have, from line 0.
fn check_labels(rectangle: &Rectangle, name: &dyn Fn(u8) -> String) -> Result<(), String> {
    for (index, label) in rectangle.labels.iter().enumerate() {
        let expected = name(index as u8);
        if !label.eq_ignore_ascii_case(&expected) {
            return Err(format!(
                "line {}: this row is labelled {}, but is row {expected}; reorder the rows, or remove the labels",
                rectangle.rows[index].line,
                quoted(label)
            ));
        }
    }
    Ok(())
}
