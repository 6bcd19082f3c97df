//! A* on a subgoal graph (Uras, Koenig and Hernández, 2013), guided by landmarks (Goldberg and Harrelson, 2005).

mod components;
mod corners;
mod graph;
mod landmarks;
mod search;

use alloc::vec::Vec;

use self::corners::{Corners, Half};
use self::graph::{Edge, Graph, Node};
use self::search::BestFirst;
use super::map::check_ends;
use super::marks::Room;
use super::scale::Scale;
use super::{BitMap, Cell, Error, Outcome, Route};
use crate::processor::with_best_instructions;
use crate::store::Full;
use crate::{Budget, Ending};

/// Costs have 32 bits here, which halves the tables.
const SCALE: Scale = Scale { straight: 33_461, diagonal: 47_321 };
/// Paths that cost less have too few diagonal steps for the scale to confuse them.
const FAR: u32 = (SCALE.straight * SCALE.straight) as u32;

/// With `alloc`: a bit map made ready for many queries in [eight ways](super::Ways::Eight).
///
/// Some cheapest path always goes from corner to corner of the walls, so A* need look at only those cells,
/// the subgoals. Joining them costs about as much as searching the whole map twice. Each landmark costs less
/// than that, and makes all later queries faster.
///
/// ```
/// use thimble_core::Budget;
/// use thimble_core::problems::grid::{self, BitMap, Cell, Subgoals};
///
/// let map = BitMap::from_fn(5, 5, |cell| cell.x() != 2 || cell.y() == 4)?;
/// let budget = &mut Budget::unlimited();
/// let mut subgoals = Subgoals::new(&map, 1 << 20, budget).unwrap();
/// while subgoals.add_landmark(budget) {}
/// let (_, route) = subgoals.find(Cell::new(1, 0), Cell::new(3, 0), budget)?;
/// assert_eq!(route.unwrap().cost, 10.0);
/// # Ok::<(), grid::Error>(())
/// ```
#[derive(Debug)]
pub struct Subgoals<'a> {
    corners: Corners<'a>,
    graph: Graph,
    landmarks: usize,
    search: BestFirst,
}

impl<'a> Subgoals<'a> {
    /// How many subgoals `map` has. Counting is far cheaper than joining them.
    #[doc(hidden)]
    pub fn count(map: &BitMap<impl AsRef<[u64]>>) -> usize {
        corners::count(map.borrowed())
    }

    /// Finds and joins the subgoals, unless `budget` ends or they need more than `max_bytes`. A node of the
    /// budget is one subgoal.
    pub fn new(
        map: &'a BitMap<impl AsRef<[u64]>>,
        max_bytes: usize,
        budget: &mut Budget,
    ) -> Result<Self, Ending> {
        Self::join(map.borrowed(), Room(max_bytes), budget)
    }

    fn join(map: BitMap<&'a [u64]>, mut room: Room, budget: &mut Budget) -> Result<Self, Ending> {
        let corners = Corners::new(map, &mut room)?;
        let graph = Graph::new(&corners, &mut room, budget)?;
        let search = BestFirst::new(corners.count(), room)?;
        Ok(Self { corners, graph, landmarks: 0, search })
    }

    /// A cheapest route. A node of the budget is one expansion, and a search that is stopped cannot go on.
    ///
    /// It ends with [`Ending::OutOfStorage`] where all paths cost 33,461 or more. A [`Search`](super::Search)
    /// finds those.
    pub fn find(
        &mut self,
        start: Cell,
        goal: Cell,
        budget: &mut Budget,
    ) -> Result<(Outcome, Option<Route>), Error> {
        check_ends(&self.corners.map, start, &[goal])?;
        let spent_before = budget.spent();
        let turns = if self.is_clear(start, goal) {
            Ok(alloc::vec![start, goal])
        } else {
            self.turns(start, goal, budget)
        };
        let expanded = budget.spent() - spent_before;
        Ok(match turns {
            Ok(turns) => {
                let route = Route::by_turns(&turns);
                (
                    Outcome {
                        ending: Ending::Solved,
                        cost: Some(route.cost),
                        lower_bound: route.cost,
                        expanded,
                    },
                    Some(route),
                )
            }
            Err(ending) => {
                // Rounded down, since the scale is exact only in the order of costs.
                let lower_bound = (self.search.lower_bound() / SCALE.straight) as f64;
                (Outcome { ending, cost: None, lower_bound, expanded }, None)
            }
        })
    }

    /// Whether nothing is in the way of the path that takes its diagonal steps first.
    fn is_clear(&self, mut cell: Cell, goal: Cell) -> bool {
        let map = &self.corners.map;
        while cell != goal {
            let step = cell.towards(goal);
            if !map.is_free(cell.after(step)) || !map.has_room(cell, step) {
                return false;
            }
            cell = cell.after(step);
        }
        true
    }

    /// The edges that join a start or a goal to the graph.
    fn edges_of(&self, cell: Cell) -> Vec<Edge> {
        let mut subgoals = Vec::from_iter(self.corners.number(cell));
        if subgoals.is_empty() {
            self.corners.in_direct_reach(cell, Half::Lower, &mut subgoals);
            self.corners.in_direct_reach(cell, Half::Upper, &mut subgoals);
        }
        let edge = |to| Edge { to, length: SCALE.distance(cell, self.graph.nodes[to as usize].cell) as u32 };
        subgoals.into_iter().map(edge).collect()
    }

    /// The start, the subgoals of a cheapest path, and the goal.
    #[inline(never)]
    fn turns(&mut self, start: Cell, goal: Cell, budget: &mut Budget) -> Result<Vec<Cell>, Ending> {
        let entries = self.edges_of(start);
        let exits = self.edges_of(goal);
        match (entries.first(), exits.first()) {
            (Some(entry), Some(exit)) if self.graph.components.are_joined(entry.to, exit.to) => {}
            _ => return Err(Ending::NoSolution),
        }
        let at_goal = self.distances_through(&exits);
        let estimate =
            |node: &Node| SCALE.distance(node.cell, goal).max(node.distances.bound(&at_goal).into());
        self.graph.mark_exits(&exits, true);
        let exit = with_best_instructions(
            self,
            #[inline(always)]
            |this| this.search.run(&mut this.graph, &entries, estimate, budget),
        );
        self.graph.mark_exits(&exits, false);

        // The two ends are joined, so a path that was not found is too long.
        let mut subgoal = exit?.ok_or(Ending::OutOfStorage)?;
        let mut turns = alloc::vec![goal];
        while let Some(node) = self.graph.nodes.get(subgoal as usize) {
            turns.push(node.cell);
            subgoal = node.parent;
        }
        turns.push(start);
        turns.reverse();
        Ok(turns)
    }
}

fn reserved<T>(len: usize, room: &mut Room) -> Result<Vec<T>, Ending> {
    let mut items = Vec::new();
    room.take(len.saturating_mul(size_of::<T>())).map_err(|Full| Ending::OutOfStorage)?;
    items.try_reserve_exact(len).map_err(|_| Ending::OutOfStorage)?;
    Ok(items)
}

fn filled<T: Clone>(item: T, len: usize, room: &mut Room) -> Result<Vec<T>, Ending> {
    let mut items = reserved(len, room)?;
    items.resize(len, item);
    Ok(items)
}
