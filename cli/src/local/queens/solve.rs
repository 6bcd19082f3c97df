//! `thimble queens solve`.

use serde_json::{Value, json};
use thimble_core::Random;
use thimble_core::engine::queens::{Algorithm, Answer, Request};
use thimble_core::engine::text::Status;
use thimble_core::engine::text::numbers::{self, counted};
use thimble_core::local::DeadEnd;
use thimble_core::problems::queens::has_solution;

use super::options::{ALGORITHMS, Settings, check_size, name, parse_size};
use crate::shell::parse::one_of;
use crate::shell::{Context, Exit, Failure, Result, memory, output};

/// Ten million columns are 79 MB of text, so they are printed in parts.
const COLUMNS_PER_WRITE: usize = 8192;
/// At two characters a square, the widest board that 80 columns hold.
const WIDEST_BOARD: usize = 40;

pub const EXAMPLES: &str = "\
Examples:
  thimble queens solve 8
  thimble queens solve 10000000 --quiet
  thimble queens solve 20 --algorithm hill --sideways 100 --restarts 10
  thimble queens solve 100 --algorithm anneal --schedule linear --temperature 0.2
  thimble queens solve 30 --algorithm genetic --population 50 --crossover pmx --mutation 0.6

Columns count from 0. A search that gives up shows its best board, and exits 3.";

#[derive(clap::Args)]
pub struct Arguments {
    /// How many queens: up to 10,000,000 by min-conflicts, and some thousands by the others
    #[arg(value_parser = parse_size)]
    n: u32,

    /// How to search
    #[arg(long, value_name = "A", default_value = "min-conflicts", value_parser = one_of(ALGORITHMS))]
    algorithm: Algorithm,

    /// Leave out the columns and the board
    #[arg(long)]
    quiet: bool,

    #[command(flatten)]
    settings: Box<Settings>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    arguments.settings.check_single()?;
    let request = arguments.settings.request(arguments.n, arguments.algorithm);
    arguments.settings.check_use(&[request.algorithm])?;
    check_size(&request)?;
    let mut record = json!({
        "status": null, "n": request.n, "algorithm": name(&request.algorithm), "conflicts": null, "steps": 0,
        "restarts": 0, "stopped_by": null, "seconds": 0.0,
    });
    let show = |status: Status, mut record: Value, columns: Option<&[u32]>, summary: String| {
        record["status"] = json!(status);
        if arguments.quiet {
            context.report(|| record, || summary)?;
        } else if context.json {
            show_record(&record, columns)?;
        } else {
            columns.map_or(Ok(()), show_board)?;
            say!("{summary}")?;
        }
        Ok(status.into())
    };
    if !has_solution(request.n) {
        return show(
            Status::Unsolvable,
            record,
            None,
            format!("There is no solution for {} queens.", request.n),
        );
    }
    if request.bytes() > context.limits.memory as u64 {
        record["stopped_by"] = "memory".into();
        let needed = request.bytes().div_ceil(1 << 20);
        let summary = format!("Stopped by the memory limit: this search needs --memory {needed}.");
        return show(Status::Stopped, record, None, summary);
    }
    memory::ensure(request.most_bytes(), "this search")?;
    let answer = request.run(Random::new(context.seed()), context.limits).map_err(Failure::input)?;
    let (stopped_by, stop) = (answer.conflicts > 0).then(|| why_it_stopped(&answer)).unzip();
    record["conflicts"] = answer.conflicts.into();
    record["steps"] = answer.outcome.steps.into();
    record["restarts"] = answer.outcome.restarts.into();
    record["stopped_by"] = stopped_by.into();
    record["seconds"] = answer.seconds.into();
    show(Status::solved_if(stop.is_none()), record, Some(&answer.queens), summary(&request, &answer, stop))
}

/// As a JSON value, and in words.
fn why_it_stopped(answer: &Answer) -> (Value, String) {
    match (answer.stopped_by, answer.outcome.gave_up) {
        (Some(limit), _) => (json!(limit), format!("Stopped by {limit}")),
        (None, Some(DeadEnd::LocalOptimum)) => ("local-optimum".into(), "Gave up at a local optimum".into()),
        (None, Some(DeadEnd::Plateau)) => ("plateau".into(), "Gave up on a plateau".into()),
        (None, _) => ("steps".into(), "Gave up, out of steps".into()),
    }
}

fn summary(request: &Request, answer: &Answer, stop: Option<String>) -> String {
    let mut work = format!("{} by {}", counted(answer.outcome.steps, "step"), name(&request.algorithm));
    if answer.outcome.restarts > 0 {
        work += &format!(", {}", counted(answer.outcome.restarts.into(), "restart"));
    }
    work += &format!(", {}", numbers::duration(answer.seconds));
    let Some(stop) = stop else {
        return format!("Solved and checked {}: {work}.", counted(request.n.into(), "queen"));
    };
    let advice = match request.algorithm {
        _ if answer.stopped_by.is_some() => "",
        Algorithm::Hill => " Try more --sideways and --restarts.",
        Algorithm::MinConflicts => " Try more --restarts.",
        _ => " Try more --steps, or another algorithm.",
    };
    format!("{stop}: {work}.\nThe best board has {}.{advice}", counted(answer.conflicts, "conflict"))
}

/// `record`, with the columns as its last key.
fn show_record(record: &Value, columns: Option<&[u32]>) -> Result<()> {
    let whole = record.to_string();
    let unclosed = whole.trim_end_matches('}');
    let Some(columns) = columns else { return say!("{unclosed},\"queens\":null}}") };
    output::write(format_args!("{unclosed},\"queens\":["))?;
    show_columns(columns, ",")?;
    say!("]}}")
}

fn show_board(columns: &[u32]) -> Result<()> {
    output::write(format_args!("Columns: "))?;
    show_columns(columns, " ")?;
    say!("")?;
    if columns.len() <= WIDEST_BOARD {
        for &queen in columns {
            say!("{}", row_of_squares(queen, columns.len()))?;
        }
    }
    Ok(())
}

/// As in `. Q . .`.
pub fn row_of_squares(queen: u32, squares: usize) -> String {
    (0..squares as u32).map(|at| if at == queen { "Q" } else { "." }).collect::<Vec<_>>().join(" ")
}

fn show_columns(columns: &[u32], separator: &str) -> Result<()> {
    let mut between = "";
    for part in columns.chunks(COLUMNS_PER_WRITE) {
        output::write(format_args!("{between}{}", numbers::joined(part, separator)))?;
        between = separator;
    }
    Ok(())
}
