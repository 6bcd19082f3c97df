//! `thimble cachex path`.

use std::path::PathBuf;

use anstyle::AnsiColor;
use serde_json::json;
use thimble_core::engine::text::{Status, cachex as text, numbers};
use thimble_core::problems::cachex::{self, Cell, Colour, Heuristic};

use crate::shell::parse::one_of;
use crate::shell::{Context, Exit, Failure, Result, files, memory, output};

const MAX_FILE_BYTES: u64 = 256 << 20;
pub const HEURISTICS: &[(Heuristic, &str, &str)] = &[
    (Heuristic::None, "none", "Nothing: uniform-cost search"),
    (Heuristic::HexDistance, "hex", "Hex distance; with --own its path may not be the cheapest"),
    (Heuristic::OwnColour, "own", "Hex distance, less what the own colour's stones can save"),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// The board, start and goal as JSON; - is standard input
    #[arg(value_name = "FILE", required_unless_present = "file")]
    path: Option<PathBuf>,
    /// The same as FILE
    #[arg(long, value_name = "FILE", conflicts_with = "path")]
    file: Option<PathBuf>,
    /// Cross this colour's stones for free, and count only the empty cells
    #[arg(long, value_name = "r|b", value_parser = text::colour)]
    own: Option<Colour>,
    /// What guides A*
    #[arg(long, default_value = "own", value_parser = one_of(HEURISTICS))]
    heuristic: Heuristic,
    /// Draw the board and the path on standard error
    #[arg(long)]
    draw: bool,
    /// Draw the board and the path into this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let source = &arguments.path.clone().or(arguments.file.clone()).unwrap_or_default();
    let real = |path: &PathBuf| path.canonicalize().ok().filter(|path| path.is_file());
    if arguments.svg.as_ref().and_then(real).is_some_and(|svg| Some(svg) == real(source)) {
        return Err(Failure::input("--svg would replace the board's own file; give it another name"));
    }
    let task = files::read_as(source, MAX_FILE_BYTES, text::read)?;
    let crossing = task.crossing(arguments.own).map_err(Failure::input)?.guided_by(arguments.heuristic);
    let is_admissible = arguments.heuristic != Heuristic::HexDistance
        || arguments.own.is_none_or(|own| task.board.count(own) == 0);
    if !is_admissible {
        note!("Hex distance overestimates once stones are free, so this path may not be the cheapest.");
    }

    // The heuristic plans its tables by this figure.
    let max_bytes = memory::available(context.limits.memory);
    let run = context.limits.run(|budget| cachex::solve(crossing, max_bytes, budget));
    let found = &run.value;
    let status = Status::of(found.ending, found.cost.is_some());
    let cost = (status != Status::Stopped).then_some(found.cost.unwrap_or(0));
    if let Some(limit) = run.limit(found.ending) {
        note!("Stopped by {limit} after {} cells, with no path yet.", numbers::count(found.expanded));
    }
    if let Some(file) = &arguments.svg {
        files::write(file, text::svg(&task, &found.path).as_bytes())?;
    }
    if context.json {
        let cells = |keep: &dyn Fn(&&Cell) -> bool| {
            found
                .cost
                .map(|_| found.path.iter().filter(keep).map(|cell| [cell.r(), cell.q()]).collect::<Vec<_>>())
        };
        let mut record = json!({
            "status": status,
            "cost": cost,
            "path": cells(&|_| true),
            "optimal": found.cost.map(|_| is_admissible),
            "lower_bound": (is_admissible && cost != Some(0)).then_some(found.lower_bound),
            "expanded": found.expanded,
            "stopped_by": run.limit(found.ending),
            "seconds": run.seconds,
        });
        if arguments.own.is_some() {
            record["captured"] = json!(cells(&|&&cell| task.board.stone(cell).is_none()));
        }
        output::json(&record)?;
    } else if let Some(cost) = cost {
        say!("{cost}{}", found.path.iter().map(|cell| format!("\n{cell}")).collect::<String>())?;
    }
    if arguments.draw {
        note!("{}", text::drawing(&task, &found.path, painted));
    }
    Ok(status.into())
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
