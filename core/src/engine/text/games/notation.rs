//! Reads sides, lists of moves and drawn boards.

use std::prelude::v1::*;

use crate::bitboard::Cell;
use crate::engine::game::Session;
use crate::engine::text;
use crate::game::{MoveError, Side};
use crate::problems::gomoku::MAX_SIDE;
use crate::problems::spin::{COLUMNS, ROWS};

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
}

/// Reads a drawing of a game's board.
pub type BoardReader = fn(&str) -> Result<Drawing, String>;

/// The reader for the game called `game`, if its positions can be drawn.
pub fn board_reader(game: &str) -> Option<BoardReader> {
    match game {
        "gomoku" => Some(gomoku_board),
        "spin" => Some(spin_board),
        _ => None,
    }
}

/// Reads a side's name, its initial if that is clear, or `first` or `second`.
pub fn side(side_names: [&str; 2], name: &str) -> Result<Side, String> {
    let [first, second] = side_names.map(str::to_lowercase);
    let typed = name.trim().to_lowercase();
    let is_initial_of = |side: &str| typed.chars().eq(side.chars().take(1));
    let means = |own: &str, other: &str| typed == own || is_initial_of(own) && !is_initial_of(other);
    if typed == "first" || means(&first, &second) {
        Ok(Side::First)
    } else if typed == "second" || means(&second, &first) {
        Ok(Side::Second)
    } else {
        Err(format!("{} is not a side; give {first} or {second}", text::quoted(name)))
    }
}

/// Makes the move that `name` stands for. An error has the cause and the mend.
pub fn play(session: &mut dyn Session, name: &str) -> Result<(), String> {
    let Err(error) = session.play(name) else { return Ok(()) };
    let mut mend = String::new();
    match error {
        MoveError::Occupied => mend += "choose an empty one",
        MoveError::GameOver => mend += "leave it out",
        _ => session.move_help(&mut |words| mend += words),
    }
    Err(format!("{}: {error}; {mend}", text::quoted(name)))
}

/// Makes the moves of a list, up to the first that is refused.
pub fn play_all(session: &mut dyn Session, list: &str) -> Result<(), String> {
    for (name, number) in move_names(list, session.style().has_comma_in_moves).iter().zip(1..) {
        play(session, name).map_err(|cause| format!("move {number}, {cause}"))?;
    }
    Ok(())
}

/// The names in a list of moves, which may also be a JSON array.
pub fn move_names(list: &str, comma_in_moves: bool) -> Vec<String> {
    let mut list = text::tidy(list).split_whitespace().collect::<Vec<_>>().join(" ");
    for (dressed, plain) in
        [(" ,", ","), (", ", ","), ("( ", "("), (" )", ")"), ("),", ") "), ("],", "] "), ("\",", "\" ")]
    {
        list = list.replace(dressed, plain);
    }
    let separates = |c: char| " ;[]\"".contains(c) || c == ',' && !comma_in_moves;
    list.split(separates).filter(|name| !name.is_empty()).map(String::from).collect()
}

/// Top row first; `.` is empty. Red and blue are `X` and `O`, `R` and `B`, or small and capital
/// letters from `a`, as a finished game prints them.
fn gomoku_board(drawn: &str) -> Result<Drawing, String> {
    let rows = rows(drawn, |line| line.split_at(line.find(|c: char| !c.is_ascii_digit()).unwrap_or(0)))?;
    let width = rows[0].cells.len();
    let height = rows.len();
    if width.max(height) > MAX_SIDE.into() {
        return Err(format!("the board is {width}x{height}; the limit is {MAX_SIDE}x{MAX_SIDE}"));
    }
    let letters: Vec<char> =
        rows.iter().flat_map(|row| &row.cells).copied().filter(|c| c.is_alphabetic()).collect();
    let is_lettered = letters.iter().any(|c| c.eq_ignore_ascii_case(&'a'));
    let [red, blue] =
        if letters.first().is_some_and(|&c| "rRbB".contains(c)) { ['r', 'b'] } else { ['x', 'o'] };
    let side = |c: char| match c {
        '.' | '_' | '-' | '+' | '·' => Ok(None),
        'a'..='z' if is_lettered => Ok(Some(Side::First)),
        'A'..='Z' if is_lettered => Ok(Some(Side::Second)),
        _ if c.eq_ignore_ascii_case(&red) => Ok(Some(Side::First)),
        _ if c.eq_ignore_ascii_case(&blue) => Ok(Some(Side::Second)),
        _ => Err("draw '.' for empty, X for red and O for blue"),
    };
    let upwards = |row| (height - 1 - row) as u8;
    drawing(&rows, upwards, |y| y.to_string(), side)
}

/// Row `a` first; `R` and `Y` are tokens, and `E` or `.` is empty.
fn spin_board(drawn: &str) -> Result<Drawing, String> {
    let rows = rows(drawn, |line| {
        let is_labelled = line.starts_with(|c: char| c.is_ascii_alphabetic())
            && line.chars().filter(|&c| !is_spacer(c)).count() == usize::from(COLUMNS) + 1
            && line[1..].starts_with(is_spacer);
        line.split_at(is_labelled.into())
    })?;
    let width = rows[0].cells.len();
    let height = rows.len();
    if (width, height) != (COLUMNS.into(), ROWS.into()) {
        return Err(format!("the board is {width} wide and {height} high; draw {ROWS} rows of {COLUMNS}"));
    }
    let side = |c: char| match c.to_ascii_uppercase() {
        'E' | '.' | '_' => Ok(None),
        'R' => Ok(Some(Side::First)),
        'Y' => Ok(Some(Side::Second)),
        _ => Err("draw E for empty, R for red and Y for yellow"),
    };
    drawing(&rows, |row| row as u8, |y| char::from(b'a' + y).into(), side)
}

struct Row<'a> {
    label: &'a str,
    cells: Vec<char>,
}

fn is_spacer(c: char) -> bool {
    c.is_whitespace() || "|,;\"".contains(c)
}

/// At least one row, all equally long, without the frame, column numbers, comments and the lines of a dialogue.
fn rows<'a>(drawn: &'a str, split_label: fn(&'a str) -> (&'a str, &'a str)) -> Result<Vec<Row<'a>>, String> {
    let is_caption = |line: &str| {
        let line = line.to_lowercase();
        line.starts_with("```")
            || line.starts_with("sep=")
            || [" moves", " wins", "game over", "your move"].iter().any(|words| line.contains(words))
    };
    let is_frame = |line: &str| {
        line.chars().all(|c| c.is_ascii_digit() || is_spacer(c))
            || line.starts_with("+-") && line.ends_with("-+") && line.chars().all(|c| "+-".contains(c))
    };
    let lines =
        drawn.lines().map(|line| line.split('#').next().unwrap_or_default()).filter(|line| !is_caption(line));
    let lines = lines.flat_map(|line| line.split('/')).map(str::trim).filter(|line| !is_frame(line));
    let row = |(label, rest): (&'a str, &str)| Row {
        label,
        cells: rest.chars().filter(|&c| !is_spacer(c)).collect(),
    };
    let rows: Vec<Row> = lines.map(split_label).map(row).collect();
    let Some(width) = rows.first().map(|row| row.cells.len()) else {
        return Err("there is no row of cells; draw the board as the game prints it, or a row a line".into());
    };
    match rows.iter().zip(1..).find(|(row, _)| row.cells.len() != width) {
        None => Ok(rows),
        Some((row, number)) => Err(format!(
            "row {number} from the top has {} cells, but the first, {}, has {width}; make them equal, \
             or begin a title with '#'",
            row.cells.len(),
            text::quoted(&String::from_iter(&rows[0].cells))
        )),
    }
}

fn drawing(
    rows: &[Row],
    y_of: impl Fn(usize) -> u8,
    label_of: impl Fn(u8) -> String,
    side_of: impl Fn(char) -> Result<Option<Side>, &'static str>,
) -> Result<Drawing, String> {
    let width = rows[0].cells.len();
    let mut pieces = Vec::new();
    for (index, Row { label, cells }) in rows.iter().enumerate() {
        let y = y_of(index);
        let place = format!("row {} from the top", index + 1);
        if !label.is_empty() && !label.eq_ignore_ascii_case(&label_of(y)) {
            return Err(format!(
                "{place} is labelled {}, but is row {}; reorder the rows",
                text::quoted(label),
                label_of(y)
            ));
        }
        for (x, &symbol) in (0..).zip(cells) {
            let side = side_of(symbol).map_err(|mend| {
                format!("{place}: {} is no piece; {mend}", text::quoted(&symbol.to_string()))
            })?;
            pieces.extend(side.map(|side| (Cell { x, y }, side)));
        }
    }
    Ok(Drawing { width: width as u8, height: rows.len() as u8, pieces })
}
