//! Answers as JSON and as text.

use std::prelude::v1::*;

use serde_json::{Value, json};

use super::Fault;
use crate::engine::puzzle::Answer;
use crate::engine::text::{Status, numbers};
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
        let mut record = json!({"status": Status::Invalid, "line": line});
        for key in KEYS {
            record[key] = Value::Null;
        }
        record["error"] = self.cause.as_str().into();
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
        let mut record = json!({"status": self.status()});
        if let Some(line) = line {
            record["line"] = line.into();
        }
        record["board"] = board.to_string().into();
        record["length"] = self.length().into();
        record["moves"] = self.moves.as_deref().map(letters).into();
        record["optimal"] = self.length().map(|_| self.is_optimal()).into();
        record["lower_bound"] = (self.status() != Status::Unsolvable).then_some(self.lower_bound).into();
        record["expanded"] = self.expanded.into();
        record["generated"] = self.generated.into();
        record["max_queue"] = self.max_queue.into();
        record["stopped_by"] = json!(self.stopped_by);
        record["seconds"] = self.seconds.into();
        record["algorithm"] = json!(self.method.map(|method| method.algorithm));
        record["heuristic"] = json!(self.method.and_then(|method| method.heuristic));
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

/// A row a line, as `[1, 2, 3]`.
pub fn rows(board: &Board) -> String {
    board.tiles().chunks(board.width().into()).map(|row| format!("{row:?}")).collect::<Vec<_>>().join("\n")
}

/// The board at the start and after every move.
pub fn steps(board: &Board, moves: &[Move]) -> String {
    let mut text = format!("\nStart\n{}", rows(board));
    let mut board = board.clone();
    for (number, &step) in (1..).zip(moves) {
        if board.slide(step).is_ok() {
            text += &format!("\n\n{number}. {step:?}\n{}", rows(&board));
        }
    }
    text
}
