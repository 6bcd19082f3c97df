//! The part of a space that has been asked for, as a graph. A search that deepens asks for nothing twice.

use core::ops::Range;
use std::prelude::v1::*;

use super::{Number, Reader};
use crate::Ending;
use crate::problems::graph::{Node, Searchable};

pub(super) struct Explored<'a, 'b> {
    reader: &'a mut Reader<'b>,
    known: Vec<Known>,
    arcs: Vec<(u32, Number)>,
    /// What the search takes for a node.
    bytes_per_label: usize,
}

/// What the space has said of a state.
#[derive(Clone, Default)]
struct Known {
    arcs: Option<Range<u32>>,
    is_goal: Option<bool>,
}

impl<'a, 'b> Explored<'a, 'b> {
    pub fn new(reader: &'a mut Reader<'b>, bytes_per_label: usize) -> Result<Self, Ending> {
        let mut explored = Self { reader, known: Vec::new(), arcs: Vec::new(), bytes_per_label };
        explored.add_new_states()?;
        Ok(explored)
    }

    /// The cost of the cheapest arc so far.
    pub fn least_cost(&self) -> Option<Number> {
        self.arcs.iter().map(|&(_, cost)| cost).min()
    }

    pub fn is_expanded(&self, node: Node) -> bool {
        self.known[node.index()].arcs.is_some()
    }

    fn add_new_states(&mut self) -> Result<(), Ending> {
        self.known.try_reserve(self.reader.states - self.known.len()).map_err(|_| Ending::OutOfStorage)?;
        self.known.resize(self.reader.states, Known::default());
        Ok(())
    }
}

impl Searchable for Explored<'_, '_> {
    type Cost = Number;

    fn node_count(&self) -> usize {
        self.known.len()
    }

    fn has_goal(&self) -> bool {
        true
    }

    fn is_goal(&mut self, node: Node) -> bool {
        *self.known[node.index()].is_goal.get_or_insert_with(|| self.reader.space.is_goal(node.0))
    }

    fn leaving(&mut self, node: Node) -> Result<Range<u32>, Ending> {
        if let Some(arcs) = &self.known[node.index()].arcs {
            return Ok(arcs.clone());
        }
        let first = self.arcs.len() as u32;
        let bytes = self.known.len() * (size_of::<Known>() + self.bytes_per_label);
        self.reader.read_steps(node.0, &mut self.arcs, bytes, |cost| cost)?;
        let end = u32::try_from(self.arcs.len()).map_err(|_| Ending::OutOfStorage)?;
        self.add_new_states()?;
        self.known[node.index()].arcs = Some(first..end);
        Ok(first..end)
    }

    fn head(&self, arc: u32) -> Node {
        Node(self.arcs[arc as usize].0)
    }

    fn cost(&self, arc: u32) -> Number {
        self.arcs[arc as usize].1
    }

    fn estimate(&self, node: Node) -> Number {
        self.reader.estimate(node.0)
    }

    fn grown_bytes(&self) -> usize {
        self.reader.bytes() + size_of_val(&self.known[..]) + size_of_val(&self.arcs[..])
    }
}
