//! The moves of a sliding puzzle.

use std::iter::Take;
use std::prelude::v1::*;

use serde_json::Value;

use super::claim::{Claim, denies_solution, items, stray};
use super::verdict::{Reference, Replay, Verdict};
use crate::engine::puzzle::{Answer, Task};
use crate::engine::text::numbers::counted;
use crate::engine::text::scan::{self, Numbered, filled_lines};
use crate::problems::puzzle::Move;

/// An answer to a sliding puzzle: the ways that the blank goes.
#[derive(Clone, Debug)]
pub struct Moves(Claim<Move>);

impl Moves {
    /// Reads `ULDR`, `u, l, d, r` or `up left down right`; or `unsolvable`. Empty text has no moves.
    pub fn read(text: &str) -> Result<Self, String> {
        if denies_solution(text) {
            return Ok(Self(Claim::NoSolution));
        }
        let mut moves = Vec::new();
        for (number, line) in filled_lines(text) {
            for item in items(line) {
                let expected = "a move; write the letters U, D, L and R, or unsolvable";
                moves.extend(moves_of(item).ok_or_else(|| stray(text, number, item, expected))?);
            }
        }
        Ok(Self(Claim::Steps(moves)))
    }

    /// Reads an answer a line, for so many `boards`. A bad line spoils only its own answer. But with a
    /// line too many or too few, no answer can be matched with its board.
    pub fn read_lines(text: &str, boards: usize) -> Result<Vec<Result<Self, String>>, String> {
        let Some(lines) = line_for_each(text, boards) else {
            return Err(format!(
                "it has {} for {}; write a line for each board, and nothing else",
                counted(filled_lines(text).count() as u64, "line"),
                counted(boards as u64, "board")
            ));
        };
        let mut answers = Vec::new();
        for (number, line) in lines {
            answers.push(Self::read(line).map_err(|cause| format!("line {number}: {cause}")));
        }
        Ok(answers)
    }

    /// `best` is what a search has found for `task`.
    pub fn judge(&self, task: &Task, best: &Answer) -> Verdict {
        let replay = match &self.0 {
            Claim::Steps(moves) => play(task, moves).map_err(|reason| with_hint(reason, task, moves)).into(),
            Claim::NoSolution if task.board.can_reach(&task.goal) => {
                Replay::Wrong { reason: "it says that the board is unsolvable, but it is solvable".into() }
            }
            Claim::NoSolution => Replay::SaysNoSolution,
        };
        let reference = Reference {
            ending: best.ending,
            cost: best.length().map(|length| length as u64),
            lower_bound: best.lower_bound.into(),
            limit: best.stopped_by,
        };
        Verdict::new(replay, reference, "move", &Value::from)
    }
}

/// A blank line is the answer for a board that is the goal, unless the count says otherwise. Those that are
/// left over may stand at the end, or else at the beginning.
fn line_for_each(text: &str, boards: usize) -> Option<Take<Numbered<'_>>> {
    if filled_lines(text).count() == boards {
        return Some(filled_lines(text).take(boards));
    }
    let last_filled = filled_lines(text).last().map_or(0, |(number, _)| number);
    let mut lines = scan::lines(text);
    for _ in boards..last_filled {
        lines.next().filter(|(_, line)| line.trim().is_empty())?;
    }
    (scan::lines(text).count() >= boards).then_some(lines.take(boards))
}

/// One move by its name, or any number by their letters.
fn moves_of(item: &str) -> Option<Vec<Move>> {
    if let Ok(named) = item.parse() {
        return Some(std::vec![named]);
    }
    let mut moves = Vec::new();
    for letter in item.chars() {
        moves.push(*Move::ALL.iter().find(|step| step.letter() == letter.to_ascii_uppercase())?);
    }
    Some(moves)
}

/// The number of moves, or the first thing that is wrong with them.
fn play(task: &Task, moves: &[Move]) -> Result<u64, String> {
    let mut board = task.board.clone();
    for (number, &step) in (1u64..).zip(moves) {
        if board.slide(step).is_err() {
            return Err(format!("move {number}, {step}, takes the blank off the board {board}"));
        }
    }
    match moves.len() as u64 {
        count if board == task.goal => Ok(count),
        0 => Err("there are no moves, and the board is not the goal".into()),
        count => Err(format!("after {} the board is {board}, and not the goal", counted(count, "move"))),
    }
}

/// Many programs name a move by the way that the tile goes.
fn with_hint(reason: String, task: &Task, moves: &[Move]) -> String {
    let opposites: Vec<Move> = moves.iter().map(|step| step.opposite()).collect();
    match play(task, &opposites) {
        Ok(_) => reason + "; these moves would be right for the tiles, but must name the way the blank goes",
        Err(_) => reason,
    }
}
