//! A planning graph, a level a line.

mod listing;

use std::prelude::v1::*;

use serde_json::Value;

use self::listing::Listings;
use super::Status;
use crate::engine::Limit;
use crate::engine::text::json;
use crate::plan::{Aim, Cost, Error, Fluent, Level, Planner, Storage, Strips};
use crate::{Budget, Ending};

/// Each level of a planning graph, with the least cost of a plan within that many levels.
#[derive(Clone, Debug)]
pub struct Levels {
    measure: Measure,
    rows: Vec<Row>,
    /// If they were asked for.
    listings: Option<Listings>,
    limit: Option<Limit>,
}

#[derive(Clone, Debug)]
struct Row {
    level: Level,
    cost: Option<Value>,
    /// Whether no later level can have another cost.
    is_proven: bool,
}

/// What people call the cost.
#[derive(Clone, Copy, Debug)]
pub(super) enum Measure {
    Miles,
    Cost,
}

/// A problem, with the words for its numbers.
pub(super) trait Subject {
    fn problem(&self) -> &dyn Strips;

    fn amount(&self, cost: Cost) -> Value;

    fn fluent_name(&self, fluent: Fluent) -> String;

    fn action_name(&self, action: u32) -> String;

    /// The fluent of which `fluent` is the negation, if it is one.
    fn negated_by(&self, _fluent: Fluent) -> Option<Fluent> {
        None
    }
}

type Growing = Planner<Vec<u64>, Vec<u32>>;

impl Levels {
    pub(super) fn new(measure: Measure, lists_mutexes: bool) -> Self {
        Self { measure, rows: Vec::new(), listings: lists_mutexes.then(Listings::default), limit: None }
    }

    /// Adds levels, up to the one after that which proves the least cost.
    pub(super) fn grow(
        &mut self,
        subject: &dyn Subject,
        max_bytes: usize,
        budget: &mut Budget,
    ) -> Result<Ending, Error> {
        let for_listings = if self.listings.is_some() { max_bytes / 2 } else { 0 };
        let storage = Storage::growable().limited_to(max_bytes - for_listings);
        let mut planner = Planner::new_within(subject.problem(), storage, budget)?;
        loop {
            let number = self.rows.len() as u32;
            let was_proven = self.is_proven();
            let outcome = planner.run(Aim::CheapestWithin(number), budget);
            let is_searched = matches!(outcome.ending, Ending::Solved | Ending::NoSolution);
            let Some(level) = planner.level(number).filter(|_| is_searched) else {
                return Ok(outcome.ending);
            };
            if let Some(listings) = &mut self.listings
                && listings.add(subject, &planner, number, for_listings).is_err()
            {
                return Ok(Ending::OutOfStorage);
            }
            let cost = outcome.cost.map(|cost| subject.amount(cost));
            self.rows.push(Row { level, cost, is_proven: outcome.is_final });
            if was_proven {
                return Ok(outcome.ending);
            }
        }
    }

    pub(super) fn stopped_by(self, limit: Option<Limit>) -> Self {
        Self { limit: limit.filter(|_| !self.is_proven()), ..self }
    }

    /// Whether no later level can have another cost than the last one here.
    pub fn is_proven(&self) -> bool {
        self.rows.last().is_some_and(|row| row.is_proven)
    }

    /// Stopped, if a limit struck before there was any plan.
    pub fn status(&self) -> Status {
        match (self.cost(), self.limit) {
            (Some(_), _) => Status::Solved,
            (None, Some(_)) => Status::Stopped,
            (None, None) => Status::Unsolvable,
        }
    }

    /// The records of `thimble widgets levels` and `thimble plan levels`, without members and mutex pairs.
    pub fn to_json(&self) -> Vec<Value> {
        let mut records = Vec::new();
        for (number, Row { level, cost, is_proven }) in self.rows.iter().enumerate() {
            records.push(json::object(&[
                ("level", &number),
                ("fluents", &level.fluents),
                ("mutexes", &level.mutexes),
                ("actions", &level.actions),
                ("goals_free", &level.goals_free),
                ("solvable", &cost.is_some()),
                ("cost", &cost),
                ("miles", &cost),
                ("proven", &is_proven),
                ("stopped_by", &self.limit.filter(|_| number + 1 == self.rows.len())),
            ]));
        }
        records
    }

    /// The same with those, if they were asked for. They come one at a time, since each is large.
    pub fn records(&self) -> impl Iterator<Item = Value> {
        self.to_json().into_iter().enumerate().map(|(number, mut record)| {
            if let Some(listings) = &self.listings {
                listings.add_keys(number, &mut record);
            }
            record
        })
    }

    /// For people: each level's members and mutex pairs, if those were asked for.
    pub fn listings(&self) -> impl Iterator<Item = String> {
        self.listings.iter().flat_map(|listings| listings.texts(self.rows.len()))
    }

    /// What the levels prove, or what stopped them.
    pub fn conclusion(&self) -> String {
        let proof = self.rows.iter().position(|row| row.is_proven).unwrap_or_default();
        let why = |it| format!("at level {proof}, no goal set that could beat {it} got cheaper");
        match (self.limit, self.cost(), self.measure) {
            (Some(limit), None, _) => format!("Stopped by {limit}, with no plan yet."),
            (Some(limit), Some(miles), Measure::Miles) => {
                format!("Stopped by {limit}: {miles} miles are not proven least.")
            }
            (Some(limit), Some(cost), Measure::Cost) => {
                format!("Stopped by {limit}: the cost {cost} is not proven least.")
            }
            (None, None, _) => format!("There is no plan: level {proof} brought no new goal set."),
            (None, Some(miles), Measure::Miles) => format!("{miles} miles are least: {}.", why("them")),
            (None, Some(cost), Measure::Cost) => format!("The cost {cost} is least: {}.", why("it")),
        }
    }

    fn cost(&self) -> Option<&Value> {
        self.rows.last()?.cost.as_ref()
    }
}
