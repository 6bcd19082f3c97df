//! The path searches at their limits: the greatest costs, and the least storage.

use std::mem::MaybeUninit;

use proptest::prelude::*;
use thimble_core::path::{
    Beam, Buckets, Cost, FixedStorage, Frontier, HashIndex, Heap, Index, Node, Outcome, SliceIndex, Storage,
};
use thimble_core::prelude::*;
use thimble_core::store::SliceStore;

use crate::seeded;

const DEAR: Cost = 3_000_000_000;
const WEIGHTED: QueueingFunction = QueueingFunction::Weighted { percent: 300 };
const ORDERS: [QueueingFunction; 3] = [QueueingFunction::UniformCost, QueueingFunction::AStar, WEIGHTED];

/// From state 0 to the last. An action is an edge's number.
#[derive(Clone, Debug)]
struct Graph {
    edges: Vec<(usize, usize, Cost)>,
    estimates: Vec<Cost>,
}

impl Problem for Graph {
    type State = usize;
    type Action = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, state: &usize) -> bool {
        *state == self.states() - 1
    }

    fn successors(&self, state: &usize, mut visit: impl FnMut(usize, usize, Cost)) {
        for (number, &(from, to, cost)) in self.edges.iter().enumerate() {
            if from == *state {
                visit(number, to, cost);
            }
        }
    }

    fn estimate(&self, state: &usize) -> Cost {
        self.estimates[*state]
    }
}

impl Graph {
    fn blind(states: usize, edges: &[(usize, usize, Cost)]) -> Self {
        Self { edges: edges.into(), estimates: vec![0; states] }
    }

    fn states(&self) -> usize {
        self.estimates.len()
    }

    /// By Bellman and Ford, in numbers that cannot overflow.
    fn costs_to_goal(&self) -> Vec<Option<u64>> {
        let mut costs = vec![None; self.states()];
        costs[self.states() - 1] = Some(0);
        for _ in 0..self.states() {
            for &(from, to, step) in self.edges.iter().filter(|edge| edge.2 < Cost::MAX) {
                let via = costs[to].map(|rest| rest + u64::from(step));
                costs[from] = via.into_iter().chain(costs[from]).min();
            }
        }
        costs
    }

    /// Checks that `actions` lead to the goal at the cost that `outcome` says, if it says any.
    fn check_path(&self, outcome: &Outcome, actions: &[usize]) {
        let mut at = 0;
        let mut cost = 0;
        for &number in actions {
            let (from, to, step) = self.edges[number];
            assert_eq!(from, at);
            at = to;
            cost += u64::from(step);
        }
        if let Some(reported) = outcome.cost {
            assert!(self.is_goal(&at));
            assert_eq!(cost, u64::from(reported));
        }
    }

    fn best_first(
        &self,
        order: QueueingFunction,
        storage: Storage<impl Store<Node<usize, usize>>, impl Frontier, impl Index<usize>>,
    ) -> Outcome {
        let mut search = general_search(self, order).on(storage);
        while search.run(&mut Budget::nodes(1)).is_paused() {}
        let mut actions = Vec::new();
        search.path().actions_into(&mut actions).unwrap();
        self.check_path(&search.outcome(), &actions);
        search.outcome()
    }

    fn beam(
        &self,
        width: u32,
        storage: Storage<impl Store<Node<usize, usize>>, impl Frontier, impl Index<usize>>,
    ) -> Outcome {
        let mut search = Beam::new(self, width, storage);
        while search.run(&mut Budget::nodes(1)).is_paused() {}
        let mut actions = Vec::new();
        search.path().actions_into(&mut actions).unwrap();
        self.check_path(&search.outcome(), &actions);
        search.outcome()
    }

    fn ida_star(&self) -> Outcome {
        let mut search = IdaStar::new(self, Vec::new(), Vec::new());
        while search.run(&mut Budget::nodes(1)).is_paused() {}
        search.outcome()
    }

    fn by_every_search(&self) -> Vec<Outcome> {
        let mut outcomes = ORDERS.map(|order| self.best_first(order, Storage::growable())).to_vec();
        outcomes.push(self.beam(100, Storage::growable()));
        outcomes.push(self.ida_star());
        outcomes
    }
}

/// Dense, with parallel edges. The estimates are admissible, and far from consistent.
fn graphs(most_states: usize, costs: impl Strategy<Value = Cost> + Clone) -> impl Strategy<Value = Graph> {
    (1..=most_states).prop_flat_map(move |states| {
        let edges = prop::collection::vec((0..states, 0..states, costs.clone()), 0..=6 * states);
        (edges, prop::collection::vec(0..=2u64, states)).prop_map(move |(edges, halves)| {
            let mut graph = Graph::blind(states, &edges);
            for (state, cost) in graph.costs_to_goal().into_iter().enumerate() {
                let estimate = cost.unwrap_or(40) * halves[state] / 2;
                graph.estimates[state] = estimate.min(u64::from(Cost::MAX - 1)) as Cost;
            }
            graph
        })
    })
}

/// Exactly the documented sizes for `states` states.
struct Slices {
    nodes: Vec<MaybeUninit<Node<usize, usize>>>,
    queue: Vec<MaybeUninit<u64>>,
    index: Vec<u32>,
}

impl Slices {
    fn new(states: usize) -> Self {
        Self {
            nodes: vec![MaybeUninit::uninit(); states],
            queue: vec![MaybeUninit::uninit(); states],
            index: vec![0; 2 * states],
        }
    }

    fn storage(&mut self) -> Storage<impl Store<Node<usize, usize>>, impl Frontier, impl Index<usize>> {
        Storage::in_slices(&mut self.nodes, &mut self.queue, &mut self.index)
    }
}

#[test]
fn two_edges_that_overflow_are_no_proof() {
    for outcome in Graph::blind(3, &[(0, 1, DEAR), (1, 2, DEAR)]).by_every_search() {
        assert_eq!(outcome.ending, Ending::OutOfStorage);
        assert!(outcome.has_overflowed && outcome.lower_bound < Cost::MAX);
    }
}

#[test]
fn an_edge_or_a_state_that_is_marked_unreachable_is_no_overflow() {
    let blocked = Graph::blind(3, &[(0, 1, DEAR), (1, 2, Cost::MAX)]);
    let dead_end = Graph { edges: vec![(0, 1, DEAR)], estimates: vec![0, Cost::MAX, 0] };
    let round_trip = Graph::blind(3, &[(0, 1, DEAR), (1, 0, DEAR)]);
    for outcome in [blocked, dead_end, round_trip].iter().flat_map(Graph::by_every_search) {
        assert_eq!((outcome.ending, outcome.has_overflowed), (Ending::NoSolution, false));
    }
}

#[test]
fn single_iterations_leave_an_overflow_to_the_last() {
    let graph = Graph::blind(3, &[(0, 1, DEAR), (1, 2, DEAR)]);
    let only_to = |bound| IdaStar::new(&graph, vec![], vec![]).only_to(bound).run(&mut Budget::unlimited());
    let outcome = only_to(DEAR);
    assert_eq!((outcome.ending, outcome.lower_bound), (Ending::NoSolution, Cost::MAX - 1));
    assert_eq!(only_to(outcome.lower_bound).ending, Ending::OutOfStorage);
}

/// An empty 512x512 grid, from one corner along the edge to the next.
struct Plain {
    step: Cost,
}

impl Problem for Plain {
    type State = (u32, u32);
    type Action = ();

    fn start(&self) -> (u32, u32) {
        (0, 0)
    }

    fn is_goal(&self, cell: &(u32, u32)) -> bool {
        *cell == (511, 0)
    }

    fn successors(&self, &(x, y): &(u32, u32), mut visit: impl FnMut((), (u32, u32), Cost)) {
        for (x, y) in [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))] {
            if x < 512 && y < 512 {
                visit((), (x, y), self.step);
            }
        }
    }

    fn estimate(&self, &(x, y): &(u32, u32)) -> Cost {
        (511 - x + y).saturating_mul(self.step)
    }
}

#[test]
fn weighted_search_keeps_its_direction_and_its_bound_at_any_scale() {
    for step in [1, 100_000, 8_000_000] {
        for percent in [0, 150, u16::MAX] {
            let search = general_search(Plain { step }, QueueingFunction::Weighted { percent });
            let outcome = search.on(Storage::growable()).run(&mut Budget::unlimited());
            assert_eq!(outcome.expanded, 511);
            assert_eq!((outcome.cost, outcome.lower_bound), (Some(511 * step), 511 * step));
        }
    }
    let outcome = Graph::blind(2, &[(0, 1, DEAR)]).best_first(WEIGHTED, Storage::growable());
    assert_eq!(outcome.lower_bound, DEAR / 3);
}

#[test]
fn three_states_fit_in_three_nodes() {
    let graph = Graph::blind(3, &[(0, 1, 1), (0, 2, 5), (1, 2, 1)]);
    let mut storage: FixedStorage<_, _, 3> = Storage::fixed();
    assert_eq!(graph.best_first(QueueingFunction::AStar, storage.by_ref()).cost, Some(2));
    let storage = general_search(&graph, WEIGHTED).on(storage).into_storage();
    let storage = Beam::new(&graph, 1, storage).into_storage();
    assert_eq!(graph.beam(3, storage).cost, Some(2));
}

#[test]
fn ida_star_gives_its_stores_back() {
    let graph = Graph::blind(3, &[(0, 1, 1), (0, 2, 5), (1, 2, 1)]);
    let mut search = IdaStar::new(&graph, Vec::new(), Vec::new());
    let first = search.run(&mut Budget::unlimited());
    let (frames, trail) = search.into_storage();
    assert!(frames.capacity() > 0 && trail.capacity() > 0);
    assert_eq!(IdaStar::new(&graph, frames, trail).run(&mut Budget::unlimited()), first);
}

#[test]
fn buckets_keep_to_the_memory_limit() {
    const LIMIT: usize = 20_000;
    let one_long_step = Graph::blind(2, &[(0, 1, 1_000_000_000)]);
    // Each of these takes a block of its own.
    let fan: Vec<_> = (1..400).map(|state| (0, state, state as Cost)).collect();
    for graph in [one_long_step, Graph::blind(400, &fan)] {
        let mut nodes = Vec::new();
        let mut heads = Vec::new();
        let mut blocks = Vec::new();
        let mut slots = [0; 800];
        let storage =
            Storage::new(&mut nodes, Buckets::new(&mut heads, &mut blocks), SliceIndex::new(&mut slots));
        let outcome = graph.best_first(QueueingFunction::AStar, storage.limited_to(LIMIT));
        assert_eq!(outcome.ending, Ending::OutOfStorage);
        assert!(size_of_val(&nodes[..]) + 4 * (heads.len() + blocks.len()) <= LIMIT);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_documented_sizes_always_do(graph in graphs(14, 0..40u32)) {
        let cheapest = graph.costs_to_goal()[0].map(|cost| cost as Cost);
        let ending = if cheapest.is_some() { Ending::Solved } else { Ending::NoSolution };
        let mut slices = Slices::new(graph.states());
        for order in [QueueingFunction::UniformCost, QueueingFunction::AStar] {
            let outcome = graph.best_first(order, slices.storage());
            prop_assert_eq!((outcome.ending, outcome.cost), (ending, cheapest));

            let growing = Storage::new(SliceStore::new(&mut slices.nodes), Buckets::new(vec![], vec![]), HashIndex::new());
            prop_assert_eq!(graph.best_first(order, growing).cost, cheapest);
            let short_queue = Storage::new(vec![], Heap::new(SliceStore::new(&mut slices.queue)), HashIndex::new());
            prop_assert_eq!(graph.best_first(order, short_queue).cost, cheapest);
        }
        let weighted = graph.best_first(WEIGHTED, slices.storage());
        prop_assert_eq!(weighted.ending, ending);
        prop_assert!(weighted.cost <= cheapest.map(|cost| 3 * cost));
        prop_assert_eq!(graph.beam(graph.states() as u32, slices.storage()).ending, ending);
        prop_assert!(graph.beam(2, slices.storage()).ending != Ending::NoSolution || cheapest.is_none());
    }

    #[test]
    fn the_documented_sizes_of_ida_star_always_do(graph in graphs(8, Just(1))) {
        let Some(depth) = graph.costs_to_goal()[0] else { return Ok(()) };
        let successors = |state| graph.edges.iter().filter(|edge| edge.0 == state).count();
        let branching = (0..graph.states()).map(successors).max().unwrap();
        let mut frames = vec![MaybeUninit::uninit(); branching * depth as usize + 2];
        let mut trail = vec![MaybeUninit::uninit(); depth as usize + 1];
        let mut search = IdaStar::new(&graph, SliceStore::new(&mut frames), SliceStore::new(&mut trail));
        prop_assert_eq!(search.run(&mut Budget::unlimited()).cost, Some(depth as Cost));
    }

    #[test]
    fn huge_costs_give_the_right_answer_or_none(
        graph in graphs(6, prop_oneof![Cost::MAX / 8..Cost::MAX, Just(Cost::MAX / 2), Cost::MAX - 1..=Cost::MAX, 0..3u32]),
    ) {
        let cheapest = graph.costs_to_goal()[0];
        let fitting = cheapest.filter(|&cost| cost < Cost::MAX.into());
        let mut slices = Slices::new(graph.states());
        let exact = [graph.best_first(QueueingFunction::AStar, slices.storage()), graph.ida_star()];
        let rough = [graph.best_first(WEIGHTED, slices.storage()), graph.beam(6, slices.storage())];
        for outcome in exact {
            prop_assert_eq!(outcome.cost.map(u64::from), fitting);
        }
        for outcome in exact.into_iter().chain(rough) {
            prop_assert_eq!(outcome.cost.is_some(), fitting.is_some());
            prop_assert!(outcome.ending != Ending::NoSolution || cheapest.is_none());
            prop_assert!(outcome.ending != Ending::OutOfStorage || outcome.has_overflowed);
            prop_assert!(cheapest.is_none_or(|cost| u64::from(outcome.lower_bound) <= cost));
        }
    }
}
