//! `gomoku train-network`: rounds of games against itself, each followed by learning from them.

use std::path::PathBuf;
use std::time::Instant;

use clap::{ArgMatches, Args, Command};
use serde_json::json;
use thimble_core::engine::Limit;
use thimble_core::engine::text::{Status, numbers};
use thimble_core::problems::gomoku::{Loss, Network, Rule, Trainer, Variant};
use thimble_core::{Budget, Ending, Random};

use super::agent::LARGEST_WEIGHTS_FILE;
use super::position::Position;
use super::self_play::Series;
use super::train::check_writable;
use crate::shell::parse::{parsed, whole};
use crate::shell::{Context, Exit, Failure, Result, files};

const USUAL_SIZE: (u8, u8) = (15, 15);
/// On a smaller board the network does not play.
const LEAST_CELLS: u32 = 65;
const BUILT_IN: &str = "built-in";
/// The learning rates of a network that begins at random, and of one that goes on.
const FIRST_RATE: f32 = 0.005;
const LATER_RATE: f32 = 0.001;

#[derive(Args)]
struct Arguments {
    /// Where to write the network, after each round
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Go on from this network, or from 'built-in' [default: random weights]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Rounds of playing and learning
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = whole::<u32>(1..=100_000))]
    rounds: u32,
    /// Games in each round
    #[arg(long, value_name = "N", default_value_t = 1500, value_parser = whole::<u32>(1..=20_000))]
    games: u32,
    /// Nodes for each move of those games
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = whole::<u32>(50..=10_000_000))]
    nodes: u32,
}

pub fn command() -> Command {
    Arguments::augment_args(Command::new("train-network"))
        .about("Train a network for large boards on its own games, for the agent best:file=FILE")
        .after_help(
            "The board is 15x15, unless --size gives another.

Examples:
  thimble gomoku train-network --out mine.net --seed 1
  thimble gomoku train-network --from built-in --rule standard --nodes 2500 --out standard.net
  thimble gomoku match best:time=0.1,file=mine.net strong --size 15 --games 20",
        )
}

/// A training in progress. The limits are for all its rounds together.
struct Training<'a> {
    arguments: &'a Arguments,
    context: &'a Context,
    trainer: Trainer,
    clock: Instant,
}

pub fn run(position: &Position, matches: &ArgMatches, context: &Context) -> Result<Exit> {
    let arguments: Arguments = parsed(matches);
    let trainer = first_trainer(shape(position)?, &arguments, context)?;
    check_writable(&arguments.out, None)?;
    let mut training = Training { arguments: &arguments, context, trainer, clock: Instant::now() };
    for round in 1..=arguments.rounds {
        let outcome = training.round(round)?;
        if outcome.is_ok() {
            files::write(&arguments.out, &training.trainer.to_bytes())?;
        }
        training.report(round, outcome)?;
        if outcome.is_err() {
            return Ok(Status::solved_if(false).into());
        }
    }
    if !context.json {
        say!("Wrote {}.", files::name(&arguments.out))?;
    }
    Ok(Status::solved_if(true).into())
}

fn shape(position: &Position) -> Result<Variant> {
    let (width, height) = position.size.unwrap_or(USUAL_SIZE);
    if u32::from(width) * u32::from(height) < LEAST_CELLS {
        return Err(Failure::input(format!(
            "--size: a network plays on {LEAST_CELLS} cells or more; for {width}x{height}, use 'thimble gomoku train'"
        )));
    }
    let rule = position.rule.map_or(Ok(Rule::Freestyle), str::parse).map_err(Failure::input)?;
    Ok(Variant::new(width, height, 5).map_err(Failure::input)?.with_rule(rule))
}

fn first_trainer(shape: Variant, arguments: &Arguments, context: &Context) -> Result<Trainer> {
    let Some(path) = &arguments.from else {
        return Ok(Trainer::new(shape, &mut Random::new(context.seed())));
    };
    let is_built_in = path.as_os_str() == BUILT_IN;
    let bytes =
        if is_built_in { Network::BUILT_IN.into() } else { files::read_bytes(path, LARGEST_WEIGHTS_FILE)? };
    Trainer::from_bytes(shape, &bytes)
        .map_err(|error| Failure::input(format!("{}: {error}", files::name(path))))
}

/// The loss on a round's games before they were learnt, or the limit that ended the round.
type Outcome = std::result::Result<Loss, Limit>;

impl Training<'_> {
    fn round(&mut self, round: u32) -> Result<Outcome> {
        let seed = Random::stream(self.context.seed(), round.into()).next_u64();
        let series = Series {
            title: format!("Round {round}"),
            games: self.arguments.games as usize,
            seed,
            clock: self.clock,
            context: self.context,
        };
        let nodes = self.arguments.nodes.into();
        let play = |random: &mut Random, budget: &mut Budget| self.trainer.play(nodes, random, budget);
        let mut games = Vec::new();
        if let Some(limit) = series.play(&play, &mut |_, game| games.push(game))? {
            return Ok(Err(limit));
        }
        let loss = self.trainer.loss(&games);
        let rate = if self.arguments.from.is_some() { LATER_RATE } else { FIRST_RATE };
        let run =
            series.limits().run(|budget| self.trainer.learn(games, rate, &mut Random::new(seed), budget));
        Ok(if run.value {
            Ok(loss)
        } else {
            Err(run.stopped_by(Ending::OutOfBudget).unwrap_or(Limit::Interrupt))
        })
    }

    fn report(&self, round: u32, outcome: Outcome) -> Result<()> {
        let loss = outcome.ok();
        let record = || {
            json!({
                "status": Status::solved_if(outcome.is_ok()),
                "round": round,
                "positions": loss.map(|loss| loss.positions()),
                "value_loss": loss.map(|loss| loss.of_value()),
                "policy_loss": loss.map(|loss| loss.of_policy()),
                "stopped_by": outcome.err(),
                "seconds": self.clock.elapsed().as_secs_f64(),
            })
        };
        self.context.report(record, || match outcome {
            Ok(loss) => format!(
                "Round {round}: on its {} new positions the loss was {:.4} for values and {:.3} for moves.",
                numbers::count(loss.positions()),
                loss.of_value(),
                loss.of_policy()
            ),
            Err(limit) if round == 1 => {
                format!("Stopped by {limit} in the first round. Nothing was written.")
            }
            Err(limit) => {
                format!("Stopped by {limit}. {} has round {}.", files::name(&self.arguments.out), round - 1)
            }
        })
    }
}
