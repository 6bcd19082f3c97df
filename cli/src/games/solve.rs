//! `solve`: one position, or a file of them.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Instant;

use thimble_core::engine::game::Solvers;
use thimble_core::engine::text::games::solution_json;
use thimble_core::engine::text::{Status, numbers};
use thimble_core::game::Outcome;

use super::position::Game;
use super::position_line::PositionLine;
use super::solution::solution_text;
use crate::shell::stream::Stream;
use crate::shell::{Context, Exit, Failure, Result, batch, files, interrupt, output, reading};

/// A pipe may carry more, in lines of at most this length.
const LARGEST_FILE: u64 = 16 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file of positions, each a line of moves; - is standard input
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, game: &Game, context: &Context) -> Result<Exit> {
    let session = game.unfinished()?;
    if let Some(path) = &arguments.file {
        return solve_file(path, game, context);
    }
    let run = session.solve(context.limits);
    context.report(|| solution_json(session, &run), || solution_text(session, &run))?;
    Ok(Status::solved_if(run.value.value.is_some()).into())
}

fn solve_file(path: &Path, game: &Game, context: &Context) -> Result<Exit> {
    files::check_standard_input(game.input.iter().chain([&path.into()]))?;
    let name = files::name(path);
    let start = Instant::now();
    let mut report = Report { name: &name, context, tally: Tally::default(), exit: Exit::Answered };
    if files::is_stream(path) {
        let (mut stream, soundness) = Stream::open(path, LARGEST_FILE)?;
        solve_lines(&mut stream, context.threads, game, &mut report)?;
        soundness.check()?;
    } else {
        let whole = files::read_text(path, LARGEST_FILE)?;
        let workers = whole.lines().take(context.threads).count();
        solve_lines(&mut whole.lines().map(String::from), workers, game, &mut report)?;
    }
    let Report { tally, exit, .. } = report;
    if tally.lines() == 0 && !interrupt::requested() {
        let example = game.about.example;
        return Err(Failure::input(format!(
            "{name}: there is no position in it; write one a line, as {example}"
        )));
    }
    if tally.lines() > 1 && !context.json {
        say!("{tally}, in {}.", numbers::duration(start.elapsed().as_secs_f64()))?;
    }
    Ok(exit)
}

fn solve_lines(
    lines: &mut (dyn Iterator<Item = String> + Send),
    workers: usize,
    game: &Game,
    report: &mut Report,
) -> Result<()> {
    let solvers = Solvers::default();
    let limits = report.context.limits.shared_by(workers);
    let solve = |(number, line): (usize, String)| {
        PositionLine::solve(&*game.session, number, &line, &solvers, limits)
    };
    let mut positions = (1..).zip(lines).filter(|(_, line)| PositionLine::is_position(line));
    batch::each_in_order(&mut positions, workers, &solve, &mut |line| report.add(&line))
}

struct Report<'a> {
    /// Of the file.
    name: &'a str,
    context: &'a Context,
    tally: Tally,
    exit: Exit,
}

impl Report<'_> {
    fn add(&mut self, line: &PositionLine) -> Result<()> {
        self.tally.add(line);
        self.exit = self.exit.max(line.status().into());
        if let Some(note) = line.note() {
            reading::announce_note(self.name, &note);
        }
        if line.status() != Status::Invalid {
            return self.context.report(|| line.to_json(), || line.to_text());
        }
        note!("error: {}: {}", self.name, line.to_text());
        if self.context.json { output::json(&line.to_json()) } else { Ok(()) }
    }
}

/// The lines of a file of positions, counted by what came of them.
#[derive(Default)]
struct Tally {
    wins: u64,
    draws: u64,
    losses: u64,
    stopped: u64,
    invalid: u64,
}

impl Tally {
    fn add(&mut self, line: &PositionLine) {
        match line.value() {
            Some(Outcome::Win) => self.wins += 1,
            Some(Outcome::Draw) => self.draws += 1,
            Some(Outcome::Loss) => self.losses += 1,
            None if line.status() == Status::Invalid => self.invalid += 1,
            None => self.stopped += 1,
        }
    }

    const fn lines(&self) -> u64 {
        self.wins + self.draws + self.losses + self.stopped + self.invalid
    }
}

/// As in "3 solved (2 won, 0 drawn, 1 lost); 1 invalid".
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [solved, wins, draws, losses] =
            [self.wins + self.draws + self.losses, self.wins, self.draws, self.losses].map(numbers::count);
        write!(f, "{solved} solved ({wins} won, {draws} drawn, {losses} lost)")?;
        for (count, name) in [(self.stopped, "stopped"), (self.invalid, "invalid")] {
            if count > 0 {
                write!(f, "; {} {name}", numbers::count(count))?;
            }
        }
        Ok(())
    }
}
