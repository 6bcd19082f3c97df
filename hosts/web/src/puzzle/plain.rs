//! Reads the ordinary ways to write one board. The engine's full reader, which also knows titles, labels
//! and lists, is too large for the WebAssembly module. What both accept, they read alike.

use thimble_core::problems::puzzle::Board;

type Result<T> = std::result::Result<T, String>;
type Row = Vec<u8>;

const BLANKS: [&str; 9] = ["_", "__", ".", "x", "X", "*", "-", "b", "B"];
const DIGITS: &str = "0123456789";
const LONGEST_SIDE: usize = 10;
/// An error quotes no more of a word.
const QUOTED_CHARACTERS: usize = 20;

/// What nothing between two commas, tabs or bars means.
#[derive(Clone, Copy, PartialEq)]
enum EmptyCell {
    Nothing,
    Blank,
}

pub fn board(text: &str) -> Result<Board> {
    let lines = lines(text)?;
    let rows = rows(&lines);
    let board = match arrange(&rows, EmptyCell::Nothing) {
        Ok(board) => board,
        Err(_) if is_list(&lines) => return Err("there is a board a line; give one at a time".into()),
        Err(cause) if has_mixed_separators(&lines) => return Err(cause),
        Err(cause) => arrange(&rows, EmptyCell::Blank).map_err(|_| cause)?,
    };
    // A list in brackets may be broken anywhere, so its lines need not be rows.
    let is_broken_list = has_any(text, "[({") && lines.iter().any(|line| !has_any(line, "])}"));
    let is_nested = split(text, "[({").len() > 2;
    let marks_rows = is_nested && lines.iter().any(|line| has_any(line, ";|"));
    if is_broken_list && (marks_rows || board.width() != board.height()) {
        return Err("the lines could be rows or one long list; put / between the rows".into());
    }
    Ok(board)
}

/// Then it is unclear which separators have an empty cell between them.
fn has_mixed_separators(lines: &[&str]) -> bool {
    let is_used = |separator: &&str| lines.iter().any(|line| has_any(line, separator));
    is_used(&"|") && ["\t", ",", ";"].iter().any(is_used)
}

/// Whether the first of several lines is a board, and too large a one to be a row of another.
fn is_list(lines: &[&str]) -> bool {
    let [first, _, ..] = *lines else { return false };
    arrange(&rows(&[first]), EmptyCell::Nothing).is_ok_and(|board| board.tiles().len() > 4)
}

/// The lines that are not empty or ruled, without remarks or a name such as `puzzle =`.
fn lines(text: &str) -> Result<Vec<&str>> {
    let mut lines = Vec::new();
    for line in split(text, "\n\r") {
        let mut line = split(line, "#")[0];
        let slashes = line.as_bytes().windows(2).position(|pair| pair == b"//");
        if let Some((before, remark)) = slashes.and_then(|slashes| line.split_at_checked(slashes)) {
            if words(remark).iter().filter(|word| has_any(word, DIGITS)).count() > 1 {
                return Err("// could begin a row or a remark; write / or #".into());
            }
            line = before;
        }
        if let [name, value] = split(line, "=")[..]
            && !has_any(name, DIGITS)
        {
            line = value;
        }
        if line.bytes().any(|byte| byte.is_ascii_alphanumeric()) {
            lines.push(line);
        }
    }
    Ok(lines)
}

fn rows<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut rows = Vec::new();
    for line in lines {
        rows.append(&mut split(line, "/])}"));
    }
    rows = split_groups(&rows, "|");
    rows = split_groups(&rows, ";");
    rows.retain(|row| !words(row).is_empty());
    rows
}

/// A bar or a semicolon ends a row if it parts groups of tiles. Else it stands between cells.
fn split_groups<'a>(rows: &[&'a str], separator: &str) -> Vec<&'a str> {
    let mut groups = Vec::new();
    for &row in rows {
        let mut parts = split(row, separator);
        if parts.iter().any(|part| words(part).len() > 1) {
            groups.append(&mut parts);
        } else {
            groups.push(row);
        }
    }
    groups
}

fn split<'a>(text: &'a str, separators: &str) -> Vec<&'a str> {
    text.split(|character| separators.chars().any(|separator| separator == character)).collect()
}

fn has_any(text: &str, characters: &str) -> bool {
    split(text, characters).len() > 1
}

fn words(row: &str) -> Vec<&str> {
    let mut words = split(row, " \t,;|[({\"\u{a0}\u{feff}");
    words.retain(|word| !word.is_empty());
    words
}

/// The cells of a row of a sheet, or of a table with a bar at either end.
fn cells(row: &str) -> Vec<&str> {
    let mut cells = match &split(row, "|")[..] {
        ["", within_bars @ .., ""] => within_bars.to_vec(),
        _ => split(row, "\t,;|"),
    };
    for cell in &mut cells {
        *cell = if cell.trim_ascii().is_empty() { "0" } else { cell.trim_ascii() };
    }
    cells
}

fn arrange(texts: &[&str], empty_cell: EmptyCell) -> Result<Board> {
    let is_packed = texts.iter().all(|text| words(text).len() == 1 && has_any(text, DIGITS));
    let mut rows = Vec::new();
    for text in texts {
        let cells = match empty_cell {
            EmptyCell::Blank => cells(text),
            EmptyCell::Nothing if is_packed => words(text)[0].split_inclusive(|_| true).collect(),
            EmptyCell::Nothing => words(text),
        };
        rows.push(tiles(&cells, rows.len() + 1)?);
    }
    let rows = match &rows[..] {
        [size, rest @ ..] if rest.len() > 1 && size[..] == [rest.len() as u8] => rest,
        all => all,
    };
    let (width, height) = size(rows)?;
    if !(2..=LONGEST_SIDE).contains(&width) || !(2..=LONGEST_SIDE).contains(&height) {
        return Err(format!("the board would be {width}x{height}, but each side must be from 2 to 10"));
    }
    let tiles = rows.concat();
    check_tiles(&tiles, width)?;
    Board::new(width as u8, height as u8, &tiles).map_err(|error| error.to_string())
}

fn tiles(cells: &[&str], row: usize) -> Result<Row> {
    let mut tiles = Vec::new();
    for &cell in cells {
        let number = cell.parse().ok().filter(|_| !cell.as_bytes().starts_with(b"+"));
        let Some(tile) = number.or(BLANKS.contains(&cell).then_some(0)) else {
            let word: String = cell.chars().take(QUOTED_CHARACTERS).collect();
            return Err(format!("row {row}: '{word}' is not a tile; write a number, or 0 for the blank"));
        };
        tiles.push(tile);
    }
    Ok(tiles)
}

/// The width and the height. Tiles in one row must fill a square.
fn size(rows: &[Row]) -> Result<(usize, usize)> {
    let Some(width) = rows.first().map(Vec::len) else {
        return Err("there are no tiles; write a board as \"1 2 3/4 0 6/7 5 8\"".into());
    };
    if rows.len() == 1 {
        return match width.isqrt() {
            side if side * side == width => Ok((side, side)),
            _ => Err(format!("{width} numbers make no square board; put / between the rows of any other")),
        };
    }
    match rows.iter().position(|row| row.len() != width) {
        Some(odd) => Err(format!("row {} is {} long, where row 1 is {width}", odd + 1, rows[odd].len())),
        None => Ok((width, rows.len())),
    }
}

fn check_tiles(tiles: &[u8], width: usize) -> Result<()> {
    let name = |tile: u8| if tile == 0 { "the blank (0)".into() } else { format!("tile {tile}") };
    for (cell, &tile) in tiles.iter().enumerate() {
        let fault = match usize::from(tile) {
            number if number >= tiles.len() => "is too large",
            _ if tiles[..cell].contains(&tile) => "appears twice",
            _ => continue,
        };
        let missing = (0..u8::MAX).find(|tile| !tiles.contains(tile)).unwrap_or(0);
        let row = cell / width + 1;
        return Err(format!("row {row}: {} {fault}, and {} is missing", name(tile), name(missing)));
    }
    Ok(())
}
