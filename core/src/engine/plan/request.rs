//! What kind of plan is wanted, and by which search.

use core::fmt;
use core::str::FromStr;

use super::Error;
use crate::ParseError;
use crate::parse::is_name;
use crate::plan::{Heuristic, Method};

/// The default asks for a cheapest plan, by the fastest way.
///
/// With an algorithm or a heuristic, and without `quick`, that one search runs alone. Its count of nodes can
/// then be compared with another's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// Any plan, soon: a greedy search, whose plan then loses its needless actions.
    pub quick: bool,
    /// A* by default.
    pub algorithm: Option<Algorithm>,
    /// By default LM-cut for A*, and FF for a greedy search.
    pub heuristic: Option<Heuristic>,
}

/// A search for plans.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// A cheapest plan, if the heuristic is admissible.
    AStar,
    /// Greedy best-first search: any plan.
    Greedy,
    /// Breadth-first search: the fewest actions.
    Bfs,
    /// GRAPHPLAN.
    Graphplan,
}

/// A request that makes sense.
#[derive(Clone, Copy)]
pub(super) enum Strategy {
    Optimal,
    Quick(Heuristic),
    Single(Method),
    Graphplan,
}

impl Request {
    pub(super) fn strategy(self) -> Result<Strategy, Error> {
        let for_greedy = self.heuristic.unwrap_or(Heuristic::Ff);
        let for_a_star = self.heuristic.unwrap_or(Heuristic::LmCut);
        Ok(match self.algorithm {
            None | Some(Algorithm::Greedy) if self.quick => Strategy::Quick(for_greedy),
            Some(algorithm) if self.quick => return Err(Error::NotQuick(algorithm)),
            None if self.heuristic.is_none() => Strategy::Optimal,
            None | Some(Algorithm::AStar) => Strategy::Single(Method::AStar(for_a_star)),
            Some(Algorithm::Greedy) => Strategy::Single(Method::Greedy(for_greedy)),
            Some(algorithm) if self.heuristic.is_some() => return Err(Error::NoHeuristic(algorithm)),
            Some(Algorithm::Bfs) => Strategy::Single(Method::Bfs),
            Some(Algorithm::Graphplan) => Strategy::Graphplan,
        })
    }
}

impl Algorithm {
    /// All of them.
    pub const ALL: &[Self] = &[Self::AStar, Self::Greedy, Self::Bfs, Self::Graphplan];

    /// The name that [`FromStr`] reads: `astar`, `greedy`, `bfs` or `graphplan`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::AStar => "astar",
            Self::Greedy => "greedy",
            Self::Bfs => "bfs",
            Self::Graphplan => "graphplan",
        }
    }
}

impl FromStr for Algorithm {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::ALL.iter().find(|algorithm| is_name(text, algorithm.name()));
        named.copied().ok_or(ParseError::new("expected astar, greedy, bfs or graphplan"))
    }
}

/// As in "Greedy search".
impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::AStar => "A*",
            Self::Greedy => "Greedy search",
            Self::Bfs => "Breadth-first search",
            Self::Graphplan => "GRAPHPLAN",
        })
    }
}
