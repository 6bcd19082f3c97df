//! Sliding puzzles. Boards and goals are text here, as on the command line.

use pyo3::prelude::*;
use thimble_core::Random;
use thimble_core::engine;
use thimble_core::engine::check::Moves;
use thimble_core::engine::puzzle::{Answer, Config, HeuristicName, Request, Solver, Task};
use thimble_core::engine::text::puzzle::{self as text, Goal, Size};
use thimble_core::engine::text::tidy;
use thimble_core::problems::puzzle::{Board, Error, Move};

use super::algorithm_named;
use crate::convert::{invalid, plain};
use crate::limits::Limits;
use crate::run;

/// A report, and the notes of the reader.
type Noted<'py> = (Bound<'py, PyAny>, Vec<String>);

/// `method` is the algorithm, the heuristic, and whether a quick solution will do.
#[pyfunction]
pub fn puzzle_solve<'py>(
    py: Python<'py>,
    board: &str,
    goal: &str,
    method: (Option<String>, Option<String>, bool),
    threads: usize,
    limits: Limits,
) -> PyResult<Noted<'py>> {
    let (algorithm, heuristic, is_quick) = method;
    let mut request = Request::default();
    request.algorithm = algorithm.as_deref().map(algorithm_named).transpose()?.map(Into::into);
    request.heuristic = heuristic.as_deref().map(heuristic_named);
    request.quick = is_quick;
    let (task, notes) = read(board, goal)?;
    let answer = solve(py, &task, request, threads, limits)?;
    Ok((plain(py, &answer.to_json(&task.board, None))?, notes))
}

#[pyfunction]
pub fn puzzle_check<'py>(
    py: Python<'py>,
    board: &str,
    goal: &str,
    moves: &str,
    threads: usize,
    limits: Limits,
) -> PyResult<Noted<'py>> {
    let (task, notes) = read(board, goal)?;
    let moves = Moves::read(&tidy(moves)).map_err(|cause| invalid(format!("the moves: {cause}")))?;
    let best = solve(py, &task, Request::default(), threads, limits)?;
    Ok((plain(py, &moves.judge(&task, &best).to_json())?, notes))
}

/// A solvable board of `size`, whose shortest solution has `depth` moves if that is given.
#[pyfunction]
pub fn puzzle_random(
    py: Python<'_>,
    size: &str,
    goal: &str,
    depth: Option<u32>,
    seed: u64,
) -> PyResult<String> {
    let goal = goal_for(goal, size.parse().map_err(|cause| invalid(format!("the size: {cause}")))?)?;
    let mut random = Random::new(seed);
    let Some(depth) = depth else { return Ok(goal.shuffled(&mut random).to_string()) };
    match run::detached(py, Limits::default(), |limits| {
        solver(1, limits).scramble(&goal, depth, &mut random, limits)
    })? {
        Ok(board) => Ok(board.to_string()),
        Err(_) => Err(invalid(format!("no {} board of depth {depth} was found", Size::of(&goal)))),
    }
}

/// The board at the start, and after each of `moves`.
#[pyfunction]
pub fn puzzle_boards(board: &str, moves: &str) -> PyResult<Vec<String>> {
    let mut board: Board = board.parse().map_err(invalid)?;
    let mut boards = vec![board.to_string()];
    for letter in moves.chars() {
        let step = Move::ALL.into_iter().find(|step| step.letter() == letter);
        board.slide(step.ok_or_else(|| invalid(format!("{letter} is no move")))?).map_err(invalid)?;
        boards.push(board.to_string());
    }
    Ok(boards)
}

fn read(board: &str, goal: &str) -> PyResult<(Task, Vec<String>)> {
    let reading = text::one_board(&tidy(board)).map_err(|cause| invalid(format!("the board: {cause}")))?;
    let goal = goal_for(goal, Size::of(&reading.value))?;
    Ok((Task::towards(reading.value, goal), reading.notes))
}

fn goal_for(goal: &str, size: Size) -> PyResult<Board> {
    let goal: Goal = goal.parse().map_err(|cause| invalid(format!("the goal: {cause}")))?;
    goal.for_size(size).map_err(|cause| invalid(format!("the board: {cause}")))
}

fn solve(py: Python<'_>, task: &Task, request: Request, threads: usize, limits: Limits) -> PyResult<Answer> {
    run::detached(py, limits, |limits| solver(threads, limits).solve(task, request))?.map_err(|error| {
        match error {
            Error::NoTables => invalid(format!(
                "there are no pattern databases for a {} board; use heuristic='conflict', or quick=True",
                Size::of(&task.board)
            )),
            other => invalid(other),
        }
    })
}

fn solver(threads: usize, limits: engine::Limits) -> Solver {
    let mut config = Config::default();
    config.limits = limits;
    config.threads = threads;
    Solver::new(config)
}

fn heuristic_named(name: &str) -> HeuristicName {
    match name {
        "misplaced" => HeuristicName::Misplaced,
        "manhattan" => HeuristicName::Manhattan,
        "conflict" => HeuristicName::Conflict,
        _ => HeuristicName::Pdb,
    }
}
