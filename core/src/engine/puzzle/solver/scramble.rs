//! Random boards of a given depth.

use alloc::vec::Vec;

use super::Solver;
use crate::engine::puzzle::AnyHeuristic;
use crate::engine::puzzle::dispatch::{Copies, FIFTEEN_BY_PATTERNS, Job, PATTERNS, dispatch};
use crate::engine::puzzle::search::one_lane;
use crate::engine::{Limit, Limits};
use crate::path::Cost;
use crate::problems::puzzle::{Board, Error, Heuristic, Puzzle, Shape};
use crate::{Budget, Ending, Random};

/// Up to this depth, proofs are quick without tables.
const SHALLOW: Cost = 40;
/// A walk that has not arrived after so many nodes will not.
const MOST_NODES: u64 = 300_000_000;

/// Why there is no board of the depth that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoBoard {
    /// A limit struck first.
    Stopped(Limit),
    /// Such boards are too rare or too hard to prove, or there are none.
    NotFound,
}

impl Solver {
    /// A random board whose shortest solution towards `goal` has exactly `depth` moves.
    pub fn scramble(
        &self,
        goal: &Board,
        depth: Cost,
        random: &mut Random,
        limits: Limits,
    ) -> Result<Board, NoBoard> {
        // Only the standard tables, so that a seed gives the same boards whatever the cache holds.
        let tables = if depth > SHALLOW { self.cache.standard(goal).ok().flatten() } else { None };
        let heuristic = match &tables {
            Some(tables) => AnyHeuristic::Patterns(tables.image()),
            None => AnyHeuristic::LinearConflict,
        };
        let mut has_given_up = false;
        let run = limits.run(|budget| {
            let walk =
                |budget: &mut Budget| dispatch(goal.shape(), heuristic, Walk { goal, depth, random, budget });
            let board = budget.lend(MOST_NODES, walk);
            has_given_up = budget.spent() == MOST_NODES;
            board
        });
        run.value.clone().map_err(|ending| match run.stopped_by(ending) {
            Some(limit) if limit != Limit::Memory && !has_given_up => NoBoard::Stopped(limit),
            _ => NoBoard::NotFound,
        })
    }
}

struct Walk<'a, 'b> {
    goal: &'a Board,
    depth: Cost,
    random: &'a mut Random,
    budget: &'a mut Budget<'b>,
}

impl<'h> Job<'h> for Walk<'_, '_> {
    type Output = Result<Board, Ending>;
    const COPIES: Copies = PATTERNS | FIFTEEN_BY_PATTERNS;

    fn run<S: Shape + 'h, H: Heuristic + 'h>(self, shape: S, heuristic: Result<H, Error>) -> Self::Output {
        let puzzle = heuristic.and_then(|heuristic| Puzzle::new(shape, self.goal, self.goal, heuristic));
        let puzzle = puzzle.map_err(|_| Ending::NoSolution)?;
        let mut block = Vec::new();
        let (frames, trail) = one_lane(&mut block, self.depth as usize).map_err(|_| Ending::OutOfStorage)?;
        puzzle.scramble(self.depth, frames, trail, self.random, self.budget)
    }
}
