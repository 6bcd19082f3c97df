//! A heuristic that knows the walls: the triangle inequality, on distances from a few landmarks.

use super::graph::Edge;
use super::{FAR, Subgoals};
use crate::Budget;

/// Twice as many save a quarter of the expansions, and no time.
const MAX_LANDMARKS: usize = 4;

/// From one cell to each landmark, or [`FAR`] if that is less. It is 0 for landmarks that are yet to come.
#[derive(Clone, Copy, Debug)]
pub(super) struct Distances([i32; MAX_LANDMARKS]);

impl Distances {
    pub const UNKNOWN: Self = Self([0; MAX_LANDMARKS]);

    /// No path between the two cells is shorter.
    #[inline(always)]
    pub fn bound(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).fold(0, |bound, (a, b)| bound.max((a - b).abs())) as u32
    }
}

impl Subgoals<'_> {
    /// Adds a landmark, and says whether it could: there is room for four. The first lies at the top of the
    /// largest region, and each later one as far from the others as paths go. A node of the budget is one
    /// expansion.
    pub fn add_landmark(&mut self, budget: &mut Budget) -> bool {
        let subgoal = match self.landmarks {
            0 => self.graph.components.largest,
            1..MAX_LANDMARKS => self.farthest_subgoal(),
            _ => None,
        };
        let Some(subgoal) = subgoal else { return false };
        // Without an estimate and an exit, the search is Dijkstra's algorithm.
        if self.search.run(&mut self.graph, &[Edge { to: subgoal, length: 0 }], |_| 0, budget).is_err() {
            return false;
        }
        for (node, &cost) in self.graph.nodes.iter_mut().zip(&self.search.costs) {
            node.distances.0[self.landmarks] = cost as i32;
        }
        self.landmarks += 1;
        true
    }

    /// The distances of the cell that has these edges.
    pub(super) fn distances_through(&self, edges: &[Edge]) -> Distances {
        let mut distances = Distances::UNKNOWN;
        for landmark in 0..self.landmarks {
            let through =
                |edge: &Edge| self.graph.nodes[edge.to as usize].distances.0[landmark] + edge.length as i32;
            distances.0[landmark] = edges.iter().map(through).fold(FAR as i32, i32::min);
        }
        distances
    }

    /// The subgoal that is farthest from all landmarks, of those that the first one reaches.
    fn farthest_subgoal(&self) -> Option<u32> {
        let mut farthest = None;
        let mut greatest = i32::MIN;
        for (subgoal, node) in self.graph.nodes.iter().enumerate() {
            let nearest = node.distances.0[..self.landmarks].iter().copied().fold(i32::MAX, i32::min);
            let is_reached = nearest < FAR as i32;
            if is_reached && nearest >= greatest {
                farthest = Some(subgoal as u32);
                greatest = nearest;
            }
        }
        farthest
    }
}
