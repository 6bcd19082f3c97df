//! `spin study`: the value of each first move, and what pruning saves.

use clap::{ArgMatches, Args, Command};
use serde_json::json;
use thimble_core::Random;
use thimble_core::engine::text::games::value_name;
use thimble_core::engine::text::{Status, Table};

use super::agent::named;
use super::position::{Game, Position};
use crate::shell::parse::parsed;
use crate::shell::{Context, Exit, Failure, Result};
use crate::study::{Axis, Plot, Study, StudyOptions};

/// The name, the agent but for its depth, and the greatest depth.
const SEARCHES: [(&str, &str, u32); 3] = [
    ("minimax", "minimax:", 3),
    ("pruning alone", "alphabeta:plain=on,", 4),
    ("with ordering and a table", "alphabeta:", 6),
];

pub fn command() -> Command {
    StudyOptions::augment_args(Command::new("study"))
        .about("Find the value of each first move, and what pruning saves at each depth")
        .after_help("Examples:\n  thimble spin study\n  thimble spin study --out report")
}

pub fn run(position: &Position, matches: &ArgMatches, context: &Context) -> Result<Exit> {
    if !position.is_usual() {
        return Err(Failure::input("the study starts from the empty board; leave out --moves and --board"));
    }
    let mut study = Study::new("spin", "Connect 4 Spin", &parsed(matches), context)?;
    first_moves(&mut study, context)?;
    costs(&mut study, context)?;
    study.finish().map(|()| Exit::Answered)
}

fn first_moves(study: &mut Study, context: &Context) -> Result<()> {
    let names: Vec<String> =
        ('a'..='d').flat_map(|row| (1..=3).map(move |x| format!("{row}-{x}-n"))).collect();
    let limits = context.limits_among(names.len());
    let solve = |job: usize| Ok((&names[job], Game::usual("spin", &names[job])?.solve(limits).value));
    let mut table = Table::new("The value for red of each first move", ["move", "value", "plies", "nodes"]);
    context.in_order(names.len(), &solve, &mut |solved: Result<_>| {
        let (name, solution) = solved?;
        let value = solution.value.map(|value| value_name(value.reversed()));
        let plies = solution.plies.map(|plies| plies + 1);
        table.row([
            name.as_str().into(),
            value.unwrap_or("stopped").into(),
            plies.into(),
            solution.nodes.into(),
        ]);
        study.record(&json!({
            "experiment": "first_moves", "move": name, "status": Status::solved_if(value.is_some()),
            "value": value, "plies": plies, "nodes": solution.nodes,
        }))
    })?;
    study.table("first-moves", &table)?;
    study.paragraph("Plies count the first move. Every other first move is a mirror image of one of these.")
}

fn costs(study: &mut Study, context: &Context) -> Result<()> {
    let mut jobs = Vec::new();
    for (search, (_, agent, deepest)) in SEARCHES.into_iter().enumerate() {
        jobs.extend((1..=deepest).map(|depth| (search, depth, format!("{agent}depth={depth}"))));
    }
    let start = Game::usual("spin", "")?;
    let limits = context.limits_among(jobs.len());
    let think =
        |job: usize| Ok((&jobs[job], start.think(&named(&jobs[job].2)?, &mut Random::new(0), limits)));
    let headings = ["search", "depth", "move", "score", "nodes", "milliseconds"];
    let mut table = Table::new("The cost of the first move", headings);
    let mut curves = SEARCHES.map(|_| Vec::new());
    context.in_order(jobs.len(), &think, &mut |thought: Result<_>| {
        let (&(search, depth, ref agent), timed) = thought?;
        let is_whole = timed.limit.is_none();
        let nodes = timed.thought.nodes;
        let name = timed.thought.choice.filter(|_| is_whole).map(|choice| choice.to_string());
        let score = timed.score().filter(|_| is_whole);
        curves[search].extend(is_whole.then_some((f64::from(depth), nodes as f64)));
        table.row([
            SEARCHES[search].0.into(),
            depth.into(),
            name.as_deref().unwrap_or("stopped").into(),
            score.map(f64::from).into(),
            nodes.into(),
            (timed.seconds * 1e3).into(),
        ]);
        study.record(&json!({
            "experiment": "cost", "agent": agent, "depth": depth, "status": Status::solved_if(is_whole),
            "move": name, "score": score, "nodes": nodes, "stopped_by": timed.limit, "seconds": timed.seconds,
        }))
    })?;
    study.table("cost", &table)?;
    let mut plot =
        Plot::new("Connect 4 Spin: nodes for the first move", Axis::linear("depth"), Axis::log("nodes"));
    for ((name, ..), curve) in SEARCHES.into_iter().zip(curves) {
        plot.series(name, curve);
    }
    study.plot("nodes", &plot)
}
