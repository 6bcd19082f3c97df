//! The textbook's seven searches, as a student does them on paper.
//!
//! They differ from those of [`path`](crate::path) in what a table of steps shows. Costs are exact in 128
//! bits, the frontier can be listed, and ties go to the older node and to the edge that was added first.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::network::Arcs;
use super::{Amount, Node, Query};
use crate::path::Algorithm;
use crate::processor::prefetch;
use crate::{Budget, Ending};

/// The arc into the start.
const NO_ARC: u32 = u32::MAX;

/// A node of the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Waiting {
    /// Which.
    pub node: Node,
    /// The edges of the way to it.
    pub depth: u32,
    /// g(n).
    pub cost: Amount,
    /// h(n).
    pub estimate: Amount,
    /// g(n) + h(n).
    pub total: Amount,
}

/// What a search tells on its way.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// The search begins with this frontier. One that deepens begins often, each time with a bound.
    Begin(Option<Amount>, &'a [Waiting]),
    /// The node is expanded, and leaves this frontier, with the next node first.
    Expand(Node, &'a [Waiting]),
    /// The node is as deep as iterative deepening may go, and leaves this frontier.
    CutOff(Node, &'a [Waiting]),
    /// The node is the goal.
    Goal(Node),
}

/// Is shown each step of a search.
pub type Tracer<'a> = &'a mut dyn FnMut(Event);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Unseen,
    Waiting,
    /// It has left the frontier, or lies beyond the bound.
    Idle,
}

/// The way to a node that the search keeps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Label {
    pub cost: u128,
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
struct Entry {
    priority: u128,
    /// It rises with each expansion in a queue, and falls in a stack.
    turn: u64,
    arc: u32,
    node: Node,
}

/// A target, and the expansions before it was reached.
#[derive(Clone, Copy, Debug)]
pub(super) struct Found {
    pub node: Node,
    pub expanded: u64,
}

pub(super) struct Search<'a> {
    arcs: &'a Arcs,
    /// Empty for a search that uses none.
    estimates: &'a [u128],
    query: Query,
    max_bytes: usize,
    frontier: BinaryHeap<Reverse<Entry>>,
    /// The greatest depth, or g(n) + h(n), of this iteration.
    bound: u128,
    /// The least that this iteration has cut off.
    next_bound: Option<u128>,
    pub labels: Vec<Label>,
    pub found: Vec<Found>,
    pub expanded: u64,
}

impl<'a> Search<'a> {
    pub fn new(arcs: &'a Arcs, estimates: &'a [u128], query: Query, max_bytes: usize) -> Self {
        Self {
            arcs,
            estimates,
            query,
            max_bytes,
            frontier: BinaryHeap::new(),
            bound: 0,
            next_bound: None,
            labels: Vec::new(),
            found: Vec::new(),
            expanded: 0,
        }
    }

    /// Without a goal, it has solved its task when it has found all that it can reach.
    pub fn run(&mut self, budget: &mut Budget, mut tracer: Option<Tracer>) -> Ending {
        let Query { from, to, algorithm } = self.query;
        let nodes = self.arcs.node_count();
        if nodes * size_of::<Label>() > self.max_bytes || self.labels.try_reserve_exact(nodes).is_err() {
            return Ending::OutOfStorage;
        }
        let unseen = Label {
            cost: 0,
            parent: from,
            arc: NO_ARC,
            depth: 0,
            turn: 0,
            status: Status::Unseen,
            is_found: false,
        };
        self.labels.resize(nodes, unseen);
        self.next_bound = Some(self.estimate(from));

        while let Some(bound) = self.next_bound.take() {
            self.bound = bound;
            self.enqueue(from);
            if let Some(tracer) = &mut tracer {
                tracer(Event::Begin(self.shown_bound(), &self.waiting()));
            }
            while let Some(node) = self.take_next() {
                if to == Some(node) {
                    self.found.push(Found { node, expanded: self.expanded });
                    tracer.into_iter().for_each(|tracer| tracer(Event::Goal(node)));
                    return Ending::Solved;
                }
                let label = &mut self.labels[node.index()];
                if to.is_none() && !core::mem::replace(&mut label.is_found, true) {
                    self.found.push(Found { node, expanded: self.expanded });
                }
                let is_cut_off = algorithm == Algorithm::Iddfs && u128::from(label.depth) == bound;
                if is_cut_off {
                    self.next_bound = Some(bound + 1);
                } else if !budget.spend() {
                    return Ending::OutOfBudget;
                } else if self.has_room_to_expand(node) {
                    self.expand(node);
                } else {
                    return Ending::OutOfStorage;
                }
                if let Some(tracer) = &mut tracer {
                    let waiting = &self.waiting();
                    tracer(if is_cut_off {
                        Event::CutOff(node, waiting)
                    } else {
                        Event::Expand(node, waiting)
                    });
                }
            }
        }
        if to.is_some() { Ending::NoSolution } else { Ending::Solved }
    }

    fn has_room_to_expand(&mut self, node: Node) -> bool {
        let arcs = self.arcs.leaving(node).len();
        let entries = (self.frontier.len() + arcs) * size_of::<Entry>();
        let bytes = entries + size_of_val(&self.labels[..]) + size_of_val(&self.found[..]);
        bytes <= self.max_bytes
            && self.frontier.try_reserve(arcs).is_ok()
            && self.found.try_reserve(1).is_ok()
    }

    fn take_next(&mut self) -> Option<Node> {
        loop {
            let Reverse(entry) = self.frontier.pop()?;
            if let Some(Reverse(next)) = self.frontier.peek() {
                self.prefetch_label(next.node);
                self.arcs.prefetch(next.node);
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

    fn is_live(&self, entry: &Entry) -> bool {
        let label = &self.labels[entry.node.index()];
        label.status == Status::Waiting && label.turn == entry.turn
    }

    fn expand(&mut self, parent: Node) {
        self.expanded += 1;
        let from = self.labels[parent.index()];
        self.arcs.leaving(parent).for_each(|arc| self.prefetch_label(self.arcs.head(arc)));
        for arc in self.arcs.leaving(parent) {
            let node = self.arcs.head(arc);
            let kept = self.labels[node.index()];
            let cost = from.cost + self.arcs.cost(arc);
            let way = Label { cost, parent, arc, depth: from.depth + 1, status: Status::Idle, ..kept };
            if node != self.query.from && self.replaces(&way, &kept) {
                self.labels[node.index()] = way;
                self.enqueue(node);
            }
        }
    }

    /// Whether the search takes this `way` to a node for which it has `kept` another.
    ///
    /// Those that deepen take the kept way again in each iteration, and no other that is as good. The
    /// textbook's take every way that is not a circle, and those are past counting.
    #[inline]
    fn replaces(&self, way: &Label, kept: &Label) -> bool {
        let is_cheaper = way.cost < kept.cost;
        let is_waiting = kept.status == Status::Waiting;
        match self.query.algorithm {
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
        let estimate = self.estimate(node);
        let label = &mut self.labels[node.index()];
        let total = label.cost + estimate;
        let (priority, turn) = match self.query.algorithm {
            Algorithm::Ida if total > self.bound => {
                self.next_bound = Some(self.next_bound.map_or(total, |next| next.min(total)));
                return;
            }
            Algorithm::Dfs | Algorithm::Iddfs | Algorithm::Ida => (0, u64::MAX - self.expanded),
            Algorithm::Bfs => (0, self.expanded),
            Algorithm::Greedy => (estimate, self.expanded),
            Algorithm::Ucs | Algorithm::AStar => (total, self.expanded),
        };
        label.status = Status::Waiting;
        label.turn = turn;
        self.frontier.push(Reverse(Entry { priority, turn, arc: label.arc, node }));
    }

    #[inline]
    fn estimate(&self, node: Node) -> u128 {
        self.estimates.get(node.index()).copied().unwrap_or(0)
    }

    fn shown_bound(&self) -> Option<Amount> {
        match self.query.algorithm {
            Algorithm::Iddfs => Some(Amount::new(self.bound, 0)),
            Algorithm::Ida => Some(self.arcs.amount(self.bound)),
            _ => None,
        }
    }

    /// The frontier, in the order in which it would be expanded.
    fn waiting(&self) -> Vec<Waiting> {
        let mut rest = self.frontier.clone();
        let entries = core::iter::from_fn(|| rest.pop()).filter(|Reverse(entry)| self.is_live(entry));
        let described = entries.map(|Reverse(Entry { node, .. })| {
            let Label { cost, depth, .. } = self.labels[node.index()];
            Waiting {
                node,
                depth,
                cost: self.arcs.amount(cost),
                estimate: self.arcs.amount(self.estimate(node)),
                total: self.arcs.amount(cost + self.estimate(node)),
            }
        });
        described.collect()
    }
}
