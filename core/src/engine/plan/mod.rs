//! Plans for PDDL problems: [`solve`] grounds one, searches it and checks the plan.
//!
//! ```
//! use thimble_core::engine::Limits;
//! use thimble_core::engine::plan::{Request, solve};
//! use thimble_core::problems::pddl::Pddl;
//!
//! let domain = "(define (domain lamps) (:predicates (on ?lamp))
//!                 (:action switch :parameters (?lamp) :effect (on ?lamp)))";
//! let problem = "(define (problem dusk) (:domain lamps) (:objects hall porch) (:init) (:goal (on porch)))";
//! let answer = solve(&Pddl::read(domain, problem)?, Request::default(), Limits::default())?;
//! assert!(answer.is_optimal());
//! assert_eq!(answer.plan.unwrap(), ["(switch porch)"]);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

mod answer;
mod error;
mod findings;
pub(super) mod graphplan;
mod request;
mod searches;

use alloc::string::ToString;

pub use answer::Answer;
pub use error::Error;
use findings::Findings;
use request::Strategy;
pub use request::{Algorithm, Request};

use super::Limits;
pub use crate::plan::Heuristic;
use crate::problems::pddl::{Ground, GroundError, Pddl};
use crate::{Budget, Ending};

/// Finds a plan for `pddl`. The default request asks for a cheapest one.
///
/// A search that a limit stops has an answer too, with the best plan so far.
pub fn solve(pddl: &Pddl, request: Request, limits: Limits) -> Result<Answer, Error> {
    solve_observed(pddl, request, limits, &mut |_| {})
}

/// Like [`solve`], and shows `progress` the answer so far every few milliseconds of a forward search.
pub fn solve_observed(
    pddl: &Pddl,
    request: Request,
    limits: Limits,
    progress: &mut dyn FnMut(&Answer),
) -> Result<Answer, Error> {
    let strategy = request.strategy()?;
    let mut findings = Findings::new(pddl, progress);
    let run = limits.run(|budget| ground_and_search(pddl, strategy, limits.memory, budget, &mut findings));
    let ending = run.value.clone()?;
    findings.into_answer(ending, &run)
}

#[inline(never)]
fn ground_and_search(
    pddl: &Pddl,
    strategy: Strategy,
    max_bytes: usize,
    budget: &mut Budget,
    findings: &mut Findings,
) -> Result<Ending, Error> {
    with_ground(pddl, max_bytes, budget, |ground, budget| {
        findings.note_unreachable_goal(&ground);
        // GRAPHPLAN searches the very graph that `Levels` shows.
        let ground =
            if matches!(strategy, Strategy::Graphplan) { ground } else { ground.without_irrelevant(budget) };
        let max_bytes = max_bytes.saturating_sub(ground.bytes());
        Ok(match strategy {
            Strategy::Optimal => searches::optimal(&ground, max_bytes, budget, findings),
            Strategy::Quick(heuristic) => searches::quick(&ground, heuristic, max_bytes, budget, findings),
            Strategy::Single(method) => searches::single(&ground, method, max_bytes, budget, findings),
            Strategy::Graphplan => graphplan::solve(&ground, max_bytes, budget, findings)?,
        })
    })
}

/// Grounds `pddl` and hands it to `search`, unless a limit strikes first.
#[inline(never)]
pub(super) fn with_ground(
    pddl: &Pddl,
    max_bytes: usize,
    budget: &mut Budget,
    search: impl FnOnce(Ground, &mut Budget) -> Result<Ending, Error>,
) -> Result<Ending, Error> {
    match Ground::new(pddl, max_bytes, budget) {
        Ok(ground) => search(ground, budget),
        Err(GroundError::OutOfBudget) => Ok(Ending::OutOfBudget),
        Err(GroundError::OutOfMemory) => Ok(Ending::OutOfStorage),
        Err(error) => Err(Error::TooLarge(error.to_string())),
    }
}
