//! A path across a Cachex board, in the course's format.

use std::collections::HashSet;
use std::fmt;
use std::prelude::v1::*;

use serde_json::Value;

use super::claim::{items, stray};
use super::verdict::{Reference, Replay, Verdict};
use crate::engine::Run;
use crate::engine::text::cachex::Task;
use crate::engine::text::numbers::counted;
use crate::engine::text::scan::{Numbered, filled_lines};
use crate::problems::cachex::{Cell, Colour, Solution};

const NEIGHBOURS: [(i64, i64); 6] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)];

/// An answer to a Cachex board: a cost, and cells.
#[derive(Clone, Debug)]
pub struct Cells {
    stated_cost: Option<u64>,
    places: Vec<Place>,
}

/// A row and a column, which may be off the board.
#[derive(Clone, Copy, Debug)]
struct Place {
    r: i64,
    q: i64,
}

impl Cells {
    /// Reads the cost on one line and then a cell a line, as `(4,2)`, `4 2` or `[4, 2]`; or just `0`
    /// for no path. Blank lines are skipped.
    pub fn read(text: &str) -> Result<Self, String> {
        let mut lines = filled_lines(text);
        let (number, first) =
            lines.next().ok_or("it is empty; an answer is the cost and then a cell a line, or just 0")?;
        let expected = "a cost; an answer begins with a whole number, which is 0 if there is no path";
        let stated_cost = first.parse().map_err(|_| stray(text, number, first, expected))?;
        Ok(Self { stated_cost: Some(stated_cost), places: Place::read_all(text, lines)? })
    }

    /// Reads a cell a line, and takes them to cost what they do. No cells mean that there is no path.
    #[doc(hidden)]
    pub fn read_without_cost(text: &str) -> Result<Self, String> {
        Ok(Self { stated_cost: None, places: Place::read_all(text, filled_lines(text))? })
    }

    /// Judges the cells as a path, on which the stones of `own` are free. `best` is what a search
    /// with an admissible heuristic has found.
    pub fn judge(&self, task: &Task, own: Option<Colour>, best: &Run<Solution>) -> Verdict {
        self.verdict(self.walk(task, own), best)
    }

    /// Judges the cells, in any order, as those that `own` must capture to join the start to the goal.
    #[inline]
    pub fn judge_captured(&self, task: &Task, own: Colour, best: &Run<Solution>) -> Verdict {
        self.verdict(self.capture(task, own), best)
    }

    fn verdict(&self, cost: Result<u64, String>, best: &Run<Solution>) -> Verdict {
        let stated = self.stated_cost.or(cost.clone().ok()).unwrap_or(0);
        let replay = match cost {
            _ if self.places.is_empty() && stated == 0 => Replay::SaysNoSolution,
            _ if self.places.is_empty() => {
                Replay::Wrong { reason: format!("it gives the cost {stated}, but no cells") }
            }
            Ok(cost) if cost != stated => {
                Replay::Wrong { reason: format!("it gives the cost {stated}, but its cells cost {cost}") }
            }
            cost => cost.into(),
        };
        let found = &best.value;
        let reference = Reference {
            ending: found.ending,
            cost: found.cost.map(u64::from),
            lower_bound: found.lower_bound.into(),
            limit: best.stopped_by(found.ending),
        };
        Verdict::new(replay, reference, "cell", &Value::from).with_zero_for_no_solution()
    }

    /// The empty cells of the path, or its first wrong step.
    #[inline(never)]
    fn walk(&self, task: &Task, own: Option<Colour>) -> Result<u64, String> {
        let mut cost = 0;
        let mut last: Option<Cell> = None;
        for (number, place) in (1u64..).zip(&self.places) {
            let wrong = |cause: String| format!("cell {number}, {place}, {cause}");
            let cell = place.on(task).ok_or_else(|| wrong("is off the board".into()))?;
            match last {
                None if cell != task.start => return Err(wrong(format!("is not the start {}", task.start))),
                Some(last) if last.distance(cell) != 1 => {
                    return Err(wrong(format!("is not a neighbour of {last}")));
                }
                _ => last = Some(cell),
            }
            match task.board.stone(cell) {
                None => cost += 1,
                Some(colour) if Some(colour) == own => {}
                Some(colour) => return Err(wrong(format!("has a {colour} stone"))),
            }
        }
        match last {
            Some(end) if end != task.goal => {
                let cells = counted(self.places.len() as u64, "cell");
                Err(format!("after {cells} it ends at {end}, and not at the goal {}", task.goal))
            }
            _ => Ok(cost),
        }
    }

    /// The number of captured cells, or the first thing that is wrong with them.
    #[inline]
    fn capture(&self, task: &Task, own: Colour) -> Result<u64, String> {
        let mut captured = HashSet::new();
        for (number, place) in (1u64..).zip(&self.places) {
            let wrong = |cause: String| format!("cell {number}, {place}, {cause}");
            let cell = place.on(task).ok_or_else(|| wrong("is off the board".into()))?;
            if let Some(colour) = task.board.stone(cell) {
                return Err(wrong(format!("has a {colour} stone")));
            }
            if !captured.insert(cell) {
                return Err(wrong("is there twice".into()));
            }
        }
        for (name, end) in [("start", task.start), ("goal", task.goal)] {
            if !captured.contains(&end) {
                return Err(format!("the {name} {end} is not among the cells"));
            }
        }
        if !are_ends_joined(task, &|cell| task.board.stone(cell) == Some(own) || captured.contains(&cell)) {
            return Err(format!("the cells and the {own} stones do not join the start to the goal"));
        }
        Ok(captured.len() as u64)
    }
}

/// Floods the open cells from the start.
#[inline]
fn are_ends_joined(task: &Task, is_open: &dyn Fn(Cell) -> bool) -> bool {
    let mut reached = HashSet::from([task.start]);
    let mut waiting = std::vec![task.start];
    while let Some(cell) = waiting.pop() {
        if cell == task.goal {
            return true;
        }
        for (rows, columns) in NEIGHBOURS {
            let place = Place { r: i64::from(cell.r()) + rows, q: i64::from(cell.q()) + columns };
            waiting.extend(place.on(task).filter(|&next| is_open(next) && reached.insert(next)));
        }
    }
    false
}

impl Place {
    /// `lines` are those of `text`.
    fn read_all(text: &str, lines: Numbered) -> Result<Vec<Self>, String> {
        let expected = "a cell; write one a line, as (4,2)";
        let mut places = Vec::new();
        for (number, line) in lines {
            places.push(Self::read(line).ok_or_else(|| stray(text, number, line, expected))?);
        }
        Ok(places)
    }

    fn read(line: &str) -> Option<Self> {
        let mut numbers = items(line).map(str::parse);
        match (numbers.next(), numbers.next(), numbers.next()) {
            (Some(Ok(r)), Some(Ok(q)), None) => Some(Self { r, q }),
            _ => None,
        }
    }

    fn on(self, task: &Task) -> Option<Cell> {
        let side = 0..i64::from(task.board.size());
        (side.contains(&self.r) && side.contains(&self.q)).then(|| Cell::new(self.r as u16, self.q as u16))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.r, self.q)
    }
}
