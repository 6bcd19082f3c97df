//! `thimble cachex check`.

use std::path::{Path, PathBuf};

use thimble_core::engine::check::{Cells, Verdict};
use thimble_core::engine::text::cachex::{self as text, Task};
use thimble_core::engine::{Limits, Run};
use thimble_core::problems::cachex::{Colour, Solution};

use super::boards;
use super::submission::Submission;
use crate::marking::{self, MAX_ANSWER_BYTES, Mark, Sheet};
use crate::shell::{Context, Exit, Failure, Result, files};

#[derive(clap::Args)]
pub struct Arguments {
    /// The board, as for path; or a folder of .json boards
    #[arg(value_name = "FILE")]
    boards: PathBuf,
    /// For each student, a file in the format of path, or a folder with one named after each board;
    /// - is standard input
    #[arg(value_name = "ANSWER_FILE", required_unless_present = "answers")]
    students: Vec<PathBuf>,
    /// Mark these as a class, even if there is only one
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "students")]
    answers: Vec<PathBuf>,
    /// This colour's stones may be crossed for free, and only the empty cells count
    #[arg(long, value_name = "r|b", value_parser = text::colour)]
    own: Option<Colour>,
    /// The answers list only the empty cells that this colour must capture, in any order
    #[arg(long, requires = "own")]
    captured: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let boards = &arguments.boards;
    let students = arguments.students();
    files::check_standard_input(students.iter().chain([boards]))?;
    match students {
        [answer]
            if arguments.answers.is_empty() && !files::is_folder(boards) && !files::is_folder(answer) =>
        {
            let task = boards::read(boards)?;
            let cells = files::read_as(answer, MAX_ANSWER_BYTES, Cells::read)?;
            marking::show(&arguments.solve(task, context.limits)?.judge(&cells), context)
        }
        _ => mark_class(arguments, context),
    }
}

/// Each board is solved once, for all students.
fn mark_class(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let all = boards::list(&arguments.boards)?;
    let submissions: Vec<Submission> =
        arguments.students().iter().map(|path| Submission::open(path, all.len())).collect();
    let limits = context.limits_among(all.len());
    let mark_all = |number: usize| {
        let board: &Path = &all[number];
        let solved = boards::read(board).and_then(|task| arguments.solve(task, limits));
        let solved = solved.map_err(Failure::into_message);
        let mark = |(student, submission): (usize, &Submission)| {
            let answer = submission.answer_to(board);
            let verdict = solved.as_ref().map_err(String::clone).and_then(|solved| {
                let cells = files::read_as(answer.clone()?, MAX_ANSWER_BYTES, Cells::read);
                Ok(solved.judge(&cells.map_err(Failure::into_message)?))
            });
            let place = answer.map(files::name).unwrap_or_default();
            Mark { student, place, keys: vec![("file", board.to_string_lossy().into())], verdict }
        };
        submissions.iter().enumerate().map(mark).collect::<Vec<_>>()
    };
    let mut sheet = Sheet::new(arguments.students(), context);
    context.in_order(all.len(), &mark_all, &mut |marks| sheet.add_all(marks))?;
    sheet.finish()
}

impl Arguments {
    fn students(&self) -> &[PathBuf] {
        if self.answers.is_empty() { &self.students } else { &self.answers }
    }

    fn solve(&self, task: Task, limits: Limits) -> Result<Solved<'_>> {
        let best = boards::solve(task.crossing(self.own).map_err(Failure::input)?, limits);
        Ok(Solved { arguments: self, task, best })
    }
}

struct Solved<'a> {
    arguments: &'a Arguments,
    task: Task,
    best: Run<Solution>,
}

impl Solved<'_> {
    fn judge(&self, cells: &Cells) -> Verdict {
        match self.arguments.own {
            Some(own) if self.arguments.captured => cells.judge_captured(&self.task, own, &self.best),
            own => cells.judge(&self.task, own, &self.best),
        }
    }
}
