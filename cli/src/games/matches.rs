//! `match`: two agents play one game or many.

use std::path::PathBuf;

use thimble_core::engine::game::{Match, Played, Score};
use thimble_core::engine::text::games::names;
use thimble_core::engine::text::{Status, numbers};
use thimble_core::game::Side;

use super::agent::{Entered, NamedAgent, labels, note_last_words};
use super::openings::Openings;
use super::position::Game;
use super::saving::SaveFile;
use super::{board, play, results};
use crate::shell::parse::whole;
use crate::shell::{Context, Exit, Failure, Result, progress};

#[derive(clap::Args)]
pub struct Arguments {
    /// The agent that plays red, or Max
    first: NamedAgent,
    /// Its opponent
    second: NamedAgent,
    /// Games to play. Each two begin alike, with the colours swapped [default: 1, or 2 an opening]
    #[arg(long, value_name = "N", value_parser = whole::<u32>(1..=10_000_000))]
    games: Option<u32>,
    /// A line of moves for each pair of games [default: none for the first pair, then two random moves]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Save the game in this file, if there is one game. For gomoku it may end in .psq or .sgf
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn run(arguments: Arguments, game: Game, context: &Context) -> Result<Exit> {
    let agents = [arguments.first, arguments.second];
    let entered = [agents[0].enter(&game)?, agents[1].enter(&game)?];
    if entered.iter().any(Entered::is_human) {
        return match (arguments.games, arguments.openings) {
            (Some(2..), _) => Err(Failure::input("--games: a person plays one game at a time; leave it out")),
            (_, Some(_)) => {
                Err(Failure::input("--openings: a person plays one game at a time; give --moves"))
            }
            _ => play::between(&agents, arguments.save.as_deref(), game, context),
        };
    }
    let openings = Openings::read(arguments.openings.as_deref(), &game)?;
    let games = openings.games(arguments.games, 1);
    if games > 1 && arguments.save.is_some() {
        return Err(Failure::input(
            "--save: a file holds one game; give --games 1, or --json for the moves of all",
        ));
    }
    let prepare = |path| SaveFile::prepare(path, &game, arguments.openings.as_deref());
    let save_file = arguments.save.as_deref().map(prepare).transpose()?;
    let seed = openings.seed(games, &entered, context);
    let series = Match::new(&*game.session, entered, seed).with_openings(&openings.0);
    let labels = labels(&agents);
    let mut report = Report::new([&labels[0], &labels[1]], games);
    let limits = context.limits_among(games as usize);
    let bar = progress::bar("Playing", games.into());
    context.in_order(games as usize, &|number| series.play(number as u64, limits), &mut |played| {
        bar.inc(1);
        if let Some(file) = &save_file {
            file.save(&*played.session, report.names)?;
        }
        report.add(&played, context)
    })?;
    if games > 1 && !context.json {
        say!("\n{}", report.totals())?;
    }
    Ok(Status::solved_if(report.score.tally().finished() == games).into())
}

/// A match so far.
struct Report<'a> {
    names: [&'a str; 2],
    games: u32,
    reported: u64,
    /// For the agent named first.
    score: Score,
    /// Of the first and the second agent.
    forfeits: [u64; 2],
}

impl<'a> Report<'a> {
    fn new(names: [&'a str; 2], games: u32) -> Self {
        Self { names, games, reported: 0, score: Score::default(), forfeits: [0; 2] }
    }

    fn add(&mut self, played: &Played, context: &Context) -> Result<()> {
        self.score.add(played.outcome());
        let record = || {
            let mut record = played.to_json_between(self.names, self.reported);
            record["so_far"] = self.score.to_json();
            record
        };
        context.report(record, || self.account(played))?;
        self.reported += 1;
        if let Some(forfeit) = &played.forfeit {
            let forfeits = &mut self.forfeits[usize::from(played.session.turn() != played.first_side)];
            *forfeits += 1;
            if *forfeits == 1 {
                note_last_words(forfeit);
            }
        }
        Ok(())
    }

    /// A line for one game of many, and all moves and the last board for a single one.
    fn account(&self, played: &Played) -> String {
        let session = &*played.session;
        let [red, blue] = [Side::First, Side::Second].map(|side| {
            format!("{} ({})", self.names[usize::from(side != played.first_side)], session.side_name(side))
        });
        let summary = results::summary(played);
        let stop = if summary.ends_with('.') { "" } else { "." };
        if self.games > 1 {
            return format!("Game {}: {red} against {blue}: {summary}{stop}", self.reported + 1);
        }
        let moves = names(session.record()).join(" ");
        format!("{red} against {blue}\n{moves}\n\n{}\n\n{summary}{stop}", board::final_drawing(session))
    }

    fn totals(&self) -> String {
        let [first, second] = self.names;
        let tally = self.score.tally();
        let rest = f64::from(tally.finished()) - tally.points();
        let mut text = format!("Score: {first} {}, {second} {rest}\n", tally.points());
        text += &format!("For {first}: {} won, {} drawn, {} lost", tally.wins, tally.draws, tally.losses);
        if tally.stopped > 0 {
            text += &format!(", {} stopped", tally.stopped);
        }
        text += ".";
        if let (Some(score), Some(_)) = (results::percentage(&self.score), self.score.standard_error()) {
            text += &format!(" That is {score}, with the standard error over pairs of games.");
        }
        for (name, forfeits) in self.names.into_iter().zip(self.forfeits).filter(|&(_, count)| count > 0) {
            text += &format!("\n{name} forfeited {}.", numbers::counted(forfeits, "game"));
        }
        text
    }
}
