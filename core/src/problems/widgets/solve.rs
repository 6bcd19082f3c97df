//! Solves a job on the heap, by the algorithm of the caller's choice.

use alloc::vec::Vec;

use super::{Encoding, Error, Factory, Job, MAX_WIDGETS, Routing, Tables, anytime};
use crate::path::{Cost, Outcome, Path, QueueingFunction, Storage, general_search};
use crate::plan::{self, Aim, Planner};
use crate::{Budget, Ending};

/// How [`solve`] searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// A* on [`Tables`](super::Tables). On a hard job it takes turns with ever wider beam searches,
    /// so that there is a good route to show if it is stopped.
    AStar,
    /// Uniform-cost search.
    UniformCost,
    /// GRAPHPLAN on the job's [`Encoding`].
    Graphplan,
    /// Plain A* with a simple heuristic: the most that any one widget would still cost if it were alone.
    SimpleAStar,
}

/// The answer of [`solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// `Solved` if the route is proven best. A search that was stopped may have a route too.
    pub ending: Ending,
    /// The stops of the best route found.
    pub route: Option<Vec<Factory>>,
    /// Its stops or miles.
    pub cost: Option<Cost>,
    /// No route costs less.
    pub lower_bound: Cost,
    /// The states, or GRAPHPLAN's goal sets, that all of the searches expanded.
    pub expanded: u64,
    /// The [states](Tables::states) of the heuristic's tables, which are work beside those nodes.
    pub precomputed: u64,
}

impl Solution {
    /// Whether the budget ended the search, so that a larger one would take it further. [`solve`]
    /// does not pause: it begins again.
    #[doc(alias = "is_paused")]
    pub const fn needs_more_budget(&self) -> bool {
        matches!(self.ending, Ending::OutOfBudget)
    }

    /// Keeps the route that makes `visits`, if it is the best so far.
    pub(super) fn offer(&mut self, job: &Job, visits: &[Factory]) {
        let mut route = Vec::new();
        if let Some(cost) = job.route_into(visits, &mut route).ok().and_then(|()| job.cost(&route))
            && self.cost.is_none_or(|best| cost < best)
        {
            self.route = Some(route);
            self.cost = Some(cost);
        }
    }

    /// Keeps the route of a path search that has reached its goal.
    pub(super) fn offer_path<S>(&mut self, job: &Job, outcome: &Outcome, path: Path<S, Factory>) {
        let mut visits = Vec::new();
        if outcome.cost.is_some() && path.actions_into(&mut visits).is_ok() {
            self.offer(job, &visits);
        }
    }

    pub(super) fn is_proven(&self) -> bool {
        self.cost.is_some_and(|cost| cost <= self.lower_bound)
    }
}

/// With `alloc`: finds the best route for `job` within `budget` and `max_bytes` of memory. It cannot
/// be resumed. A job that is too large for the planner ends with [`Ending::OutOfStorage`].
pub fn solve(job: Job, algorithm: Algorithm, max_bytes: usize, budget: &mut Budget) -> Solution {
    let mut solution = Solution {
        ending: Ending::OutOfStorage,
        route: None,
        cost: None,
        lower_bound: 0,
        expanded: 0,
        precomputed: 0,
    };
    // A node can take a millisecond on the largest jobs.
    let ending = budget.lend(u64::MAX, |budget| {
        *budget = budget.clone().poll_every(32);
        match (algorithm, job.widgets.len()) {
            (Algorithm::Graphplan, _) => Ok(by_planning(job, max_bytes, budget, &mut solution)),
            (_, ..=10) => by_path::<10>(job, algorithm, max_bytes, budget, &mut solution),
            _ => by_path::<MAX_WIDGETS>(job, algorithm, max_bytes, budget, &mut solution),
        }
    });
    solution.ending =
        if solution.is_proven() { Ending::Solved } else { ending.unwrap_or(Ending::OutOfStorage) };
    solution
}

#[inline(never)]
fn by_path<const W: usize>(
    job: Job,
    algorithm: Algorithm,
    max_bytes: usize,
    budget: &mut Budget,
    solution: &mut Solution,
) -> Result<Ending, Error> {
    let blind = Routing::<W>::blind(job)?;
    if algorithm == Algorithm::AStar {
        return Ok(anytime::search::<W>(job, max_bytes, budget, solution).unwrap_or_else(|ending| ending));
    }
    if algorithm == Algorithm::UniformCost {
        return Ok(best_first(blind, QueueingFunction::UniformCost, max_bytes, budget, solution));
    }
    let single_widgets = match Tables::build(job, 1, MAX_WIDGETS, Vec::new(), budget) {
        Ok(tables) => tables,
        Err(ending) => return Ok(ending),
    };
    solution.precomputed = single_widgets.states() as u64;
    Ok(best_first(Routing::<W>::new(&single_widgets)?, QueueingFunction::AStar, max_bytes, budget, solution))
}

fn best_first<const W: usize>(
    routing: Routing<W>,
    order: QueueingFunction,
    max_bytes: usize,
    budget: &mut Budget,
    solution: &mut Solution,
) -> Ending {
    let mut search = general_search(routing, order).on(Storage::growable().limited_to(max_bytes));
    let outcome = search.run(budget);
    solution.lower_bound = outcome.lower_bound;
    solution.expanded = outcome.expanded;
    solution.offer_path(&routing.job, &outcome, search.path());
    outcome.ending
}

#[inline(never)]
fn by_planning(job: Job, max_bytes: usize, budget: &mut Budget, solution: &mut Solution) -> Ending {
    let encoding = Encoding::new(job);
    // Each component takes a level, so a graph that cannot have as many is not worth beginning.
    let longest = job.widgets.iter().map(|widget| widget.len() as u32).max().unwrap_or(0);
    if !plan::fits(&encoding, longest, max_bytes) {
        return Ending::OutOfStorage;
    }
    let storage = plan::Storage::growable().limited_to(max_bytes);
    let Ok(mut planner) = Planner::new_within(&encoding, storage, budget) else {
        return Ending::OutOfStorage;
    };
    let outcome = planner.run(Aim::Cheapest, budget);
    solution.lower_bound = outcome.lower_bound;
    solution.expanded = outcome.expanded;
    let mut visits = Vec::new();
    if outcome.cost.is_some() && encoding.visits_into(&mut planner, &mut visits).is_ok() {
        solution.offer(&job, &visits);
    }
    outcome.ending
}
