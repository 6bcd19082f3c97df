//! A plan for a PDDL problem.

use std::cell::Cell;
use std::prelude::v1::*;
use std::time::Instant;

use super::claim::{Claim, denies_solution};
use super::verdict::{Reference, Replay, Verdict};
use crate::engine::plan::Answer;
use crate::engine::text::plan::{number, steps, without_comments};
use crate::engine::{Limit, Limits};
use crate::problems::graph::Amount;
use crate::problems::pddl::Pddl;
use crate::{Budget, Ending};

/// Limits are meant for the search, so they stop only a replay that has gone on for more polls than this.
const FREE_POLLS: u32 = 1024;

/// An answer to a PDDL problem: its actions in order.
#[derive(Clone, Debug)]
pub struct Steps(Claim<String>);

impl Steps {
    /// Reads an action a line, such as `(pick a b)`, with any comments, step numbers and times; or `unsolvable`.
    pub fn read(text: &str) -> Result<Self, String> {
        let mut lines = without_comments(text);
        if lines.next().is_some_and(|(_, line)| denies_solution(line)) && lines.next().is_none() {
            return Ok(Self(Claim::NoSolution));
        }
        Ok(Self(steps(text)?.map_or(Claim::NoSolution, Claim::Steps)))
    }

    /// Whether it says that there is no plan, which only a search can judge.
    pub const fn needs_search(&self) -> bool {
        matches!(self.0, Claim::NoSolution)
    }

    /// `best` is what a search has found for `pddl`, if there was one. `limits` end only a replay that is
    /// endless, as one with many nested quantifiers can be.
    #[inline]
    pub fn judge(&self, pddl: &Pddl, best: Option<&Answer>, limits: Limits) -> Verdict {
        let replay = match &self.0 {
            Claim::Steps(steps) => replay(pddl, steps, limits),
            Claim::NoSolution => Replay::SaysNoSolution,
        };
        let unit = (!pddl.has_metric()).then_some("step");
        let amount = |units: u64| number(Amount::new(units.into(), pddl.decimals()));
        match best {
            Some(best) => Verdict::new(replay, reference(pddl, best), unit, &amount),
            None => Verdict::without_search(replay, unit, &amount),
        }
    }
}

#[inline]
fn replay(pddl: &Pddl, steps: &[String], limits: Limits) -> Replay {
    let start = Instant::now();
    let polls = Cell::new(0_u32);
    let stop = || polls.replace(polls.get().saturating_add(1)) > FREE_POLLS && limits.have_struck(start);
    let mut budget = Budget::unlimited().stop_when(&stop);
    let cost = pddl.replay(&mut steps.iter().map(String::as_str), &mut budget);
    if budget.remaining() == 0 {
        return Replay::Stopped(if (limits.is_interrupted)() { Limit::Interrupt } else { Limit::Time });
    }
    cost.map_err(|flaw| flaw.to_string()).into()
}

fn reference(pddl: &Pddl, best: &Answer) -> Reference {
    let units = |amount: Amount| u64::try_from(amount.in_units(pddl.decimals()).ok()?).ok();
    Reference {
        ending: match (best.stopped_by, best.cost) {
            (Some(_), _) => Ending::OutOfBudget,
            (None, Some(_)) => Ending::Solved,
            (None, None) => Ending::NoSolution,
        },
        cost: best.cost.and_then(units),
        lower_bound: best.lower_bound.and_then(units).unwrap_or(0),
        limit: best.stopped_by,
    }
}
