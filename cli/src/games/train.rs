//! `gomoku train`: generates games, fits the weights, and tries them on games held out.

use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::{ArgMatches, Args, Command};
use serde_json::json;
use thimble_core::engine::Limit;
use thimble_core::engine::game::{Session, training_game};
use thimble_core::engine::text::games::write_weights;
use thimble_core::engine::text::{Status, numbers};
use thimble_core::problems::gomoku::{FEATURE_NAMES, Training, Weights};
use thimble_core::{Budget, Random};

use super::position::Position;
use super::self_play::Series;
use crate::shell::parse::{parsed, whole};
use crate::shell::table::Table;
use crate::shell::{Context, Exit, Failure, Result, files, output};

/// One game is held out for each this many that are fitted.
const FITTED_PER_HELD_OUT: usize = 4;

#[derive(Args)]
struct Arguments {
    /// Where to write the weights
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Games to fit to; a quarter as many more are held out
    #[arg(long, value_name = "N", default_value_t = 4000)]
    #[arg(value_parser = whole::<u32>(1..=10_000_000))]
    games: u32,
}

pub fn command() -> Command {
    Arguments::augment_args(Command::new("train"))
        .about("Fit an evaluation to generated games, for the agent learned:file=FILE")
        .after_help(
            "Examples:
  thimble gomoku train --out weights.json --seed 1
  thimble gomoku match learned:file=weights.json reflex --games 100",
        )
}

/// The games that were finished.
#[derive(Default)]
struct Games {
    fitted: Set,
    held_out: Set,
    /// What kept the others from their end.
    stopped_by: Option<Limit>,
}

#[derive(Default)]
struct Set {
    games: usize,
    positions: Training,
}

pub fn run(position: &Position, matches: &ArgMatches, context: &Context) -> Result<Exit> {
    let arguments: Arguments = parsed(matches);
    let game = position.open()?;
    let start = game.unfinished()?;
    check_writable(&arguments.out, game.input.as_deref())?;
    let clock = Instant::now();
    let fitted = arguments.games as usize;
    let all = fitted + fitted.div_ceil(FITTED_PER_HELD_OUT);
    let games = generate(start, fitted, all, context)?;

    let stopped_by = games.stopped_by;
    let status = Status::solved_if(stopped_by.is_none());
    let weights = stopped_by.is_none().then(|| games.fitted.positions.fit());
    let (width, height) = start.size();
    let mut record = json!({
        "size": format!("{width}x{height}"),
        "run": game.record.setup().run,
        "rule": game.record.setup().rule,
        "seed": context.seed(),
        "games": games.fitted.games,
        "held_out_games": games.held_out.games,
        "error": weights.map(|weights| games.fitted.positions.error(&weights)),
        "held_out_error": weights.map(|weights| games.held_out.positions.error(&weights)),
        "baseline_error": weights.map(|_| games.held_out.positions.error_of_guessing_draws()),
    });
    if let Some(weights) = &weights {
        files::write(&arguments.out, write_weights(weights, record.clone()).as_bytes())?;
    }
    if context.json {
        record["status"] = json!(status);
        record["stopped_by"] = json!(stopped_by);
        record["seconds"] = clock.elapsed().as_secs_f64().into();
        output::json(&record)?;
    } else if let Some(weights) = &weights {
        show(weights, &games)?;
        say!("Wrote {}.", files::name(&arguments.out))?;
    } else if let Some(limit) = stopped_by {
        let finished = games.fitted.games + games.held_out.games;
        say!("Stopped by {limit}: {finished} of {all} games were finished. Nothing was written.")?;
    }
    Ok(status.into())
}

/// Plays `all` games, of which the first `fitted` are to be fitted.
fn generate(start: &dyn Session, fitted: usize, all: usize, context: &Context) -> Result<Games> {
    let series =
        Series { title: "Playing".into(), games: all, seed: context.seed(), clock: Instant::now(), context };
    let mut games = Games::default();
    let play = |random: &mut Random, budget: &mut Budget| training_game(start, random, budget);
    games.stopped_by = series.play(&play, &mut |number, game| {
        let set = if number < fitted { &mut games.fitted } else { &mut games.held_out };
        set.positions.merge(&game);
        set.games += 1;
    })?;
    Ok(games)
}

fn show(weights: &Weights, Games { fitted, held_out, .. }: &Games) -> Result<()> {
    let mut table = Table::new("Weights, where a certain win is 10,000", ["feature", "weight"]);
    for (name, weight) in FEATURE_NAMES.into_iter().zip(weights.values()) {
        table.row([name.into(), format!("{weight:>6}").into()]);
    }
    let error = |set: &Set| numbers::significant(set.positions.error(weights));
    let positions = numbers::count(fitted.positions.positions());
    let baseline = numbers::significant(held_out.positions.error_of_guessing_draws());
    say!("{}\n\nRoot mean square error, where a win is 1 and a loss -1:", table.to_text())?;
    say!("  {} on the {} games fitted ({positions} positions)", error(fitted), fitted.games)?;
    say!(
        "  {} on the {} games held out; always guessing a draw has {baseline}",
        error(held_out),
        held_out.games
    )
}

/// So that a bad name is found before the work, and not after it.
pub fn check_writable(file: &Path, input: Option<&Path>) -> Result<()> {
    if file.as_os_str() == "-" || file.is_dir() {
        return Err(Failure::input("--out: the weights go to a file; give its name"));
    }
    files::prepare(file, input.as_slice())
}
