//! The .map files of the Moving AI benchmarks.

use std::prelude::v1::*;

use super::{MapFile, sides};
use crate::engine::grid::Ground;
use crate::engine::text::{Reading, numbers, quoted, scan};
use crate::problems::grid::{BitMap, Error, Ways};

/// The word that begins a line of the header, in lower case, and the rest.
fn setting(line: &str) -> (String, &str) {
    let (name, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (name[..name.floor_char_boundary(8)].to_ascii_lowercase(), value.trim())
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#')
}

#[inline(never)]
pub fn has_header(text: &str) -> bool {
    let is_type = |(name, value): (String, &str)| name == "type" && value.eq_ignore_ascii_case("octile");
    let is_side =
        |(name, value): (String, &str)| (name == "height" || name == "width") && value.parse::<u64>().is_ok();
    scan::filled_lines(text).take(10).any(|(_, line)| is_type(setting(line)) || is_side(setting(line)))
}

struct Header {
    width: u16,
    height: u16,
    ways: Ways,
}

#[inline(never)]
fn header(lines: &mut scan::Numbered) -> Result<Header, String> {
    let mut width = None;
    let mut height = None;
    let mut ways = Ways::Four;
    for (number, line) in lines.filter(|(_, line)| !is_comment(line)) {
        let (name, value) = setting(line);
        let side = || {
            value
                .parse()
                .map_err(|_| format!("line {number}: the {name} is {}; give a whole number", quoted(value)))
        };
        match name.as_str() {
            "type" if value.eq_ignore_ascii_case("octile") => ways = Ways::Eight,
            "type" => ways = Ways::Four,
            "width" => width = Some(side()?),
            "height" => height = Some(side()?),
            "map" => {
                let missing = |name| format!("line {number}: the header ends without a line `{name} N`");
                let (width, height) =
                    sides(width.ok_or(missing("width"))?, height.ok_or(missing("height"))?)?;
                return Ok(Header { width, height, ways });
            }
            _ => {
                return Err(format!(
                    "line {number}: expected type, height, width or map, not {}",
                    quoted(line)
                ));
            }
        }
    }
    Err("the header has no line `map`, after which the rows begin".into())
}

// These three have no branches, so that they compile to vector instructions.
fn is_land(cell: u8) -> bool {
    (cell == b'.') | (cell == b'G') | (cell == b'S')
}

fn is_water(cell: u8) -> bool {
    cell == b'W'
}

fn is_known(cell: u8) -> bool {
    is_land(cell) | is_water(cell) | (cell == b'@') | (cell == b'O') | (cell == b'T')
}

fn check_row(number: usize, row: &str, width: u16) -> Result<(), String> {
    if !row.bytes().fold(true, |so_far, cell| so_far & is_known(cell))
        && let Some((column, odd)) =
            row.char_indices().find(|&(_, cell)| !cell.is_ascii() || !is_known(cell as u8))
    {
        return Err(format!(
            "line {number}, column {}: {} is no cell; . G and S are free, @ O and T are walls, and W is water",
            column + 1,
            quoted(&odd.to_string())
        ));
    }
    if row.len() != usize::from(width) {
        let cells = numbers::counted(row.len() as u64, "cell");
        return Err(format!("line {number}: the row has {cells}, but the width is {width}; make them alike"));
    }
    Ok(())
}

#[inline(never)]
pub fn read(text: &str) -> Result<Reading<MapFile>, String> {
    let mut lines = scan::filled_lines(text);
    let Header { width, height, ways } = header(&mut lines)?;
    let mut rows = Vec::new();
    for (number, row) in lines {
        if rows.len() == usize::from(height) {
            return Err(format!("line {number}: there are more rows than the height, {height}"));
        }
        check_row(number, row, width)?;
        rows.push(row.as_bytes());
    }
    if rows.len() < usize::from(height) {
        let found = numbers::counted(rows.len() as u64, "row");
        return Err(format!("the height is {height}, but the map ends after {found}; is it cut short?"));
    }
    let ground = layer(&rows, is_land).and_then(|land| match rows.iter().any(|row| row.contains(&b'W')) {
        true => Ground::with_water(land, layer(&rows, is_water)?),
        false => Ok(Ground::of_bits(land)),
    });
    let value = MapFile { ways, ..MapFile::of(ground.map_err(|error| error.to_string())?) };
    Ok(Reading { value, notes: Vec::new() })
}

fn layer(rows: &[&[u8]], is_free: impl Fn(u8) -> bool) -> Result<BitMap<Vec<u64>>, Error> {
    BitMap::from_rows(rows[0].len() as u16, rows.len() as u16, &mut |y, free| {
        for (free, &cell) in free.iter_mut().zip(rows[usize::from(y)]) {
            *free = is_free(cell);
        }
    })
}
