//! One walk over a grid, for people and for scripts.

use std::prelude::v1::*;

use serde_json::Value;

use crate::Random;
use crate::engine::text::numbers::count;
use crate::engine::text::{Status, json};
use crate::engine::{Limit, Limits, Run};
use crate::problems::peaks::{Grid, Stand, Strategy, Trial};

/// A strategy's walk over a grid, with every square that it stood on.
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    grid: Grid<'a>,
    strategy: Strategy,
    stands: Vec<Stand>,
    run: Run<Trial>,
}

impl<'a> Walk<'a> {
    /// Walks `grid` for up to `steps`, within `limits`.
    pub fn new(grid: Grid<'a>, strategy: Strategy, steps: u32, random: Random, limits: Limits) -> Self {
        let mut stands = Vec::new();
        let run =
            limits.run(|budget| strategy.run_for(steps, grid, random, budget, |stand| stands.push(stand)));
        Self { grid, strategy, stands, run }
    }

    /// Solved, unless a limit has cut it short.
    pub fn status(&self) -> Status {
        Status::solved_if(self.limit().is_none())
    }

    /// What came of it.
    pub const fn trial(&self) -> Trial {
        self.run.value
    }

    /// Each square that an agent stood on, in order.
    pub fn stands(&self) -> &[Stand] {
        &self.stands
    }

    /// The heights, with `*` at the peak.
    pub fn grid_drawing(&self) -> String {
        let peak = self.grid.peak();
        self.drawing(&|_, _, height| if height == peak { format!("*{height}") } else { height.to_string() })
    }

    /// The record of `thimble peaks solve`.
    #[inline]
    pub fn to_json(&self) -> Value {
        let trial = &self.run.value;
        let mut steps = Vec::new();
        for &Stand { step, square, is_start, .. } in &self.stands {
            steps.push(json::object(&[
                ("step", &step),
                ("row", &square.row()),
                ("column", &square.column()),
                ("height", &self.grid.height(square)),
                ("start", &is_start),
            ]));
        }
        json::object(&[
            ("status", &self.status()),
            ("strategy", &self.strategy.name()),
            ("grid", &self.rows().collect::<Vec<_>>()),
            ("peak", &self.grid.peak()),
            ("best", &(-trial.outcome.cost)),
            ("reached_peak", &trial.reached_peak),
            ("ended_on_peak", &trial.ended_on_peak),
            ("steps", &trial.outcome.steps),
            ("walk", &steps),
            ("stopped_by", &self.limit()),
            ("seconds", &self.run.seconds),
        ])
    }

    /// The grid, the walk on it, its steps, and how it ended.
    #[inline]
    pub fn to_text(&self) -> String {
        let heights = self.grid_drawing();
        let visits = self.drawing(&|row, column, _| {
            let is_here = |stand: &&Stand| (stand.square.row(), stand.square.column()) == (row, column);
            match self.stands.iter().find(is_here) {
                Some(first) if first.is_start => "S".into(),
                Some(first) => first.step.to_string(),
                None => ".".into(),
            }
        });
        let mut text = format!("The grid; * marks its peak\n{heights}\n");
        text += &format!(
            "The walk by {}; S is a start, a number the step that first came there\n{visits}\n",
            self.strategy.name()
        );
        text += &format!("{}\n", self.steps());
        if let Some(limit) = self.limit() {
            text += &format!("Stopped by {limit}.\n");
        }
        text + &self.verdict()
    }

    fn limit(&self) -> Option<Limit> {
        let outcome = self.run.value.outcome;
        self.run.stopped_by(outcome.ending).filter(|_| outcome.is_paused())
    }

    fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.grid.heights().chunks(self.grid.columns().into())
    }

    /// `mark` is given a square's row, column and height.
    fn drawing(&self, mark: &dyn Fn(u8, u8, u8) -> String) -> String {
        let columns = 0..self.grid.columns();
        let mut text = format!("{:5}", "");
        for column in columns.clone() {
            text += &format!("{column:>3}");
        }
        text += &format!("\n{:>5}{}\n", "+", "---".repeat(columns.len()));
        for (row, heights) in (0..).zip(self.rows()) {
            text += &format!("{row:>3} |");
            for (column, &height) in (0..).zip(heights) {
                text += &format!("{:>3}", mark(row, column, height));
            }
            text.push('\n');
        }
        text
    }

    fn steps(&self) -> String {
        let square = |stand: &Stand| format!("({},{})", stand.square.row(), stand.square.column());
        let mut step_width = "step".len();
        let mut square_width = "square".len();
        for stand in &self.stands {
            step_width = step_width.max(count(stand.step.into()).len());
            square_width = square_width.max(square(stand).len());
        }
        let mut text =
            format!("Step by step\n  {:>step_width$}  {:square_width$}  height\n", "step", "square");
        for stand in &self.stands {
            let square = square(stand);
            let height = self.grid.height(stand.square);
            let remark = match (stand.is_start, height == self.grid.peak()) {
                (true, true) => "  start, peak",
                (true, false) => "  start",
                (false, true) => "  peak",
                (false, false) => "",
            };
            let step = count(stand.step.into());
            text += &format!("  {step:>step_width$}  {square:square_width$}  {height:6}{remark}\n");
        }
        text
    }

    fn verdict(&self) -> String {
        let Trial { outcome, reached_peak, ended_on_peak, .. } = self.run.value;
        let peak = self.grid.peak();
        if !reached_peak {
            format!("Missed the peak, {peak}; the highest square reached has {}.", -outcome.cost)
        } else if ended_on_peak {
            format!("Reached the peak, {peak}, and ended on it.")
        } else {
            format!("Reached the peak, {peak}, but walked off it.")
        }
    }
}
