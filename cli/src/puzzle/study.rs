//! `thimble puzzle study`: the course's three algorithms against solution depth.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::json;
use thimble_core::Random;
use thimble_core::engine::puzzle::{Answer, Method, Solver, Task};
use thimble_core::engine::text::puzzle::Size;
use thimble_core::engine::text::{Cell, Status, Table};
use thimble_core::path::Cost;
use thimble_core::problems::puzzle::Error;

use super::goal::GoalOption;
use super::input::{self, Item};
use super::{random, solver};
use crate::shell::parse::whole;
use crate::shell::{Context, Exit, Failure, Result, progress};
use crate::study::{Axis, Plot, Study, StudyOptions};

const NAMES: [&str; 3] = ["uniform cost", "A*, misplaced tiles", "A*, Manhattan"];
/// A short search is timed several times, unless there are boards enough to even out the noise.
const MOST_TIMINGS: usize = 5;
const TIMINGS_IN_ALL: usize = 200;
const SHORT_SECONDS: f64 = 0.1;
/// The file stem, what is measured, and how.
type Measure = (&'static str, &'static str, fn(&Answer) -> f64);
const MEASURES: [Measure; 3] = [
    ("expanded", "nodes expanded", |answer| answer.expanded as f64),
    ("queue", "largest queue", |answer| answer.max_queue as f64),
    ("time", "time in milliseconds", |answer| 1e3 * answer.seconds),
];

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
    #[command(flatten)]
    goal: GoalOption,
    #[command(flatten)]
    options: StudyOptions,
}

/// A board, and what each of `Method::COURSE` made of it.
struct Trial {
    task: Task,
    answers: Vec<Answer>,
}

impl Trial {
    fn depth(&self) -> Option<usize> {
        self.answers.iter().find_map(Answer::length)
    }
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let tasks = match &arguments.file {
        Some(path) => read_tasks(path, &arguments.goal)?,
        None => match random_tasks(arguments, context)? {
            Some(tasks) => tasks,
            None => return Ok(Exit::Stopped),
        },
    };
    let mut study =
        Study::new("puzzle", "Sliding puzzles: uniform-cost search and A*", &arguments.options, context)?;
    let trials = run_trials(&tasks, &study, context)?;

    let mut table = Table::new("Nodes expanded on each board", ["board", "depth"].into_iter().chain(NAMES));
    for trial in &trials {
        let counts = trial.answers.iter().map(|answer| match answer.status() {
            Status::Solved => answer.expanded.into(),
            Status::Unsolvable => "unsolvable".into(),
            _ => Cell::from("stopped"),
        });
        table.row([trial.task.board.to_string().into(), trial.depth().into()].into_iter().chain(counts));
    }
    study.table("boards", &table)?;
    for measure in MEASURES {
        show_measure(&mut study, &trials, measure)?;
    }
    if trials.iter().flat_map(|trial| &trial.answers).any(|answer| answer.limit.is_some()) {
        study.paragraph("A dash marks a depth at which a limit stopped a search.")?;
    }
    study.finish()?;
    Ok(Exit::Answered)
}

fn read_tasks(path: &Path, goal: &GoalOption) -> Result<Vec<Task>> {
    let task = |item: Item| item.task.map_err(|fault| Failure::input(input::describe(path, &fault)));
    input::with_items(path, &goal.goal, |items, _| items.map(task).collect())
}

fn random_tasks(arguments: &Arguments, context: &Context) -> Result<Option<Vec<Task>>> {
    let goal = arguments.goal.for_option(arguments.size, 3)?;
    arguments.depths.iter().try_for_each(|&depth| random::check_depth(&goal, depth))?;
    let seed = context.seed();
    let solver = Solver::new(solver::config(context));
    // A node limit is meant for the searches that are compared, and would leave them no boards.
    let mut limits = context.limits;
    limits.nodes = None;
    let mut tasks = Vec::new();
    for &depth in &arguments.depths {
        for trial in 0..arguments.trials {
            let mut random = Random::stream(seed, u64::from(depth) << 32 | u64::from(trial));
            match solver.scramble(&goal, depth, &mut random, limits) {
                Ok(board) => tasks.push(Task::towards(board, goal.clone())),
                Err(cause) => {
                    note!("{}", random::explanation(cause, depth));
                    return Ok(None);
                }
            }
        }
    }
    Ok(Some(tasks))
}

fn run_trials(tasks: &[Task], study: &Study, context: &Context) -> Result<Vec<Trial>> {
    let bar = progress::bar("Solving", tasks.len() as u64);
    let solver = Solver::new(solver::config(context)).side_by_side(context.workers(tasks.len()));
    let timings = (TIMINGS_IN_ALL / tasks.len().max(1)).clamp(1, MOST_TIMINGS);
    let work = |number: usize| {
        let task = tasks[number].clone();
        let answers = Method::COURSE.iter().map(|&method| timed(&solver, &task, method, timings));
        answers.collect::<std::result::Result<_, _>>().map(|answers| Trial { task, answers })
    };
    let mut trials = Vec::new();
    context.in_order(tasks.len(), &work, &mut |trial| {
        let trial = trial.map_err(Failure::input)?;
        for (answer, method) in trial.answers.iter().zip(Method::COURSE) {
            study.record(&json!({
                "board": trial.task.board.to_string(),
                "depth": trial.depth(),
                "algorithm": method.algorithm,
                "heuristic": method.heuristic,
                "status": answer.status(),
                "expanded": answer.expanded,
                "generated": answer.generated,
                "max_queue": answer.max_queue,
                "stopped_by": answer.limit,
                "seconds": answer.seconds,
            }))?;
        }
        trials.push(trial);
        bar.inc(1);
        Ok(())
    })?;
    Ok(trials)
}

/// The answer with the least time of `timings` runs, since one hiccup outweighs a short search.
fn timed(solver: &Solver, task: &Task, method: Method, timings: usize) -> std::result::Result<Answer, Error> {
    let mut answer = solver.solve(task, method.into())?;
    for _ in 1..timings {
        if answer.limit.is_some() || answer.seconds > SHORT_SECONDS {
            break;
        }
        let again = solver.solve(task, method.into())?;
        if again.limit.is_none() {
            answer.seconds = answer.seconds.min(again.seconds);
        }
    }
    Ok(answer)
}

fn show_measure(study: &mut Study, trials: &[Trial], (stem, name, measure): Measure) -> Result<()> {
    let mut by_depth = BTreeMap::<usize, Vec<&Trial>>::new();
    for (depth, trial) in trials.iter().filter_map(|trial| Some((trial.depth()?, trial))) {
        by_depth.entry(depth).or_default().push(trial);
    }
    let mean = |trials: &[&Trial], method: usize| {
        let values =
            trials.iter().map(|trial| Some(&trial.answers[method]).filter(|answer| answer.limit.is_none()));
        Some(values.map(|answer| answer.map(measure)).sum::<Option<f64>>()? / trials.len() as f64)
    };
    let is_mean = by_depth.values().any(|trials| trials.len() > 1);
    let label = if is_mean { format!("mean {name}") } else { name.into() };
    let title = format!("{}{} by solution depth", label[..1].to_uppercase(), &label[1..]);

    let mut table = Table::new(&title, ["depth"].into_iter().chain(NAMES));
    for (&depth, trials) in &by_depth {
        let cell = |value: f64| if value.fract() == 0.0 { Cell::Count(value as u64) } else { value.into() };
        table.row(
            [depth.into()]
                .into_iter()
                .chain((0..NAMES.len()).map(|method| mean(trials, method).map(cell).into())),
        );
    }
    let mut plot = Plot::new(title, Axis::linear("solution depth"), Axis::log(&label));
    for (method, name) in NAMES.into_iter().enumerate() {
        plot.series(
            name,
            by_depth.iter().filter_map(|(&depth, trials)| Some((depth as f64, mean(trials, method)?))),
        );
    }
    study.table(stem, &table)?;
    study.plot(stem, &plot)
}
