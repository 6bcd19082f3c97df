//! The seven searches of a graph, as the textbook writes them: on a sorted list.

use thimble_core::path::Algorithm;
use thimble_core::problems::graph::{Amount, Builder, Direction, Event, Graph, Node, Query, search};
use thimble_core::{Budget, Ending};

use super::Choices;
use super::closures::bellman_ford;

const NODES: usize = 7;

/// Costs and estimates are in quarters.
struct Model {
    arcs: Vec<(usize, usize, u64)>,
    estimates: Vec<u64>,
    goal: usize,
}

/// A node of the frontier.
struct Waiting {
    node: usize,
    cost: u64,
}

fn amount(quarters: u64) -> Amount {
    (quarters as f64 / 4.0).to_string().parse().unwrap()
}

/// Builds a graph from any bytes, and searches it from node 0 in every way.
pub fn check(bytes: &[u8]) {
    let mut choices = Choices(bytes);
    let mut builder = Builder::default();
    let nodes: Vec<Node> = (0..NODES).map(|node| builder.node(&node.to_string()).unwrap()).collect();
    let direction = [Direction::Directed, Direction::Undirected][choices.below(2)];
    let highest_estimate = [1, 4, 12][choices.below(3)];
    let estimates = (0..NODES).map(|_| choices.below(highest_estimate) as u64).collect();
    let mut model = Model { arcs: Vec::new(), estimates, goal: choices.below(NODES) };
    for _ in 0..choices.below(20) {
        let [from, to, cost] = [NODES, NODES, 9].map(|bound| choices.below(bound));
        builder.edge(nodes[from], nodes[to], amount(cost as u64)).unwrap();
        model.arcs.push((from, to, cost as u64));
        if direction == Direction::Undirected {
            model.arcs.push((to, from, cost as u64));
        }
    }
    let mut graph = builder.build(direction);
    let estimates: Vec<_> = nodes.iter().map(|&node| (node, amount(model.estimates[node.index()]))).collect();
    graph.set_estimates(&estimates).unwrap();
    for &algorithm in Algorithm::ALL {
        let mut query = Query::new(nodes[0], Some(nodes[model.goal]));
        query.algorithm = algorithm;
        model.check_one_target(&graph, query);
        query.to = None;
        model.check_all_targets(&graph, query);
    }
}

impl Model {
    fn check_one_target(&self, graph: &Graph, query: Query) {
        let algorithm = query.algorithm;
        let mut order = Vec::new();
        let mut tracer = |event: Event| {
            if let Event::Expand(node, _) = event {
                order.push(node.index());
            }
        };
        let paths = search(graph, query, usize::MAX, &mut Budget::unlimited(), Some(&mut tracer));
        let to_goal = |node| bellman_ford(NODES, &self.arcs, node)[self.goal];
        let is_too_high = |&node: &usize| {
            algorithm.is_informed() && to_goal(node).is_some_and(|cost| cost < self.estimates[node])
        };
        let too_high: Vec<usize> = (0..NODES).filter(is_too_high).collect();
        let mut named: Vec<usize> = paths.overestimates.iter().map(|over| over.node.index()).collect();
        named.sort_unstable();
        assert_eq!(named, too_high);
        assert_eq!(paths.ending, if to_goal(0).is_some() { Ending::Solved } else { Ending::NoSolution });
        let Some(route) = paths.routes().next() else { return };

        let nodes: Vec<usize> = route.nodes().iter().map(|node| node.index()).collect();
        let cost = self.cost_of(&nodes, self.goal);
        assert_eq!((route.cost(), route.expanded()), (amount(cost), order.len() as u64), "{algorithm}");
        assert!(!route.is_optimal() || Some(cost) == to_goal(0) && too_high.is_empty());
        if matches!(algorithm, Algorithm::Ucs | Algorithm::AStar | Algorithm::Ida) {
            assert_eq!(route.is_optimal(), too_high.is_empty());
        }
        match algorithm {
            Algorithm::Iddfs => {
                assert_eq!(Some(nodes), (0..NODES).find_map(|limit| self.depth_limited(vec![0], limit)))
            }
            Algorithm::Ida => {}
            _ => assert_eq!(order, self.expansions(algorithm), "{algorithm}"),
        }
    }

    fn check_all_targets(&self, graph: &Graph, query: Query) {
        let cheapest = bellman_ford(NODES, &self.arcs, 0);
        let paths = search(graph, query, usize::MAX, &mut Budget::unlimited(), None);
        assert_eq!((paths.ending, paths.routes().len()), (Ending::Solved, cheapest.iter().flatten().count()));
        for route in paths.routes() {
            let nodes: Vec<usize> = route.nodes().iter().map(|node| node.index()).collect();
            let cost = self.cost_of(&nodes, route.end().index());
            assert_eq!(route.cost(), amount(cost), "{}", query.algorithm);
            assert!(!route.is_optimal() || Some(cost) == cheapest[route.end().index()]);
        }
    }

    /// Each neighbour once, in the order of its first arc and at the cost of its cheapest.
    fn leaving(&self, node: usize) -> impl Iterator<Item = (usize, u64)> {
        let mut neighbours: Vec<(usize, u64)> = Vec::new();
        for &(_, to, cost) in self.arcs.iter().filter(|arc| arc.0 == node) {
            match neighbours.iter_mut().find(|known| known.0 == to) {
                Some(known) => known.1 = known.1.min(cost),
                None => neighbours.push((to, cost)),
            }
        }
        neighbours.into_iter()
    }

    /// The cost of `nodes`, which must be a path from the start to `end`.
    fn cost_of(&self, nodes: &[usize], end: usize) -> u64 {
        assert_eq!((nodes.first(), nodes.last()), (Some(&0), Some(&end)));
        let step = |pair: &[usize]| self.leaving(pair[0]).find(|arc| arc.0 == pair[1]).unwrap().1;
        nodes.windows(2).map(step).sum()
    }

    fn depth_limited(&self, path: Vec<usize>, limit: usize) -> Option<Vec<usize>> {
        let end = path[path.len() - 1];
        if end == self.goal {
            return Some(path);
        }
        let mut onward = self.leaving(end).filter(|(to, _)| limit > 0 && !path.contains(to));
        onward.find_map(|(to, _)| self.depth_limited([&path[..], &[to]].concat(), limit - 1))
    }

    /// The nodes in the order of their expansion.
    fn expansions(&self, algorithm: Algorithm) -> Vec<usize> {
        let mut frontier = vec![Waiting { node: 0, cost: 0 }];
        let mut reached = [None; NODES];
        reached[0] = Some(0);
        let mut expanded = Vec::new();
        while frontier[0].node != self.goal {
            let next = frontier.remove(0);
            expanded.push(next.node);
            let mut children = Vec::new();
            for (to, step) in self.leaving(next.node) {
                let cost = next.cost + step;
                let is_cheaper = reached[to].is_none_or(|known| cost < known);
                let is_taken = match algorithm {
                    Algorithm::Bfs => reached[to].is_none(),
                    Algorithm::Dfs => !expanded.contains(&to),
                    Algorithm::Greedy => is_cheaper && !expanded.contains(&to),
                    _ => is_cheaper,
                };
                if is_taken {
                    reached[to] = Some(cost);
                    frontier.retain(|other| other.node != to);
                    children.push(Waiting { node: to, cost });
                }
            }
            let at = if algorithm == Algorithm::Dfs { 0 } else { frontier.len() };
            frontier.splice(at..at, children);
            frontier.sort_by_key(|next| match algorithm {
                Algorithm::Ucs => next.cost,
                Algorithm::Greedy => self.estimates[next.node],
                Algorithm::AStar => next.cost + self.estimates[next.node],
                _ => 0,
            });
        }
        expanded
    }
}
