//! A file of queries.

use std::prelude::v1::*;

use super::MapFile;
use crate::engine::text::{cells, quoted, scan};
use crate::problems::grid::Cell;

/// A line of a scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its number, from 1.
    pub line: usize,
    /// Its start and its goal, or what is wrong with it.
    pub ends: Result<[Cell; 2], String>,
}

/// Reads the queries for `map`, one a line: as in Moving AI's .scen files, or just the x and y of the start
/// and of the goal. It skips blank lines, those that begin with `#`, and `version` lines.
pub fn scenario(text: &str, map: &MapFile) -> Result<Vec<Entry>, String> {
    let is_skipped = |line: &str| {
        let is_version = line.get(..7).is_some_and(|word| word.eq_ignore_ascii_case("version"));
        line.trim_matches([',', ';', '\t', ' ']).is_empty() || line.starts_with('#') || is_version
    };
    let mut entries = Vec::new();
    for (line, text) in scan::filled_lines(text) {
        if !is_skipped(text) {
            entries.push(Entry { line, ends: ends(text, map) });
        }
    }
    if entries.is_empty() {
        return Err("it has no query; write the x and y of a start and of a goal on each line".into());
    }
    Ok(entries)
}

fn fields(line: &str) -> Vec<&str> {
    let mut words = Vec::with_capacity(9);
    for word in line.split_whitespace() {
        words.push(word);
    }
    if words.len() >= 9 {
        return words;
    }
    // Where semicolons part the fields, a comma may be the cost's decimal mark.
    let has_semicolons = line.contains(';') && scan::count(line, &[';']) >= 8;
    words.clear();
    let is_gap =
        |c| matches!(c, ';' | ' ' | '\t' | '(' | ')' | '[' | ']' | '"') || c == ',' && !has_semicolons;
    for word in line.split(is_gap) {
        if !word.is_empty() {
            words.push(word);
        }
    }
    words
}

#[inline(never)]
fn ends(line: &str, map: &MapFile) -> Result<[Cell; 2], String> {
    let whole = |field: &str| {
        cells::whole(field).ok_or_else(|| format!("{} is not a whole number from 0", quoted(field)))
    };
    let [x, y, to_x, to_y] = match fields(line)[..] {
        [x, y, to_x, to_y] => [x, y, to_x, to_y],
        // The map's name may have spaces in it.
        [_bucket, _name, .., width, height, x, y, to_x, to_y, _cost] => {
            let land = map.ground.land();
            if [whole(width)?, whole(height)?] != [land.width(), land.height()].map(u32::from) {
                return Err(format!(
                    "it is for a map of {width} x {height}, but this one is {} x {}",
                    land.width(),
                    land.height()
                ));
            }
            [x, y, to_x, to_y]
        }
        _ => {
            return Err(format!(
                "{} is no query; write the x and y of the start and of the goal, or the nine fields of a .scen file",
                quoted(line)
            ));
        }
    };
    let cell = |role: &str, x, y| {
        let (Ok(x), Ok(y)) = (whole(x)?.try_into(), whole(y)?.try_into()) else {
            return Err(format!("{role} {x},{y} is off the map"));
        };
        map.check(role, Cell::new(x, y)).map(|()| Cell::new(x, y))
    };
    Ok([cell("the start", x, y)?, cell("the goal", to_x, to_y)?])
}
