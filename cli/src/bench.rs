//! `thimble bench`: fixed work for each kind of search. The sum of the nodes is a signature that
//! is the same on every machine, and changes only when a search does.

use std::time::Instant;

use serde_json::json;
use thimble_core::Random;
use thimble_core::engine::game::open;
use thimble_core::engine::puzzle::{Algorithm, Config, HeuristicName, Request, Solver, Task};
use thimble_core::engine::text::{Status, numbers};
use thimble_core::engine::{Limit, Limits, queens};
use thimble_core::game::Setup;
use thimble_core::problems::widgets::{self, CLASSIC_WIDGETS, Job, Objective};

use crate::shell::{Context, Exit, Failure, Result};

/// The nodes that a search took, and the limit that stopped it. `None` would be a fault in its set-up.
type Spent = Option<(u64, Option<Limit>)>;
type Work = fn(Limits) -> Spent;

const FIFTEEN: &str = "2 7 11 5/13 0 9 4/14 1 8 6/10 3 12 15";
const ELEVEN: &str = "0 3 2 1/8 7 6 5/4 11 10 9";
const EIGHT: &str = "8 6 7/2 5 4/3 0 1";

const WORK: [(&str, Work); 9] = [
    ("IDA*, 15-puzzle", |limits| puzzle(FIFTEEN, Algorithm::Ida, HeuristicName::Manhattan, limits)),
    ("tables, 11-puzzle", |limits| puzzle(ELEVEN, Algorithm::Ida, HeuristicName::Pdb, limits)),
    ("A*, 8-puzzle", |limits| puzzle(EIGHT, Algorithm::AStar, HeuristicName::Misplaced, limits)),
    ("alpha-beta, gomoku", |limits| first_move("alphabeta:depth=7", limits)),
    ("Monte-Carlo, gomoku", |limits| first_move("mcts:rollouts=50000", limits)),
    ("prover, gomoku", |limits| value("gomoku", "3,3 0,0", limits)),
    ("exact solver, Spin", |limits| value("spin", "", limits)),
    ("GRAPHPLAN, widgets", plan),
    ("min-conflicts, queens", min_conflicts),
];

pub fn run(context: &Context) -> Result<Exit> {
    let start = Instant::now();
    let mut signature = 0;
    let mut lines = String::new();
    let mut stopped_by = None;
    for (name, work) in WORK {
        let mut limits = context.limits.after(start.elapsed().as_secs_f64(), signature);
        // With less, the tables would be smaller, and the counts others.
        limits.memory = Limits::default().memory;
        let began = Instant::now();
        let (nodes, limit) =
            work(limits).ok_or_else(|| Failure::environment(format!("cannot set up {name}")))?;
        let seconds = began.elapsed().as_secs_f64();
        stopped_by = limit;
        if stopped_by.is_some() {
            break;
        }
        signature += nodes;
        let [count, time, rate] =
            [numbers::count(nodes), numbers::duration(seconds), numbers::rate(nodes, seconds)];
        lines += &format!("{name:22} {count:>11} nodes {time:>8} {rate:>14} a second\n");
    }
    let seconds = start.elapsed().as_secs_f64();
    let status = Status::solved_if(stopped_by.is_none());
    let whole = stopped_by.is_none().then_some(signature);
    context.report(
        || json!({"status": status, "signature": whole, "stopped_by": stopped_by, "seconds": seconds}),
        || match stopped_by {
            None => format!("{lines}Signature {signature}, in {}", numbers::duration(seconds)),
            Some(limit) => format!("Stopped by {limit} before the end, so there is no signature."),
        },
    )?;
    Ok(status.into())
}

/// On one thread, and with tables that are built here and now.
fn puzzle(board: &str, algorithm: Algorithm, heuristic: HeuristicName, limits: Limits) -> Spent {
    let mut config = Config::default();
    config.limits = limits;
    config.threads = 1;
    config.folder = None;
    let mut request = Request::default();
    request.algorithm = Some(algorithm);
    request.heuristic = Some(heuristic);
    let answer = Solver::new(config).solve(&Task::new(board.parse().ok()?), request).ok()?;
    Some((answer.expanded, answer.stopped_by))
}

fn first_move(agent: &str, limits: Limits) -> Spent {
    let timed =
        open("gomoku", &Setup::default()).ok()?.think(&agent.parse().ok()?, &mut Random::new(1), limits);
    Some((timed.thought.nodes, timed.stopped_by))
}

fn value(game: &str, moves: &str, limits: Limits) -> Spent {
    let mut session = open(game, &Setup::default()).ok()?;
    session.play_all(moves).ok()?;
    let run = session.solve(limits);
    Some((run.value.nodes, run.stopped_by(run.value.ending)))
}

fn plan(limits: Limits) -> Spent {
    let job = Job::new(&CLASSIC_WIDGETS, Objective::Stops).ok()?;
    let run = limits.run(|budget| widgets::solve(job, widgets::Algorithm::Graphplan, limits.memory, budget));
    Some((run.value.expanded, run.stopped_by(run.value.ending)))
}

fn min_conflicts(limits: Limits) -> Spent {
    let attempt =
        queens::Request::new(300_000, queens::Algorithm::MinConflicts).run(Random::new(1), limits).ok()?;
    Some((attempt.outcome.steps, attempt.stopped_by))
}
