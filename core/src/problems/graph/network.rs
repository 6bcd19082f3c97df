//! The finished graph: each node's arcs in one stretch.

use alloc::vec::Vec;
use core::ops::Range;

use super::costs::Costs;
use super::{Amount, Direction};
use crate::names::Names;
use crate::processor::prefetch;

/// While arcs are sorted, their places are fetched so many edges ahead.
const AHEAD: usize = 16;

/// A node of a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(pub(crate) u32);

impl Node {
    /// From 0, in the order in which the nodes were added.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Named nodes, the edges between them, and perhaps estimates. A [`Builder`](super::Builder) makes one.
#[derive(Clone, Debug)]
pub struct Graph {
    pub(super) names: Names,
    pub(super) arcs: Arcs,
    /// For each node in the unit of the costs, or empty.
    pub(super) estimates: Vec<u128>,
}

impl Graph {
    /// All nodes, in the order in which they were added.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node> + use<> {
        (0..self.names.len() as u32).map(Node)
    }

    /// The node of exactly that name.
    pub fn find(&self, name: &str) -> Option<Node> {
        self.names.find(name).map(Node)
    }

    /// The name of `node`; empty for that of another graph.
    pub fn name(&self, node: Node) -> &str {
        self.names.get(node.0).unwrap_or_default()
    }

    /// Where the edges from `node` lead, and their costs, in the order in which they were added.
    pub fn edges(&self, node: Node) -> impl Iterator<Item = (Node, Amount)> {
        self.arcs.leaving(node).map(|arc| (self.arcs.head(arc), self.arcs.amount(self.arcs.cost(arc))))
    }
}

/// An arc is an edge in one direction. They are numbered by the node that they leave, and then in the
/// order of their edges.
#[derive(Clone, Debug)]
pub(super) struct Arcs {
    /// The first arc of each node, and the number of all.
    firsts: Vec<u32>,
    heads: Vec<Node>,
    pub costs: Costs,
}

impl Arcs {
    /// By counting sort.
    pub fn sorted(nodes: usize, ends: &[[Node; 2]], edge_costs: &Costs, direction: Direction) -> Self {
        let is_two_way = direction == Direction::Undirected;
        let ways = if is_two_way { 2 } else { 1 };
        // Each counts down from the end of its node's arcs.
        let mut firsts = alloc::vec![0u32; nodes + 1];
        for &[from, to] in ends {
            firsts[from.index()] += 1;
            if is_two_way && from != to {
                firsts[to.index()] += 1;
            }
        }
        let mut count = 0;
        for first in &mut firsts {
            count += *first;
            *first = count;
        }
        let mut heads = alloc::vec![Node(0); count as usize];
        let mut costs = edge_costs.zeros_like(count as usize);
        for (edge, &[from, to]) in ends.iter().enumerate().rev() {
            // A place is known only once its node's count has arrived, so that is fetched earlier.
            for node in ends.get(edge.wrapping_sub(2 * AHEAD)).into_iter().flatten() {
                prefetch(&firsts[node.index()]);
            }
            for node in ends.get(edge.wrapping_sub(AHEAD)).into_iter().flat_map(|ends| &ends[..ways]) {
                let arc = firsts[node.index()].saturating_sub(1) as usize;
                prefetch(heads.as_ptr().wrapping_add(arc));
                costs.prefetch(arc);
            }
            let mut place = |from: Node, to| {
                firsts[from.index()] -= 1;
                let arc = firsts[from.index()] as usize;
                heads[arc] = to;
                costs.copy(arc, edge_costs, edge);
            };
            place(from, to);
            if is_two_way && from != to {
                place(to, from);
            }
        }
        let mut arcs = Self { firsts, heads, costs };
        arcs.merge_parallel();
        arcs
    }

    /// Of several arcs from one node to another, the first stays, at the least of their costs.
    #[inline(never)]
    fn merge_parallel(&mut self) {
        // For each node, the number after that of the latest arc into it.
        let mut after_latest = alloc::vec![0; self.node_count()];
        let mut kept = 0;
        for node in 0..self.node_count() {
            let arcs = self.firsts[node]..self.firsts[node + 1];
            self.firsts[node] = kept;
            for arc in arcs {
                let head = self.head(arc);
                let after_twin = after_latest[head.index()];
                if after_twin <= self.firsts[node] {
                    self.heads[kept as usize] = head;
                    self.costs.copy_within(kept as usize, arc as usize);
                    kept += 1;
                    after_latest[head.index()] = kept;
                } else if self.cost(arc) < self.cost(after_twin - 1) {
                    self.costs.copy_within(after_twin as usize - 1, arc as usize);
                }
            }
        }
        let nodes = self.node_count();
        self.firsts[nodes] = kept;
        self.heads.truncate(kept as usize);
    }

    /// The same arcs, each the other way round.
    pub fn reversed(&self) -> Self {
        let mut ends = Vec::with_capacity(self.heads.len());
        for from in (0..self.node_count() as u32).map(Node) {
            for arc in self.leaving(from) {
                ends.push([self.head(arc), from]);
            }
        }
        Self::sorted(self.node_count(), &ends, &self.costs, Direction::Directed)
    }

    pub const fn node_count(&self) -> usize {
        self.firsts.len() - 1
    }

    #[inline]
    pub fn leaving(&self, node: Node) -> Range<u32> {
        match self.firsts.get(node.index()..node.index() + 2) {
            Some(&[first, end]) => first..end,
            _ => 0..0,
        }
    }

    /// Starts to load what [`leaving`](Self::leaving) will read.
    #[inline]
    pub fn prefetch(&self, node: Node) {
        prefetch(self.firsts.as_ptr().wrapping_add(node.index()));
    }

    #[inline]
    pub fn head(&self, arc: u32) -> Node {
        self.heads[arc as usize]
    }

    #[inline]
    pub fn cost(&self, arc: u32) -> u128 {
        self.costs.units(arc as usize)
    }

    pub fn least_cost(&self) -> u128 {
        (0..self.heads.len() as u32).map(|arc| self.cost(arc)).min().unwrap_or(0)
    }

    pub const fn amount(&self, units: u128) -> Amount {
        Amount::new(units, self.costs.decimals())
    }
}
