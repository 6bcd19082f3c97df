//! Reads drawn boards.

mod gomoku;

use std::prelude::v1::*;

use crate::bitboard::Cell;
use crate::engine::game::{Session, games, open};
use crate::engine::text::cells::{self, Alphabet, Reading, Rectangle, Spacing};
use crate::engine::text::{quoted, scan};
use crate::game::{Setup, Side, Sizes};
use crate::problems::gomoku::Variant;
use crate::problems::spin::{COLUMNS, ROWS};

/// What the dialogue prints around a board.
const CAPTIONS: [&str; 4] = [" moves", " wins", "game over", "your move"];
const EMPTY: &[&str] = &[".", "_", "-", "+", "·"];

/// One way to draw the squares.
#[derive(Clone, Copy)]
struct Marks {
    is_cell: fn(&str) -> bool,
    empty: &'static [&'static str],
    pieces: [&'static str; 2],
}

const LETTERS: Marks =
    Marks { is_cell: |word| is_drawn_with(word, "XxOoRrYyBbWw._-+·"), empty: EMPTY, pieces: ["X", "O"] };
const SPIN_LETTERS: Marks = Marks {
    is_cell: |word| is_drawn_with(word, "EeRrYy._"),
    empty: &["E", "e", ".", "_"],
    pieces: ["R", "Y"],
};
const DIGITS: Marks = Marks { is_cell: |word| is_drawn_with(word, "012"), empty: &["0"], pieces: ["1", "2"] };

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

/// A drawing with its notes, or why the text is none.
type DrawingRead = Result<Reading<Drawing>, String>;

/// Reads a drawing of a game's board.
pub type BoardReader = Box<dyn Fn(&str) -> Result<Reading<Drawing>, String>>;

/// The reader for the game called `game`, if its positions can be drawn.
#[inline]
pub fn board_reader(game: &str) -> Option<BoardReader> {
    match game {
        "gomoku" => Some(Box::new(gomoku::board)),
        "spin" => Some(Box::new(|drawn| in_letters_or_digits(drawn, SPIN_LETTERS, &spin_board))),
        _ => {
            let sizes = games().find(|about| about.name == game)?.size;
            let start = open(game, &Setup::default()).ok().filter(|start| start.size() != (0, 0))?;
            Some(Box::new(move |drawn| {
                in_letters_or_digits(drawn, LETTERS, &|drawn, marks| any_board(drawn, marks, &*start, sizes))
            }))
        }
    }
}

/// What `board` reads in `letters`; or else in digits, if `drawn` looks so.
#[inline]
fn in_letters_or_digits(
    drawn: &str,
    letters: Marks,
    board: &dyn Fn(&str, Marks) -> DrawingRead,
) -> DrawingRead {
    match board(drawn, letters) {
        Err(_) if is_drawn_in_digits(drawn) => board(drawn, DIGITS),
        reading => reading,
    }
}

/// A board in the style of `game`, top row first. The pieces are its own, or those of `marks`.
#[inline]
fn any_board(drawn: &str, marks: Marks, game: &dyn Session, sizes: Option<Sizes>) -> DrawingRead {
    let style = game.style();
    let [first, second] = style.pieces.map(|piece| char::from(piece).to_string());
    let [one, other] = game.side_names().map(str::to_lowercase);
    let mend = format!("is no piece; draw '.' for empty, {first} for {one} and {second} for {other}");
    let reading = read(drawn, marks.is_cell, marks.empty)?;
    let rectangle = &reading.value;
    let height = rectangle.rows.len() as u8;
    check_size((rectangle.width() as u8, height), game, sizes)?;
    check_labels(rectangle, &|line| style.rows.name(style.row_at(line, height)).to_string())?;
    let own_pieces = [&*first, &*second];
    let is_own_piece = |cell: &&str| matches!(square(cell, EMPTY, own_pieces), Some(Square::Piece(_)));
    let has_own_pieces = cells::words_in(&rectangle.rows).iter().any(is_own_piece);
    let pieces = if has_own_pieces { own_pieces } else { marks.pieces };
    Drawing::read(reading, style.counts_upwards, &|cell| square(cell, marks.empty, pieces), &mend)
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

/// Row `a` first.
#[inline]
fn spin_board(drawn: &str, marks: Marks) -> DrawingRead {
    let reading = read(drawn, marks.is_cell, marks.empty)?;
    let width = reading.value.width();
    let height = reading.value.rows.len();
    if (width, height) != (COLUMNS.into(), ROWS.into()) {
        return Err(format!("the board is {width} wide and {height} high; draw {ROWS} rows of {COLUMNS}"));
    }
    check_labels(&reading.value, &|line| char::from(b'a' + line).into())?;
    let mend = "is no piece; draw E for empty, R for red and Y for yellow";
    Drawing::read(reading, false, &|cell| square(cell, marks.empty, marks.pieces), mend)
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
