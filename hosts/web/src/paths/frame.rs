//! The picture of a search at one step.

use serde::Serialize;
use thimble_core::path::{Algorithm, Cost, Problem};
use thimble_core::{Budget, Ending};

use super::problem::Numbered;
use super::stepper::{Progress, Stepper};
use super::{MOST_MILLISECONDS, MOST_STEPS};
use crate::Host;

/// So many cells of the frontier are told in their order.
const MOST_NEXT: usize = 5;

/// Costs are whole numbers of `unit`s, since printing floats would take too much of the module's size.
#[derive(Serialize)]
pub struct Frame {
    /// `paused` at a step, and at the end `solved`, `no_solution` or `cut`.
    pub status: &'static str,
    pub unit: Cost,
    /// The expansions before this step.
    pub expanded: u32,
    /// The cells of those, each once. A search that deepens forgets them when it begins again.
    pub closed: Vec<u16>,
    /// The cell that this step expands, or the goal once it is found.
    pub current: Option<Entry>,
    /// The other cells that wait, in no order.
    pub frontier: Vec<Entry>,
    /// The first of those that the search goes on to take, in that order.
    pub next: Vec<u16>,
    /// The greatest depth that iterative deepening expands in this round, or IDA*'s greatest f(n).
    pub bound: Option<Cost>,
    /// From the goal back to the start.
    pub path: Vec<u16>,
    pub cost: Option<Cost>,
    /// Whether the search has proven that no path is cheaper.
    pub optimal: bool,
}

#[derive(Serialize)]
pub struct Entry {
    pub cell: u16,
    /// For iterative deepening this is the depth, which has no unit.
    pub g: Cost,
    /// 0 in a blind search.
    pub h: Cost,
}

/// A search that is paused before an expansion, or has ended.
struct Run<'a> {
    stepper: &'a mut dyn Stepper,
    progress: Progress,
    expanded: u32,
}

impl Run<'_> {
    /// Expands the next cell and returns it, unless the search has ended or is cut off.
    fn advance(&mut self, budget: &mut Budget) -> Option<u16> {
        let cell = self.progress.next.filter(|_| self.expanded < MOST_STEPS)?;
        let spent = budget.spent();
        self.progress = budget.lend(1, |one| self.stepper.run(one));
        let has_expanded = budget.spent() > spent;
        self.expanded += u32::from(has_expanded);
        has_expanded.then_some(cell)
    }
}

impl Frame {
    /// Runs a search of `problem` by `algorithm` up to `step`.
    pub fn at(
        step: u32,
        stepper: &mut dyn Stepper,
        algorithm: Algorithm,
        problem: &Numbered,
        host: &Host,
    ) -> Self {
        let progress = stepper.run(&mut Budget::nodes(0));
        let mut run = Run { stepper, progress, expanded: 0 };
        host.within(MOST_MILLISECONDS, |budget| {
            let mut frame = Self::reach(step, &mut run, algorithm, problem, budget);
            frame.show_waiting(&run, algorithm, problem);
            if frame.status == "paused" {
                frame.look_ahead(&mut run, problem, budget);
            }
            frame
        })
    }

    fn reach(
        step: u32,
        run: &mut Run,
        algorithm: Algorithm,
        problem: &Numbered,
        budget: &mut Budget,
    ) -> Self {
        let mut is_closed = vec![false; problem.drawing.cells.len()];
        let mut restarts = 0;
        while run.expanded + 1 < step
            && let Some(cell) = run.advance(budget)
        {
            is_closed[usize::from(cell)] = true;
            if run.progress.next == Some(problem.start()) {
                is_closed.fill(false);
                restarts += 1;
            }
        }
        let Progress { ending, cost, lower_bound, .. } = run.progress;
        let status = match ending {
            Ending::Solved => "solved",
            Ending::NoSolution => "no_solution",
            Ending::OutOfBudget if run.expanded + 1 >= step && run.expanded < MOST_STEPS => "paused",
            _ => "cut",
        };
        let bound = match algorithm {
            Algorithm::Iddfs => Some(restarts),
            Algorithm::Ida => Some(problem.by_the_rules(lower_bound)),
            _ => None,
        };
        let mut path = Vec::new();
        if cost.is_some() {
            run.stepper.path_back(&mut |cell| path.push(cell));
        }
        Self {
            status,
            unit: problem.unit(),
            expanded: run.expanded,
            closed: (0..).zip(is_closed).filter_map(|(cell, is_closed)| is_closed.then_some(cell)).collect(),
            current: None,
            frontier: Vec::new(),
            next: Vec::new(),
            bound,
            path,
            cost: cost.map(|cost| problem.by_the_rules(cost)),
            optimal: cost == Some(lower_bound),
        }
    }

    fn show_waiting(&mut self, run: &Run, algorithm: Algorithm, problem: &Numbered) {
        if run.progress.ending == Ending::NoSolution {
            return;
        }
        let current = self.path.first().copied().or(run.progress.next);
        run.stepper.frontier(&mut |cell, cost| {
            let g = if algorithm == Algorithm::Iddfs { cost } else { problem.by_the_rules(cost) };
            let h = if algorithm.is_informed() { problem.estimate(&cell) } else { 0 };
            if Some(cell) == current {
                self.current = Some(Entry { cell, g, h });
            } else {
                self.frontier.push(Entry { cell, g, h });
            }
        });
    }

    /// A queue does not tell its order, so the search is run on until it has shown it.
    fn look_ahead(&mut self, run: &mut Run, problem: &Numbered, budget: &mut Budget) {
        let mut is_waiting = vec![false; problem.drawing.cells.len()];
        for entry in &self.frontier {
            is_waiting[usize::from(entry.cell)] = true;
        }
        while self.next.len() < MOST_NEXT.min(self.frontier.len()) && run.advance(budget).is_some() {
            let goal = run.progress.cost.map(|_| problem.drawing.goal);
            let Some(cell) = run.progress.next.or(goal).filter(|&cell| cell != problem.start()) else {
                return;
            };
            if std::mem::take(&mut is_waiting[usize::from(cell)]) {
                self.next.push(cell);
            }
        }
    }
}
