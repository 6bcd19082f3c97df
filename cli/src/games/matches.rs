//! `match`: two agents play one game or many.

use thimble_core::engine::game::{Match, Played, Tally};
use thimble_core::engine::text::Status;
use thimble_core::engine::text::games::names;
use thimble_core::game::Side;

use super::agent::NamedAgent;
use super::position::Game;
use super::{board, play};
use crate::shell::parse::whole;
use crate::shell::{Context, Exit, Failure, Result, progress};

#[derive(clap::Args)]
pub struct Arguments {
    /// The agent that plays red, or Max
    first: NamedAgent,
    /// Its opponent
    second: NamedAgent,
    /// Games to play. After the first, colours swap, and each two games share a random opening
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = whole::<u32>(1..=10_000_000))]
    games: u32,
}

pub fn run(arguments: Arguments, game: Game, context: &Context) -> Result<Exit> {
    let agents = [arguments.first.ready_for(&game)?, arguments.second.ready_for(&game)?];
    let games = arguments.games as usize;
    if agents.iter().any(|agent| agent.is_human()) {
        if games > 1 {
            return Err(Failure::input("--games: a person plays one game at a time; leave it out"));
        }
        return play::between(agents, game, context);
    }
    let needs_seed = games > 1 || agents.iter().any(|agent| agent.needs_seed());
    let series = Match::new(&*game.session, agents, if needs_seed { context.seed() } else { 0 });
    let limits = context.limits_among(games);
    let bar = progress::bar("Playing", games as u64);
    let mut tally = Tally::default();
    context.in_order(games, &|number| series.play(number as u64, limits), &mut |played| {
        tally.add(&played);
        bar.inc(1);
        context.report(|| played.to_json(), || arguments.account(&played, tally.finished() + tally.stopped))
    })?;
    if games > 1 && !context.json {
        say!("\n{}", arguments.score(&tally))?;
    }
    Ok(Status::solved_if(tally.finished() == arguments.games).into())
}

impl Arguments {
    /// A line for one game of many, and all moves and the last board for a single one.
    fn account(&self, played: &Played, number: u32) -> String {
        let session = &*played.session;
        let [red, blue] = [Side::First, Side::Second].map(|side| {
            let agent = if side == played.first_side { &self.first } else { &self.second };
            format!("{} ({})", agent.name, session.side_name(side))
        });
        let summary = played.summary();
        if self.games > 1 {
            return format!("Game {number}: {red} against {blue}: {summary}.");
        }
        let moves = names(session.record()).join(" ");
        format!("{red} against {blue}\n{moves}\n\n{}\n\n{summary}.", board::final_drawing(session))
    }

    fn score(&self, tally: &Tally) -> String {
        let Tally { wins, draws, losses, stopped, .. } = *tally;
        let first = &self.first.name;
        let rest = f64::from(tally.finished()) - tally.points();
        let stopped = if stopped > 0 { format!(", {stopped} stopped") } else { String::new() };
        format!(
            "Score: {first} {}, {} {rest}\nFor {first}: {wins} won, {draws} drawn, {losses} lost{stopped}.",
            tally.points(),
            self.second.name
        )
    }
}
