//! `thimble widgets check`.

use std::path::PathBuf;

use thimble_core::engine::Run;
use thimble_core::engine::check::Stops;
use thimble_core::engine::text::widgets::Measure;
use thimble_core::problems::widgets::{self, Algorithm, Objective, Solution};

use super::aim::Aim;
use super::input;
use crate::marking::{self, MAX_ANSWER_BYTES, Mark, Sheet};
use crate::shell::{Context, Exit, Failure, Result, files, progress};

#[derive(clap::Args)]
pub struct Arguments {
    /// The letters of the factories at which the truck stops; - is standard input
    #[arg(required_unless_present = "answers", conflicts_with = "answers")]
    route: Option<String>,
    #[command(flatten)]
    input: input::Arguments,
    #[command(flatten)]
    aim: Aim,
    /// A file with the route for each student; the widgets are then the classic five, or in --file
    #[arg(long, value_name = "FILE", num_args = 1..)]
    answers: Vec<PathBuf>,
}

/// What the search for one objective has found.
struct Best<'a> {
    measure: Measure,
    objective: Objective<'a>,
    run: Run<Solution>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let students = &arguments.answers;
    let typed = arguments.route.as_ref().map(PathBuf::from);
    files::check_standard_input(arguments.input.files().chain(students).chain(&typed))?;
    let order = arguments.input.read()?;
    let route = arguments.route.as_ref().map(|typed| marking::read_typed(typed, Stops::read)).transpose()?;
    let read =
        |file: &PathBuf| files::read_as(file, MAX_ANSWER_BYTES, Stops::read).map_err(Failure::into_message);
    let routes: Vec<_> = students.iter().map(read).collect();
    let mut scratch = Vec::new();
    let roads = input::roads(&order, &mut scratch);
    let mut stops_scratch = Vec::new();
    let objectives = arguments.aim.objectives(&roads, order.roads_in_stops(&mut stops_scratch))?;
    let bests = search(&order.lists(), &objectives, context)?;

    if let Some(route) = route {
        let mut exit = Exit::Answered;
        for Best { measure, objective, run } in &bests {
            let verdict = route.judge(&order, *objective, run);
            let mut record = verdict.to_json();
            record["minimize"] = measure.name().into();
            context.report(|| record, || format!("By {}: {verdict}", measure.name()))?;
            exit = exit.max(verdict.status().into());
        }
        return Ok(exit);
    }
    let mut sheet = Sheet::new(students, context);
    for (student, (file, route)) in students.iter().zip(&routes).enumerate() {
        let mark = |Best { measure, objective, run }: &Best| Mark {
            student,
            place: format!("{}, by {}", files::name(file), measure.name()),
            keys: vec![("minimize", measure.name().into())],
            verdict: route.as_ref().map(|route| route.judge(&order, *objective, run)).map_err(String::clone),
        };
        sheet.add_all(bests.iter().map(mark).collect())?;
    }
    sheet.finish()
}

fn search<'a>(
    lists: &[&[widgets::Factory]],
    objectives: &[(Measure, Objective<'a>)],
    context: &Context,
) -> Result<Vec<Best<'a>>> {
    let waiting = progress::line();
    waiting.set_message("Searching for the best route; Ctrl-C or --time-limit gives a verdict without it");
    let limits = context.limits;
    let best = |&(measure, objective): &(Measure, Objective<'a>)| {
        let job = input::job(lists, objective)?;
        let run = limits.run(|budget| widgets::solve(job, Algorithm::AStar, limits.memory, budget));
        Ok(Best { measure, objective, run })
    };
    objectives.iter().map(best).collect()
}
