//! Which tables a file of the cache holds, as its name tells: `puzzle-4x4-15-large.tables`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::problems::puzzle::{Board, Error, Move, TablePlan, TableSize};

/// The pattern databases that one file of the cache holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableFile {
    /// The board's columns.
    pub width: u8,
    /// The board's rows.
    pub height: u8,
    /// The cell of the goal's blank. Goals share a file if a turn or a mirror takes their blank there.
    pub(crate) blank: u8,
    /// How many tiles a pattern has.
    pub size: TableSize,
}

impl TableFile {
    /// The file that would hold the tables for `goal`.
    pub fn for_goal(goal: &Board, size: TableSize) -> Self {
        Self { width: goal.width(), height: goal.height(), blank: TablePlan::blank_for(goal), size }
    }

    /// Its name in the cache folder.
    pub fn name(&self) -> String {
        format!("puzzle-{}x{}-{}-{}.tables", self.width, self.height, self.blank, self.kind())
    }

    /// `standard` or `large`.
    pub const fn kind(&self) -> &'static str {
        match self.size {
            TableSize::Standard => "standard",
            TableSize::Large => "large",
        }
    }

    /// What its tables take to build; an error if there are no such tables.
    pub fn plan(&self) -> Result<TablePlan, Error> {
        TablePlan::new(&self.goal()?, self.size)
    }

    #[inline]
    pub(super) fn named(name: &str) -> Option<Self> {
        let parts: Vec<&str> = name.split(['-', '.']).collect();
        let ["puzzle", sides, blank, kind, "tables"] = parts[..] else { return None };
        let (width, height) = sides.split_once('x')?;
        let file = Self {
            width: width.parse().ok()?,
            height: height.parse().ok()?,
            blank: blank.parse().ok()?,
            size: if kind == "large" { TableSize::Large } else { TableSize::Standard },
        };
        let is_board = Board::blank_first(file.width, file.height).is_ok();
        (is_board && file.name() == name).then_some(file)
    }

    /// One of the goals that these tables serve.
    pub(super) fn goal(&self) -> Result<Board, Error> {
        let mut goal = Board::blank_first(self.width, self.height)?;
        for _ in 0..self.blank / self.width {
            goal.slide(Move::Down)?;
        }
        for _ in 0..self.blank % self.width {
            goal.slide(Move::Right)?;
        }
        Ok(goal)
    }
}

/// As in "the standard 4x4 tables".
impl fmt::Display for TableFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} {}x{} tables", self.kind(), self.width, self.height)
    }
}
