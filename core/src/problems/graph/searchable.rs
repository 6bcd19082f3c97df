//! What the searches need of a graph, which may be stored or be found as they go.

use core::ops::{Add, Range};

use super::Node;
use super::network::Arcs;
use crate::Ending;

/// Nodes and arcs are numbered from 0.
pub(crate) trait Searchable {
    type Cost: Copy + Ord + Add<Output = Self::Cost> + From<u32>;

    /// Those that are known so far.
    fn node_count(&self) -> usize;

    /// Without a goal, every node is a target.
    fn has_goal(&self) -> bool;

    fn is_goal(&mut self, node: Node) -> bool;

    /// The arcs from `node`, or why the search must end. This may add nodes.
    fn leaving(&mut self, node: Node) -> Result<Range<u32>, Ending>;

    fn head(&self, arc: u32) -> Node;

    fn cost(&self, arc: u32) -> Self::Cost;

    /// 0 for a search that uses none.
    fn estimate(&self, node: Node) -> Self::Cost;

    /// The memory that the graph has taken since the search began.
    fn grown_bytes(&self) -> usize {
        0
    }

    /// Starts to load what [`leaving`](Self::leaving) will read.
    fn prefetch(&self, _node: Node) {}
}

/// The arcs of a finished graph, as one query sees them.
pub(super) struct Stored<'a> {
    pub arcs: &'a Arcs,
    /// Empty for a search that uses none.
    pub estimates: &'a [u128],
    pub goal: Option<Node>,
}

impl Searchable for Stored<'_> {
    type Cost = u128;

    #[inline]
    fn node_count(&self) -> usize {
        self.arcs.node_count()
    }

    #[inline]
    fn has_goal(&self) -> bool {
        self.goal.is_some()
    }

    #[inline]
    fn is_goal(&mut self, node: Node) -> bool {
        self.goal == Some(node)
    }

    #[inline]
    fn leaving(&mut self, node: Node) -> Result<Range<u32>, Ending> {
        Ok(self.arcs.leaving(node))
    }

    #[inline]
    fn head(&self, arc: u32) -> Node {
        self.arcs.head(arc)
    }

    #[inline]
    fn cost(&self, arc: u32) -> u128 {
        self.arcs.cost(arc)
    }

    #[inline]
    fn estimate(&self, node: Node) -> u128 {
        self.estimates.get(node.index()).copied().unwrap_or(0)
    }

    #[inline]
    fn prefetch(&self, node: Node) {
        self.arcs.prefetch(node);
    }
}
