//! `thimble puzzle study`: uniform-cost search and A* against solution depth.

mod measure;
mod page;

use std::path::{Path, PathBuf};

use thimble_core::Random;
use thimble_core::engine::puzzle::{Algorithm, HeuristicName, Method, Solver, Task};
use thimble_core::engine::text::puzzle::Size;
use thimble_core::path::Cost;

use super::goal::GoalOption;
use super::input::{self, Item};
use super::solve::HEURISTICS;
use super::{random, solver};
use crate::shell::parse::{one_of, whole};
use crate::shell::{Context, Exit, Failure, Result};
use crate::study::{self, StudyOptions};
use measure::Sample;

#[derive(clap::Args)]
pub struct Arguments {
    /// Use the boards of this file instead of random ones
    #[arg(long, value_name = "FILE", conflicts_with_all = ["depths", "trials", "size"])]
    file: Option<PathBuf>,
    /// The solution depths of the random boards
    #[arg(long, value_name = "D,...", value_delimiter = ',', default_value = "0,2,4,8,12,16,20,24")]
    #[arg(value_parser = whole(0..=random::MOST_DEPTH))]
    depths: Vec<Cost>,
    /// Random boards of each depth
    #[arg(long, value_name = "T", default_value_t = 1, value_parser = whole::<u32>(1..=10_000))]
    trials: u32,
    /// Their width and height [default: 3x3]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The heuristics of A* to set beside uniform-cost search
    #[arg(long, value_name = "H,...", value_delimiter = ',', default_value = "misplaced,manhattan")]
    #[arg(value_parser = one_of(HEURISTICS))]
    heuristic: Vec<HeuristicName>,
    #[command(flatten)]
    goal: GoalOption,
    #[command(flatten)]
    options: StudyOptions,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let boards = match &arguments.file {
        Some(path) => read_boards(path, &arguments.goal)?,
        None => match random_boards(arguments, context)? {
            Some(boards) => boards,
            None => return Ok(Exit::Stopped),
        },
    };
    let methods = methods(&arguments.heuristic);
    let title = "Sliding puzzles: uniform-cost search and A*";
    study::conduct("puzzle", title, &arguments.options, context, &|study| {
        let trials = measure::trials(&boards, &methods, context)?;
        if study.is_read() { page::write(study, &methods, &trials) } else { Ok(()) }
    })
}

/// Uniform-cost search, then A* with each of `heuristics`, the weakest first.
fn methods(heuristics: &[HeuristicName]) -> Vec<Method> {
    let [uniform_cost, ..] = Method::COURSE;
    let mut methods = vec![uniform_cost];
    for (heuristic, ..) in HEURISTICS.iter().filter(|(heuristic, ..)| heuristics.contains(heuristic)) {
        let mut method = uniform_cost;
        method.algorithm = Algorithm::AStar;
        method.heuristic = Some(*heuristic);
        methods.push(method);
    }
    methods
}

fn read_boards(path: &Path, goal: &GoalOption) -> Result<Vec<Sample>> {
    let sample = |item: Item| match item.task {
        Ok(task) => Ok(Sample { task, depth: None }),
        Err(fault) => Err(Failure::input(input::describe(path, &fault))),
    };
    input::with_items(path, &goal.goal, |items, _| items.map(sample).collect())
}

/// None, with a note, if there is no board of some depth to be had.
fn random_boards(arguments: &Arguments, context: &Context) -> Result<Option<Vec<Sample>>> {
    let goal = arguments.goal.for_option(arguments.size, 3)?;
    arguments.depths.iter().try_for_each(|&depth| random::check_depth(&goal, depth))?;
    let seed = context.seed();
    let solver = Solver::new(solver::config(context));
    // A node limit is meant for the searches that are compared, and would leave them no boards.
    let mut limits = context.limits;
    limits.nodes = None;
    let mut boards = Vec::new();
    for &depth in &arguments.depths {
        for trial in 0..arguments.trials {
            let mut random = Random::stream(seed, u64::from(depth) << 32 | u64::from(trial));
            match solver.scramble(&goal, depth, &mut random, limits) {
                Ok(board) => boards
                    .push(Sample { task: Task::towards(board, goal.clone()), depth: Some(depth as usize) }),
                Err(cause) => {
                    note!("{}", random::explanation(cause, depth));
                    return Ok(None);
                }
            }
        }
    }
    Ok(Some(boards))
}
