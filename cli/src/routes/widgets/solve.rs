//! `thimble widgets solve`.

use thimble_core::engine::text::widgets::{Measure, Route};
use thimble_core::problems::widgets::{self, Algorithm, Objective};

use super::input;
use crate::shell::parse::one_of;
use crate::shell::{Context, Exit, Failure, Result, progress};

const MEASURES: &[(Measure, &str, &str)] = &[(Measure::Stops, "stops", ""), (Measure::Miles, "miles", "")];
const ALGORITHMS: &[(Algorithm, &str, &str)] = &[
    (Algorithm::AStar, "astar", "A*; when a limit stops it, it gives the best route that it has"),
    (Algorithm::UniformCost, "ucs", "Uniform-cost search"),
    (Algorithm::Graphplan, "graphplan", "A planning graph, searched backwards"),
];

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: input::Arguments,
    /// What to have least of [default: each in turn]
    #[arg(long, value_parser = one_of(MEASURES))]
    minimize: Option<Measure>,
    /// How to search
    #[arg(long, default_value = "astar", value_parser = one_of(ALGORITHMS))]
    algorithm: Algorithm,
    /// Never stop where nothing is added, even if the way is shorter
    #[arg(long)]
    direct: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let order = arguments.input.read()?;
    let lists = order.lists();
    let mut scratch = Vec::new();
    let roads = input::roads(&order, &mut scratch);
    let mut jobs = Vec::new();
    if arguments.minimize != Some(Measure::Miles) {
        jobs.push((Measure::Stops, input::job(&lists, Objective::Stops)?));
    }
    match (&roads, arguments.minimize) {
        (_, Some(Measure::Stops)) => {}
        (&Ok(roads), _) => {
            let objective =
                if arguments.direct { Objective::DirectMiles(roads) } else { Objective::Miles(roads) };
            jobs.push((Measure::Miles, input::job(&lists, objective)?));
        }
        (Err(cause), Some(_)) => return Err(Failure::input(cause)),
        (Err(cause), None) => note!("Only the fewest stops: {cause}."),
    }

    let limits = context.limits_among(jobs.len());
    let waiting = progress::line();
    waiting.set_message("Searching; Ctrl-C or --time-limit stops with the best that has been found");
    let search = |number: usize| {
        let (measure, job) = jobs[number];
        let run = limits.run(|budget| widgets::solve(job, arguments.algorithm, limits.memory, budget));
        (number, Route::new(&order, roads.as_ref().ok().copied(), measure, job, run))
    };
    let mut exit = Exit::Answered;
    context.in_order(jobs.len(), &search, &mut |(number, route)| {
        exit = exit.max(route.status().into());
        let gap = if number == 0 { "" } else { "\n" };
        context.report(|| route.to_json(), || format!("{gap}{}", route.to_text()))
    })?;
    Ok(exit)
}
