//! The planning graph of a PDDL problem.

use std::prelude::v1::*;

use serde_json::Value;

use super::number;
use crate::engine::Limits;
use crate::engine::plan::graphplan::{as_strips, too_large};
use crate::engine::plan::{Error, with_ground};
use crate::engine::text::levels::{Levels, Measure, Subject};
use crate::plan::complements::Complemented;
use crate::plan::{Cost, Fluent, Strips};
use crate::problems::graph::Amount;
use crate::problems::pddl::{Ground, Pddl};

impl Levels {
    /// Searches `pddl` up to the level after the one that proves its least cost. With `lists_mutexes` it also
    /// keeps each level's members, and the pairs that are mutex.
    pub fn of_pddl(pddl: &Pddl, lists_mutexes: bool, limits: Limits) -> Result<Self, Error> {
        let mut levels = Self::new(Measure::Cost, lists_mutexes);
        let run = limits.run(|budget| {
            with_ground(pddl, limits.memory, budget, |ground, budget| {
                let task = Task { ground: &ground, problem: as_strips(&ground)?, decimals: pddl.decimals() };
                levels.grow(&task, limits.memory.saturating_sub(ground.bytes()), budget).map_err(too_large)
            })
        });
        Ok(levels.stopped_by(run.stopped_by(run.value.clone()?)))
    }
}

struct Task<'a> {
    ground: &'a Ground,
    problem: Complemented<'a>,
    decimals: u32,
}

impl Subject for Task<'_> {
    fn problem(&self) -> &dyn Strips {
        &self.problem
    }

    fn amount(&self, cost: Cost) -> Value {
        number(Amount::new(cost.into(), self.decimals))
    }

    fn fluent_name(&self, fluent: Fluent) -> String {
        match self.negated_by(fluent) {
            Some(negated) => format!("(not {})", self.ground.fluent_name(negated)),
            None => self.ground.fluent_name(fluent),
        }
    }

    fn action_name(&self, action: u32) -> String {
        self.ground.action_name(action)
    }

    fn negated_by(&self, fluent: Fluent) -> Option<Fluent> {
        self.problem.negated_by(fluent)
    }
}
