//! Maps of square cells, their scenarios, and the paths found on them.

mod draw;
mod maze;
mod moving_ai;
mod picture;
mod report;
mod scenario;
mod sheet;
mod spacing;
mod table;

use std::borrow::Cow;
use std::prelude::v1::*;

pub use draw::{Mark, Picture};
pub use report::{Format, Report};
pub use scenario::{Entry, scenario};
pub use table::Wall;

use super::{Reading, decode};
use crate::engine::grid::Ground;
use crate::problems::grid::{Cell, Error, MAX_SIDE, Ways};

/// What a map's file says.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MapFile {
    /// Its cells.
    pub ground: Ground,
    /// Eight if it says `type octile`, and else four.
    pub ways: Ways,
    /// The cells marked as the start.
    pub starts: Vec<Cell>,
    /// The cells marked as a goal.
    pub goals: Vec<Cell>,
}

impl MapFile {
    fn of(ground: Ground) -> Self {
        Self { ground, ways: Ways::Four, starts: Vec::new(), goals: Vec::new() }
    }

    /// Whether a path can begin or end in `cell`. The error calls it by its `role`, such as "the start".
    pub fn check(&self, role: &str, cell: Cell) -> Result<(), String> {
        let land = self.ground.land();
        self.ground.check(cell).map_err(|error| match error {
            Error::OffMap(_) => {
                let last = Cell::new(land.width() - 1, land.height() - 1);
                format!("{role} {cell} is off the map, whose cells x,y go from 0,0 to {last}")
            }
            _ => format!("{role} {cell} is a wall; a cell is x,y, the column and then the row, from 0"),
        })
    }
}

/// Reads a Moving AI map, a drawn maze, a table of costs, or a PNG or PGM picture, whichever `bytes` are.
/// A table of only 0s and 1s needs `wall`.
pub fn read(bytes: &[u8], wall: Option<Wall>) -> Result<Reading<MapFile>, String> {
    let plain = |value| Reading { value, notes: Vec::new() };
    let reading = match picture::read(bytes) {
        Some(picture) => plain(MapFile::of(Ground::of_bits(picture?))),
        None => match text(bytes)? {
            text if text.trim().is_empty() => return Err("it is empty; give a map".into()),
            text if moving_ai::has_header(&text) => moving_ai::read(&text)?,
            text if table::is_table(&text) => return table::read(&text, wall),
            text if sheet::is_sheet(&text) => sheet::read(&text)?,
            text => maze::read(&text)?,
        },
    };
    match wall {
        Some(_) => Err("--wall is for a table of numbers, and this map is none; leave it out".into()),
        None => Ok(reading),
    }
}

/// Most maps need no decoding, which would take a tenth of a scenario's time, and a copy.
#[inline(never)]
fn text(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    let is_plain =
        bytes.iter().fold(true, |so_far, &byte| so_far & ((b' '..=b'~').contains(&byte) | (byte == b'\n')));
    match str::from_utf8(bytes) {
        Ok(text) if is_plain => Ok(text.into()),
        _ => decode(bytes).map(Cow::from),
    }
}

/// About the most memory that [`read`] takes for `bytes`. A table's cells are kept as text and as numbers.
pub fn bytes_to_read(bytes: &[u8]) -> u64 {
    let beginning = String::from_utf8_lossy(&bytes[..bytes.len().min(1 << 12)]);
    let is_plain_text = !picture::is_picture(bytes) && !moving_ai::has_header(&beginning);
    let is_table = is_plain_text && (table::is_table(&beginning) || sheet::is_sheet(&beginning));
    bytes.len() as u64 * if is_table { 12 } else { 2 }
}

/// A map's width and height, if they are within the limit.
fn sides(width: usize, height: usize) -> Result<(u16, u16), String> {
    let side = |cells| u16::try_from(cells).ok().filter(|side| (1..=MAX_SIDE).contains(side));
    side(width).zip(side(height)).ok_or_else(|| format!("the map is {width} x {height}, but {}", Error::Size))
}
