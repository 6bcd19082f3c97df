//! The searches as a student does them on paper, with exact whole costs.

use std::prelude::v1::*;

use super::explored::Explored;
use super::{Number, Overflow, Reader, Route, Searched, shows_overestimate};
use crate::Budget;
use crate::path::Algorithm;
use crate::problems::graph::search::{Label, Search};
use crate::problems::graph::{Node, Searchable};

const START: Node = Node(0);

pub(super) fn search(
    reader: &mut Reader,
    algorithm: Algorithm,
    budget: &mut Budget,
) -> Result<Searched, Overflow> {
    let max_bytes = reader.limits.memory;
    let mut search = match Explored::new(reader, size_of::<Label<Number>>()) {
        Ok(explored) => Search::new(explored, START, algorithm, max_bytes),
        Err(ending) => return Ok((Err(ending), 0)),
    };
    let ending = search.run(budget, |_, _| {});
    let Some(goal) = search.found.first() else { return Ok((Err(ending), search.expanded)) };

    let parent = |&node: &Node| (node != START).then(|| search.labels[node.index()].parent);
    let mut nodes: Vec<Node> = core::iter::successors(Some(goal.node), parent).collect();
    nodes.reverse();
    let steps = nodes[1..].iter().map(|node| search.graph.cost(search.labels[node.index()].arc));
    let cost = steps.fold(Number::Whole(0), |sum, step| sum + step);
    if cost.is_infinite() {
        return Err(Overflow);
    }
    let is_optimal = match algorithm {
        Algorithm::Ucs | Algorithm::AStar | Algorithm::Ida => {
            let total = |&node: &Node| search.labels[node.index()].cost + search.graph.estimate(node);
            !nodes.iter().any(|node| shows_overestimate(total(node).real(), cost.real()))
        }
        Algorithm::Bfs | Algorithm::Iddfs => has_only_cheapest_steps(&mut search, &nodes, budget),
        _ => cost == Number::Whole(0),
    };
    let states = nodes.iter().map(|node| node.0).collect();
    Ok((Ok(Route { states, cost, is_optimal }), search.expanded))
}

/// For a `path` of the fewest steps: whether no path begins with a cheaper step than any of its own.
fn has_only_cheapest_steps(search: &mut Search<Explored>, path: &[Node], budget: &mut Budget) -> bool {
    let Search { graph, labels, .. } = search;
    let dearest = path[1..].iter().map(|node| graph.cost(labels[node.index()].arc)).max();
    if dearest > graph.least_cost() {
        return false;
    }
    // Iterative deepening may have stopped before it expanded the last level above the goal.
    for (node, label) in (0..).map(Node).zip(labels.iter()) {
        // A node that only an infinite step leads to has no depth.
        let is_above_goal = (1..path.len() - 1).contains(&(label.depth as usize));
        if is_above_goal && !graph.is_expanded(node) && !(budget.spend() && graph.leaving(node).is_ok()) {
            return false;
        }
    }
    dearest <= graph.least_cost()
}
