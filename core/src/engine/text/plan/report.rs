//! What the planner has found, for people, scripts and other planners' tools.

use std::prelude::v1::*;

use serde_json::{Value, json};

use crate::engine::plan::Answer;
use crate::engine::text::{Status, numbers};
use crate::problems::graph::Amount;
use crate::problems::pddl::Pddl;

/// An [`Answer`] to be shown.
#[derive(Clone, Copy, Debug)]
pub struct Report<'a> {
    answer: &'a Answer,
    has_metric: bool,
}

impl<'a> Report<'a> {
    /// `answer` is the planner's to `pddl`.
    pub const fn new(pddl: &Pddl, answer: &'a Answer) -> Self {
        Self { answer, has_metric: pddl.has_metric() }
    }

    /// A stopped search that has a plan in hand counts as solved.
    pub const fn status(&self) -> Status {
        match (&self.answer.plan, self.answer.stopped_by) {
            (Some(_), _) => Status::Solved,
            (None, Some(_)) => Status::Stopped,
            (None, None) => Status::Unsolvable,
        }
    }

    /// The record of `thimble plan solve`.
    pub fn to_json(&self) -> Value {
        let answer = self.answer;
        json!({
            "status": self.status(),
            "plan": answer.plan,
            "length": answer.plan.as_ref().map(Vec::len),
            "levels": answer.levels,
            "cost": answer.cost.map(number),
            "optimal": answer.plan.as_ref().map(|_| answer.is_optimal()),
            "lower_bound": answer.lower_bound.map(number),
            "expanded": answer.expanded,
            "stopped_by": answer.stopped_by,
            "seconds": answer.seconds,
        })
    }

    /// The plan in the format of the planning competitions: an action a line, and the cost in a comment.
    pub fn plan_file(&self) -> Option<String> {
        let cost = self.answer.cost?;
        let kind = if self.has_metric { "general" } else { "unit" };
        let actions: String = self.answer.plan.iter().flatten().map(|action| format!("{action}\n")).collect();
        Some(format!("{actions}; cost = {cost} ({kind} cost)\n"))
    }

    /// For people. All but the plan is in comments, so that other programs can read it too.
    pub fn to_text(&self) -> String {
        let answer = self.answer;
        let bound = answer.lower_bound.unwrap_or(0.into());
        let text = match (answer.plan.as_ref().zip(answer.cost), answer.stopped_by) {
            (None, None) => match &answer.unreachable_goal {
                Some(fact) => format!("No plan.\n; The goal needs {fact}, which no actions can make true."),
                None => "No plan.\n; It is proven that the goal cannot be reached.".into(),
            },
            (None, Some(limit)) if bound == 0.into() => format!("Stopped by {limit}, with no plan yet."),
            (None, Some(limit)) => {
                format!("Stopped by {limit}, with no plan yet. None costs less than {bound}.")
            }
            (Some((plan, cost)), limit) => {
                let proof = match limit {
                    _ if answer.is_optimal() => ", which is optimal.".into(),
                    None if bound == 0.into() => ", which may not be the least.".into(),
                    None => format!(". No plan costs less than {bound}."),
                    Some(limit) => format!(". Stopped by {limit}; no plan costs less than {bound}."),
                };
                let length = numbers::counted(plan.len() as u64, "step");
                format!("{}; {length}, at a cost of {cost}{proof}", self.lines(plan))
            }
        };
        let expanded = numbers::count(answer.expanded);
        format!("{text}\n; Nodes expanded: {expanded}, in {}", numbers::duration(answer.seconds))
    }

    /// One line on a search that is still running.
    pub fn progress(&self) -> String {
        let answer = self.answer;
        let best = answer.cost.map_or("no plan yet".into(), |cost| format!("the best so far costs {cost}"));
        let bound = answer.lower_bound.unwrap_or(0.into());
        format!("No plan costs less than {bound}; {best}; {}", numbers::counted(answer.expanded, "node"))
    }

    /// GRAPHPLAN's actions have their levels in front, as the competitions write parallel plans.
    fn lines(&self, plan: &[String]) -> String {
        match &self.answer.levels {
            Some(levels) => {
                levels.iter().zip(plan).map(|(level, action)| format!("{level}: {action}\n")).collect()
            }
            None => plan.iter().map(|action| format!("{action}\n")).collect(),
        }
    }
}

/// A whole number where it is one.
pub(crate) fn number(amount: Amount) -> Value {
    serde_json::from_str(&amount.to_string()).unwrap_or_default()
}
