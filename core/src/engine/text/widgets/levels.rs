//! The planning graph of some widgets, a level a line.

use std::prelude::v1::*;

use serde_json::{Value, json};

use super::Order;
use super::route::miles_cell;
use crate::engine::text::{Cell, Status, Table};
use crate::engine::{Limit, Limits};
use crate::plan::{Aim, Error, Level, Planner, Storage};
use crate::problems::widgets::{Encoding, Job};
use crate::{Budget, Ending};

/// Each level of a job's planning graph, with the fewest miles within that many levels.
#[derive(Clone, Debug)]
pub struct Levels {
    rows: Vec<Row>,
    limit: Option<Limit>,
}

#[derive(Clone, Debug)]
struct Row {
    level: Level,
    miles: Option<Value>,
    /// Whether no later level can have other miles.
    is_proven: bool,
}

type Growing = Planner<Vec<u64>, Vec<u32>>;

impl Levels {
    /// Searches `job`, which is `order` with the least miles, up to the level after the one that proves them.
    pub fn search(order: &Order, job: Job, limits: Limits) -> Result<Self, Error> {
        let mut levels = Self { rows: Vec::new(), limit: None };
        let run = limits.run(|budget| {
            let storage = Storage::growable().limited_to(limits.memory);
            let mut planner = Planner::new_within(&Encoding::new(job), storage, budget)?;
            Ok(levels.grow(order, &mut planner, budget))
        });
        levels.limit = run.limit(run.value?);
        Ok(levels)
    }

    fn grow(&mut self, order: &Order, planner: &mut Growing, budget: &mut Budget) -> Ending {
        loop {
            let number = self.rows.len() as u32;
            let was_proven = self.is_proven();
            let outcome = planner.run(Aim::CheapestWithin(number), budget);
            let is_searched = matches!(outcome.ending, Ending::Solved | Ending::NoSolution);
            let Some(level) = planner.level(number).filter(|_| is_searched) else { return outcome.ending };
            let miles = outcome.cost.map(|cost| order.miles(cost.into()));
            self.rows.push(Row { level, miles, is_proven: outcome.is_final });
            if was_proven {
                return outcome.ending;
            }
        }
    }

    /// Whether no later level can have other miles than the last one here.
    pub fn is_proven(&self) -> bool {
        self.rows.last().is_some_and(|row| row.is_proven)
    }

    /// Stopped, if a limit struck before there was any plan.
    pub fn status(&self) -> Status {
        match (self.miles(), self.limit) {
            (Some(_), _) => Status::Solved,
            (None, Some(_)) => Status::Stopped,
            (None, None) => Status::Unsolvable,
        }
    }

    /// The records of `thimble widgets levels`.
    pub fn to_json(&self) -> Vec<Value> {
        let record = |(number, Row { level, miles, is_proven }): (usize, &Row)| {
            json!({
                "level": number,
                "fluents": level.fluents,
                "mutexes": level.mutexes,
                "actions": level.actions,
                "goals_free": level.goals_free,
                "solvable": miles.is_some(),
                "miles": miles,
                "proven": is_proven,
            })
        };
        self.rows.iter().enumerate().map(record).collect()
    }

    /// A row for each level.
    pub fn table(&self) -> Table {
        let headings = ["level", "fluents", "mutex links", "actions", "goals free", "solvable", "miles"];
        let mut table = Table::new("The planning graph, and the fewest miles within its levels", headings);
        let yes_or_no = |is_so| Cell::from(if is_so { "yes" } else { "no" });
        for (number, Row { level, miles, .. }) in self.rows.iter().enumerate() {
            table.row([
                number.into(),
                level.fluents.into(),
                level.mutexes.into(),
                level.actions.into(),
                yes_or_no(level.goals_free),
                yes_or_no(miles.is_some()),
                miles.as_ref().map(miles_cell).into(),
            ]);
        }
        table
    }

    /// What the levels prove, or what stopped them.
    pub fn conclusion(&self) -> String {
        let proof = self.rows.len().saturating_sub(2);
        match (self.limit, self.miles()) {
            (Some(limit), Some(miles)) => format!("Stopped by {limit}: {miles} miles are not proven least."),
            (Some(limit), None) => format!("Stopped by {limit}, with no plan yet."),
            (None, Some(miles)) => {
                format!(
                    "{miles} miles are least: at level {proof}, no goal set that could beat them got cheaper."
                )
            }
            (None, None) => format!("There is no plan: level {proof} brought no new goal set."),
        }
    }

    fn miles(&self) -> Option<&Value> {
        self.rows.last()?.miles.as_ref()
    }
}
