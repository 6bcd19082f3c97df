//! The long searches of `thimble web`: the command's own solver, with its threads and its cache. portable.rs
//! has the same functions for the WebAssembly module.

use thimble_core::engine::puzzle::{Cache, Config, Quick, Request, Solver, TableFile, Task};
use thimble_core::engine::text;
use thimble_core::problems::puzzle::{Board, TableSize};

use super::Typed;
use super::notation::{self, Layout};
use super::solve::{Named, Solution, has_tables};
use crate::{Host, Result, supervised};

pub const QUICK: Quick = Quick::DEFAULT;

/// Reads by the command's reader what the plain one has refused with `plain_cause`.
pub fn read(typed: &str, plain_cause: String) -> std::result::Result<Typed, String> {
    let typed = text::tidy(typed);
    let mut entries = text::puzzle::entries(&typed);
    let Some(first) = entries.next() else { return Err(plain_cause) };
    let place = |fault: text::puzzle::Fault| format!("line {}: {}", fault.line, fault.cause);
    let board = first.board.map_err(place)?;
    if let Some(second) = entries.next() {
        second.board.map_err(place)?;
        return Err(format!("line {}: a second board begins here; give one at a time", second.line));
    }
    Ok(Typed { board: Layout::of(&board), notes: first.notes })
}

/// Builds the tables for `goal`, unless the cache has some.
pub fn prepare_tables(goal: &Board, host: &Host) -> Result<()> {
    let cache = Cache::new(config(supervised::MOST_MILLISECONDS, host));
    let [standard, large] =
        [TableSize::Standard, TableSize::Large].map(|size| TableFile::for_goal(goal, size));
    let stored = cache.files().unwrap_or_default();
    if !has_tables(goal) || stored.contains(&standard) || stored.contains(&large) {
        return Ok(());
    }
    let plan = standard.plan()?;
    if plan.image_bytes() + plan.scratch_bytes() <= host.memory {
        // Where the cache cannot be written, the solver builds tables of its own.
        supervised::run(host, &|| _ = cache.build(standard))?;
    }
    Ok(())
}

pub fn shortest(task: &Task, milliseconds: f64, host: &Host) -> Result<Solution> {
    solve(task, Request::default(), milliseconds, host)
}

pub fn by_name(task: &Task, named: Named, milliseconds: f64, host: &Host) -> Result<Solution> {
    let mut request = Request::default();
    request.algorithm = Some(named.algorithm.into());
    request.heuristic = Some(named.heuristic);
    solve(task, request, milliseconds, host)
}

fn solve(task: &Task, request: Request, milliseconds: f64, host: &Host) -> Result<Solution> {
    let solver = Solver::new(config(milliseconds, host));
    let answer = supervised::run(host, &|| solver.solve(task, request))??;
    // After a limit the solver adds a hasty solution. The caller has the time for a better one.
    let moves = answer.moves.filter(|_| answer.stopped_by.is_none());
    Ok(Solution {
        moves: moves.as_deref().map(notation::letters),
        lower_bound: answer.lower_bound,
        method: answer.method.map(|method| method.to_string()).unwrap_or_default(),
        expanded: answer.expanded,
        microseconds: (answer.seconds * 1e6) as u32,
    })
}

fn config(milliseconds: f64, host: &Host) -> Config {
    let mut config = Config::default();
    config.limits = supervised::limits(milliseconds, host);
    config
}
