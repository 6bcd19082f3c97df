//! A question about a graph, and its answer.

use alloc::vec::Vec;

use super::search::{Found, Label, Search};
use super::searchable::Stored;
use super::{Amount, Graph, Node, Overestimate, Tracer, trace};
use crate::path::Algorithm;
use crate::{Budget, Ending};

/// From where to where, and by which search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query {
    /// The start.
    pub from: Node,
    /// The goal. Without one, every node that can be reached is a target, and estimates are not used.
    pub to: Option<Node>,
    /// A* by default, which is uniform-cost search where there are no estimates.
    pub algorithm: Algorithm,
}

impl Query {
    /// A query for the cheapest paths.
    pub const fn new(from: Node, to: Option<Node>) -> Self {
        Self { from, to, algorithm: Algorithm::AStar }
    }
}

/// What [`search`] has found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Paths<'a> {
    /// Why it returned.
    pub ending: Ending,
    /// The nodes that it expanded in all.
    pub expanded: u64,
    /// The estimates that it used and are too high, the nearest to the goal first.
    pub overestimates: Vec<Overestimate>,
    /// What stopped the check of the estimates, after the search had ended.
    pub check_stopped_by: Option<Ending>,
    graph: &'a Graph,
    proof: Proof,
    labels: Vec<Label<u128>>,
    found: Vec<Found>,
}

/// What shows that a path is cheapest.
#[derive(Clone, Copy, Debug)]
enum Proof {
    /// The order of the search.
    Order,
    /// No path has fewer edges, and no edge costs less than this.
    FewestEdges { least_cost: u128 },
    /// Nothing, unless it is free.
    Nothing,
}

/// Answers `query` within `budget` and `max_bytes`, and shows `tracer` each step. A node of the budget is
/// one expansion. It cannot be resumed. A node of another graph has no solution.
pub fn search<'a>(
    graph: &'a Graph,
    query: Query,
    max_bytes: usize,
    budget: &mut Budget,
    mut tracer: Option<Tracer>,
) -> Paths<'a> {
    let guided_to = query.to.filter(|_| query.algorithm.is_informed());
    let estimates = if guided_to.is_some() { &graph.estimates[..] } else { &[] };
    let stored = Stored { arcs: &graph.arcs, estimates, goal: query.to };
    let mut search = Search::new(stored, query.from, query.algorithm, max_bytes);
    let observer = |search: &Search<Stored>, step| {
        if let Some(tracer) = &mut tracer {
            trace::tell(search, query.algorithm, step, tracer);
        }
    };
    let is_inside = query.to.into_iter().chain([query.from]).all(|node| node.index() < graph.names.len());
    let ending = if is_inside { search.run(budget, observer) } else { Ending::NoSolution };
    let Search { labels, found, expanded, .. } = search;

    let check = match guided_to {
        Some(goal) if matches!(ending, Ending::Solved | Ending::NoSolution) && is_inside => {
            graph.overestimates(goal, max_bytes - size_of_val(&labels[..]), budget)
        }
        _ => Ok(Vec::new()),
    };
    let proof = match query.algorithm {
        Algorithm::Ucs | Algorithm::AStar | Algorithm::Ida if check.as_ref().is_ok_and(Vec::is_empty) => {
            Proof::Order
        }
        Algorithm::Bfs | Algorithm::Iddfs => Proof::FewestEdges { least_cost: graph.arcs.least_cost() },
        _ => Proof::Nothing,
    };
    let check_stopped_by = check.as_ref().err().copied();
    let overestimates = check.unwrap_or_default();
    let mut paths = Paths { ending, expanded, overestimates, check_stopped_by, graph, proof, labels, found };
    if let Some(goal) = guided_to.filter(|_| ending == Ending::Solved) {
        // Under an overestimate, the way to an ancestor may have become cheaper without the goal being told.
        paths.labels[goal.index()].cost =
            paths.labels_back(goal).map(|label| graph.arcs.cost(label.arc)).sum();
    }
    paths
}

impl Paths<'_> {
    /// The route to the goal or, without one, to each node in the order in which they were reached.
    pub fn routes(&self) -> impl ExactSizeIterator<Item = Route<'_>> {
        self.found.iter().map(|&found| Route { paths: self, found })
    }

    /// Those from `end` back to the one after the start.
    fn labels_back(&self, mut end: Node) -> impl Iterator<Item = &Label<u128>> {
        core::iter::from_fn(move || {
            let label = self.labels.get(end.index()).filter(|label| label.depth > 0)?;
            end = label.parent;
            Some(label)
        })
    }
}

/// The path to one target.
#[derive(Clone, Copy, Debug)]
pub struct Route<'a> {
    paths: &'a Paths<'a>,
    found: Found,
}

impl Route<'_> {
    /// The target.
    pub const fn end(&self) -> Node {
        self.found.node
    }

    /// The sum of its edges.
    pub fn cost(&self) -> Amount {
        self.paths.graph.arcs.amount(self.label().cost)
    }

    /// From the start to the target, both included.
    pub fn nodes(&self) -> Vec<Node> {
        let mut nodes = alloc::vec![self.end()];
        nodes.extend(self.paths.labels_back(self.end()).map(|label| label.parent));
        nodes.reverse();
        nodes
    }

    /// The nodes that were expanded before the target was reached.
    pub const fn expanded(&self) -> u64 {
        self.found.expanded
    }

    /// Whether it is proven cheapest. Under an estimate that is too high it never is.
    pub fn is_optimal(&self) -> bool {
        let Label { cost, depth, .. } = *self.label();
        match self.paths.proof {
            Proof::Order => true,
            Proof::FewestEdges { least_cost } => cost == u128::from(depth) * least_cost,
            Proof::Nothing => cost == 0 && self.paths.overestimates.is_empty(),
        }
    }

    fn label(&self) -> &Label<u128> {
        &self.paths.labels[self.end().index()]
    }
}
