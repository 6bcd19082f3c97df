//! `thimble plan solve`.

use std::path::{Path, PathBuf};

use thimble_core::engine::plan::{Algorithm, Heuristic, Request};

use super::{Task, report};
use crate::shell::parse::one_of;
use crate::shell::{Context, Exit, Result, files};

const ALGORITHMS: &[(Algorithm, &str, &str)] = &[
    (Algorithm::AStar, "astar", "A*: a cheapest plan, unless the heuristic is ff"),
    (Algorithm::Greedy, "greedy", "By the heuristic alone: any plan"),
    (Algorithm::Bfs, "bfs", "Breadth-first search: the fewest steps"),
    (Algorithm::Graphplan, "graphplan", "A planning graph, searched backwards: the fewest parallel steps"),
];

const HEURISTICS: &[(Heuristic, &str, &str)] = &[
    (Heuristic::Blind, "blind", "None, which makes A* uniform-cost search"),
    (Heuristic::HMax, "hmax", "The cost of the costliest goal, if nothing were ever deleted"),
    (Heuristic::LmCut, "lmcut", "The sum of disjoint landmarks"),
    (Heuristic::Ff, "ff", "The cost of a relaxed plan, which may overestimate"),
];

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    task: Task,
    /// Find any plan soon, and not a cheapest one
    #[arg(long)]
    quick: bool,
    /// Run this one search [default: a cheapest plan, by the fastest way]
    #[arg(long, value_parser = one_of(ALGORITHMS))]
    algorithm: Option<Algorithm>,
    /// What guides the search [default: lmcut for astar, ff for greedy]
    #[arg(long, value_parser = one_of(HEURISTICS))]
    heuristic: Option<Heuristic>,
    /// Also write the plan to this file, in the format of the planning competitions; - prints only that
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let is_only_the_file = arguments.out.as_deref() == Some(Path::new("-"));
    let pddl = arguments.task.read()?;
    if let Some(out) = &arguments.out {
        files::prepare_beside_json("--out", out, &arguments.task.files().map(PathBuf::as_path), context)?;
    }
    let mut request = Request::default();
    request.quick = arguments.quick;
    request.algorithm = arguments.algorithm;
    request.heuristic = arguments.heuristic;
    let answer = super::search(&pddl, request, context)?;

    // A failure of either output must not lose the other.
    let written = match (&arguments.out, report::plan_file(&pddl, &answer)) {
        (Some(out), Some(plan)) => files::write(out, plan.as_bytes()),
        (Some(out), None) if !is_only_the_file => {
            note!("note: there is no plan to write to {}", files::name(out));
            Ok(())
        }
        _ => Ok(()),
    };
    let shown = match is_only_the_file && answer.plan.is_some() {
        true => Ok(()),
        false => context.report(|| answer.to_json(), || report::to_text(&answer)),
    };
    written.and(shown)?;
    Ok(answer.status().into())
}
