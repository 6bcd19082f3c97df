//! A* and uniform-cost search in floats.

use core::cell::{Cell, RefCell};
use std::prelude::v1::*;

use super::{Number, Overflow, Reader, Route, Searched, shows_overestimate};
use crate::path::{Finder, NoPath};
use crate::{Budget, Ending};

/// About what a finder takes for a state: a node, its slots in the table, and an entry in the queue.
const BYTES_PER_STATE: usize = 48;

#[inline(never)]
pub(super) fn search(reader: &mut Reader, budget: &mut Budget) -> Result<Searched, Overflow> {
    let mut finder = Finder::<u32, f64>::new().limited_to(reader.limits.memory);
    let reader = RefCell::new(reader);
    let steps = RefCell::new(Vec::new());
    let stop = Cell::new(None);

    let successors = |&state: &u32| {
        let mut reader = reader.borrow_mut();
        let mut steps = steps.borrow_mut();
        steps.clear();
        let bytes = reader.states * BYTES_PER_STATE;
        if let Err(ending) = reader.read_steps(state, &mut steps, bytes, Number::real) {
            stop.set(Some(ending));
            // A cost that the finder refuses ends it at once.
            *steps = std::vec![(state, f64::NAN)];
        }
        (0..steps.len()).map(move |step| steps[step])
    };
    let estimate = |&state: &u32| reader.borrow().estimate(state).real();
    let is_goal = |&state: &u32| reader.borrow_mut().space.is_goal(state);
    finder.begin(&0);
    let found = finder.run(successors, estimate, is_goal, budget).map(|route| (route.states(), route.cost()));

    let found = match found {
        Ok((states, cost)) => {
            let total = |state| finder.route_to(state).map_or(0.0, |route| route.cost() + estimate(state));
            let is_optimal = !states.iter().any(|state| shows_overestimate(total(state), cost));
            Ok(Route { states, cost: reader.borrow().number(cost), is_optimal })
        }
        Err(NoPath::Overflow) => return Err(Overflow),
        Err(NoPath::Unreachable) => Err(Ending::NoSolution),
        Err(NoPath::OutOfBudget) => Err(Ending::OutOfBudget),
        Err(NoPath::OutOfStorage | NoPath::BadCost) => Err(stop.get().unwrap_or(Ending::OutOfStorage)),
    };
    Ok((found, finder.expanded()))
}
