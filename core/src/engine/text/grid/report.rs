//! The answer to a query, as text and as JSON.

use std::prelude::v1::*;

use serde_json::json;

use crate::Ending;
use crate::engine::grid::Answer;
use crate::engine::text::{Status, numbers};
use crate::problems::grid::Cell;

/// A path is handed on in pieces of so many cells, since it may have millions.
const CELLS_IN_A_PIECE: usize = 4096;

/// How a [`Report`] is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// For people.
    Text,
    /// One line of JSON.
    Json,
}

/// A query and its answer.
#[derive(Clone, Copy, Debug)]
pub struct Report<'a> {
    start: Cell,
    /// The one that was reached, or else the only one.
    goal: Option<Cell>,
    answer: &'a Answer,
    has_path: bool,
}

impl<'a> Report<'a> {
    /// The report on `answer`, with its path.
    pub fn new(start: Cell, goals: &[Cell], answer: &'a Answer) -> Self {
        let reached = answer.route.as_ref().and_then(|route| route.cells.last());
        let goal = reached.or(goals.first().filter(|_| goals.len() == 1)).copied();
        Self { start, goal, answer, has_path: true }
    }

    /// The same without the cells of the path.
    #[must_use]
    pub const fn without_path(self) -> Self {
        Self { has_path: false, ..self }
    }

    /// What has come of the query.
    pub const fn status(&self) -> Status {
        Status::of(self.answer.ending, self.answer.route.is_some())
    }

    /// Hands `out` the report in pieces. It ends with a line end.
    pub fn write(&self, format: Format, out: &mut dyn FnMut(&str)) {
        let path = self.answer.route.as_ref().map(|route| route.cells.as_slice());
        match format {
            Format::Text => {
                out(&self.summary());
                if let Some(path) = path.filter(|_| self.has_path) {
                    out("\n");
                    write_cells(path, format, out);
                }
                out("\n");
            }
            Format::Json => {
                out(&self.open_record());
                match path {
                    _ if !self.has_path => {}
                    None => out(r#","path":null"#),
                    Some(path) => {
                        out(r#","path":["#);
                        write_cells(path, format, out);
                        out("]");
                    }
                }
                out("}\n");
            }
        }
    }

    fn summary(&self) -> String {
        let answer = self.answer;
        let result = match (&answer.route, answer.stopped_by) {
            (Some(route), _) => {
                let steps = numbers::counted(route.cells.len() as u64 - 1, "step");
                let doubt = if answer.is_optimal { "" } else { ", not proven the least" };
                format!("cost {} in {steps}{doubt}", rounded(route.cost))
            }
            (None, Some(limit)) => {
                format!("stopped by {limit}; no path costs under {}", rounded(answer.lower_bound))
            }
            (None, None) => "there is no path".into(),
        };
        let goal = self.goal.map_or("any goal".into(), |goal| goal.to_string());
        format!("{} to {goal}: {result} ({} expanded)", self.start, numbers::counted(answer.expanded, "cell"))
    }

    /// All keys but the path, and no closing brace.
    fn open_record(&self) -> String {
        let answer = self.answer;
        let or_null = |value: Option<String>| value.unwrap_or("null".into());
        let lower_bound = Some(answer.lower_bound).filter(|_| answer.ending != Ending::NoSolution);
        format!(
            r#"{{"status":{},"from":[{}],"to":{},"cost":{},"optimal":{},"lower_bound":{},"expanded":{},"stopped_by":{},"seconds":{}"#,
            json!(self.status()),
            self.start,
            or_null(self.goal.map(|goal| format!("[{goal}]"))),
            or_null(answer.route.as_ref().map(|route| route.cost.to_string())),
            json!(answer.route.as_ref().map(|_| answer.is_optimal)),
            or_null(lower_bound.map(|bound| bound.to_string())),
            answer.expanded,
            json!(answer.stopped_by),
            answer.seconds
        )
    }
}

/// To five decimals, as scenario files have it, or to six figures where that is more.
fn rounded(cost: f64) -> String {
    let decimals = if cost > 0.0 { (5.0 - cost.log10().floor()).max(5.0) as usize } else { 1 };
    format!("{cost:.decimals$}").trim_end_matches('0').trim_end_matches('.').into()
}

/// As `0,0 1,0` or `[0,0],[1,0]`. Through `format!` this would take longer than the search.
fn write_cells(cells: &[Cell], format: Format, out: &mut dyn FnMut(&str)) {
    const LONGEST_CELL: usize = ",[65535,65535]".len();
    let (before, after): (&[u8], &[u8]) = if format == Format::Json { (b",[", b"]") } else { (b" ", b"") };
    let before = Word::of(before);
    let after = Word::of(after);
    let mut text = std::vec![0; LONGEST_CELL * (cells.len().min(CELLS_IN_A_PIECE) + 1)];
    for (number, piece) in cells.chunks(CELLS_IN_A_PIECE).enumerate() {
        let mut end = 0;
        // Each word is written whole, and the next one overwrites what was too much.
        let mut put = |word: Word| {
            text[end..][..8].copy_from_slice(&word.bytes.to_le_bytes());
            end += word.length;
        };
        for cell in piece {
            put(before.then(Word::decimal(cell.x())).then(Word::of(b",")));
            put(Word::decimal(cell.y()).then(after));
        }
        // No separator comes before the first cell.
        out(str::from_utf8(&text[usize::from(number == 0)..end]).unwrap_or_default());
    }
}

/// Up to eight characters in a register, with the first in the lowest byte.
#[derive(Clone, Copy)]
struct Word {
    bytes: u64,
    length: usize,
}

/// The numbers below 1,000, each as three digits.
static TRIPLES: [u32; 1000] = {
    let mut triples = [0; 1000];
    let mut number = 0;
    while number < 1000 {
        triples[number as usize] =
            u32::from_le_bytes(*b"000\0") | (number / 100) | (number / 10 % 10) << 8 | (number % 10) << 16;
        number += 1;
    }
    triples
};

impl Word {
    #[inline(always)]
    fn of(text: &[u8]) -> Self {
        Self {
            bytes: text.iter().rev().fold(0, |bytes, &byte| bytes << 8 | u64::from(byte)),
            length: text.len(),
        }
    }

    #[inline(always)]
    fn decimal(number: u16) -> Self {
        let triple = |number: u16| Self { bytes: TRIPLES[usize::from(number)].into(), length: 3 };
        let without_zeros = |number: u16| {
            let zeros = usize::from(number < 100) + usize::from(number < 10);
            Self { bytes: triple(number).bytes >> (8 * zeros), length: 3 - zeros }
        };
        if number < 1000 {
            without_zeros(number)
        } else {
            without_zeros(number / 1000).then(triple(number % 1000))
        }
    }

    #[inline(always)]
    fn then(self, next: Self) -> Self {
        Self { bytes: self.bytes | next.bytes << (8 * self.length), length: self.length + next.length }
    }
}
