//! An answer beside the best one.

use std::fmt;
use std::prelude::v1::*;

use serde_json::Value;

use crate::Ending;
use crate::engine::Limit;
use crate::engine::text::{Status, json};

/// How good an answer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grade {
    /// It is valid, and proven best; or it says rightly that there is no solution.
    Optimal,
    /// It is valid, and another is better.
    Suboptimal,
    /// It is valid, and the best is not known: a limit struck, or there was no search.
    Unproven,
    /// It breaks a rule, or says wrongly that there is no solution.
    Wrong,
    /// A limit struck before it was known whether it is right, as when it says that there is no solution.
    Undecided,
}

/// What has been found out about an answer. It prints as a line for people.
#[derive(Clone, Debug)]
pub struct Verdict {
    grade: Grade,
    /// What the costs count, in the singular, if they count anything.
    unit: Option<&'static str>,
    cost: Option<Value>,
    best: Option<Value>,
    lower_bound: Option<Value>,
    is_unsolvable: bool,
    is_replay_stopped: bool,
    reason: Option<String>,
    limit: Option<Limit>,
}

/// What has come of following an answer step by step.
pub(super) enum Replay {
    Valid { cost: u64 },
    Wrong { reason: String },
    SaysNoSolution,
    Stopped(Limit),
}

impl From<Result<u64, String>> for Replay {
    fn from(cost: Result<u64, String>) -> Self {
        match cost {
            Ok(cost) => Self::Valid { cost },
            Err(reason) => Self::Wrong { reason },
        }
    }
}

/// What our own search has found.
pub(super) struct Reference {
    pub ending: Ending,
    /// That of its best solution, which may be unproven.
    pub cost: Option<u64>,
    pub lower_bound: u64,
    pub limit: Option<Limit>,
}

impl Verdict {
    /// `amount` turns a cost into a number of the `unit`.
    pub(super) fn new(
        replay: Replay,
        reference: Reference,
        unit: impl Into<Option<&'static str>>,
        amount: &dyn Fn(u64) -> Value,
    ) -> Self {
        let is_unsolvable = reference.ending == Ending::NoSolution;
        let cost = if let Replay::Valid { cost } = replay { Some(cost) } else { None };
        // An answer that meets the lower bound is proven best, even if the search was stopped.
        let least_known = cost.into_iter().chain(reference.cost).min();
        let best = least_known.filter(|&least| least <= reference.lower_bound);
        let replay_limit = if let Replay::Stopped(limit) = replay { Some(limit) } else { None };
        let (grade, reason) = match replay {
            Replay::Stopped(_) => (Grade::Undecided, None),
            Replay::Valid { .. } if cost == best => (Grade::Optimal, None),
            Replay::Valid { .. } if cost > least_known => (Grade::Suboptimal, None),
            Replay::Valid { .. } => (Grade::Unproven, None),
            Replay::Wrong { reason } => (Grade::Wrong, Some(reason)),
            Replay::SaysNoSolution if is_unsolvable => (Grade::Optimal, None),
            Replay::SaysNoSolution if reference.cost.is_none() => (Grade::Undecided, None),
            Replay::SaysNoSolution => {
                (Grade::Wrong, Some("it says that there is no solution, but there is one".into()))
            }
        };
        Self {
            grade,
            unit: unit.into(),
            cost: cost.map(amount),
            best: best.map(amount),
            lower_bound: (!is_unsolvable).then(|| amount(reference.lower_bound)),
            is_unsolvable,
            is_replay_stopped: replay_limit.is_some(),
            reason,
            limit: replay_limit.or(reference.limit),
        }
    }

    /// Says nothing of the best.
    pub(super) fn without_search(
        replay: Replay,
        unit: Option<&'static str>,
        amount: &dyn Fn(u64) -> Value,
    ) -> Self {
        let nothing = Reference { ending: Ending::OutOfBudget, cost: None, lower_bound: 0, limit: None };
        let verdict = Self::new(replay, nothing, unit, amount);
        let grade = if verdict.grade == Grade::Optimal { Grade::Unproven } else { verdict.grade };
        Self { grade, best: None, lower_bound: None, ..verdict }
    }

    /// For a problem in which a wrong answer has a cost too.
    pub(super) fn costing(self, cost: u64) -> Self {
        Self { cost: Some(cost.into()), ..self }
    }

    /// For a problem in which no solution is written as a cost of 0.
    pub(super) fn with_zero_for_no_solution(mut self) -> Self {
        if self.is_unsolvable {
            self.best = Some(0.into());
            self.cost = (self.grade == Grade::Optimal).then(|| 0.into());
        }
        self
    }

    /// How good the answer is.
    pub const fn grade(&self) -> Grade {
        self.grade
    }

    /// That of the problem, and not of the answer. It is stopped only if nothing is known of the answer.
    pub fn status(&self) -> Status {
        if self.is_unsolvable {
            Status::Unsolvable
        } else {
            Status::solved_if(self.grade != Grade::Undecided)
        }
    }

    /// The record of the `check` commands.
    pub fn to_json(&self) -> Value {
        let is_optimal = match self.grade {
            Grade::Optimal => Some(true),
            Grade::Suboptimal | Grade::Wrong => Some(false),
            Grade::Unproven | Grade::Undecided => None,
        };
        json::object(&[
            ("status", &self.status()),
            ("valid", &(self.grade != Grade::Undecided).then_some(self.grade != Grade::Wrong)),
            ("cost", &self.cost),
            ("best", &self.best),
            ("optimal", &is_optimal),
            ("reason", &self.reason),
            ("lower_bound", &self.lower_bound),
            ("stopped_by", &self.limit),
        ])
    }

    /// In place of [that record](Self::to_json), for an answer or a problem that could not be read.
    pub fn unreadable(error: &str) -> Value {
        let mut record = json::object(&[("status", &Status::Invalid)]);
        json::add_nulls(
            &mut record,
            &["valid", "cost", "best", "optimal", "reason", "lower_bound", "stopped_by"],
        );
        json::add(&mut record, &[("error", &error)]);
        record
    }

    /// As in `8 moves`.
    fn counted(&self, amount: &Value) -> String {
        match self.unit {
            Some(unit) => format!("{amount} {unit}{}", if amount == 1 { "" } else { "s" }),
            None => format!("a cost of {amount}"),
        }
    }

    /// A sentence with a space before it, or nothing if there was no search.
    fn about_the_best(&self) -> String {
        match (&self.best, &self.lower_bound, self.limit) {
            (Some(best), Some(_), _) => format!(" The best has {}.", self.counted(best)),
            (None, Some(bound), Some(limit)) => {
                format!(" Stopped by {limit}; the best has at least {}.", self.counted(bound))
            }
            (None, Some(bound), None) => format!(" The best has at least {}.", self.counted(bound)),
            (_, None, _) if self.is_unsolvable => " There is no solution.".into(),
            (_, None, _) => String::new(),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cost = self.cost.as_ref().map(|cost| self.counted(cost)).unwrap_or_default();
        let best = self.about_the_best();
        match self.grade {
            Grade::Optimal if self.is_unsolvable => write!(f, "Right: there is no solution."),
            Grade::Optimal => write!(f, "Valid and optimal: {cost}."),
            Grade::Suboptimal => write!(f, "Valid, but not optimal: {cost}.{best}"),
            Grade::Unproven if best.is_empty() => write!(f, "Valid: {cost}."),
            Grade::Unproven => write!(f, "Valid, and perhaps optimal: {cost}.{best}"),
            Grade::Wrong => {
                let reason = self.reason.as_deref().unwrap_or_default();
                write!(f, "Wrong: {reason}{}{best}", if reason.ends_with('?') { "" } else { "." })
            }
            Grade::Undecided if let Some(limit) = self.limit.filter(|_| self.is_replay_stopped) => {
                write!(f, "Undecided: stopped by {limit} before the last step was judged.")
            }
            Grade::Undecided => write!(f, "Undecided: it says that there is no solution.{best}"),
        }
    }
}
