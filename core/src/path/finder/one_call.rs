//! A path in one call.

use alloc::vec::Vec;
use core::hash::Hash;

use super::{Finder, NoPath, Weight};

/// With `alloc`: a cheapest path from `start` to a goal, with both ends, and its cost.
///
/// - `successors` gives each next state with the cost of the step, which is any [`Weight`] from 0 up.
/// - `estimate` gives the least that the rest of the way can cost. If it never overestimates, the path is
///   cheapest; it need not be consistent. Otherwise the path is real, and the cost is that path's.
///
/// [`NoPath::Unreachable`] proves that there is no path. In an endless space with no goal the search runs
/// until memory ends. For a budget, a limit or many queries, use a [`Finder`].
///
/// ```
/// use thimble_core::path;
///
/// let jumps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
/// let knight = |&(x, y): &(i32, i32)| jumps.map(|(dx, dy)| ((x + dx, y + dy), 1));
/// let estimate = |&(x, y): &(i32, i32)| (x.abs_diff(7) + y.abs_diff(7)) / 3;
/// let (squares, moves) = path::astar(&(0, 0), knight, estimate, |&square| square == (7, 7))?;
/// assert_eq!((squares.len(), moves), (7, 6));
/// # Ok::<(), path::NoPath>(())
/// ```
#[doc(alias = "a_star", alias = "A*", alias = "shortest_path")]
pub fn astar<S, C, I>(
    start: &S,
    successors: impl FnMut(&S) -> I,
    estimate: impl FnMut(&S) -> C,
    is_goal: impl FnMut(&S) -> bool,
) -> Result<(Vec<S>, C), NoPath>
where
    S: Clone + Eq + Hash,
    C: Weight,
    I: IntoIterator<Item = (S, C)>,
{
    Finder::new().astar(start, successors, estimate, is_goal).map(|route| (route.states(), route.cost()))
}

/// With `alloc`: a cheapest path from `start` to a goal, with both ends, and its cost. It is [`astar`] with
/// no estimate. For the paths to all states, see [`Finder::explore`].
///
/// ```
/// use thimble_core::path::{self, NoPath};
///
/// let roads = [('a', 'b', 1.5), ('b', 'c', 0.25), ('a', 'c', 2.0)];
/// let from = |&town: &char| roads.iter().filter(move |road| road.0 == town).map(|road| (road.1, road.2));
/// assert_eq!(path::ucs(&'a', from, |&town| town == 'c'), Ok((vec!['a', 'b', 'c'], 1.75)));
/// assert_eq!(path::ucs(&'c', from, |&town| town == 'a'), Err(NoPath::Unreachable));
/// ```
#[doc(alias = "dijkstra", alias = "uniform_cost")]
pub fn ucs<S, C, I>(
    start: &S,
    successors: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Result<(Vec<S>, C), NoPath>
where
    S: Clone + Eq + Hash,
    C: Weight,
    I: IntoIterator<Item = (S, C)>,
{
    astar(start, successors, |_| C::ZERO, is_goal)
}

/// With `alloc`: a path of the fewest steps from `start` to a goal, with both ends, and the number of its
/// steps. `successors` gives the next states; of equal paths, that through the earlier ones is found.
///
/// [`NoPath::Unreachable`] proves that there is no path.
///
/// ```
/// use thimble_core::path;
///
/// assert_eq!(path::bfs(&1, |&n| [n + 1, n * 2], |&n| n == 10), Ok((vec![1, 2, 4, 5, 10], 4)));
/// ```
#[doc(alias = "breadth_first")]
pub fn bfs<S, I>(
    start: &S,
    successors: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Result<(Vec<S>, usize), NoPath>
where
    S: Clone + Eq + Hash,
    I: IntoIterator<Item = S>,
{
    Finder::new().bfs(start, successors, is_goal).map(|route| (route.states(), route.cost() as usize))
}
