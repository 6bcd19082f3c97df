//! Solves each board by each method.

use serde_json::{Value, json};
use thimble_core::engine::puzzle::{Answer, Method, Solver, Task};
use thimble_core::engine::text::puzzle::letters;

use crate::puzzle::solver;
use crate::shell::{Context, Failure, Result, progress};
use crate::study::trials::record;

/// A short search is timed several times, unless there are boards enough to even out the noise.
const MOST_TIMINGS: usize = 5;
const TIMINGS_IN_ALL: usize = 200;
const SHORT_SECONDS: f64 = 0.1;

/// A board to solve.
pub struct Sample {
    pub task: Task,
    /// Known beforehand for a random board.
    pub depth: Option<usize>,
}

/// A board, and what each method made of it.
pub struct Trial<'a> {
    pub task: &'a Task,
    /// The moves of a shortest solution, if that is known.
    pub depth: Option<usize>,
    pub answers: Vec<Answer>,
}

/// After Ctrl-C, the boards that were begun. One hard board should not cost the results of all others.
pub fn trials<'a>(boards: &'a [Sample], methods: &[Method], context: &Context) -> Result<Vec<Trial<'a>>> {
    let bar = progress::bar("Solving", boards.len() as u64);
    let solver = Solver::new(solver::config(context)).side_by_side(context.workers(boards.len()));
    let timings = (TIMINGS_IN_ALL / boards.len().max(1)).clamp(1, MOST_TIMINGS);
    let work = |number: usize| {
        let Sample { task, depth } = &boards[number];
        let answers = methods.iter().map(|&method| timed(&solver, task, method, timings));
        let answers = answers.collect::<Result<Vec<_>>>()?;
        Ok(Trial { task, depth: depth.or(answers.iter().find_map(Answer::length)), answers })
    };
    let mut trials = Vec::new();
    context.in_order(boards.len(), &work, &mut |trial: Result<Trial>| {
        let trial = trial?;
        for (answer, method) in trial.answers.iter().zip(methods) {
            record(&to_json(&trial, method, answer), context)?;
        }
        trials.push(trial);
        bar.inc(1);
        Ok(())
    })?;
    Ok(trials)
}

/// The answer with the least time of `timings` runs, since one hiccup outweighs a short search.
fn timed(solver: &Solver, task: &Task, method: Method, timings: usize) -> Result<Answer> {
    let solve = || {
        solver.solve(task, method.into()).map_err(|error| Failure::Input(solver::refusal(error, &task.goal)))
    };
    let mut answer = solve()?;
    for _ in 1..timings {
        if answer.stopped_by.is_some() || answer.seconds > SHORT_SECONDS {
            break;
        }
        let again = solve()?;
        if again.stopped_by.is_none() {
            answer.seconds = answer.seconds.min(again.seconds);
        }
    }
    Ok(answer)
}

fn to_json(trial: &Trial, method: &Method, answer: &Answer) -> Value {
    json!({
        "board": trial.task.board.to_string(),
        "depth": trial.depth,
        "algorithm": method.algorithm,
        "heuristic": method.heuristic,
        "status": answer.status(),
        "moves": answer.moves.as_deref().map(letters),
        "expanded": answer.expanded,
        "generated": answer.generated,
        "max_queue": answer.max_queue,
        "stopped_by": answer.stopped_by,
        "seconds": answer.seconds,
    })
}
