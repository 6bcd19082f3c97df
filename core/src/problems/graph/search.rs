//! The textbook's seven searches, as a student does them on paper.
//!
//! They differ from those of [`path`](crate::path) in what a table of steps shows. Costs are exact in 128
//! bits, the frontier can be listed, and ties go to the older node and to the edge that was added first.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{Node, Searchable};
use crate::path::Algorithm;
use crate::processor::prefetch;
use crate::{Budget, Ending};

/// The arc into the start.
const NO_ARC: u32 = u32::MAX;

/// What a search has just done.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Begin,
    Expand(Node),
    CutOff(Node),
    Goal(Node),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Unseen,
    Waiting,
    /// It has left the frontier, or lies beyond the bound.
    Idle,
}

/// The way to a node that the search keeps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Label<C> {
    pub cost: C,
    pub parent: Node,
    pub arc: u32,
    pub depth: u32,
    /// That of its live entry in the frontier.
    turn: u64,
    status: Status,
    is_found: bool,
}

/// They leave the frontier in the order of their fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry<C> {
    priority: C,
    /// It rises with each expansion in a queue, and falls in a stack.
    turn: u64,
    arc: u32,
    node: Node,
}

/// A target, and the expansions before it was reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Found {
    pub node: Node,
    pub expanded: u64,
}

pub(crate) struct Search<G: Searchable> {
    pub graph: G,
    from: Node,
    algorithm: Algorithm,
    max_bytes: usize,
    frontier: BinaryHeap<Reverse<Entry<G::Cost>>>,
    /// The greatest depth, or g(n) + h(n), of this iteration.
    pub bound: G::Cost,
    /// The least that this iteration has cut off.
    next_bound: Option<G::Cost>,
    pub labels: Vec<Label<G::Cost>>,
    pub found: Vec<Found>,
    pub expanded: u64,
}

impl<G: Searchable> Search<G> {
    pub fn new(graph: G, from: Node, algorithm: Algorithm, max_bytes: usize) -> Self {
        Self {
            graph,
            from,
            algorithm,
            max_bytes,
            frontier: BinaryHeap::new(),
            bound: 0.into(),
            next_bound: None,
            labels: Vec::new(),
            found: Vec::new(),
            expanded: 0,
        }
    }

    /// Without a goal, it has solved its task when it has found all that it can reach.
    #[inline(never)]
    pub fn run(&mut self, budget: &mut Budget, mut observer: impl FnMut(&Self, Step)) -> Ending {
        if !self.label_new_nodes() {
            return Ending::OutOfStorage;
        }
        self.next_bound = Some(self.graph.estimate(self.from));

        while let Some(bound) = self.next_bound.take() {
            self.bound = bound;
            self.enqueue(self.from);
            observer(self, Step::Begin);
            while let Some(node) = self.take_next() {
                if self.graph.is_goal(node) {
                    self.found.push(Found { node, expanded: self.expanded });
                    observer(self, Step::Goal(node));
                    return Ending::Solved;
                }
                let label = &mut self.labels[node.index()];
                if !self.graph.has_goal() && !core::mem::replace(&mut label.is_found, true) {
                    self.found.push(Found { node, expanded: self.expanded });
                }
                if self.algorithm == Algorithm::Iddfs && bound == label.depth.into() {
                    self.next_bound = Some(bound + 1.into());
                    observer(self, Step::CutOff(node));
                    continue;
                }
                if !budget.spend() {
                    return Ending::OutOfBudget;
                }
                if let Err(ending) = self.expand(node) {
                    return ending;
                }
                observer(self, Step::Expand(node));
            }
        }
        if self.graph.has_goal() { Ending::NoSolution } else { Ending::Solved }
    }

    /// The frontier, in the order in which it would be expanded.
    pub fn waiting(&self) -> impl Iterator<Item = Node> {
        let mut rest = self.frontier.clone();
        let entries = core::iter::from_fn(move || rest.pop()).map(|Reverse(entry)| entry);
        entries.filter(|entry| self.is_live(entry)).map(|entry| entry.node)
    }

    /// False if there is no room for them.
    #[inline]
    fn label_new_nodes(&mut self) -> bool {
        let nodes = self.graph.node_count();
        if nodes * size_of::<Label<G::Cost>>() > self.max_bytes
            || self.labels.try_reserve(nodes - self.labels.len()).is_err()
        {
            return false;
        }
        let unseen = Label {
            cost: 0.into(),
            parent: self.from,
            arc: NO_ARC,
            depth: 0,
            turn: 0,
            status: Status::Unseen,
            is_found: false,
        };
        self.labels.resize(nodes, unseen);
        true
    }

    fn has_room_for(&mut self, arcs: usize) -> bool {
        let entries = (self.frontier.len() + arcs) * size_of::<Entry<G::Cost>>();
        let bytes = entries + size_of_val(&self.labels[..]) + size_of_val(&self.found[..]);
        bytes + self.graph.grown_bytes() <= self.max_bytes
            && self.frontier.try_reserve(arcs).is_ok()
            && self.found.try_reserve(1).is_ok()
    }

    fn take_next(&mut self) -> Option<Node> {
        loop {
            let Reverse(entry) = self.frontier.pop()?;
            if let Some(Reverse(next)) = self.frontier.peek() {
                self.prefetch_label(next.node);
                self.graph.prefetch(next.node);
            }
            if self.is_live(&entry) {
                self.labels[entry.node.index()].status = Status::Idle;
                return Some(entry.node);
            }
        }
    }

    /// In a large graph, the search waits for labels most of the time.
    #[inline]
    fn prefetch_label(&self, node: Node) {
        let label = self.labels.as_ptr().wrapping_add(node.index());
        prefetch(label);
        // It may end in the next cache line.
        prefetch(label.wrapping_add(1).wrapping_byte_sub(1));
    }

    fn is_live(&self, entry: &Entry<G::Cost>) -> bool {
        let label = &self.labels[entry.node.index()];
        label.status == Status::Waiting && label.turn == entry.turn
    }

    fn expand(&mut self, parent: Node) -> Result<(), Ending> {
        let arcs = self.graph.leaving(parent)?;
        if !(self.label_new_nodes() && self.has_room_for(arcs.len())) {
            return Err(Ending::OutOfStorage);
        }
        self.expanded += 1;
        let from = self.labels[parent.index()];
        arcs.clone().for_each(|arc| self.prefetch_label(self.graph.head(arc)));
        for arc in arcs {
            let node = self.graph.head(arc);
            let kept = self.labels[node.index()];
            let cost = from.cost + self.graph.cost(arc);
            let way = Label { cost, parent, arc, depth: from.depth + 1, status: Status::Idle, ..kept };
            if node != self.from && self.replaces(&way, &kept) {
                self.labels[node.index()] = way;
                self.enqueue(node);
            }
        }
        Ok(())
    }

    /// Whether the search takes this `way` to a node for which it has `kept` another.
    ///
    /// Those that deepen take the kept way again in each iteration, and no other that is as good. The
    /// textbook's take every way that is not a circle, and those are past counting.
    #[inline]
    fn replaces(&self, way: &Label<G::Cost>, kept: &Label<G::Cost>) -> bool {
        let is_cheaper = way.cost < kept.cost;
        let is_waiting = kept.status == Status::Waiting;
        match self.algorithm {
            _ if kept.status == Status::Unseen => true,
            Algorithm::Ucs | Algorithm::AStar => is_cheaper,
            Algorithm::Bfs => false,
            Algorithm::Dfs => is_waiting,
            Algorithm::Greedy => is_waiting && is_cheaper,
            Algorithm::Iddfs => way.depth < kept.depth || way.arc == kept.arc,
            Algorithm::Ida => is_cheaper || way.arc == kept.arc,
        }
    }

    /// Puts `node` in the frontier, if it is within the bound.
    fn enqueue(&mut self, node: Node) {
        let estimate = self.graph.estimate(node);
        let label = &mut self.labels[node.index()];
        let total = label.cost + estimate;
        let (priority, turn) = match self.algorithm {
            Algorithm::Ida if total > self.bound => {
                self.next_bound = Some(self.next_bound.map_or(total, |next| next.min(total)));
                return;
            }
            Algorithm::Dfs | Algorithm::Iddfs | Algorithm::Ida => (0.into(), u64::MAX - self.expanded),
            Algorithm::Bfs => (0.into(), self.expanded),
            Algorithm::Greedy => (estimate, self.expanded),
            Algorithm::Ucs | Algorithm::AStar => (total, self.expanded),
        };
        label.status = Status::Waiting;
        label.turn = turn;
        self.frontier.push(Reverse(Entry { priority, turn, arc: label.arc, node }));
    }
}
