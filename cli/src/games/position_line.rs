//! A file of positions, each a line of moves, and their solutions.

use serde_json::{Value, json};
use thimble_core::engine::game::{Session, Solvers};
use thimble_core::engine::text::games::{solution_json, verdict};
use thimble_core::engine::text::{Status, quoted};
use thimble_core::engine::{Limits, Run};
use thimble_core::game::{MoveName, Outcome, Solution};

use super::solution::solution_text;

/// Those of [`solution_json`], but for the status.
const KEYS: [&str; 8] =
    ["value", "move", "plies", "most_plies", "undecided_for", "nodes", "stopped_by", "seconds"];

/// What has come of one line of a file of positions.
pub struct PositionLine {
    /// From 1.
    number: usize,
    solved: Result<Solved, String>,
    note: Option<String>,
}

struct Solved {
    position: Box<dyn Session>,
    run: Run<Solution<MoveName>>,
}

impl PositionLine {
    /// Whether `line` is meant as a position. A blank one is not, and `#` begins a comment.
    pub fn is_position(line: &str) -> bool {
        !without_comment(line).is_empty()
    }

    /// Plays the moves of the `line` with this `number` from `start`, and solves the position.
    pub fn solve(start: &dyn Session, number: usize, line: &str, solvers: &Solvers, limits: Limits) -> Self {
        let line = without_comment(line);
        // Published positions of Connect Four have a score after their joined moves.
        let moves = if start.style().has_one_digit_moves { columns_in(line) } else { line };
        let ignored = line[moves.len()..].trim_start_matches(is_separator);
        let note = (is_column(moves) && is_column(ignored)).then(|| {
            format!("{} is taken for a score; for two moves, write {moves}{ignored}", quoted(ignored))
        });
        let solved = position_after(start, moves)
            .map(|position| Solved { run: solvers.solve(&*position, limits), position });
        Self { number, solved, note }
    }

    /// Whether it was solved, stopped, or no position.
    pub fn status(&self) -> Status {
        self.solved
            .as_ref()
            .map_or(Status::Invalid, |solved| Status::solved_if(solved.run.value.value.is_some()))
    }

    /// For the side to move, if it is proven.
    pub fn value(&self) -> Option<Outcome> {
        self.solved.as_ref().ok()?.run.value.value
    }

    /// What the user should know of how the line was read, with its number.
    pub fn note(&self) -> Option<String> {
        self.note.as_ref().map(|note| format!("line {}: {note}", self.number))
    }

    /// The line's number and its solution, or else why it is no position.
    pub fn to_text(&self) -> String {
        match &self.solved {
            Ok(Solved { position, run }) => {
                let text = solution_text(&**position, run).replace(".\n", ". ").replace('\n', "; ");
                format!("line {}: {text}", self.number)
            }
            Err(cause) => format!("line {}: {cause}", self.number),
        }
    }

    /// The record of a line of `thimble GAME solve --file`.
    pub fn to_json(&self) -> Value {
        let mut record = match &self.solved {
            Ok(Solved { position, run }) => solution_json(&**position, run),
            Err(cause) => {
                let mut record = json!({"status": Status::Invalid, "error": cause});
                for key in KEYS {
                    record[key] = Value::Null;
                }
                record
            }
        };
        record["line"] = self.number.into();
        record
    }
}

fn position_after(start: &dyn Session, moves: &str) -> Result<Box<dyn Session>, String> {
    let mut position = start.duplicate();
    position.play_all(moves)?;
    match verdict(&*position) {
        Some(verdict) => Err(format!("the game is already over ({verdict}); give an earlier position")),
        None => Ok(position),
    }
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

/// The start of a line of Connect Four that holds its moves: the first word, or a list of columns.
/// Two words alone are a move and its score.
fn columns_in(line: &str) -> &str {
    if line.starts_with('[') {
        return line.split_inclusive(']').next().unwrap_or(line);
    }
    let mut words = line.split(is_separator).filter(|word| !word.is_empty());
    let is_list = words.clone().take(2).all(is_column) && words.nth(2).is_some();
    if !is_list {
        return line.split(is_separator).next().filter(|first| !first.is_empty()).unwrap_or(line);
    }
    // Only what follows its last column is ignored, so a mistyped one before that is named.
    let mut list = line;
    while let Some((earlier, last)) = list.rsplit_once(is_separator)
        && !is_column(last)
    {
        list = earlier;
    }
    list
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}

fn is_column(word: &str) -> bool {
    matches!(word.as_bytes(), [b'1'..=b'9'])
}
