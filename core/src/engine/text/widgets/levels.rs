//! The planning graph of some widgets.

use std::prelude::v1::*;

use serde_json::Value;

use super::Order;
use crate::engine::Limits;
use crate::engine::text::levels::{Levels, Measure, Subject};
use crate::plan::{Cost, Error, Fluent, Strips};
use crate::problems::widgets::{Encoding, Factory, Job};

impl Levels {
    /// Searches `job`, which is `order` with the least miles, up to the level after the one that proves them.
    /// With `lists_mutexes` it also keeps each level's members, and the pairs that are mutex.
    pub fn of_widgets(order: &Order, job: Job, lists_mutexes: bool, limits: Limits) -> Result<Self, Error> {
        let widgets = Widgets { order, encoding: Encoding::new(job) };
        let mut levels = Self::new(Measure::Miles, lists_mutexes);
        let run = limits.run(|budget| levels.grow(&widgets, limits.memory, budget));
        Ok(levels.stopped_by(run.stopped_by(run.value?)))
    }
}

struct Widgets<'a> {
    order: &'a Order,
    encoding: Encoding<'a>,
}

impl Subject for Widgets<'_> {
    fn problem(&self) -> &dyn Strips {
        &self.encoding
    }

    fn amount(&self, cost: Cost) -> Value {
        self.order.miles(cost.into())
    }

    fn fluent_name(&self, fluent: Fluent) -> String {
        self.encoding.fluent_name(fluent, &|factory: Factory| self.order.spell(&[factory]))
    }

    fn action_name(&self, action: u32) -> String {
        self.encoding.action_name(action, &|factory: Factory| self.order.spell(&[factory]))
    }
}
