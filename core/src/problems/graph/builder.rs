//! Collects a graph's edges in any order.

use alloc::vec::Vec;

use super::costs::Costs;
use super::network::Arcs;
use super::{Amount, Error, Graph, Node};
use crate::names::Names;

/// The most edges of a graph, and the most nodes.
pub const MAX_EDGES: usize = 25_000_000;

/// Which ways an edge may be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    /// From its first node to its second.
    Directed,
    /// Either way, at the same cost.
    Undirected,
}

/// A [`Graph`] in the making. Ties go to the edge that was added first. Of several edges from one
/// node to another, the graph keeps one, at the least of their costs.
#[derive(Clone, Debug, Default)]
pub struct Builder {
    pub(crate) names: Names,
    ends: Vec<[Node; 2]>,
    costs: Costs,
}

impl Builder {
    /// The node of that name, which is added if it is new.
    #[inline]
    pub fn node(&mut self, name: &str) -> Result<Node, Error> {
        self.names.find_or_add(name, MAX_EDGES).map(Node).ok_or(Error::TooLarge)
    }

    /// Adds an edge.
    #[inline]
    pub fn edge(&mut self, from: Node, to: Node, cost: Amount) -> Result<(), Error> {
        if from.index().max(to.index()) >= self.names.len() {
            return Err(Error::UnknownNode);
        }
        if self.ends.len() == MAX_EDGES {
            return Err(Error::TooLarge);
        }
        self.costs.push(cost)?;
        self.ends.push([from, to]);
        Ok(())
    }

    /// The finished graph.
    pub fn build(self, direction: Direction) -> Graph {
        let Self { names, ends, costs } = self;
        let arcs = Arcs::sorted(names.len(), &ends, &costs, direction);
        Graph { names, arcs, estimates: Vec::new() }
    }
}
