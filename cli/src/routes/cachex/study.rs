//! `thimble cachex study`: the heuristics on random boards.

use serde_json::json;
use thimble_core::engine::text::Table;
use thimble_core::engine::text::cachex::{Task, drawing};
use thimble_core::problems::cachex::{self, Colour, Heuristic, Solution};
use thimble_core::{Budget, Random};

use super::path::HEURISTICS;
use crate::routes::trials::{finished_trials, mean, note_stopped};
use crate::shell::parse::whole;
use crate::shell::{Context, Exit, Failure, Result};
use crate::study::{Axis, Plot, Study, StudyOptions};

/// What tables and plots call the [`HEURISTICS`].
const TITLES: [&str; 3] = ["none", "hex distance", "own colour"];
/// Of a hundred cells, how many are red and how many blue.
const RED: u32 = 15;
const BLUE: u32 = 10;

#[derive(clap::Args)]
pub struct Arguments {
    /// The values of n
    #[arg(long, value_name = "N,...", value_delimiter = ',', default_value = "5,10,20,40,60,80")]
    #[arg(value_parser = whole::<u16>(2..=1000))]
    sizes: Vec<u16>,
    /// Random boards of each size
    #[arg(long, value_name = "T", default_value_t = 100, value_parser = whole::<u32>(1..=100_000))]
    trials: u32,
    #[command(flatten)]
    options: StudyOptions,
}

/// The cells expanded and the cost found with each of the [`HEURISTICS`].
type Trial = [(u64, Option<u32>); 3];

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let mut study = Study::new("cachex", "Cachex: heuristics for A*", &arguments.options, context)?;
    let seed = context.seed();
    let mut stopped = 0;
    let mut sizes = arguments.sizes.clone();
    sizes.sort_unstable();
    sizes.dedup();
    study.paragraph(&format!(
        "{} boards of each size, with {RED}% red and {BLUE}% blue stones, between two random cells.",
        arguments.trials
    ))?;
    for (name, title, own) in
        [("blocked", "All stones block", None), ("own", "Blue stones are free", Some(Colour::Blue))]
    {
        let headings = ["n"].into_iter().chain(TITLES).chain(["hex distance too dear, %"]);
        let mut table = Table::new(format!("{title}: mean cells expanded"), headings);
        let mut curves: [Vec<(f64, f64)>; 3] = Default::default();
        for &n in &sizes {
            let trials = run_trials(n, own, arguments.trials, seed, context)?;
            stopped += arguments.trials as usize - trials.len();
            let expanded = [0, 1, 2].map(|heuristic| mean(trials.iter().map(|trial| trial[heuristic].0)));
            let wrong = [0, 1, 2].map(|heuristic| {
                mean(trials.iter().map(|trial| u64::from(trial[heuristic].1 != trial[0].1)))
            });
            for (heuristic, curve) in curves.iter_mut().enumerate() {
                curve.extend(expanded[heuristic].map(|cells| (n.into(), cells)));
                study.record(&json!({
                    "experiment": "heuristics",
                    "n": n,
                    "own": own.map(|_| "b"),
                    "heuristic": HEURISTICS[heuristic].1,
                    "trials": arguments.trials,
                    "stopped_trials": arguments.trials as usize - trials.len(),
                    "mean_expanded": expanded[heuristic],
                    "wrong_rate": wrong[heuristic],
                }))?;
            }
            let figures = expanded.into_iter().chain([wrong[1].map(|rate| rate * 100.0)]);
            table.row([u32::from(n).into()].into_iter().chain(figures.map(Into::into)));
        }
        let mut plot = Plot::new(title, Axis::linear("n"), Axis::log("mean cells expanded"));
        // With no own colour, its heuristic is hex distance.
        for (name, curve) in TITLES.into_iter().zip(curves).take(if own.is_some() { 3 } else { 2 }) {
            let warning = if own.is_some() && name == "hex distance" { " (not admissible)" } else { "" };
            plot.series(format!("{name}{warning}"), curve);
        }
        study.table(name, &table)?;
        study.plot(name, &plot)?;
    }
    note_stopped(stopped, &mut study)?;
    show_counterexample(&mut study, seed)?;
    study.finish()?;
    Ok(Exit::Answered)
}

/// The trials that no limit stopped.
fn run_trials(n: u16, own: Option<Colour>, count: u32, seed: u64, context: &Context) -> Result<Vec<Trial>> {
    let limits = context.limits_among(count as usize);
    let trial = |number: usize| -> Option<Trial> {
        let task =
            Task::random(n, RED, BLUE, &mut Random::stream(seed, u64::from(n) << 32 | number as u64)).ok()?;
        let [a, b, c] = [0, 1, 2].map(|heuristic| {
            let run = limits.run(|budget| search(&task, own, HEURISTICS[heuristic].0, limits.memory, budget));
            run.value
                .as_ref()
                .filter(|found| run.limit(found.ending).is_none())
                .map(|found| (found.expanded, found.cost))
        });
        Some([a?, b?, c?])
    };
    finished_trials(format!("n = {n}"), count, context, &trial)
}

fn search(
    task: &Task,
    own: Option<Colour>,
    heuristic: Heuristic,
    memory: usize,
    budget: &mut Budget,
) -> Option<Solution> {
    Some(cachex::solve(task.crossing(own).ok()?.guided_by(heuristic), memory, budget))
}

/// Of many small boards on which hex distance finds too dear a path, the one with the fewest stones.
fn show_counterexample(study: &mut Study, seed: u64) -> Result<()> {
    let mut random = Random::new(seed);
    let misleading = (0..2000).filter_map(|_| {
        let task = Task::random(5, 0, 20, &mut random).ok()?;
        let [hex, own] = [Heuristic::HexDistance, Heuristic::OwnColour].map(|heuristic| {
            search(&task, Some(Colour::Blue), heuristic, usize::MAX, &mut Budget::unlimited())
        });
        hex.zip(own).filter(|(hex, own)| hex.cost > own.cost).map(|(hex, own)| (task, hex, own))
    });
    let (task, hex, own) = misleading
        .min_by_key(|(task, ..)| task.board.count(Colour::Blue))
        .ok_or_else(|| Failure::input("no board of this seed misleads hex distance; try another --seed"))?;
    study.paragraph(
        "Hex distance counts a free stone like any cell. It overestimates the way over the stones, and A* reaches the goal without trying it.",
    )?;
    for (name, found) in [("hex distance", &hex), ("the heuristic for an own colour", &own)] {
        let title = format!("With {name}, blue captures {} cells", found.cost.unwrap_or(0));
        study.drawing(&title, &drawing(&task, &found.path, |mark, _| mark.into()))?;
    }
    let file = task.to_json();
    study.drawing("That board, for thimble cachex path FILE --own b --heuristic hex", &file.to_string())?;
    study.record(&json!({"experiment": "counterexample", "counterexample": file, "cost": own.cost, "hex_cost": hex.cost}))
}
