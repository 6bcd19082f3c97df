//! The subgoals and the edges between them.

use alloc::vec::Vec;

use super::components::Components;
use super::corners::{Corners, Half};
use super::landmarks::Distances;
use super::{SCALE, filled, reserved};
use crate::problems::grid::Cell;
use crate::problems::grid::marks::Room;
use crate::{Budget, Ending};

/// All that a query reads and writes of a subgoal but its cost, in half a cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(super) struct Node {
    pub distances: Distances,
    pub cell: Cell,
    pub parent: u32,
    pub first_edge: u32,
    degree: u16,
    pub is_expanded: bool,
    /// Whether the goal is in its direct reach.
    pub is_exit: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub to: u32,
    pub length: u32,
}

#[derive(Debug)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub components: Components,
}

impl Node {
    fn new(cell: Cell) -> Self {
        let distances = Distances::UNKNOWN;
        Self { distances, cell, parent: 0, first_edge: 0, degree: 0, is_expanded: false, is_exit: false }
    }

    #[inline(always)]
    pub fn edges<'a>(&self, all: &'a [Edge]) -> &'a [Edge] {
        &all[self.first_edge as usize..][..self.degree.into()]
    }
}

impl Graph {
    /// Joins each subgoal to those in its direct reach. A node of the budget is one subgoal.
    #[inline(never)]
    pub fn new(corners: &Corners, room: &mut Room, budget: &mut Budget) -> Result<Self, Ending> {
        let mut nodes = reserved(corners.count(), room)?;
        corners.each_cell(|cell| nodes.push(Node::new(cell)));

        // Direct reach is mutual, so each pair is looked for from one end only.
        let mut pairs: Vec<[u32; 2]> = Vec::new();
        let mut found = Vec::new();
        for (from, node) in (0..).zip(&nodes) {
            if !budget.spend() {
                return Err(Ending::OutOfBudget);
            }
            corners.in_direct_reach(node.cell, Half::Lower, &mut found);
            room.take(found.len() * size_of::<[u32; 2]>()).map_err(|_| Ending::OutOfStorage)?;
            pairs.try_reserve(found.len()).map_err(|_| Ending::OutOfStorage)?;
            pairs.extend(found.drain(..).map(|to| [from, to]));
        }
        let edge_count = u32::try_from(2 * pairs.len()).map_err(|_| Ending::OutOfStorage)?;

        // A counting sort, which fills each node's edges from the back.
        for &end in pairs.as_flattened() {
            let degree = &mut nodes[end as usize].degree;
            *degree = degree.checked_add(1).ok_or(Ending::OutOfStorage)?;
        }
        let mut edges_so_far = 0;
        for node in &mut nodes {
            edges_so_far += u32::from(node.degree);
            node.first_edge = edges_so_far;
        }
        let mut edges = filled(Edge { to: 0, length: 0 }, edge_count as usize, room)?;
        for &[a, b] in &pairs {
            let length = SCALE.distance(nodes[a as usize].cell, nodes[b as usize].cell) as u32;
            for (from, to) in [(a, b), (b, a)] {
                let node = &mut nodes[from as usize];
                node.first_edge -= 1;
                edges[node.first_edge as usize] = Edge { to, length };
            }
        }
        let components = Components::new(nodes.len(), &pairs, room)?;
        Ok(Self { nodes, edges, components })
    }

    pub fn mark_exits(&mut self, exits: &[Edge], is_exit: bool) {
        for exit in exits {
            self.nodes[exit.to as usize].is_exit = is_exit;
        }
    }
}
