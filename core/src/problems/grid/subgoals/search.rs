//! Best-first search of the graph, a batch of equally good subgoals at a time.
//!
//! Each stage is done for the whole batch before the next. So its loads from memory overlap, and the tests
//! that no processor can guess need no branch.

use alloc::vec::Vec;

use super::graph::{Edge, Graph, Node};
use super::{FAR, SCALE, filled, reserved};
use crate::problems::grid::marks::Room;
use crate::problems::grid::queue::{Entry, Queue};
use crate::processor::prefetch;
use crate::store::Full;
use crate::{Budget, Ending};

const LARGEST_BATCH: usize = 32;
/// A batch has a place for every so many subgoals. In a graph that fits the cache there is no wait to hide,
/// and all but one of a batch may be wasted.
const SUBGOALS_TO_A_PLACE: usize = 4096;
/// The parent of a path's first subgoal. No node has this number.
const NO_PARENT: u32 = u32::MAX;

/// A way to a subgoal that is cheaper than any before.
#[derive(Clone, Copy, Debug, Default)]
struct Shortcut {
    subgoal: u32,
    parent: u32,
    cost: u32,
}

#[derive(Debug)]
pub(super) struct BestFirst {
    /// Of the cheapest way to each subgoal so far, or [`FAR`] if that is less.
    pub costs: Vec<u32>,
    /// The subgoals that have a cost. Some are here twice.
    reached: Vec<u32>,
    /// The first `shortcut_count` wait to be queued. The rest is scratch.
    shortcuts: Vec<Shortcut>,
    shortcut_count: usize,
    queue: Queue<Vec<Entry>>,
    room: Room,
}

impl BestFirst {
    pub fn new(subgoals: usize, mut room: Room) -> Result<Self, Ending> {
        let costs = filled(FAR, subgoals, &mut room)?;
        let reached = reserved(2 * subgoals, &mut room)?;
        Ok(Self {
            costs,
            reached,
            shortcuts: Vec::new(),
            shortcut_count: 0,
            queue: Queue::new(Vec::new()),
            room,
        })
    }

    /// No path that the last search has not found costs less.
    pub fn lower_bound(&self) -> u64 {
        self.queue.floor().min(FAR.into())
    }

    /// Searches from the ends of `entries`. Returns the exit of a cheapest path, for which `estimate` must be
    /// exact, or `None` if no exit is nearer than [`FAR`].
    #[inline(always)]
    pub fn run(
        &mut self,
        graph: &mut Graph,
        entries: &[Edge],
        estimate: impl Fn(&Node) -> u64,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Ending> {
        // A search that was stopped may have left shortcuts.
        let shortcuts = &self.shortcuts[..core::mem::take(&mut self.shortcut_count)];
        for subgoal in self.reached.drain(..).chain(shortcuts.iter().map(|shortcut| shortcut.subgoal)) {
            self.costs[subgoal as usize] = FAR;
        }
        self.queue.reset(SCALE.straight);
        self.relax(NO_PARENT, 0, entries);
        let mut best_exit = None;
        let mut least_cost = u64::from(FAR);
        let mut batch = [0; LARGEST_BATCH];
        let largest = (graph.nodes.len() / SUBGOALS_TO_A_PLACE).clamp(1, LARGEST_BATCH);
        loop {
            self.queue_shortcuts(graph, &estimate).map_err(|Full| Ending::OutOfStorage)?;
            let mut entry = self.queue.pop();
            if entry.is_none() || self.queue.floor() >= least_cost {
                return Ok(best_exit);
            }
            let mut size = 0;
            while let Some(Entry { key, item: subgoal, .. }) = entry {
                let node = &mut graph.nodes[subgoal as usize];
                if key < least_cost {
                    if node.is_exit {
                        least_cost = key;
                        best_exit = Some(subgoal);
                    }
                    batch[size % LARGEST_BATCH] = subgoal;
                    size += usize::from(!node.is_expanded & !node.is_exit);
                    node.is_expanded = true;
                }
                entry = if size < largest { self.queue.pop_same_rank() } else { None };
            }
            for &subgoal in &batch[..size] {
                if !budget.spend() {
                    return Err(Ending::OutOfBudget);
                }
                self.relax(
                    subgoal,
                    self.costs[subgoal as usize],
                    graph.nodes[subgoal as usize].edges(&graph.edges),
                );
            }
        }
    }

    /// Writes a shortcut for every edge, and keeps it by counting it only if it is one.
    #[inline(always)]
    fn relax(&mut self, parent: u32, cost: u32, edges: &[Edge]) {
        let mut count = self.shortcut_count;
        if self.shortcuts.len() < count + edges.len() {
            self.shortcuts.resize(count + edges.len(), Shortcut::default());
        }
        let shortcuts = self.shortcuts.as_mut_slice();
        let costs = self.costs.as_mut_slice();
        for edge in edges {
            let cost = cost + edge.length;
            let known = &mut costs[edge.to as usize];
            shortcuts[count] = Shortcut { subgoal: edge.to, parent, cost };
            count += usize::from(cost < *known);
            *known = cost.min(*known);
        }
        self.shortcut_count = count;
    }

    #[inline(always)]
    fn queue_shortcuts(&mut self, graph: &mut Graph, estimate: impl Fn(&Node) -> u64) -> Result<(), Full> {
        let shortcuts = &self.shortcuts[..core::mem::take(&mut self.shortcut_count)];
        self.reached.extend(shortcuts.iter().map(|shortcut| {
            prefetch(graph.nodes.as_ptr().wrapping_add(shortcut.subgoal as usize));
            shortcut.subgoal
        }));
        for &Shortcut { subgoal, parent, cost } in shortcuts {
            let node = &mut graph.nodes[subgoal as usize];
            prefetch(graph.edges.as_ptr().wrapping_add(node.first_edge as usize));
            node.parent = parent;
            node.is_expanded = false;
            self.queue.push(u64::from(cost) + estimate(node), subgoal, &mut self.room)?;
        }
        Ok(())
    }
}
