//! `thimble widgets solve`.

use thimble_core::problems::widgets::{self, Algorithm};

use super::aim::Aim;
use super::input;
use super::route::Route;
use crate::shell::parse::one_of;
use crate::shell::{Context, Exit, Failure, Result, progress};

const ALGORITHMS: &[(Algorithm, &str, &str)] = &[
    (Algorithm::AStar, "astar", "A*; when a limit stops it, it gives the best route that it has"),
    (Algorithm::UniformCost, "ucs", "Uniform-cost search"),
    (Algorithm::Graphplan, "graphplan", "A planning graph, searched backwards"),
];

/// Each as the A* that it guides.
pub const HEURISTICS: &[(Algorithm, &str, &str)] = &[
    (Algorithm::AStar, "groups", "The dearest small group of widgets, from tables that are computed first"),
    (Algorithm::SimpleAStar, "simple", "The dearest single widget"),
];

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: input::Arguments,
    #[command(flatten)]
    aim: Aim,
    /// How to search
    #[arg(long, default_value = "astar", value_parser = one_of(ALGORITHMS))]
    algorithm: Algorithm,
    /// What guides A* [default: groups]
    #[arg(long, value_parser = one_of(HEURISTICS))]
    heuristic: Option<Algorithm>,
}

impl Arguments {
    fn search(&self) -> Result<Algorithm> {
        match (self.algorithm, self.heuristic) {
            (algorithm, None) => Ok(algorithm),
            (Algorithm::AStar, Some(guided)) => Ok(guided),
            _ => Err(Failure::input("--heuristic guides only A*; leave it out, or use --algorithm astar")),
        }
    }
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let algorithm = arguments.search()?;
    let order = arguments.input.read()?;
    let lists = order.lists();
    let mut scratch = Vec::new();
    let roads = input::roads(&order, &mut scratch);
    let mut stops_scratch = Vec::new();
    let mut jobs = Vec::new();
    for (measure, objective) in arguments.aim.objectives(&roads, order.roads_in_stops(&mut stops_scratch))? {
        jobs.push((measure, input::job(&lists, objective)?));
    }

    let limits = context.limits_among(jobs.len());
    let waiting = progress::line();
    waiting.set_message("Searching; Ctrl-C or --time-limit stops with the best that has been found");
    let search = |number: usize| {
        let (measure, job) = jobs[number];
        let run = limits.run(|budget| widgets::solve(job, algorithm, limits.memory, budget));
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
