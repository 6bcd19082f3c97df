//! A board that has been searched, and its record.

use std::prelude::v1::*;

use serde_json::Value;

use super::Task;
use crate::engine::text::{Status, json};
use crate::engine::{Limits, Run};
use crate::path::Algorithm;
use crate::problems::cachex::{self, Cell, Colour, Error, Heuristic, Solution};

/// What `thimble cachex path` has found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report {
    /// The board.
    pub task: Task,
    /// The search.
    pub run: Run<Solution>,
    /// Hex distance overestimates once stones are free.
    pub is_admissible: bool,
    own: Option<Colour>,
}

impl Report {
    /// Searches `task` by `algorithm`, or else in the fastest way. The stones of `own` are free.
    pub fn search(
        task: Task,
        own: Option<Colour>,
        algorithm: Option<Algorithm>,
        heuristic: Heuristic,
        limits: Limits,
    ) -> Result<Self, Error> {
        let crossing = task.crossing(own)?.guided_by(heuristic);
        let is_admissible = heuristic != Heuristic::HexDistance
            || algorithm.is_some_and(|algorithm| !algorithm.is_informed())
            || own.is_none_or(|own| task.board.count(own) == 0);
        let run = limits.run(|budget| match algorithm {
            Some(algorithm) => cachex::solve_by(algorithm, crossing, limits.memory, budget),
            None => cachex::solve(crossing, limits.memory, budget),
        });
        Ok(Self { task, run, is_admissible, own })
    }

    /// The record of `thimble cachex path`.
    #[inline]
    pub fn to_json(&self) -> Value {
        let found = &self.run.value;
        let pairs = |cells: &[Cell]| {
            found.cost.map(|_| cells.iter().map(|cell| [cell.r(), cell.q()]).collect::<Vec<_>>())
        };
        let mut record = json::object(&[
            ("status", &self.status()),
            ("cost", &self.cost()),
            ("path", &pairs(&found.path)),
            ("optimal", &found.cost.map(|_| self.is_optimal())),
            ("lower_bound", &(self.is_admissible && self.cost() != Some(0)).then_some(found.lower_bound)),
            ("expanded", &found.expanded),
            ("stopped_by", &self.run.stopped_by(found.ending)),
            ("seconds", &self.run.seconds),
        ]);
        if self.own.is_some() {
            json::add(&mut record, &[("captured", &pairs(&self.captured()))]);
        }
        record
    }

    /// What has come of the search.
    pub const fn status(&self) -> Status {
        Status::of(self.run.value.ending, self.run.value.cost.is_some())
    }

    /// Whether the path is proven cheapest.
    pub fn is_optimal(&self) -> bool {
        self.is_admissible && self.run.value.cost == Some(self.run.value.lower_bound)
    }

    /// As the course gives it: 0 if there is no path.
    pub fn cost(&self) -> Option<u32> {
        (self.status() != Status::Stopped).then_some(self.run.value.cost.unwrap_or(0))
    }

    /// The empty cells of the path.
    pub fn captured(&self) -> Vec<Cell> {
        self.run.value.path.iter().copied().filter(|&cell| self.task.board.stone(cell).is_none()).collect()
    }
}
