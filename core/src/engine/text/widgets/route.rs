//! A route that was searched for, for people and for scripts.

use std::prelude::v1::*;

use serde_json::{Value, json};

use super::Order;
use crate::Ending;
use crate::engine::Run;
use crate::engine::text::{Cell, Status, Table, numbers};
use crate::problems::widgets::{Factory, Job, Roads, Solution};

/// What a route should have least of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// The stops.
    Stops,
    /// The miles.
    Miles,
}

impl Measure {
    /// `stops` or `miles`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stops => "stops",
            Self::Miles => "miles",
        }
    }
}

/// The result of a search, with all that is needed to show it.
#[derive(Debug)]
pub struct Route<'a> {
    order: &'a Order,
    roads: Option<Roads<'a>>,
    measure: Measure,
    job: Job<'a>,
    run: Run<Solution>,
}

impl<'a> Route<'a> {
    /// `run` has searched `job`, which is `order` with the least of `measure`. With `roads`, the miles
    /// of any route are shown.
    pub const fn new(
        order: &'a Order,
        roads: Option<Roads<'a>>,
        measure: Measure,
        job: Job<'a>,
        run: Run<Solution>,
    ) -> Self {
        Self { order, roads, measure, job, run }
    }

    /// A stopped search that has a route counts as solved.
    pub const fn status(&self) -> Status {
        Status::of(self.run.value.ending, self.run.value.route.is_some())
    }

    /// What the search found.
    pub const fn solution(&self) -> &Solution {
        &self.run.value
    }

    /// The record of `thimble widgets solve`.
    pub fn to_json(&self) -> Value {
        let solution = &self.run.value;
        let route = solution.route.as_deref();
        let added = |route| -> Vec<Vec<usize>> {
            self.job.deliveries(route).map(|served| numbers_in(served).collect()).collect()
        };
        json!({
            "minimize": self.measure.name(),
            "status": self.status(),
            "route": route.map(|route| self.order.spell(route)),
            "stops": route.map(<[Factory]>::len),
            "miles": route.and_then(|route| self.miles(route)),
            "added": route.map(added),
            "optimal": route.map(|_| solution.ending == Ending::Solved),
            "lower_bound": (solution.ending != Ending::NoSolution).then(|| self.amount(solution.lower_bound)),
            "expanded": solution.expanded,
            "precomputed": solution.precomputed,
            "stopped_by": self.run.stopped_by(solution.ending),
            "seconds": self.run.seconds,
        })
    }

    /// The route stop by stop, and the work that it took.
    pub fn to_text(&self) -> String {
        let solution = &self.run.value;
        let mut text = self.table().map_or_else(|| self.headline() + ".", |table| table.to_text());
        if let Some(limit) = self.run.stopped_by(solution.ending) {
            let least = self.amount(solution.lower_bound);
            text +=
                &format!("\nStopped by {limit}. No route has fewer than {least} {}.", self.measure.name());
        }
        text += &format!("\nNodes expanded: {}", numbers::count(solution.expanded));
        if solution.precomputed > 0 {
            text += &format!(", after {} precomputed", numbers::counted(solution.precomputed, "state"));
        }
        text + &format!(", in {}", numbers::duration(self.run.seconds))
    }

    /// As in "Fewest miles: 614, by the route AEB".
    pub fn headline(&self) -> String {
        let solution = &self.run.value;
        let unit = self.measure.name();
        let claim =
            if solution.ending == Ending::Solved { "Fewest" } else { "Best found, not proven fewest" };
        match (&solution.route, solution.cost) {
            (Some(route), Some(cost)) => {
                format!("{claim} {unit}: {}, by the route {}", self.amount(cost), self.order.spell(route))
            }
            _ if solution.ending == Ending::NoSolution => format!("Fewest {unit}: the roads allow no route"),
            _ => format!("Fewest {unit}: no route found yet"),
        }
    }

    /// The route stop by stop, if there is one.
    pub fn table(&self) -> Option<Table> {
        Some(self.stops(self.run.value.route.as_ref()?, self.headline()))
    }

    /// Each component is shown as its widget's number and its own place in that widget.
    fn stops(&self, route: &[Factory], title: String) -> Table {
        let miles_heading = self.roads.map(|_| "miles");
        let headings = ["stop", "factory"].into_iter().chain(miles_heading).chain(["adds widget(component)"]);
        let mut table = Table::new(title, headings);
        let mut done = vec![0; self.order.lists().len()];
        for (stop, served) in self.job.deliveries(route).enumerate() {
            let mut added = Vec::new();
            for widget in numbers_in(served) {
                done[widget - 1] += 1;
                added.push(format!("{widget}({})", done[widget - 1]));
            }
            let mut row: Vec<Cell> = vec![(stop + 1).into(), self.order.spell(&route[stop..=stop]).into()];
            if self.roads.is_some() {
                row.push(self.miles(&route[..=stop]).as_ref().map(Cell::exact).into());
            }
            row.push(if added.is_empty() { "nothing".into() } else { added.join(" ").into() });
            table.row(row);
        }
        table
    }

    fn miles(&self, route: &[Factory]) -> Option<Value> {
        Some(self.order.miles(self.roads?.miles(route)?))
    }

    fn amount(&self, cost: u32) -> Value {
        if self.measure == Measure::Miles { self.order.miles(cost.into()) } else { cost.into() }
    }
}

/// The widgets of a delivery, numbered from 1.
fn numbers_in(served: u64) -> impl Iterator<Item = usize> {
    (0..u64::BITS as usize).filter(move |bit| served >> bit & 1 != 0).map(|bit| bit + 1)
}
