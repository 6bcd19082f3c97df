//! What the solver has found, and how.

use alloc::vec::Vec;
use core::fmt;

use crate::Ending;
use crate::engine::Limit;
use crate::engine::puzzle::HeuristicName;
use crate::path::{self, Cost, Outcome};
use crate::problems::puzzle::Move;

/// A search to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "text", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Algorithm {
    /// Uniform-cost search, which uses no heuristic.
    Ucs,
    /// A*, which keeps every board that it sees.
    AStar,
    /// Iterative-deepening A*, which needs almost no memory.
    Ida,
    /// The stages and the beam of [`Quick`](crate::engine::puzzle::Quick).
    Beam,
    /// Breadth-first search, which uses no heuristic.
    Bfs,
    /// Depth-first search, which uses no heuristic. Its solution may be very long.
    Dfs,
    /// Iterative deepening, which uses no heuristic and almost no memory.
    Iddfs,
    /// Greedy search, by the heuristic alone. Its solution may be long.
    Greedy,
}

impl Algorithm {
    /// Whether a heuristic guides it.
    pub(crate) const fn is_informed(self) -> bool {
        !matches!(self, Self::Ucs | Self::Bfs | Self::Dfs | Self::Iddfs)
    }
}

impl From<path::Algorithm> for Algorithm {
    fn from(algorithm: path::Algorithm) -> Self {
        match algorithm {
            path::Algorithm::Bfs => Self::Bfs,
            path::Algorithm::Dfs => Self::Dfs,
            path::Algorithm::Iddfs => Self::Iddfs,
            path::Algorithm::Greedy => Self::Greedy,
            path::Algorithm::Ucs => Self::Ucs,
            path::Algorithm::AStar => Self::AStar,
            path::Algorithm::Ida => Self::Ida,
        }
    }
}

/// How an answer was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Method {
    /// The search.
    pub algorithm: Algorithm,
    /// A blind search has none.
    pub heuristic: Option<HeuristicName>,
}

/// A solution, or how far the search for one came. The counts cover all searches of the board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// Why the search for a shortest solution returned. It does not pause: asked again, it begins again.
    pub ending: Ending,
    /// The ways that the blank goes. A stopped search may have a quick solution here.
    pub moves: Option<Vec<Move>>,
    /// No solution is shorter.
    pub lower_bound: Cost,
    /// Nodes that were taken from the queue, and were not the goal.
    pub expanded: u64,
    /// The successors of those nodes.
    pub generated: u64,
    /// The most nodes that waited at one time.
    pub max_queue: u64,
    /// None where parity has answered.
    pub method: Option<Method>,
    /// The limit that stopped the search.
    pub stopped_by: Option<Limit>,
    /// The searches alone, without loading or building tables.
    pub seconds: f64,
}

impl Answer {
    pub(super) const UNBEGUN: Self = Self::nothing(Ending::OutOfBudget);
    pub(super) const OUT_OF_MEMORY: Self = Self::nothing(Ending::OutOfStorage);
    pub(super) const UNSOLVABLE: Self = Self::nothing(Ending::NoSolution);

    const fn nothing(ending: Ending) -> Self {
        Self {
            ending,
            moves: None,
            lower_bound: 0,
            expanded: 0,
            generated: 0,
            max_queue: 0,
            method: None,
            stopped_by: None,
            seconds: 0.0,
        }
    }

    /// The number of moves.
    pub fn length(&self) -> Option<usize> {
        self.moves.as_ref().map(Vec::len)
    }

    /// Whether it has a solution that is proven shortest.
    pub fn is_optimal(&self) -> bool {
        self.length() == Some(self.lower_bound as usize)
    }

    /// That of one search.
    pub(super) fn of(outcome: &Outcome, moves: Option<Vec<Move>>) -> Self {
        let &Outcome { ending, lower_bound, expanded, generated, max_queue, .. } = outcome;
        Self { moves, lower_bound, expanded, generated, max_queue, ..Self::nothing(ending) }
    }

    /// That of `later`, a search of the same board, with the work and the better bound of both.
    pub(super) fn followed_by(&self, later: Self) -> Self {
        Self {
            lower_bound: self.lower_bound.max(later.lower_bound),
            expanded: self.expanded + later.expanded,
            generated: self.generated + later.generated,
            max_queue: self.max_queue.max(later.max_queue),
            ..later
        }
    }
}

impl Method {
    /// The three of the course, in the order of its menu.
    pub const COURSE: [Self; 3] = [
        Self { algorithm: Algorithm::Ucs, heuristic: None },
        Self { algorithm: Algorithm::AStar, heuristic: Some(HeuristicName::Misplaced) },
        Self { algorithm: Algorithm::AStar, heuristic: Some(HeuristicName::Manhattan) },
    ];
}

/// As in "A* with Manhattan distance".
impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.algorithm {
            Algorithm::Ucs => "Uniform-cost search",
            Algorithm::AStar => "A*",
            Algorithm::Ida => "IDA*",
            Algorithm::Beam => "Beam search",
            Algorithm::Bfs => "Breadth-first search",
            Algorithm::Dfs => "Depth-first search",
            Algorithm::Iddfs => "Iterative deepening",
            Algorithm::Greedy => "Greedy search",
        })?;
        f.write_str(match self.heuristic {
            None => "",
            Some(HeuristicName::Misplaced) => " with misplaced tiles",
            Some(HeuristicName::Manhattan) => " with Manhattan distance",
            Some(HeuristicName::Conflict) => " with linear conflict",
            Some(HeuristicName::Pdb) => " with pattern databases",
        })
    }
}
