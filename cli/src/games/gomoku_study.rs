//! `gomoku study`: the course's matches, and the sweep behind the stochastic agent's defaults.

use clap::{ArgMatches, Args, Command};
use serde_json::json;
use thimble_core::engine::game::{Agent, Match, Played, Tally, TimedThought};
use thimble_core::engine::text::{Cell, Table};
use thimble_core::game::{Side, Stochastic};

use super::agent::named;
use super::board::final_drawing;
use super::position::{Game, Position};
use crate::shell::parse::{parsed, whole};
use crate::shell::{Context, Exit, Failure, Result, interrupt, progress};
use crate::study::{Axis, Plot, Point, Study, StudyOptions};

const MINIMAX: &str = "minimax:depth=3";
const ALPHA_BETA: &str = "alphabeta:depth=3,plain=on";
const SHALLOW: &str = "alphabeta:depth=2";
const STOCHASTIC: &str = "stochastic";
const REFLEX: &str = "reflex";

/// The experiment, red, blue, and the opening.
const MATCHES: [(&str, &str, &str, &str); 9] = [
    ("reflex", REFLEX, REFLEX, "1,1 5,5"),
    ("pairing", ALPHA_BETA, MINIMAX, ""),
    ("pairing", MINIMAX, ALPHA_BETA, ""),
    ("pairing", ALPHA_BETA, REFLEX, ""),
    ("pairing", REFLEX, ALPHA_BETA, ""),
    ("pairing", MINIMAX, REFLEX, ""),
    ("pairing", REFLEX, MINIMAX, ""),
    ("stochastic", STOCHASTIC, SHALLOW, ""),
    ("stochastic", SHALLOW, STOCHASTIC, ""),
];

/// Each option's values, tried with the other options at their defaults.
const SWEEP: [(&str, &[&str]); 5] = [
    ("policy", &["uniform", "block"]),
    ("breadth", &["2", "10", "50", "100"]),
    ("cutoff", &["2", "5", "10", "20", "49"]),
    ("draw", &["0", "0.5", "1"]),
    ("abandoned", &["0", "0.5", "1"]),
];

/// The default cutoff abandons no game on 7x7, so the worth of one is tried with this.
const SHORT_CUTOFF: u32 = 20;

#[derive(Args)]
struct Arguments {
    /// Games for each setting of the sweep
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = whole::<u32>(1..=100_000))]
    games: u32,
    #[command(flatten)]
    options: StudyOptions,
}

pub fn command() -> Command {
    Arguments::augment_args(Command::new("study"))
        .about("Run the course's experiments with the reflex, minimax, alpha-beta and stochastic agents")
        .after_help(
            "Examples:\n  thimble gomoku study --seed 1\n  thimble gomoku study --games 100 --out report",
        )
}

pub fn run(position: &Position, matches: &ArgMatches, context: &Context) -> Result<Exit> {
    if !position.is_usual() {
        return Err(Failure::input(
            "the study has its own positions on 7x7; leave out --size, --run, --moves and --board",
        ));
    }
    let arguments: Arguments = parsed(matches);
    let mut study = Study::new("gomoku", "Gomoku", &arguments.options, context)?;
    let games = single_games(&mut study, context)?;
    if let [_, one, other, .., as_red, as_blue] = &games[..]
        && games.len() == MATCHES.len()
    {
        node_counts(&mut study, [one, other])?;
        simulations(&mut study, [as_red, as_blue])?;
        sweep(&mut study, arguments.games as usize, context)?;
    }
    study.finish().map(|()| Exit::Answered)
}

fn single_games(study: &mut Study, context: &Context) -> Result<Vec<Played>> {
    let seed = context.seed();
    let limits = context.limits_among(MATCHES.len());
    let play = |job: usize| {
        let (_, red, blue, opening) = MATCHES[job];
        Ok(Match::new(&*Game::usual("gomoku", opening)?, [named(red)?, named(blue)?], seed).play(0, limits))
    };
    let mut games = Vec::new();
    let mut table = Table::new("All games", ["red", "blue", "opening", "result"]);
    context.in_order(MATCHES.len(), &play, &mut |played: Result<Played>| {
        let played = played?;
        let (experiment, red, blue, opening) = MATCHES[games.len()];
        let opening = Some(opening).filter(|moves| !moves.is_empty());
        let from = opening.map(|moves| format!(" from {moves}")).unwrap_or_default();
        let board = final_drawing(&*played.session);
        study.drawing(&format!("{red} (Red) against {blue} (Blue){from}: {}", played.summary()), &board)?;
        table.row([red.into(), blue.into(), opening.into(), played.summary().into()]);
        let mut record = played.to_json();
        record["experiment"] = experiment.into();
        record["first"] = red.into();
        record["second"] = blue.into();
        record["board"] = board.lines().collect();
        if experiment == STOCHASTIC {
            let thoughts = || played.thoughts.iter().flatten();
            record["simulated"] = thoughts().map(TimedThought::simulated).collect();
            record["win_chance"] = thoughts().map(TimedThought::win_chance).collect();
        }
        games.push(played);
        study.record(&record)
    })?;
    study.table("games", &table).map(|()| games)
}

/// Each move's number from 1, its side, its name and its thought.
fn moves(played: &Played) -> impl Iterator<Item = (usize, Side, String, &TimedThought)> {
    let moves = played.session.record().zip(&played.thoughts).enumerate();
    moves.filter_map(|(index, (name, thought))| {
        Some((index + 1, played.session.mover(index), name.to_string(), thought.as_ref()?))
    })
}

/// Alpha-beta is red in the first game and blue in the second.
fn node_counts(study: &mut Study, games: [&Played; 2]) -> Result<()> {
    let mut points = [Vec::new(), Vec::new()];
    for (played, pruner) in games.into_iter().zip([Side::First, Side::Second]) {
        let colour = played.session.side_name(pruner).to_lowercase();
        let title = format!("Nodes expanded for each move, with alpha-beta as {colour} against minimax");
        let mut table = Table::new(title, ["move", "agent", "cell", "nodes"]);
        for (number, side, name, thought) in moves(played) {
            let agent = if side == pruner { "alpha-beta" } else { "minimax" };
            table.row([number.into(), agent.into(), name.into(), thought.nodes().into()]);
            points[usize::from(side == pruner)].extend(thought.nodes().map(|nodes| (number, nodes)));
        }
        study.table(&format!("nodes-alpha-beta-{colour}"), &table)?;
    }
    let mut plot =
        Plot::new("Nodes expanded at depth 3, over both games", Axis::linear("move"), Axis::log("nodes"));
    for (agent, mut points) in ["minimax", "alpha-beta"].into_iter().zip(points) {
        points.sort_unstable();
        plot.series(agent, points.into_iter().map(|(number, nodes)| (number as f64, nodes as f64)));
    }
    study.plot("nodes", &plot)
}

fn simulations(study: &mut Study, games: [&Played; 2]) -> Result<()> {
    let title = "The stochastic agent against alpha-beta at depth 2";
    let mut plot = Plot::new(title, Axis::linear("move"), Axis::linear("its chance of winning"));
    for (played, own) in games.into_iter().zip([Side::First, Side::Second]) {
        let colour = played.session.side_name(own).to_lowercase();
        let headings = ["move", "cell", "moves simulated", "chance of winning"];
        let mut table = Table::new(format!("{title}, as {colour}"), headings);
        let mut points = Vec::new();
        for (number, _, name, thought) in moves(played).filter(|entry| entry.1 == own) {
            table.row([number.into(), name.into(), thought.simulated().into(), thought.win_chance().into()]);
            points.extend(thought.win_chance().map(|chance| (number as f64, chance)));
        }
        study.table(&format!("stochastic-{colour}"), &table)?;
        plot.series(format!("as {colour}"), points);
    }
    study.plot("stochastic", &plot)
}

/// The games of one setting of the sweep.
#[derive(Clone, Copy, Default)]
struct Results {
    tally: Tally,
    simulated: u64,
    /// The stochastic agent's.
    moves: u64,
}

/// The results of each of `agents`. Those that are the same play only once.
fn play_sweep(agents: &[Agent], games: usize, context: &Context) -> Result<Vec<Results>> {
    let first_like = |agent: &Agent| agents.iter().position(|other| other == agent).unwrap_or(0);
    let distinct: Vec<usize> =
        (0..agents.len()).filter(|&place| first_like(&agents[place]) == place).collect();
    let jobs = distinct.len() * games;
    let rival = named(SHALLOW)?;
    let start = Game::usual("gomoku", "")?;
    let seed = context.seed();
    let limits = context.limits_among(jobs);
    let play = |job: usize| {
        let place = distinct[job / games];
        (place, Match::new(&*start, [agents[place], rival], seed).play((job % games) as u64 + 1, limits))
    };
    let bar = progress::bar("Sweeping", jobs as u64);
    let mut results = vec![Results::default(); agents.len()];
    context.in_order(jobs, &play, &mut |(place, played)| {
        results[place].tally.add(&played);
        for simulated in played.thoughts.iter().flatten().filter_map(TimedThought::simulated) {
            results[place].simulated += simulated;
            results[place].moves += 1;
        }
        bar.inc(1);
        Ok(())
    })?;
    Ok(agents.iter().map(|agent| results[first_like(agent)]).collect())
}

fn sweep(study: &mut Study, games: usize, context: &Context) -> Result<()> {
    let settings: Vec<_> =
        SWEEP.iter().flat_map(|&(key, values)| values.iter().map(move |&value| (key, value))).collect();
    let agent = |&(key, value): &(&str, &str)| {
        let cutoff = if key == "abandoned" { format!(",cutoff={SHORT_CUTOFF}") } else { String::new() };
        named(&format!("{STOCHASTIC}:{key}={value}{cutoff}"))
    };
    let results = play_sweep(&settings.iter().map(agent).collect::<Result<Vec<_>>>()?, games, context)?;
    if interrupt::requested() {
        return Ok(());
    }

    let title =
        format!("The stochastic agent's options, one at a time: {games} games each against {SHALLOW}");
    let headings =
        ["option", "value", "won", "drawn", "lost", "stopped", "score", "standard error", "simulated a move"];
    let mut table = Table::new(title, headings);
    let mut curves = [("breadth", Vec::new()), ("cutoff", Vec::new())];
    for (&(key, value), Results { tally, simulated, moves }) in settings.iter().zip(results) {
        let Tally { wins, draws, losses, stopped, .. } = tally;
        let effort = simulated.checked_div(moves);
        let (score, error) = tally.score().unzip();
        let mut row: Vec<Cell> = vec![key.into(), value.into()];
        row.extend([wins, draws, losses, stopped].map(Cell::from));
        row.extend([score.into(), error.into(), effort.into()]);
        table.row(row);
        study.record(&json!({
            "experiment": "sweep", "option": key, "value": value, "wins": wins, "draws": draws, "losses": losses,
            "stopped_games": stopped, "score": score, "standard_error": error, "simulated_per_move": effort,
        }))?;
        if let Some((_, curve)) = curves.iter_mut().find(|(name, _)| *name == key)
            && let Ok(x) = value.parse()
            && let Some((y, error)) = tally.score()
        {
            curve.push(Point { x, y, interval: Some((y - error, y + error)) });
        }
    }
    study.table("sweep", &table)?;
    let Stochastic { policy, breadth, cutoff, draw, abandoned, .. } = Stochastic::default();
    study.paragraph(&format!(
        "A win scores 1 and a draw 0.5. The defaults are policy={policy}, breadth={breadth}, cutoff={cutoff}, \
         draw={draw}, abandoned={abandoned}. The rows for abandoned have cutoff={SHORT_CUTOFF}."
    ))?;
    curves.into_iter().try_for_each(|(key, curve)| {
        let title = format!("The stochastic agent's score by {key}, with its standard error");
        let mut plot = Plot::new(title, Axis::log(key), Axis::linear("score"));
        plot.series(format!("against {SHALLOW}"), curve);
        study.plot(&format!("sweep-{key}"), &plot)
    })
}
