//! A route that was searched for, stop by stop.

use serde_json::Value;
use thimble_core::Ending;
use thimble_core::engine::Run;
use thimble_core::engine::text::widgets::{Measure, Order, route_json};
use thimble_core::engine::text::{Status, numbers};
use thimble_core::problems::widgets::{Factory, Job, Roads, Solution};

use crate::shell::table::{Cell, Table};

/// The result of a search, with all that is needed to show it.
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
        match self.run.value.ending {
            Ending::NoSolution => Status::Unsolvable,
            _ => Status::solved_if(self.run.value.route.is_some()),
        }
    }

    /// What the search found.
    pub const fn solution(&self) -> &Solution {
        &self.run.value
    }

    pub fn to_json(&self) -> Value {
        route_json(self.order, self.roads, self.measure, self.job, &self.run)
    }

    /// The route stop by stop, and the work that it took.
    pub fn to_text(&self) -> String {
        let solution = &self.run.value;
        let mut text = self.table().map_or_else(|| self.headline() + ".", |table| table.to_text());
        if let Some(limit) = self.run.stopped_by(solution.ending) {
            let least = self.measure.amount(self.order, solution.lower_bound);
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
                format!(
                    "{claim} {unit}: {}, by the route {}",
                    self.measure.amount(self.order, cost),
                    self.order.spell(route)
                )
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
            for (widget, done) in done.iter_mut().enumerate().filter(|(widget, _)| served >> widget & 1 != 0)
            {
                *done += 1;
                added.push(format!("{}({done})", widget + 1));
            }
            let mut row: Vec<Cell> = vec![(stop + 1).into(), self.order.spell(&route[stop..=stop]).into()];
            if let Some(roads) = self.roads {
                let miles = roads.miles(&route[..=stop]);
                row.push(miles.map(|units| Cell::exact(&self.order.miles(units))).into());
            }
            row.push(if added.is_empty() { "nothing".into() } else { added.join(" ").into() });
            table.row(row);
        }
        table
    }
}
