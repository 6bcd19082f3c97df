//! A board as the page sends it.

use crate::Result;
use crate::request::Request;

/// `MOST_SIDE` in the page's drawing.js is the same.
const MOST_SIDE: u16 = 50;
pub const BAD_END: &str = "the start and the goal must be free cells of the board";
pub const BAD_CELL: &str = "the board has an unknown cell";

pub struct Drawing<'a> {
    pub width: u16,
    pub height: u16,
    pub start: u16,
    pub goal: u16,
    /// A sign for each cell.
    pub cells: &'a [u8],
}

impl<'a> Drawing<'a> {
    pub fn read(request: &mut Request<'a>) -> Result<Self> {
        let width: u16 = request.value()?;
        let height: u16 = request.value()?;
        let start = request.value()?;
        let goal = request.value()?;
        let cells = request.word()?.as_bytes();
        if width > MOST_SIDE || height > MOST_SIDE || cells.len() != usize::from(width * height) {
            return Err("a board has from 1 to 50 cells a side, and a sign for each cell".into());
        }
        Ok(Self { width, height, start, goal, cells })
    }
}
