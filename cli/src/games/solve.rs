//! `solve`: one position, or a file of them.

use std::path::{Path, PathBuf};
use std::time::Instant;

use thimble_core::engine::game::Solvers;
use thimble_core::engine::text::games::{self as text, PositionLine, PositionsTally};
use thimble_core::engine::text::{Status, numbers};

use super::position::Game;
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
    context.report(|| text::solution_json(session, &run), || text::solution_text(session, &run))?;
    Ok(Status::solved_if(run.value.value.is_some()).into())
}

fn solve_file(path: &Path, game: &Game, context: &Context) -> Result<Exit> {
    files::check_standard_input(game.input.iter().chain([&path.into()]))?;
    let name = files::name(path);
    let start = Instant::now();
    let mut report = Report { name: &name, context, tally: PositionsTally::default(), exit: Exit::Answered };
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
    tally: PositionsTally,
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
