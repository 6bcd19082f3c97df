//! The textbook's searches, cell by cell.

use super::answer::{Answer, Observer, route};
use super::heavy::HeavyWalk;
use crate::engine::{Limits, space};
use crate::path::{Algorithm, Cost, Problem, Storage};
use crate::problems::grid::{Error, Map, Query, Route, Walk};
use crate::{Budget, Ending};

pub(super) fn walk(
    algorithm: Algorithm,
    map: &dyn Map,
    query: Query,
    limits: Limits,
    budget: &mut Budget,
    searched: Observer,
) -> Result<Answer, Error> {
    if query.goals.is_empty() {
        return Ok(Answer::new(Ending::NoSolution, None, 0.0, 0));
    }
    let walk = Walk::new(map, query)?;
    let mut search = algorithm.search(&walk, Storage::growable().limited_to(limits.memory));
    let outcome = search.run_observed(budget, |visit| searched(*visit.state));
    // The greatest cost also stands for any step that is dearer.
    if outcome.has_overflowed || outcome.cost == Some(Cost::MAX - 1) {
        drop(search);
        return Ok(walk_heavily(algorithm, map, &walk.widened(), limits, budget, searched));
    }
    let route = route(map, &mut search.path().states_back().copied(), limits.memory)
        .filter(|_| outcome.cost.is_some());
    drop(search);
    let is_cheapest = outcome.cost == Some(outcome.lower_bound);
    let is_optimal = is_cheapest && walk.is_exact_at(outcome.lower_bound);
    let lower_bound = walk.true_bound(outcome.lower_bound);
    // Heavy cells have left too few digits for √2, so another path may be cheaper.
    if is_cheapest && !is_optimal {
        let exact = walk_heavily(algorithm, map, &walk.widened(), limits, budget, searched);
        if exact.is_optimal {
            return Ok(exact);
        }
    }
    Ok(Answer { is_optimal, ..Answer::new(outcome.ending, route, lower_bound, outcome.expanded) })
}

fn walk_heavily(
    algorithm: Algorithm,
    map: &dyn Map,
    walk: &Walk,
    limits: Limits,
    budget: &mut Budget,
    searched: Observer,
) -> Answer {
    let mut heavy = HeavyWalk::new(walk, walk.start(), searched);
    match space::search(&mut heavy, algorithm, limits, budget).map(|(found, _)| found) {
        Ok(Ok(found)) => {
            let cells = found.states.iter().map(|&state| heavy.cell(state)).collect();
            let route = Some(Route::through(map, cells));
            Answer { is_optimal: found.is_optimal, ..Answer::new(Ending::Solved, route, 0.0, budget.spent()) }
        }
        Ok(Err(ending)) => Answer::new(ending, None, 0.0, budget.spent()),
        Err(space::Overflow) => Answer::new(Ending::OutOfStorage, None, 0.0, budget.spent()),
    }
}
