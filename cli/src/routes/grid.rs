//! `thimble grid`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use serde_json::json;
use thimble_core::engine::grid::{Answer, Solver, Strategy};
use thimble_core::engine::text::Status;
use thimble_core::engine::text::grid::{self as text, Entry, Format, MapFile, Mark, Picture, Report, Wall};
use thimble_core::problems::grid::{Cell, Ways};

use crate::shell::parse::{ALGORITHMS, one_of, svg_file};
use crate::shell::{Context, Exit, Failure, Result, files, interrupt, memory, output, reading};

const MAX_MAP_BYTES: u64 = 1 << 30;
const MAX_SCENARIO_BYTES: u64 = 64 << 20;

const WAYS: &[(Ways, &str, &str)] = &[(Ways::Four, "4", ""), (Ways::Eight, "8", "")];
const WALLS: &[(Wall, &str, &str)] = &[(Wall::Zero, "0", ""), (Wall::One, "1", "")];
/// The textbook's searches, and then jump points.
const STRATEGIES: &[(Strategy, &str, &str)] = &{
    let jump_points = (Strategy::Jps, "jps", "Jump-point search, for a map without costs");
    let mut all = [jump_points; ALGORITHMS.len() + 1];
    let mut place = 0;
    while place < ALGORITHMS.len() {
        let (algorithm, name, help) = ALGORITHMS[place];
        all[place] = (Strategy::Textbook(algorithm), name, help);
        place += 1;
    }
    all
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a cheapest path, and draw it on the map
    #[command(after_help = "A cell is X,Y: its column and its row, from 0 at the top left. A map is one of:
  a maze      # or % is a wall, S or P the start, G or E a goal
  a table     each number is the cost of entering the cell, and 0 is a wall
  a picture   PNG or PGM, in which a dark pixel is a wall
  a .map      of the Moving AI benchmarks

Examples:
  thimble grid path maze.txt --algorithm bfs
  thimble grid path costs.csv --from 0,0 --to 9,5 --ways 8 --svg path.svg
  thimble grid path arena.map --scenario arena.map.scen --json --quiet")]
    #[command(alias = "solve")]
    Path(Arguments),
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The map's file; - is standard input
    map: PathBuf,
    /// The start, if not the one that the map marks
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    from: Option<Cell>,
    /// The goal, if not the nearest that the map marks
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to: Option<Cell>,
    /// Answer a file of queries: a .scen, or lines of X Y X Y
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "svg"])]
    scenario: Option<PathBuf>,
    /// The directions of a step [default: 8 for `type octile`, else 4]
    #[arg(long, value_parser = one_of(WAYS))]
    ways: Option<Ways>,
    /// Let a diagonal step pass walls beside it
    #[arg(long)]
    cut_corners: bool,
    /// Which number is a wall, in a table of only 0s and 1s
    #[arg(long, value_parser = one_of(WALLS))]
    wall: Option<Wall>,
    /// The search [default: the fastest that finds a cheapest path]
    #[arg(long, value_parser = one_of(STRATEGIES))]
    algorithm: Option<Strategy>,
    /// Draw the map, the searched cells and the path into this file
    #[arg(long, value_name = "FILE", value_parser = svg_file())]
    svg: Option<PathBuf>,
    /// Leave out the path's cells and the drawing
    #[arg(long)]
    quiet: bool,
}

pub fn run(Command::Path(arguments): Command, context: &Context) -> Result<Exit> {
    files::check_standard_input([&arguments.map].into_iter().chain(&arguments.scenario))?;
    if let Some(svg) = &arguments.svg {
        files::prepare_beside_json("--svg", svg, &[&arguments.map], context)?;
    }
    let map = read_map(&arguments)?;
    let strategy = arguments.algorithm.unwrap_or(Strategy::Fastest);
    if strategy == Strategy::Jps && map.ground.land().bits().is_none() {
        return Err(Failure::input("jps needs a map of only walls and free cells; with costs, use astar"));
    }
    let mut limits = context.limits;
    limits.memory = memory::available(limits.memory);
    let mut solver = Solver::new(&map.ground, ways(&arguments, &map)?, strategy, limits);
    let mut printer = Printer::new(context, arguments.quiet);
    let exit = match &arguments.scenario {
        Some(file) => run_scenario(file, &map, &mut solver, &mut printer)?,
        None => {
            let (start, goals) = ends(&arguments, &map).map_err(Failure::input)?;
            run_query(&arguments, start, &goals, solver, &mut printer)?
        }
    };
    printer.flush()?;
    Ok(exit)
}

fn read_map(arguments: &Arguments) -> Result<MapFile> {
    let name = files::name(&arguments.map);
    let bytes = files::read_bytes(&arguments.map, MAX_MAP_BYTES)?;
    memory::ensure(text::bytes_to_read(&bytes), &format!("reading {name}"))?;
    let map = interrupt::while_waiting(|| text::read(&bytes, arguments.wall));
    Ok(reading::announce(&name, map.map_err(|cause| Failure::input(format!("{name}: {cause}")))?))
}

fn ways(arguments: &Arguments, map: &MapFile) -> Result<Ways> {
    match (arguments.ways.unwrap_or(map.ways), arguments.cut_corners) {
        (ways, false) => Ok(ways),
        (Ways::Four, true) => Err(Failure::input("--cut-corners is about diagonal steps; give --ways 8 too")),
        (_, true) => Ok(Ways::EightCuttingCorners),
    }
}

fn ends(arguments: &Arguments, map: &MapFile) -> std::result::Result<(Cell, Vec<Cell>), String> {
    let start = match (arguments.from, &map.starts[..]) {
        (Some(start), _) | (None, &[start]) => start,
        (None, []) => {
            return Err("the map marks no start; give --from X,Y and --to X,Y, or --scenario FILE".into());
        }
        (None, [first, second, ..]) => {
            return Err(format!(
                "the map marks a start at {first} and one at {second}; choose with --from X,Y"
            ));
        }
    };
    map.check("the start", start)?;
    match arguments.to {
        Some(goal) => map.check("the goal", goal).map(|()| (start, vec![goal])),
        None if map.goals.is_empty() => Err("the map marks no goal; give --to X,Y".into()),
        None => Ok((start, map.goals.clone())),
    }
}

fn run_query(
    arguments: &Arguments,
    start: Cell,
    goals: &[Cell],
    mut solver: Solver,
    printer: &mut Printer,
) -> Result<Exit> {
    let is_drawn_as_text = printer.format == Format::Text && !arguments.quiet;
    if !is_drawn_as_text && arguments.svg.is_none() {
        return printer.answer(start, goals, &solver.solve(start, goals).map_err(Failure::input)?);
    }
    let picture = Picture::of(&mut solver, start, goals).map_err(Failure::input)?;
    if let Some(svg) = &arguments.svg {
        files::write(svg, picture.svg().as_bytes())?;
    }
    if is_drawn_as_text {
        say!("{}", picture.text(painted))?;
    }
    printer.answer(start, goals, picture.answer())
}

fn run_scenario(file: &Path, map: &MapFile, solver: &mut Solver, printer: &mut Printer) -> Result<Exit> {
    let entries = files::read_as(file, MAX_SCENARIO_BYTES, |scenario| text::scenario(scenario, map))?;
    solver.expect(entries.len());
    let mut exit = Exit::Answered;
    for Entry { line, ends, .. } in entries {
        if interrupt::requested() {
            break;
        }
        exit = exit.max(match ends {
            Ok([start, goal]) => {
                printer.answer(start, &[goal], &solver.solve(start, &[goal]).map_err(Failure::input)?)?
            }
            Err(cause) => {
                printer.flush()?;
                note!("error: {}: line {line}: {cause}", files::name(file));
                if printer.format == Format::Json {
                    output::json(&json!({"status": Status::Invalid, "line": line, "error": cause}))?;
                }
                Exit::BadInput
            }
        });
    }
    Ok(exit)
}

/// Gathers answers, since a write for each would take longer than its search.
struct Printer {
    format: Format,
    is_quiet: bool,
    text: String,
    last_flush: Instant,
}

impl Printer {
    const MOST_BYTES: usize = 1 << 15;
    const LONGEST_WAIT: Duration = Duration::from_millis(20);

    fn new(context: &Context, is_quiet: bool) -> Self {
        let format = if context.json { Format::Json } else { Format::Text };
        Self { format, is_quiet, text: String::new(), last_flush: Instant::now() }
    }

    fn answer(&mut self, start: Cell, goals: &[Cell], answer: &Answer) -> Result<Exit> {
        let report = Report::new(start, goals, answer);
        let report = if self.is_quiet { report.without_path() } else { report };
        let mut result = Ok(());
        report.write(self.format, &mut |piece| {
            self.text.push_str(piece);
            if self.text.len() >= Self::MOST_BYTES && result.is_ok() {
                result = self.flush();
            }
        });
        result?;
        if self.last_flush.elapsed() >= Self::LONGEST_WAIT {
            self.flush()?;
        }
        Ok(report.status().into())
    }

    fn flush(&mut self) -> Result<()> {
        let result = output::write(format_args!("{}", self.text));
        self.text.clear();
        self.last_flush = Instant::now();
        result
    }
}

fn painted(marks: &str, mark: Mark) -> String {
    let style = match mark {
        Mark::Water => AnsiColor::Blue.on_default(),
        Mark::Searched => AnsiColor::Yellow.on_default(),
        Mark::Path | Mark::Start | Mark::Goal => AnsiColor::Red.on_default().bold(),
        _ => return marks.into(),
    };
    format!("{style}{marks}{style:#}")
}
