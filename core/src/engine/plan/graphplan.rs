//! GRAPHPLAN on a ground PDDL task.

use alloc::format;
use alloc::vec::Vec;

use super::Error;
use super::findings::Findings;
use crate::plan::complements::{Complemented, Inexpressible};
use crate::plan::{self, Aim, Cost, Outcome, Planner, Storage, Strips};
use crate::problems::pddl::Ground;
use crate::{Budget, Ending};

/// A few milliseconds of search, between two reports.
const NODES_PER_TURN: u64 = 4096;

/// Finds a plan of the fewest levels, and the cheapest of those.
#[inline(never)]
pub(super) fn solve(
    ground: &Ground,
    max_bytes: usize,
    budget: &mut Budget,
    findings: &mut Findings,
) -> Result<Ending, Error> {
    let problem = as_strips(ground)?;
    let storage = Storage::growable().limited_to(max_bytes);
    let mut planner = Planner::new_within(&problem, storage, budget).map_err(too_large)?;
    let costs = (0..problem.actions()).map(|action| problem.describe(action, &mut |_, _| {}));
    let cheapest_action = costs.min().unwrap_or(0);
    let outcome = loop {
        let expanded_before = planner.outcome().expanded;
        let outcome = budget.lend(NODES_PER_TURN, |turn| planner.run(Aim::FewestLevels, turn));
        if outcome.ending != Ending::NoSolution {
            findings.raise_bound(lower_bound(&outcome, cheapest_action));
        }
        findings.report(outcome.expanded - expanded_before);
        if !outcome.is_paused() || budget.remaining() == 0 {
            break outcome;
        }
    };
    findings.has_overflowed |= outcome.has_overflowed;
    if outcome.cost.is_some() {
        let mut levels = Vec::new();
        let mut actions = Vec::new();
        planner.plan(|step, action| {
            levels.push(step + 1);
            actions.push(action);
        });
        findings.offer(ground, &actions);
        findings.set_levels(levels);
    }
    Ok(outcome.ending)
}

/// A plan that is cheaper than the one in hand needs more levels than have been searched in full, and each
/// level takes an action.
fn lower_bound(outcome: &Outcome, cheapest_action: Cost) -> Cost {
    let levels = outcome.levels + u32::from(outcome.ending == Ending::Solved);
    let by_levels = levels.saturating_mul(cheapest_action).min(outcome.cost.unwrap_or(Cost::MAX));
    by_levels.max(outcome.lower_bound)
}

/// Refuses what a planning graph cannot hold.
pub(crate) fn as_strips(ground: &Ground) -> Result<Complemented<'_>, Error> {
    const DISJUNCTIONS: &str = "disjunctions ('or', 'imply', 'exists', or 'not' around 'and')";
    Complemented::new(ground).map_err(|refusal| {
        let (feature, owner) = match refusal {
            Inexpressible::ConditionalEffect(action) => {
                ("conditional effects ('when')", ground.action_name(action))
            }
            Inexpressible::Disjunction(action) => (DISJUNCTIONS, ground.action_name(action)),
            Inexpressible::DisjunctiveGoal => (DISJUNCTIONS, "the goal".into()),
        };
        Error::Inexpressible(format!(
            "GRAPHPLAN cannot express {feature}, and {owner} has one; the other searches can"
        ))
    })
}

pub(crate) fn too_large(error: plan::Error) -> Error {
    Error::TooLarge(format!("{error}, which is too many for GRAPHPLAN; the other searches take more"))
}
