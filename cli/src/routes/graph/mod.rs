//! `thimble graph`.

mod trace;

use std::path::{Path, PathBuf};

use thimble_core::engine::Run;
use thimble_core::engine::text::graph::{self as text, Options, Report, Zero};
use thimble_core::engine::text::{Reading, numbers, quoted, tidy};
use thimble_core::path::Algorithm;
use thimble_core::problems::graph::{self, Event, Graph, Overestimate, Paths, Query};

use self::trace::Trace;
use crate::shell::parse::{ALGORITHMS, one_of};
use crate::shell::{Context, Exit, Failure, Result, files, interrupt, memory, output, reading};

const MAX_FILE_BYTES: u64 = 1 << 30;
/// About how many times the size of its text a graph takes while it is built.
const GROWTH: u64 = 3;
const MOST_OVERESTIMATES: usize = 10;
const ZEROS: &[(Zero, &str, &str)] =
    &[(Zero::NoEdge, "none", "There is no edge"), (Zero::FreeEdge, "free", "The edge costs nothing")];

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a cheapest path to one node, or to all
    #[command(
        after_help = "The file has an edge a line, as in Arad,Sibiu,140; or it is a labelled matrix, or DIMACS .gr.

Examples:
  thimble graph path roads.csv --from Arad --to Bucharest
  thimble graph path roads.csv --from Arad --json
  thimble graph path roads.csv --from Arad --to Bucharest --estimates straight.csv --trace"
    )]
    #[command(alias = "solve")]
    Path(Arguments),
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The graph; - is standard input
    file: PathBuf,
    /// The start
    #[arg(long, value_name = "NAME")]
    from: String,
    /// The goal [default: every node in reach]
    #[arg(long, value_name = "NAME")]
    to: Option<String>,
    /// Take each edge of a list only from its first node to its second
    #[arg(long)]
    directed: bool,
    /// What 0 means in a matrix
    #[arg(long, value_parser = one_of(ZEROS))]
    zero: Option<Zero>,
    /// The estimated cost from each node to the goal, as lines of name,estimate
    #[arg(long, value_name = "FILE", requires = "to")]
    estimates: Option<PathBuf>,
    /// The search [default: astar with estimates, and else ucs]
    #[arg(long, value_parser = one_of(ALGORITHMS))]
    algorithm: Option<Algorithm>,
    /// Print the frontier after each step
    #[arg(long)]
    trace: bool,
    /// Leave out the nodes of each path
    #[arg(long)]
    quiet: bool,
}

pub fn run(Command::Path(arguments): Command, context: &Context) -> Result<Exit> {
    files::check_standard_input(arguments.estimates.iter().chain([&arguments.file]))?;
    let algorithm = choose_algorithm(&arguments)?;
    let graph = read(&arguments)?;
    let node = |option, name: &str| {
        text::node(&graph, &tidy(name)).map_err(|cause| Failure::input(format!("{option}: {cause}")))
    };
    let from = node("--from", &arguments.from)?;
    let to = arguments.to.as_deref().map(|name| node("--to", name)).transpose()?;
    let mut query = Query::new(from, to);
    query.algorithm = algorithm;

    let max_bytes = memory::available(context.limits.memory);
    let run = context.limits.run(|budget| {
        if !arguments.trace {
            return graph::search(&graph, query, max_bytes, budget, None);
        }
        // A step of a trace takes as long as the frontier is.
        budget.set_poll_interval(1);
        let mut trace = Trace::new(&graph, algorithm);
        show_step(&trace.heading(), context);
        let mut tracer = |event: Event| show_step(&trace.line(event), context);
        graph::search(&graph, query, max_bytes, budget, Some(&mut tracer))
    });

    let mut report = Report::new(&graph, query, &run);
    report.is_json = context.json;
    report.is_quiet = arguments.quiet;
    notes_on_estimates(&graph, &run).iter().for_each(|note| note!("{note}"));
    let mut written = Ok(());
    report.write(&mut |lines| {
        written = output::write(format_args!("{lines}"));
        written.is_ok() && !interrupt::requested()
    });
    written.map(|()| report.status().into())
}

fn choose_algorithm(arguments: &Arguments) -> Result<Algorithm> {
    match (arguments.algorithm, &arguments.estimates) {
        (None, None) => Ok(Algorithm::Ucs),
        (None, Some(_)) => Ok(Algorithm::AStar),
        (Some(Algorithm::Greedy), None) => Err(Failure::input("greedy search needs --to and --estimates")),
        (Some(algorithm), estimates) => {
            match (algorithm.is_informed(), estimates) {
                (true, None) => note!("Without --estimates, {algorithm} takes each estimate for 0."),
                (false, Some(_)) => note!("{algorithm} uses no estimates, so --estimates is ignored."),
                _ => {}
            }
            Ok(algorithm)
        }
    }
}

fn read(arguments: &Arguments) -> Result<Graph> {
    let mut options = Options::default();
    options.directed = arguments.directed;
    options.zero = arguments.zero;
    let mut graph = parse(&arguments.file, |source| text::read(source, options))?;
    if let Some(file) = &arguments.estimates {
        parse(file, |source| text::read_estimates(source, &mut graph))?;
    }
    Ok(graph)
}

/// A large file takes seconds, and leaves nothing to show, so Ctrl-C ends the command at once.
fn parse<T>(file: &Path, reader: impl FnOnce(&str) -> std::result::Result<Reading<T>, String>) -> Result<T> {
    let name = files::name(file);
    let source = files::read_text(file, MAX_FILE_BYTES)?;
    memory::ensure(GROWTH * source.len() as u64, &format!("reading {name}"))?;
    match interrupt::while_waiting(|| reader(&source)) {
        Ok(read) => Ok(reading::announce(&name, read)),
        Err(cause) => Err(Failure::input(format!("{name}: {cause}"))),
    }
}

/// What the user should know of the estimates.
fn notes_on_estimates(graph: &Graph, run: &Run<Paths>) -> Vec<String> {
    let Paths { overestimates, check_stopped_by, .. } = &run.value;
    let describe = |&Overestimate { node, estimate, actual, .. }: &Overestimate| {
        let name = quoted(graph.name(node));
        format!(
            "The estimate of {name}, {estimate}, is too high: the cheapest way from there costs {actual}."
        )
    };
    let mut notes: Vec<String> = overestimates.iter().take(MOST_OVERESTIMATES).map(describe).collect();
    if overestimates.len() > MOST_OVERESTIMATES {
        notes.push(format!("In all, {} are too high.", numbers::count(overestimates.len() as u64)));
    }
    if let Some(limit) = check_stopped_by.and_then(|ending| run.stopped_by(ending)) {
        notes.push(format!("The check of the estimates was stopped by {limit}."));
    }
    notes
}

fn show_step(line: &str, context: &Context) {
    if context.json {
        note!("{line}");
    } else {
        // A failed write stops the search, and fails again with the answer.
        let _ = say!("{line}");
    }
}
