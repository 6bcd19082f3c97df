//! `thimble plan check`.

use std::path::PathBuf;

use thimble_core::engine::check::Steps;
use thimble_core::engine::plan::Request;

use super::Task;
use crate::marking::{self, MAX_ANSWER_BYTES, Mark, Sheet};
use crate::shell::{Context, Exit, Failure, Result, files};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    task: Task,
    /// A file with an action a line, or one for each student; - is standard input
    #[arg(value_name = "PLAN_FILE", required_unless_present = "answers")]
    plans: Vec<PathBuf>,
    /// Mark these as a class, even if there is only one
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "plans")]
    answers: Vec<PathBuf>,
    /// Also search for the least cost, which can take long
    #[arg(long)]
    best: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let students = if arguments.answers.is_empty() { &arguments.plans } else { &arguments.answers };
    let is_class = !arguments.answers.is_empty() || students.len() > 1;
    files::check_standard_input(arguments.task.files().into_iter().chain(students))?;
    let pddl = arguments.task.read()?;
    let read = |file: &PathBuf| files::read_as(file, MAX_ANSWER_BYTES, Steps::read);
    let plans: Vec<_> = match &students[..] {
        [only] if !is_class => vec![Ok(read(only)?)],
        _ => students.iter().map(|file| read(file).map_err(Failure::into_message)).collect(),
    };

    // Any plan refutes an answer which says that there is none.
    let mut request = Request::default();
    request.quick = !arguments.best;
    let is_compared = |steps: &Steps| arguments.best || steps.needs_search();
    let is_searched = plans.iter().flatten().any(is_compared);
    let best = is_searched.then(|| super::search(&pddl, request, context)).transpose()?;
    let judge =
        |steps: &Steps| steps.judge(&pddl, best.as_ref().filter(|_| is_compared(steps)), context.limits);

    if !is_class && let [Ok(only)] = &plans[..] {
        return marking::show(&judge(only), context);
    }
    let mut sheet = Sheet::new(students, context);
    for (student, (file, steps)) in students.iter().zip(plans).enumerate() {
        let verdict = steps.map(|steps| judge(&steps));
        sheet.add_all(vec![Mark { student, place: files::name(file), keys: Vec::new(), verdict }])?;
    }
    sheet.finish()
}
