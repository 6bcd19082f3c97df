//! What the searches have found so far. No plan gets past here unchecked.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::{Answer, Error};
use crate::Ending;
use crate::engine::Run;
use crate::plan::Cost;
use crate::problems::graph::Amount;
use crate::problems::pddl::{Ground, Pddl};

pub(super) struct Findings<'a> {
    pddl: &'a Pddl,
    progress: &'a mut dyn FnMut(&Answer),
    answer: Answer,
    /// The answer's cost and bound, in the searches' units.
    cost: Option<u64>,
    lower_bound: u64,
    /// Whether a search has left out a way whose cost does not fit a [`Cost`].
    pub has_overflowed: bool,
    fault: Option<Error>,
}

impl<'a> Findings<'a> {
    pub fn new(pddl: &'a Pddl, progress: &'a mut dyn FnMut(&Answer)) -> Self {
        let answer = Answer {
            plan: None,
            levels: None,
            cost: None,
            lower_bound: Some(0.into()),
            expanded: 0,
            seconds: 0.0,
            stopped_by: None,
            unreachable_goal: None,
        };
        Self { pddl, progress, answer, cost: None, lower_bound: 0, has_overflowed: false, fault: None }
    }

    /// Checks the plan with `actions`, and keeps it if it is the cheapest so far.
    pub fn offer(&mut self, ground: &Ground, actions: &[u32]) {
        let plan: Vec<_> = actions.iter().map(|&action| ground.action_name(action)).collect();
        match self.pddl.check(&plan) {
            Ok(cost) if self.cost.is_none_or(|best| cost < best) => {
                self.cost = Some(cost);
                self.answer.cost = Some(self.amount(cost));
                self.answer.plan = Some(plan);
            }
            Ok(_) => {}
            Err(flaw) => self.fault = Some(Error::WrongPlan(flaw.to_string())),
        }
    }

    /// Notes at which of GRAPHPLAN's levels each action of the plan in hand is.
    pub fn set_levels(&mut self, levels: Vec<u32>) {
        self.answer.levels = Some(levels);
    }

    pub fn note_unreachable_goal(&mut self, ground: &Ground) {
        self.answer.unreachable_goal.clone_from(&ground.unreachable_goal);
    }

    /// Notes that no plan costs less than `lower_bound`.
    pub fn raise_bound(&mut self, lower_bound: Cost) {
        self.lower_bound = self.lower_bound.max(lower_bound.into());
        self.answer.lower_bound = Some(self.amount(self.lower_bound));
    }

    /// Counts `expanded` more nodes, and shows how things stand.
    pub fn report(&mut self, expanded: u64) {
        self.answer.expanded += expanded;
        (self.progress)(&self.answer);
    }

    /// Whether the plan in hand is a cheapest one.
    pub fn is_proven(&self) -> bool {
        self.cost.is_some_and(|cost| cost <= self.lower_bound)
    }

    pub fn into_answer<T>(mut self, ending: Ending, run: &Run<T>) -> Result<Answer, Error> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        if ending == Ending::OutOfStorage && self.has_overflowed && self.cost.is_none() {
            return Err(Error::TooLarge(
                "the costs of its plans are too large for the search to add up".into(),
            ));
        }
        if ending == Ending::NoSolution {
            self.answer.lower_bound = None;
        }
        let limit = if self.is_proven() { None } else { run.stopped_by(ending) };
        Ok(Answer { seconds: run.seconds, stopped_by: limit, ..self.answer })
    }

    fn amount(&self, cost: u64) -> Amount {
        Amount::new(cost.into(), self.pddl.decimals())
    }
}
