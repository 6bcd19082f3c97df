//! `thimble cachex path`.

use std::path::{Path, PathBuf};

use anstyle::AnsiColor;
use serde_json::{Value, json};
use thimble_core::engine::Limits;
use thimble_core::engine::text::cachex::{self as text, Report};
use thimble_core::engine::text::{Status, numbers};
use thimble_core::path::Algorithm;
use thimble_core::problems::cachex::{Colour, Heuristic};

use super::boards;
use super::drawing::drawing;
use crate::shell::parse::{ALGORITHMS, one_of, svg_file};
use crate::shell::{Context, Exit, Failure, Result, files, memory, output};

pub const HEURISTICS: &[(Heuristic, &str, &str)] = &[
    (Heuristic::None, "none", "Nothing: uniform-cost search"),
    (Heuristic::HexDistance, "hex", "Hex distance; with --own its path may not be the cheapest"),
    (Heuristic::OwnColour, "own", "Hex distance, less what the own colour's stones can save"),
];
/// The keys that are null for a board that could not be read.
const KEYS: [&str; 7] = ["cost", "path", "optimal", "lower_bound", "expanded", "stopped_by", "seconds"];

#[derive(clap::Args)]
pub struct Arguments {
    /// The board, start and goal as JSON; - is standard input, and a folder is all of its .json files
    #[arg(value_name = "FILE", required_unless_present = "file")]
    paths: Vec<PathBuf>,
    /// The same as FILE
    #[arg(long, value_name = "FILE", conflicts_with = "paths")]
    file: Option<PathBuf>,
    /// Cross this colour's stones for free, and count only the empty cells
    #[arg(long, value_name = "r|b", value_parser = text::colour)]
    own: Option<Colour>,
    /// List only the empty cells of the path, which that colour must capture
    #[arg(long, requires = "own")]
    captured: bool,
    /// The search [default: the fastest]
    #[arg(long, value_parser = one_of(ALGORITHMS))]
    algorithm: Option<Algorithm>,
    /// What guides A*, IDA* and greedy search
    #[arg(long, default_value = "own", value_parser = one_of(HEURISTICS))]
    heuristic: Heuristic,
    /// Draw the board and the path on standard error
    #[arg(long, alias = "show")]
    draw: bool,
    /// Draw the board and the path into this file
    #[arg(long, value_name = "FILE", value_parser = svg_file())]
    svg: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let named: Vec<&PathBuf> = arguments.paths.iter().chain(&arguments.file).collect();
    files::check_standard_input(named.iter().copied())?;
    match named[..] {
        [file] if !files::is_folder(file) => solve_one(file, arguments, context),
        _ if arguments.svg.is_some() => Err(Failure::input("--svg draws one board; give one file")),
        _ => solve_all(&named, arguments, context),
    }
}

fn solve_one(file: &Path, arguments: &Arguments, context: &Context) -> Result<Exit> {
    if let Some(svg) = &arguments.svg {
        files::prepare_beside_json("--svg", svg, &[file], context)?;
    }
    let found = Found::search(file, arguments, context.limits)?;
    if let Some(svg) = &arguments.svg {
        files::write(svg, text::svg(&found.report.task, &found.report.run.value.path).as_bytes())?;
    }
    found.show(None, context)
}

/// A bad file is named, and the others are solved.
fn solve_all(named: &[&PathBuf], arguments: &Arguments, context: &Context) -> Result<Exit> {
    let mut exit = Exit::Answered;
    let mut all = Vec::new();
    for path in named {
        match boards::list(path) {
            Ok(listed) => all.extend(listed),
            Err(failure) => exit = refuse(path, failure, context)?,
        }
    }
    let limits = context.limits_among(all.len());
    let search = |number: usize| (&all[number], Found::search(&all[number], arguments, limits));
    context.in_order(all.len(), &search, &mut |(file, found)| {
        exit = exit.max(match found {
            Ok(found) => found.show(Some(file), context)?,
            Err(failure) => refuse(file, failure, context)?,
        });
        Ok(())
    })?;
    Ok(exit)
}

fn refuse(file: &Path, failure: Failure, context: &Context) -> Result<Exit> {
    let error = failure.into_message();
    note!("error: {error}");
    if context.json {
        let mut record = json!({"status": Status::Invalid});
        for key in KEYS {
            record[key] = Value::Null;
        }
        record["file"] = file.to_string_lossy().into();
        record["error"] = error.into();
        output::json(&record)?;
    }
    Ok(Exit::BadInput)
}

/// A board that has been searched.
struct Found<'a> {
    arguments: &'a Arguments,
    report: Report,
}

impl<'a> Found<'a> {
    fn search(file: &Path, arguments: &'a Arguments, mut limits: Limits) -> Result<Self> {
        let task = boards::read(file)?;
        // The heuristic plans its tables by this figure.
        limits.memory = memory::available(limits.memory);
        let report = Report::search(task, arguments.own, arguments.algorithm, arguments.heuristic, limits);
        Ok(Self { arguments, report: report.map_err(Failure::input)? })
    }

    /// `file` is named if it is one of many.
    fn show(&self, file: Option<&Path>, context: &Context) -> Result<Exit> {
        let report = &self.report;
        let found = &report.run.value;
        let label = file.map(|file| format!("{}: ", files::name(file))).unwrap_or_default();
        if !report.is_admissible {
            note!(
                "{label}Hex distance overestimates once stones are free, so this path may not be the cheapest."
            );
        }
        if let Some(limit) = report.run.stopped_by(found.ending) {
            note!(
                "{label}Stopped by {limit} after {} cells, with no path yet.",
                numbers::count(found.expanded)
            );
        }
        if let Some(algorithm) = self.arguments.algorithm.filter(|_| !context.json) {
            let proof =
                if found.cost.is_none() || report.is_optimal() { "" } else { "; not proven cheapest" };
            note!("{label}{algorithm}: {} expanded{proof}.", numbers::counted(found.expanded, "cell"));
        }
        if context.json {
            let mut record = report.to_json();
            if let Some(file) = file {
                record["file"] = file.to_string_lossy().into();
            }
            output::json(&record)?;
        } else if let Some(cost) = report.cost() {
            let heading = file.map(|file| format!("==> {} <==\n", files::name(file))).unwrap_or_default();
            let cells = if self.arguments.captured { &report.captured() } else { &found.path };
            say!("{heading}{cost}{}", cells.iter().map(|cell| format!("\n{cell}")).collect::<String>())?;
        }
        if self.arguments.draw {
            note!("{}", drawing(&report.task, &found.path, painted));
        }
        Ok(report.status().into())
    }
}

fn painted(mark: char, stone: Option<Colour>) -> String {
    let colour = match stone {
        Some(Colour::Red) => AnsiColor::Red,
        Some(Colour::Blue) => AnsiColor::Blue,
        None => AnsiColor::Green,
    };
    let style = colour.on_default().bold();
    format!("{style}{mark}{style:#}")
}
