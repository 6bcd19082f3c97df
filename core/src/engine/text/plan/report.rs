//! The record of what the planner has found.

use std::prelude::v1::*;

use serde_json::Value;

use crate::engine::plan::Answer;
use crate::engine::text::{Status, json};
use crate::problems::graph::Amount;

impl Answer {
    /// With `text`: a stopped search that has a plan in hand counts as solved.
    pub const fn status(&self) -> Status {
        match (&self.plan, self.stopped_by) {
            (Some(_), _) => Status::Solved,
            (None, Some(_)) => Status::Stopped,
            (None, None) => Status::Unsolvable,
        }
    }

    /// With `text`: the record of `thimble plan solve`.
    #[inline]
    pub fn to_json(&self) -> Value {
        json::object(&[
            ("status", &self.status()),
            ("plan", &self.plan),
            ("length", &self.plan.as_ref().map(Vec::len)),
            ("levels", &self.levels),
            ("cost", &self.cost.map(number)),
            ("optimal", &self.plan.as_ref().map(|_| self.is_optimal())),
            ("lower_bound", &self.lower_bound.map(number)),
            ("expanded", &self.expanded),
            ("stopped_by", &self.stopped_by),
            ("seconds", &self.seconds),
        ])
    }
}

/// A whole number where it is one.
pub(crate) fn number(amount: Amount) -> Value {
    amount.to_string().parse().unwrap_or_default()
}
