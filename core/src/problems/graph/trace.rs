//! The steps of a search, as a table of them shows.

use alloc::vec::Vec;

use super::search::{Label, Search, Step};
use super::searchable::Stored;
use super::{Amount, Node, Searchable};
use crate::path::Algorithm;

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

/// Shows `tracer` the `step` that `search` has made by `algorithm`.
pub(super) fn tell(search: &Search<Stored>, algorithm: Algorithm, step: Step, tracer: Tracer) {
    let bound = match algorithm {
        Algorithm::Iddfs => Some(Amount::new(search.bound, 0)),
        Algorithm::Ida => Some(search.graph.arcs.amount(search.bound)),
        _ => None,
    };
    match step {
        Step::Begin => tracer(Event::Begin(bound, &frontier(search))),
        Step::Expand(node) => tracer(Event::Expand(node, &frontier(search))),
        Step::CutOff(node) => tracer(Event::CutOff(node, &frontier(search))),
        Step::Goal(node) => tracer(Event::Goal(node)),
    }
}

fn frontier(search: &Search<Stored>) -> Vec<Waiting> {
    let arcs = search.graph.arcs;
    let describe = |node: Node| {
        let Label { cost, depth, .. } = search.labels[node.index()];
        let estimate = search.graph.estimate(node);
        Waiting {
            node,
            depth,
            cost: arcs.amount(cost),
            estimate: arcs.amount(estimate),
            total: arcs.amount(cost + estimate),
        }
    };
    search.waiting().map(describe).collect()
}
