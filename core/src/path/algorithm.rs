//! The textbook's seven searches, chosen at run time.

use core::fmt;
use core::str::FromStr;

use super::deepening::{Deepening, Measure};
use super::{
    BestFirst, Cost, Frontier, Index, Node, Outcome, Path, Problem, QueueingFunction, Storage, Visit,
    general_search,
};
use crate::parse::is_name;
use crate::store::Store;
use crate::{Budget, ParseError};

/// A search by name, for those who compare them. Each ends on any finite space.
///
/// A path is proven cheapest if its cost is the outcome's [`lower_bound`](Outcome::lower_bound).
///
/// ```
/// # use thimble_core::problems::puzzle::{Board, Fixed, Manhattan, Puzzle};
/// use thimble_core::Budget;
/// use thimble_core::path::{Algorithm, Storage};
///
/// let board = "0 1 2/4 5 3/7 8 6".parse()?;
/// let puzzle = Puzzle::new(Fixed::<3, 3>::new(), &board, &Board::blank_last(3, 3)?, Manhattan)?;
/// for name in ["bfs", "iddfs", "astar"] {
///     let mut search = name.parse::<Algorithm>()?.search(&puzzle, Storage::growable());
///     let outcome = search.run(&mut Budget::unlimited());
///     assert_eq!((outcome.cost, outcome.lower_bound), (Some(4), 4));
/// }
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search: the fewest steps.
    Bfs,
    /// Depth-first search: any path.
    Dfs,
    /// Iterative deepening: the fewest steps. It keeps the least depth of each state, so that an
    /// iteration does not follow every path to it. An observer is told the depth as the cost.
    Iddfs,
    /// Greedy best-first search: any path.
    Greedy,
    /// Uniform-cost search: a cheapest path.
    Ucs,
    /// A*: a cheapest path.
    AStar,
    /// IDA*: a cheapest path. Unlike [`IdaStar`](super::IdaStar), it keeps the least cost of each state.
    Ida,
}

impl Algorithm {
    /// All of them, the blind ones first.
    pub const ALL: &[Self] =
        &[Self::Bfs, Self::Dfs, Self::Iddfs, Self::Ucs, Self::Greedy, Self::AStar, Self::Ida];

    /// The name that [`FromStr`] reads: `bfs`, `dfs`, `iddfs`, `ucs`, `greedy`, `astar` or `ida`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Dfs => "dfs",
            Self::Iddfs => "iddfs",
            Self::Greedy => "greedy",
            Self::Ucs => "ucs",
            Self::AStar => "astar",
            Self::Ida => "ida",
        }
    }

    /// Whether a heuristic guides it.
    pub const fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar | Self::Ida)
    }

    /// Begins this search of `problem` in `storage`.
    pub fn search<P, N, F, I>(self, problem: P, storage: Storage<N, F, I>) -> AnySearch<P, N, F, I>
    where
        P: Problem,
        N: Store<Node<P::State, P::Action>>,
        F: Frontier,
        I: Index<P::State>,
    {
        let queueing_function = match self {
            Self::Bfs => QueueingFunction::BreadthFirst,
            Self::Dfs => QueueingFunction::DepthFirst,
            Self::Greedy => QueueingFunction::Greedy,
            Self::Ucs => QueueingFunction::UniformCost,
            Self::AStar => QueueingFunction::AStar,
            Self::Iddfs => {
                return AnySearch(Kind::Deepening(Deepening::new(problem, Measure::Steps, storage)));
            }
            Self::Ida => return AnySearch(Kind::Deepening(Deepening::new(problem, Measure::Total, storage))),
        };
        AnySearch(Kind::BestFirst(general_search(problem, queueing_function).on(storage)))
    }
}

impl FromStr for Algorithm {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::ALL.iter().find(|algorithm| is_name(text, algorithm.name()));
        named.copied().ok_or(ParseError::new("expected bfs, dfs, iddfs, ucs, greedy, astar or ida"))
    }
}

/// As in "Breadth-first search".
impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bfs => "Breadth-first search",
            Self::Dfs => "Depth-first search",
            Self::Iddfs => "Iterative deepening",
            Self::Greedy => "Greedy search",
            Self::Ucs => "Uniform-cost search",
            Self::AStar => "A*",
            Self::Ida => "IDA*",
        })
    }
}

/// The search of an [`Algorithm`], ready to run or paused.
#[derive(Debug)]
pub struct AnySearch<P, N, F, I>(Kind<P, N, F, I>);

#[derive(Debug)]
enum Kind<P, N, F, I> {
    BestFirst(BestFirst<P, N, F, I>),
    Deepening(Deepening<P, N, F, I>),
}

impl<P, N, F, I> AnySearch<P, N, F, I>
where
    P: Problem,
    N: Store<Node<P::State, P::Action>>,
    F: Frontier,
    I: Index<P::State>,
{
    /// Searches until it ends or `budget` does.
    pub fn run(&mut self, budget: &mut Budget) -> Outcome {
        self.run_observed(budget, |_| {})
    }

    /// Like [`run`](Self::run), and shows `observer` each node that it expands, and the goal.
    #[cfg_attr(feature = "std", inline(never))]
    pub fn run_observed(&mut self, budget: &mut Budget, observer: impl FnMut(Visit<P::State>)) -> Outcome {
        match &mut self.0 {
            Kind::BestFirst(search) => search.run_observed(budget, observer),
            Kind::Deepening(search) => search.run(budget, observer),
        }
    }

    /// The way to the goal, once the search has found it.
    pub fn path(&self) -> Path<'_, P::State, P::Action> {
        match &self.0 {
            Kind::BestFirst(search) => search.path(),
            Kind::Deepening(search) => search.path(),
        }
    }

    /// The states that wait to be expanded, each with its g(n), for watching a search that pauses.
    ///
    /// The first is the one that a paused search will expand next, or the goal that a search has found.
    /// The others come in no order. Once a search has ended without a path, they mean nothing.
    /// Iterative deepening gives the depth for g(n).
    pub fn frontier(&self) -> impl Iterator<Item = (&P::State, Cost)> {
        let waiting = match &self.0 {
            Kind::BestFirst(search) => search.waiting(),
            Kind::Deepening(search) => search.waiting(),
        };
        waiting.states_and_costs()
    }

    /// Ends the search, and gives its storage back for the next.
    pub fn into_storage(self) -> Storage<N, F, I> {
        match self.0 {
            Kind::BestFirst(search) => search.into_storage(),
            Kind::Deepening(search) => search.into_storage(),
        }
    }
}
