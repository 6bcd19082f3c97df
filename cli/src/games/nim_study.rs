//! `nim study`: who wins small piles, self-play, and what each search costs.

use clap::{ArgMatches, Args, Command};
use serde_json::json;
use thimble_core::Random;
use thimble_core::engine::Limits;
use thimble_core::engine::game::{Agent, Match, Session, TimedThought, open};
use thimble_core::engine::text::games::names;
use thimble_core::engine::text::{Status, Table};
use thimble_core::game::Setup;

use super::agent::named;
use super::position::Position;
use crate::shell::parse::parsed;
use crate::shell::{Context, Exit, Failure, Result, progress};
use crate::study::{Axis, Plot, Study, StudyOptions};

const AGENTS: [&str; 3] = ["minimax", "negamax", "negamax:table=on"];
const PILES: [u16; 5] = [10, 20, 30, 40, 50];
/// Enough for a pile of 30. A count stops a run at the same place on every machine.
const NODE_LIMIT: u64 = 200_000_000;

pub fn command() -> Command {
    StudyOptions::augment_args(Command::new("study"))
        .about("Run the course's experiments: small piles, self-play, and the cost of each search")
        .after_help(
            "A run stops at 200 million nodes, unless you give a limit.

Examples:
  thimble nim study
  thimble nim study --time-limit 10 --out report",
        )
}

pub fn run(position: &Position, matches: &ArgMatches, context: &Context) -> Result<Exit> {
    if position.moves.is_some() {
        return Err(Failure::input("--moves: the study plays from full piles; leave it out"));
    }
    let mut study = Study::new("nim", "Nim", &parsed(matches), context)?;
    let agents = AGENTS.into_iter().map(named).collect::<Result<Vec<_>>>()?;
    let mut limits = context.limits;
    if limits.time.is_none() {
        limits.nodes.get_or_insert(NODE_LIMIT);
    }
    first_moves(&mut study, &agents[0], limits)?;
    self_play(&mut study, &*position.open()?.session, &agents, limits, context)?;
    costs(&mut study, &agents, limits, context)?;
    study.finish().map(|()| Exit::Answered)
}

fn first_move(agent: &Agent, pile: u16, limits: Limits) -> Result<TimedThought> {
    let mut setup = Setup::default();
    setup.pile = Some(pile);
    Ok(open("nim", &setup).map_err(Failure::input)?.think(agent, &mut Random::new(0), limits))
}

fn first_moves(study: &mut Study, minimax: &Agent, limits: Limits) -> Result<()> {
    // For the side to move, who has won if the other took the last match.
    let value = |pile| {
        if pile == 0 { Ok(Some(1)) } else { first_move(minimax, pile, limits).map(|timed| timed.score()) }
    };
    let headings = ["pile", "winner", "take 1", "take 2", "take 3"];
    let mut table = Table::new("The winner, and the value for Max of each first move", headings);
    for pile in 3..=6 {
        let for_min = [value(pile - 1)?, value(pile - 2)?, value(pile - 3)?];
        let values = for_min.map(|value| value.map(|value| -value));
        let winner = value(pile)?.map(|value| if value > 0 { "Max" } else { "Min" });
        let cells = [u32::from(pile).into(), winner.unwrap_or("stopped").into()];
        table.row(cells.into_iter().chain(values.map(|value| value.map(f64::from).into())));
        study.record(
            &json!({"experiment": "first_moves", "pile": pile, "winner": winner, "values": values}),
        )?;
    }
    study.table("first-moves", &table)
}

fn self_play(
    study: &mut Study,
    start: &dyn Session,
    agents: &[Agent],
    limits: Limits,
    context: &Context,
) -> Result<()> {
    let title = format!("Self-play from {} matches", start.pile().unwrap_or(0));
    let mut table = Table::new(title, ["agent", "result", "takes"]);
    let play = |job: usize| (AGENTS[job], Match::new(start, [agents[job]; 2], 0).play(0, limits));
    context.in_order(agents.len(), &play, &mut |(agent, played)| {
        table.row([agent.into(), played.summary().into(), names(played.session.record()).join(" ").into()]);
        let mut record = played.to_json();
        record["experiment"] = "self_play".into();
        record["agent"] = agent.into();
        study.record(&record)
    })?;
    study.table("self-play", &table)
}

fn costs(study: &mut Study, agents: &[Agent], limits: Limits, context: &Context) -> Result<()> {
    let headings = ["pile", "agent", "status", "take", "value", "nodes", "milliseconds"];
    let mut table = Table::new("The cost of the first move", headings);
    let mut finished = AGENTS.map(|_| Vec::new());
    let jobs = PILES.len() * AGENTS.len();
    let bar = progress::bar("Searching", jobs as u64);
    let search = |job: usize| {
        let pile = PILES[job / AGENTS.len()];
        let agent = job % AGENTS.len();
        (pile, agent, first_move(&agents[agent], pile, limits))
    };
    context.in_order(jobs, &search, &mut |(pile, agent, timed)| {
        bar.inc(1);
        let timed = timed?;
        let take = timed.thought.choice.map(|choice| choice.to_string());
        let nodes = timed.thought.nodes;
        if take.is_some() {
            finished[agent].push((f64::from(pile), nodes as f64, timed.seconds));
        }
        table.row([
            u32::from(pile).into(),
            AGENTS[agent].into(),
            if take.is_some() { "solved" } else { "stopped" }.into(),
            take.as_ref().and_then(|take| take.parse::<u32>().ok()).into(),
            timed.score().map(f64::from).into(),
            nodes.into(),
            (timed.seconds * 1e3).into(),
        ]);
        study.record(&json!({
            "experiment": "cost", "pile": pile, "agent": AGENTS[agent], "status": Status::solved_if(take.is_some()),
            "move": take, "score": timed.score(), "nodes": nodes, "stopped_by": timed.limit, "seconds": timed.seconds,
        }))
    })?;
    drop(bar);
    study.table("cost", &table)?;
    if finished.iter().any(|runs| runs.len() < PILES.len()) {
        study.paragraph(
            "A stopped run reached a limit. Its figures show how far it came, and the plots leave it out.",
        )?;
    }
    let mut nodes = Plot::new("Nim: nodes for the first move", Axis::linear("matches"), Axis::log("nodes"));
    let mut times =
        Plot::new("Nim: time for the first move", Axis::linear("matches"), Axis::log("milliseconds"));
    for (agent, runs) in AGENTS.into_iter().zip(finished) {
        nodes.series(agent, runs.iter().map(|&(pile, nodes, _)| (pile, nodes)));
        times.series(agent, runs.iter().map(|&(pile, _, seconds)| (pile, seconds * 1e3)));
    }
    study.plot("nodes", &nodes)?;
    study.plot("time", &times)
}
