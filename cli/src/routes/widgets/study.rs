//! `thimble widgets study`: A* beside uniform-cost search, and the planning graph.

use serde_json::json;
use thimble_core::engine::text::Table;
use thimble_core::problems::widgets::{self, Algorithm, Job, Objective};
use thimble_core::{Ending, Random};

use super::input::{self, random_widgets};
use super::levels;
use crate::routes::trials::{finished_trials, mean, note_stopped};
use crate::shell::parse::whole;
use crate::shell::{Context, Exit, Failure, Result};
use crate::study::{Axis, Plot, Study, StudyOptions};

/// Each with its name for scripts, and for people.
const SEARCHES: [(Algorithm, &str, &str); 2] =
    [(Algorithm::AStar, "astar", "A*"), (Algorithm::UniformCost, "ucs", "uniform cost")];

#[derive(clap::Args)]
pub struct Arguments {
    /// Random problems of each length
    #[arg(long, value_name = "T", default_value_t = 30, value_parser = whole::<u32>(1..=100_000))]
    trials: u32,
    #[command(flatten)]
    options: StudyOptions,
}

/// The least cost, and the nodes that each of `SEARCHES` expanded.
type Trial = (u64, [u64; 2]);

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let mut study = Study::new("widgets", "Widgets: searching and planning", &arguments.options, context)?;
    let classic = input::Arguments::default().read()?;
    let mut scratch = Vec::new();
    let roads = input::roads(&classic, &mut scratch).map_err(Failure::Input)?;
    let mut stopped = 0;
    let mut plot =
        Plot::new("Five random widgets of N components", Axis::linear("N"), Axis::log("mean nodes expanded"));
    for (unit, objective) in [("stops", Objective::Stops), ("miles", Objective::Miles(roads))] {
        let title = format!("Fewest {unit}: means over {} sets of five random widgets", arguments.trials);
        let mut table = Table::new(title, ["N", unit, "A* nodes", "uniform-cost nodes", "A*'s share, %"]);
        let mut curves: [Vec<(f64, f64)>; 2] = Default::default();
        for length in 3..=8 {
            let trials = run_trials(length, objective, arguments.trials, context)?;
            stopped += arguments.trials as usize - trials.len();
            let cost = mean(trials.iter().map(|trial| trial.0));
            let expanded = [0, 1].map(|search| mean(trials.iter().map(|trial| trial.1[search])));
            for (search, curve) in curves.iter_mut().enumerate() {
                curve.extend(expanded[search].map(|nodes| (length.into(), nodes)));
                study.record(&json!({
                    "experiment": "searches",
                    "n": length,
                    "minimize": unit,
                    "algorithm": SEARCHES[search].1,
                    "trials": arguments.trials,
                    "stopped_trials": arguments.trials as usize - trials.len(),
                    "mean_cost": cost,
                    "mean_expanded": expanded[search],
                }))?;
            }
            let share = expanded[0].zip(expanded[1]).map(|(guided, blind)| 100.0 * guided / blind);
            table.row([
                u32::from(length).into(),
                cost.into(),
                expanded[0].into(),
                expanded[1].into(),
                share.into(),
            ]);
        }
        study.table(unit, &table)?;
        for ((.., name), curve) in SEARCHES.iter().zip(curves) {
            plot.series(format!("{name}, {unit}"), curve);
        }
    }
    note_stopped(stopped, &mut study)?;
    study.plot("nodes", &plot)?;

    planning_graph(&mut study, context)?;
    study.finish()?;
    Ok(Exit::Answered)
}

fn planning_graph(study: &mut Study, context: &Context) -> Result<()> {
    let levels = levels::search(&input::Arguments::default(), context)?;
    let mut cheapest = Vec::new();
    for mut record in levels.to_json() {
        cheapest.extend(record["level"].as_f64().zip(record["miles"].as_f64()));
        record["experiment"] = "levels".into();
        study.record(&record)?;
    }
    study.table("levels", &levels.table())?;
    study.paragraph(&levels.conclusion())?;
    let mut plot =
        Plot::new("The classic widgets by GRAPHPLAN", Axis::linear("levels"), Axis::linear("fewest miles"));
    plot.series("cheapest plan", cheapest);
    study.plot("levels", &plot)
}

/// The trials that no limit stopped.
fn run_trials(length: u8, objective: Objective, count: u32, context: &Context) -> Result<Vec<Trial>> {
    let seed = context.seed();
    let limits = context.limits_among(count as usize);
    let trial = |number: usize| -> Option<Trial> {
        let widgets =
            random_widgets(5, length, 5, &mut Random::stream(seed, u64::from(length) << 32 | number as u64));
        let lists: Vec<_> = widgets.iter().map(Vec::as_slice).collect();
        let job = Job::new(&lists, objective).ok()?;
        let [guided, blind] = SEARCHES.map(|(search, ..)| {
            limits.run(|budget| widgets::solve(job, search, limits.memory, budget)).value
        });
        ([guided.ending, blind.ending] == [Ending::Solved; 2])
            .then_some((guided.cost?.into(), [guided.expanded, blind.expanded]))
    };
    finished_trials(format!("N = {length}"), count, context, &trial)
}
