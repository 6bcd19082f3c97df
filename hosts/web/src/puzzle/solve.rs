//! Chooses the searches for a board, and keeps each within its time.

use serde::Serialize;
use thimble_core::Arena;
use thimble_core::engine::puzzle::{AnyHeuristic, HeuristicName, Quick, Search, Task};
use thimble_core::path::{Algorithm, Cost, Outcome};
use thimble_core::problems::puzzle::{Board, Error, Move};

use super::{notation, strong};
use crate::{Host, Result};

/// Enough for some thirty moves.
const TRIAL_NODES: u64 = 50_000;
/// Without tables, a board whose estimate is above this is beyond a short proof. Nearly every random
/// 24-puzzle is.
const WITHIN_REACH: Cost = 60;
/// For a search that is likely to end, or that was asked for by name.
const LONG_MILLISECONDS: f64 = 10_000.0;
/// For one that may well never end.
const SHORT_MILLISECONDS: f64 = 5000.0;
const BEAM_MILLISECONDS: f64 = 3000.0;

/// What the searches of a board have found. Building and loading tables is no part of the work.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// The letters of the blank's moves. They are proven shortest if there are `lower_bound` of them.
    pub moves: Option<String>,
    pub lower_bound: Cost,
    /// The last search, in words.
    pub method: String,
    pub expanded: u64,
    pub microseconds: u32,
}

impl Solution {
    /// Runs and times `search`, which leaves the moves of its solution in the list that it is given.
    pub fn of(
        method: &str,
        host: &Host,
        search: &mut dyn FnMut(&mut Vec<Move>) -> Result<Outcome>,
    ) -> Result<Self> {
        let start = (host.milliseconds)();
        let mut moves = Vec::new();
        let outcome = search(&mut moves)?;
        Ok(Self {
            moves: outcome.cost.map(|_| notation::letters(&moves)),
            lower_bound: outcome.lower_bound,
            method: method.into(),
            expanded: outcome.expanded,
            microseconds: (((host.milliseconds)() - start) * 1000.0) as u32,
        })
    }

    /// That of `later`, with the work and the better bound of both.
    fn followed_by(self, later: Self) -> Self {
        Self {
            lower_bound: self.lower_bound.max(later.lower_bound),
            expanded: self.expanded + later.expanded,
            microseconds: self.microseconds.saturating_add(later.microseconds),
            ..later
        }
    }
}

/// A search of the textbook. It answers for itself or not at all.
#[derive(Clone, Copy)]
pub struct Named {
    pub algorithm: Algorithm,
    /// A blind search does not look at it.
    pub heuristic: HeuristicName,
}

/// `method` is an algorithm and its heuristic, or nothing for the fastest way.
pub fn solve(task: &Task, method: &str, host: &Host) -> Result<Solution> {
    if !task.board.can_reach(&task.goal) {
        return Err(Error::Unsolvable.into());
    }
    let (algorithm, heuristic) = match method {
        "" => return fastest(task, host),
        "ucs" => (Algorithm::Ucs, HeuristicName::Misplaced),
        "greedy manhattan" => (Algorithm::Greedy, HeuristicName::Manhattan),
        "astar misplaced" => (Algorithm::AStar, HeuristicName::Misplaced),
        "astar manhattan" => (Algorithm::AStar, HeuristicName::Manhattan),
        "ida misplaced" => (Algorithm::Ida, HeuristicName::Misplaced),
        "ida manhattan" => (Algorithm::Ida, HeuristicName::Manhattan),
        "ida conflict" => (Algorithm::Ida, HeuristicName::Conflict),
        _ => return Err("the page has no such search".into()),
    };
    strong::by_name(task, Named { algorithm, heuristic }, LONG_MILLISECONDS, host)
}

/// Whether pattern databases are built for boards with this goal.
pub fn has_tables(goal: &Board) -> bool {
    (10..=20).contains(&goal.tiles().len())
}

/// A moment's search, so that an easy board never waits for tables.
pub fn trial(task: &Task, host: &Host) -> Result<Solution> {
    briefly(task, TRIAL_NODES, host)
}

fn briefly(task: &Task, nodes: u64, host: &Host) -> Result<Solution> {
    let brief = Host { nodes: host.nodes.min(nodes), ..*host };
    by_ida(task, AnyHeuristic::LinearConflict, SHORT_MILLISECONDS, &brief)
}

/// A shortest solution if one is found in time, and else a quick one.
fn fastest(task: &Task, host: &Host) -> Result<Solution> {
    let milliseconds = if has_tables(&task.goal) {
        LONG_MILLISECONDS
    } else if briefly(task, 0, host)?.lower_bound <= WITHIN_REACH {
        SHORT_MILLISECONDS
    } else {
        return quickly(task, host);
    };
    let found = strong::shortest(task, milliseconds, host)?;
    Ok(if found.moves.is_some() { found } else { found.followed_by(quickly(task, host)?) })
}

pub fn by_ida(task: &Task, heuristic: AnyHeuristic, milliseconds: f64, host: &Host) -> Result<Solution> {
    let shape = task.board.shape();
    let name = heuristic.name();
    let title = match name {
        HeuristicName::Misplaced => "IDA* with misplaced tiles",
        HeuristicName::Manhattan => "IDA* with Manhattan distance",
        HeuristicName::Conflict => "IDA* with linear conflict",
        _ => "IDA* with pattern databases",
    };
    let least = Search::bytes(shape, name, WITHIN_REACH);
    let mut memory = Box::new_uninit_slice(Search::bytes_for_speed(shape, name).min(host.memory).max(least));
    Solution::of(title, host, &mut |moves| {
        let mut search = Search::begin(task, heuristic, Arena::new(&mut memory))?;
        let outcome = host.within(milliseconds, |budget| search.run(budget));
        moves.extend(search.moves().unwrap_or_default());
        Ok(outcome)
    })
}

/// The limits may end the beam, but never the stages, so there is always a solution.
fn quickly(task: &Task, host: &Host) -> Result<Solution> {
    let shape = task.board.shape();
    let least = Quick::new(0).bytes(shape);
    let mut memory = Box::new_uninit_slice(strong::QUICK.bytes(shape).min(host.memory).max(least));
    Solution::of("Quick search, by IDA* and a beam", host, &mut |moves| {
        let memory = Arena::new(&mut memory);
        Ok(host.within(BEAM_MILLISECONDS, |budget| strong::QUICK.solve(task, memory, moves, budget))?)
    })
}
