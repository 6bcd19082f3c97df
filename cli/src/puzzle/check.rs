//! `thimble puzzle check`.

use std::path::{Path, PathBuf};

use thimble_core::engine::check::Moves;
use thimble_core::engine::puzzle::{Answer, Request, Solver, Task};
use thimble_core::engine::text::puzzle::{self as text, Goal};
use thimble_core::engine::text::tidy;

use super::goal::GoalOption;
use super::input::{self, Item};
use super::solver;
use crate::marking::{self, MAX_ANSWER_BYTES, Mark, Sheet};
use crate::shell::{Context, Exit, Failure, Result, files, reading};

#[derive(clap::Args)]
pub struct Arguments {
    /// The tiles in quotes, with / between rows and 0 for the blank
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    board: Option<String>,
    /// The ways that the blank goes, as U, D, L and R, or unsolvable; - is standard input
    #[arg(required_unless_present_any = ["file", "answers"], conflicts_with = "answers")]
    moves: Vec<String>,
    /// A file of boards, as for solve
    #[arg(long, value_name = "FILE", requires = "answers")]
    file: Option<PathBuf>,
    /// A file for each student, with a line of moves for each board
    #[arg(long, value_name = "FILE", num_args = 1..)]
    answers: Vec<PathBuf>,
    #[command(flatten)]
    goal: GoalOption,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    files::check_standard_input(arguments.file.iter().chain(&arguments.answers))?;
    let goal = &arguments.goal.goal;
    if let Some(path) = &arguments.file {
        return mark_class(&problems_in(path, goal)?, &arguments.answers, context);
    }
    let task = text::one_board(&tidy(arguments.board.as_deref().unwrap_or_default()))
        .map(|board| reading::announce("the board", board))
        .and_then(|board| input::task(board, goal))
        .map_err(|cause| {
            let hint = if arguments.moves.len() > 1 { "; put the whole board in quotes" } else { "" };
            Failure::input(format!("the board: {cause}{hint}"))
        })?;
    if !arguments.answers.is_empty() {
        return mark_class(&[Problem { line: None, task: Ok(task) }], &arguments.answers, context);
    }
    let moves = marking::read_typed(&arguments.moves.join(" "), Moves::read)?;
    let best = solve(&Solver::new(solver::config(context)), &task).map_err(Failure::Input)?;
    marking::show(&moves.judge(&task, &best), context)
}

struct Problem {
    /// Where it begins, if it is from a file.
    line: Option<usize>,
    task: std::result::Result<Task, String>,
}

fn problems_in(path: &Path, goal: &Goal) -> Result<Vec<Problem>> {
    let problem = |Item { line, task, .. }| Problem {
        line: Some(line),
        task: task.map_err(|fault| input::describe(path, &fault)),
    };
    input::with_items(path, goal, |items, _| Ok(items.map(problem).collect()))
}

fn solve(solver: &Solver, task: &Task) -> std::result::Result<Answer, String> {
    solver.solve(task, Request::default()).map_err(|error| solver::refusal(error, &task.goal))
}

/// Each board is solved once, for all students.
fn mark_class(problems: &[Problem], students: &[PathBuf], context: &Context) -> Result<Exit> {
    let read = |file: &PathBuf| {
        let answers = files::read_as(file, MAX_ANSWER_BYTES, |text| match problems.len() {
            1 => Ok(vec![Moves::read(text)]),
            boards => Moves::read_lines(text, boards),
        });
        answers.map_err(Failure::into_message)
    };
    let answers: Vec<_> = students.iter().map(read).collect();
    let solver = Solver::new(solver::config(context)).side_by_side(context.workers(problems.len()));
    let mark_all = |number: usize| {
        let Problem { line, task } = &problems[number];
        let solved = task.clone().and_then(|task| Ok((solve(&solver, &task)?, task)));
        let mark = |student: usize| {
            let name = files::name(&students[student]);
            let verdict = answers[student].as_ref().map_err(String::clone).and_then(|lines| {
                let (best, task) = solved.as_ref()?;
                let moves = lines[number].as_ref().map_err(|cause| format!("{name}: {cause}"))?;
                Ok(moves.judge(task, best))
            });
            let board = task.as_ref().ok().map(|task| task.board.to_string());
            let place = if line.is_some() { format!("{name}, board {}", number + 1) } else { name };
            Mark { student, place, keys: vec![("line", (*line).into()), ("board", board.into())], verdict }
        };
        (0..students.len()).map(mark).collect::<Vec<_>>()
    };
    let mut sheet = Sheet::new(students, context);
    context.in_order(problems.len(), &mark_all, &mut |marks| sheet.add_all(marks))?;
    sheet.finish()
}
