//! Answers as JSON and as text.

use std::prelude::v1::*;

use serde_json::Value;

use super::Fault;
use crate::engine::puzzle::Answer;
use crate::engine::text::{Status, json, numbers};
use crate::problems::puzzle::{Board, Move};

/// The keys of an answer that are null for a board that could not be read.
const KEYS: [&str; 12] = [
    "board",
    "length",
    "moves",
    "optimal",
    "lower_bound",
    "expanded",
    "generated",
    "max_queue",
    "stopped_by",
    "seconds",
    "algorithm",
    "heuristic",
];

impl Fault {
    /// In place of the answer for the board that begins on `line`.
    pub fn to_json(&self, line: usize) -> Value {
        let mut record = json::object(&[("status", &Status::Invalid), ("line", &line)]);
        json::add_nulls(&mut record, &KEYS);
        json::add(&mut record, &[("error", &self.cause.as_str())]);
        record
    }
}

impl Answer {
    /// With `text`: a stopped search that has a quick solution counts as solved.
    pub fn status(&self) -> Status {
        Status::of(self.ending, self.moves.is_some())
    }

    /// With `text`: the record of `board`, which may come from a `line` of a file.
    pub fn to_json(&self, board: &Board, line: Option<usize>) -> Value {
        let mut record = json::object(&[("status", &self.status())]);
        if let Some(line) = line {
            json::add(&mut record, &[("line", &line)]);
        }
        json::add(
            &mut record,
            &[
                ("board", &board.to_string()),
                ("length", &self.length()),
                ("moves", &self.moves.as_deref().map(letters)),
                ("optimal", &self.length().map(|_| self.is_optimal())),
                ("lower_bound", &(self.status() != Status::Unsolvable).then_some(self.lower_bound)),
                ("expanded", &self.expanded),
                ("generated", &self.generated),
                ("max_queue", &self.max_queue),
                ("stopped_by", &self.stopped_by),
                ("seconds", &self.seconds),
                ("algorithm", &self.method.map(|method| method.algorithm)),
                ("heuristic", &self.method.and_then(|method| method.heuristic)),
            ],
        );
        record
    }

    /// With `text`: one line, with the moves.
    pub fn summary(&self) -> String {
        let at_least = format!("it takes at least {}", moves(self.lower_bound as usize));
        let stop = self.stopped_by.map(|limit| format!("Stopped by {limit}"));
        match (self.moves.as_deref(), stop) {
            (Some([]), _) => "Solved in 0 moves: the board is the goal.".into(),
            (Some(path), _) if self.is_optimal() => {
                format!("Solved in {}, optimal: {}", moves(path.len()), letters(path))
            }
            (Some(path), stop) => format!(
                "{}Solved in {}, not proven optimal ({at_least}): {}",
                stop.map_or_else(String::new, |stop| stop + ". "),
                moves(path.len()),
                letters(path)
            ),
            (None, Some(stop)) => format!("{stop} with no solution; {at_least}."),
            (None, None) => {
                "Unsolvable: the board and the goal differ in parity, so no moves lead there.".into()
            }
        }
    }
}

/// As in `RDLU`.
pub fn letters(moves: &[Move]) -> String {
    moves.iter().map(|step| step.letter()).collect()
}

fn moves(count: usize) -> String {
    numbers::counted(count as u64, "move")
}
