//! `thimble widgets study`: the classic routes, A* beside uniform-cost search, and the planning graph.

mod measure;
mod page;

use thimble_core::engine::text::widgets::Measure;
use thimble_core::problems::widgets::Algorithm;

use super::solve::HEURISTICS;
use super::{input, levels};
use crate::shell::parse::{one_of, whole};
use crate::shell::{Context, Exit, Failure, Result};
use crate::study::{self, StudyOptions};
use measure::Lab;

#[derive(clap::Args)]
pub struct Arguments {
    /// Random problems of each length
    #[arg(long, value_name = "T", default_value_t = 30, value_parser = whole::<u32>(1..=100_000))]
    trials: u32,
    /// What guides A*; on the classic five, the study compares both
    #[arg(long, default_value = "groups", value_parser = one_of(HEURISTICS))]
    heuristic: Algorithm,
    #[command(flatten)]
    options: StudyOptions,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let classic = input::Arguments::default();
    let order = classic.read()?;
    let lists = order.lists();
    let mut scratch = Vec::new();
    let roads = input::roads(&order, &mut scratch).map_err(Failure::Input)?;
    let guided = arguments.heuristic;
    let lab = Lab { order: &order, lists: &lists, roads, guided, trials: arguments.trials.into(), context };

    study::conduct("widgets", "Widgets: searching and planning", &arguments.options, context, &|study| {
        page::introduction(study, &order)?;
        let searches = lab.classic_searches()?;
        page::routes(study, &searches, guided)?;
        page::classic_work(study, &searches)?;
        page::random_work(study, &lab.random_searches()?, guided)?;

        let levels = levels::search(&classic, false, context)?;
        lab.record_levels(&levels)?;
        page::planning_graph(study, &levels)?;
        let plan = lab.classic(Measure::Miles, Algorithm::Graphplan)?;
        page::plan(study, &levels, &plan, &searches, guided)?;
        searches.iter().chain([&plan]).try_for_each(|search| lab.record_route(search))
    })
}
