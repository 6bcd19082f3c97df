//! The options that say what makes a route best.

use thimble_core::engine::text::widgets::Measure;
use thimble_core::problems::widgets::{Objective, Roads};

use crate::shell::parse::one_of;
use crate::shell::{Failure, Result};

const MEASURES: &[(Measure, &str, &str)] = &[(Measure::Stops, "stops", ""), (Measure::Miles, "miles", "")];

#[derive(clap::Args)]
pub struct Aim {
    /// What to have least of [default: each in turn]
    #[arg(long, value_parser = one_of(MEASURES))]
    minimize: Option<Measure>,
    /// Never stop where nothing is added, even if the way is shorter
    #[arg(long)]
    direct: bool,
}

impl Aim {
    /// Miles need `roads`, whose error says why there are none. Where some roads are missing, stops
    /// are counted on `roads_in_stops`.
    pub fn objectives<'a>(
        &self,
        roads: &std::result::Result<Roads<'a>, String>,
        roads_in_stops: Option<Roads<'a>>,
    ) -> Result<Vec<(Measure, Objective<'a>)>> {
        let on = if self.direct { Objective::DirectMiles } else { Objective::Miles };
        let mut objectives = Vec::new();
        if self.minimize != Some(Measure::Miles) {
            objectives.push((Measure::Stops, roads_in_stops.map_or(Objective::Stops, on)));
        }
        match (roads, self.minimize) {
            (_, Some(Measure::Stops)) => {}
            (&Ok(roads), _) => objectives.push((Measure::Miles, on(roads))),
            (Err(cause), Some(_)) => return Err(Failure::input(cause)),
            (Err(cause), None) => note!("Only the fewest stops: {cause}."),
        }
        Ok(objectives)
    }
}
