//! With `std`: any of the seven searches, of a problem whose states and callbacks a host keeps.
//!
//! A* and uniform-cost search run on a [`Finder`](crate::path::Finder), for speed. The others are those of
//! [`graph`](crate::problems::graph), on the part of the space that they have explored.

mod cheapest;
mod explored;
mod number;
mod reader;
mod textbook;

use std::prelude::v1::*;

use super::{Limit, Limits};
use crate::path::Algorithm;
use crate::store::Full;
use crate::{Budget, Ending};
pub use number::Number;
use reader::Reader;

/// Within this share of a float, two sums may differ only by their rounding.
const ROUNDING: f64 = 1e-9;

/// A problem that numbers its states in the order in which it meets them. The start is 0.
///
/// A method that fails returns what it likes, and has [`Limits::is_interrupted`] end the search.
pub trait Space {
    /// Calls `visit` with the next state and the cost of each step from `state`, until that returns false.
    /// `Err` means that there is no memory for a new state.
    fn successors(&mut self, state: u32, visit: Visit) -> Result<(), Full>;

    /// The least that the way from `state` to a goal can cost. It is asked once for each state, in order.
    fn estimate(&mut self, state: u32) -> Number;

    /// Whether the search may end in `state`.
    fn is_goal(&mut self, state: u32) -> bool;
}

/// Is told a next state, the cost of the step, and about how many bytes all states now take.
pub type Visit<'a> = &'a mut dyn FnMut(u32, Number, usize) -> bool;

/// What has come of a search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// Why the search returned.
    pub ending: Ending,
    /// The path, if it found one.
    pub route: Option<Route>,
    /// The states that it expanded.
    pub expanded: u64,
    /// The limit that cut it short.
    pub stopped_by: Option<Limit>,
    /// The time of the search, with that of the space.
    pub seconds: f64,
}

/// A way to a goal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Route {
    /// From the start to the goal.
    pub states: Vec<u32>,
    /// The sum of its steps.
    pub cost: Number,
    /// Whether it is cheapest, if no estimate is too high. It is false where the path itself shows one to be.
    pub is_optimal: bool,
}

/// A sum of costs has passed the greatest float.
#[derive(Clone, Copy, Debug)]
pub struct Overflow;

/// What a search has found, and the states that it expanded.
type Searched = (Result<Route, Ending>, u64);

/// Searches `space` by `algorithm`. Whole costs add up exactly.
pub fn solve(space: &mut dyn Space, algorithm: Algorithm, limits: Limits) -> Result<Answer, Overflow> {
    let run = limits.run(|budget| search(space, algorithm, limits, budget));
    let (found, expanded) = run.value.clone()?;
    let ending = found.as_ref().err().copied().unwrap_or(Ending::Solved);
    Ok(Answer {
        ending,
        route: found.ok(),
        expanded,
        stopped_by: run.stopped_by(ending),
        seconds: run.seconds,
    })
}

/// The same, on a `budget` that `limits` have made.
pub(super) fn search(
    space: &mut dyn Space,
    algorithm: Algorithm,
    limits: Limits,
    budget: &mut Budget,
) -> Result<Searched, Overflow> {
    let mut reader = Reader::new(space, algorithm.is_informed(), limits);
    if reader.estimate(0).is_infinite() {
        return Ok((Err(Ending::NoSolution), 0));
    }
    if !matches!(algorithm, Algorithm::AStar | Algorithm::Ucs) {
        return textbook::search(&mut reader, algorithm, budget);
    }
    let (found, expanded_in_floats) = cheapest::search(&mut reader, budget)?;
    if !found.as_ref().is_ok_and(|route| reader.has_rounded_whole_costs(route.cost)) {
        return Ok((found, expanded_in_floats));
    }
    let (found, expanded) = textbook::search(&mut reader, algorithm, budget)?;
    Ok((found, expanded_in_floats + expanded))
}

/// Whether a state on a path of `cost`, whose g(n) + h(n) is `total`, has an estimate that is too high.
fn shows_overestimate(total: f64, cost: f64) -> bool {
    total > cost * (1.0 + ROUNDING)
}
