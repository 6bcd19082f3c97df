//! The path searches, on random graphs against Bellman and Ford's algorithm.

use std::mem::MaybeUninit;

use proptest::prelude::*;
use thimble_core::path::{
    Algorithm, ArrayIndex, Beam, Buckets, Cost, DenseIndex, Frontier, HashIndex, Heap, IdaStar, Index, Node,
    Outcome, Problem, QueueingFunction, SliceIndex, Storage, UnitSteps, general_search,
};
use thimble_core::problems::puzzle::{Board, Fixed, Manhattan, Puzzle};
use thimble_core::store::Store;
use thimble_core::{Budget, Ending, Random};

use crate::seeded;

const STATES: usize = 9;
const GOAL: u8 = STATES as u8 - 1;

/// From state 0 to `GOAL`. An action is an edge's number.
#[derive(Clone, Debug)]
struct Graph {
    edges: Vec<(u8, u8, Cost)>,
    estimates: [Cost; STATES],
}

impl Problem for Graph {
    type State = u8;
    type Action = usize;

    fn start(&self) -> u8 {
        0
    }

    fn is_goal(&self, state: &u8) -> bool {
        *state == GOAL
    }

    fn successors(&self, state: &u8, mut visit: impl FnMut(usize, u8, Cost)) {
        let leaving = self.edges.iter().enumerate().filter(|(_, edge)| edge.0 == *state);
        leaving.for_each(|(number, &(_, to, cost))| visit(number, to, cost));
    }

    fn estimate(&self, state: &u8) -> Cost {
        self.estimates[usize::from(*state)]
    }
}

impl Graph {
    fn costs_to_goal(&self) -> [Option<Cost>; STATES] {
        let mut costs = std::array::from_fn(|state| (state == usize::from(GOAL)).then_some(0));
        for &(from, to, step) in self.edges.iter().cycle().take(STATES * self.edges.len()) {
            let via = costs[usize::from(to)].map(|rest| rest + step);
            costs[usize::from(from)] = via.into_iter().chain(costs[usize::from(from)]).min();
        }
        costs
    }

    fn with_steps_of(&self, cost: Cost) -> Self {
        let edges = self.edges.iter().map(|&(from, to, _)| (from, to, cost)).collect();
        Self { edges, estimates: [0; STATES] }
    }

    /// The cost of `actions`, if they lead to the goal.
    fn cost_of(&self, actions: &[usize]) -> Option<Cost> {
        let edges = actions.iter().map(|&number| self.edges[number]);
        let end = edges.clone().try_fold(0, |at, (from, to, _)| (at == from).then_some(to));
        (end == Some(GOAL)).then(|| edges.map(|edge| edge.2).sum())
    }
}

/// With free edges, circles, and estimates that are admissible but not consistent.
fn graphs() -> impl Strategy<Value = Graph> {
    let edges = prop::collection::vec((0..=GOAL, 0..=GOAL, 0..9u32), 0..30);
    (edges, prop::array::uniform9(0..=2u32)).prop_map(|(edges, halves)| {
        let graph = Graph { edges, estimates: [0; STATES] };
        let costs = graph.costs_to_goal();
        let dead_end = |halves| if halves == 2 { Cost::MAX } else { 5 * halves };
        let estimate = |at: usize| costs[at].map_or(dead_end(halves[at]), |cost| cost * halves[at] / 2);
        Graph { estimates: std::array::from_fn(estimate), ..graph }
    })
}

fn in_slices(slice: u64, mut run: impl FnMut(&mut Budget) -> Outcome) -> Outcome {
    std::iter::repeat_with(|| run(&mut Budget::nodes(slice))).find(|outcome| !outcome.is_paused()).unwrap()
}

fn best_first(
    graph: &Graph,
    order: QueueingFunction,
    storage: Storage<impl Store<Node<u8, usize>>, impl Frontier, impl Index<u8>>,
    slice: u64,
) -> (Outcome, Vec<usize>) {
    let mut search = general_search(graph, order).on(storage);
    let mut actions = Vec::new();
    let outcome = in_slices(slice, |budget| search.run(budget));
    search.path().actions_into(&mut actions).unwrap();
    (outcome, actions)
}

fn by_name(
    graph: &Graph,
    algorithm: Algorithm,
    storage: Storage<impl Store<Node<u8, usize>>, impl Frontier, impl Index<u8>>,
    slice: u64,
) -> (Outcome, Vec<usize>) {
    let mut search = algorithm.search(graph, storage);
    let mut actions = Vec::new();
    let outcome = in_slices(slice, |budget| search.run(budget));
    search.path().actions_into(&mut actions).unwrap();
    (outcome, actions)
}

fn ida_star<P: Problem>(problem: P, lanes: u8, slice: u64) -> (Outcome, Vec<P::Action>) {
    let mut search = IdaStar::new(problem, Vec::new(), Vec::new()).with_lanes(lanes);
    let mut actions = Vec::new();
    let outcome = in_slices(slice, |budget| search.run(budget));
    search.actions_into(&mut actions).unwrap();
    (outcome, actions)
}

fn eight_puzzle(seed: u64) -> Puzzle<Fixed<3, 3>, Manhattan> {
    let goal = Board::blank_last(3, 3).unwrap();
    Puzzle::new(Fixed::new(), &goal.shuffled(&mut Random::new(seed)), &goal, Manhattan).unwrap()
}

#[test]
fn each_algorithm_expands_in_its_own_order() {
    let edges = vec![(0, 1, 5), (0, 2, 1), (1, 3, 1), (2, 4, 1), (3, GOAL, 1)];
    let graph = Graph { edges, estimates: [3, 2, 3, 1, 3, 0, 0, 0, 0] };
    for (algorithm, expected) in [
        (Algorithm::Bfs, &[0, 1, 2, 3, 4, GOAL][..]),
        (Algorithm::Dfs, &[0, 2, 4, 1, 3, GOAL]),
        (Algorithm::Greedy, &[0, 1, 3, GOAL]),
        (Algorithm::Iddfs, &[0, 0, 2, 1, 0, 2, 4, 1, 3, 0, 2, 4, 1, 3, GOAL]),
        (Algorithm::Ida, &[0, 0, 2, 0, 2, 4, 0, 2, 4, 1, 3, GOAL]),
    ] {
        let mut order = Vec::new();
        let mut search = algorithm.search(&graph, Storage::growable());
        search.run_observed(&mut Budget::unlimited(), |visit| order.push(*visit.state));
        assert_eq!(order, expected, "{algorithm}");
    }
}

#[test]
fn a_star_reopens_a_state_under_an_inconsistent_heuristic() {
    let edges = vec![(0, 1, 1), (0, 2, 3), (1, 2, 1), (2, GOAL, 5)];
    let graph = Graph { edges, estimates: [0, 6, 0, 0, 0, 0, 0, 0, 0] };
    let (outcome, actions) = best_first(&graph, QueueingFunction::AStar, Storage::growable(), u64::MAX);
    assert_eq!((outcome.cost, outcome.expanded, actions), (Some(7), 4, vec![0, 2, 3]));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn optimal_searches_find_the_cheapest_path_or_prove_that_there_is_none(graph in graphs()) {
        let cheapest = graph.costs_to_goal()[0];
        let by = |order| best_first(&graph, order, Storage::growable(), u64::MAX);
        for (outcome, actions) in [by(QueueingFunction::UniformCost), by(QueueingFunction::AStar), ida_star(&graph, 1, u64::MAX)] {
            prop_assert_eq!((outcome.cost, graph.cost_of(&actions)), (cheapest, cheapest));
            prop_assert_eq!(outcome.ending, if cheapest.is_some() { Ending::Solved } else { Ending::NoSolution });
            prop_assert!(cheapest.is_none_or(|cost| cost == outcome.lower_bound));
        }
    }

    #[test]
    fn each_algorithm_keeps_its_promise_in_the_least_storage_and_across_pauses(graph in graphs()) {
        let cheapest = graph.costs_to_goal()[0];
        let fewest_steps = graph.with_steps_of(1).costs_to_goal()[0];
        prop_assert_eq!(ida_star(UnitSteps(&graph), 1, 3).0.cost, fewest_steps);
        for &algorithm in Algorithm::ALL {
            let (outcome, actions) = by_name(&graph, algorithm, Storage::growable(), u64::MAX);
            prop_assert_eq!(outcome.ending, if cheapest.is_some() { Ending::Solved } else { Ending::NoSolution });
            prop_assert_eq!(&by_name(&graph, algorithm, Storage::growable(), 1), &(outcome, actions.clone()));
            let tight = by_name(&graph, algorithm, Storage::<_, _, ArrayIndex<STATES>>::fixed(), 2).0;
            prop_assert_eq!(tight.ending, outcome.ending);
            let Some(cheapest) = cheapest else { continue };
            prop_assert_eq!(outcome.cost, graph.cost_of(&actions));
            prop_assert!(outcome.lower_bound <= cheapest, "{algorithm}");
            match algorithm {
                Algorithm::Bfs | Algorithm::Iddfs => {
                    prop_assert_eq!(Some(actions.len() as Cost), fewest_steps);
                    let even = by_name(&graph.with_steps_of(3), algorithm, Storage::growable(), u64::MAX).0;
                    prop_assert_eq!(even.cost, Some(even.lower_bound));
                }
                Algorithm::Dfs | Algorithm::Greedy => prop_assert!(outcome.expanded < STATES as u64),
                _ => prop_assert_eq!((outcome.cost, outcome.lower_bound), (Some(cheapest), cheapest)),
            }
        }
    }

    #[test]
    fn weighted_a_star_keeps_its_promise(graph in graphs()) {
        let (outcome, actions) = best_first(&graph, QueueingFunction::Weighted { percent: 200 }, Storage::growable(), u64::MAX);
        prop_assert_eq!(outcome.cost, graph.cost_of(&actions));
        if let Some(cheapest) = graph.costs_to_goal()[0] {
            prop_assert!([outcome.lower_bound, cheapest, outcome.cost.unwrap(), 2 * cheapest].is_sorted());
        }
    }

    #[test]
    fn a_beam_finds_a_real_path_and_claims_no_false_proof(graph in graphs(), width in 1..10u32) {
        let run = |slice| {
            let mut beam = Beam::new(&graph, width, Storage::growable());
            let mut actions = Vec::new();
            let outcome = in_slices(slice, |budget| beam.run(budget));
            beam.path().actions_into(&mut actions).unwrap();
            (outcome, actions)
        };
        let (outcome, actions) = run(u64::MAX);
        let is_solvable = graph.costs_to_goal()[0].is_some();
        prop_assert!(outcome.cost.is_none() || outcome.cost == graph.cost_of(&actions));
        prop_assert!(outcome.ending != Ending::NoSolution || !is_solvable);
        prop_assert!(width < STATES as u32 || outcome.cost.is_some() == is_solvable);
        prop_assert_eq!(run(1), (outcome, actions));
    }

    #[test]
    fn every_storage_and_every_pause_gives_the_same_result(graph in graphs(), slice in 1..4u64) {
        let order = QueueingFunction::AStar;
        let unbroken = best_first(&graph, order, Storage::growable(), u64::MAX);
        let mut nodes = [MaybeUninit::uninit(); 64];
        let mut queue = [MaybeUninit::uninit(); 64];
        let mut slots = [7; 32];
        prop_assert_eq!(&best_first(&graph, order, Storage::in_slices(&mut nodes, &mut queue, &mut slots), slice), &unbroken);

        let mut nodes = heapless::Vec::<_, 64>::new();
        let mut queue = heapless::Vec::<_, 64>::new();
        let index = DenseIndex::new(&mut slots, |state: &u8| usize::from(*state));
        let views = Storage::new(nodes.as_mut_view(), Heap::new(queue.as_mut_view()), index);
        prop_assert_eq!(&best_first(&graph, order, views, slice), &unbroken);

        let buckets = Storage::new(Vec::new(), Buckets::new(Vec::new(), Vec::new()), HashIndex::new());
        prop_assert_eq!(&best_first(&graph, order, buckets, slice), &unbroken);
        prop_assert_eq!(ida_star(&graph, 1, slice), ida_star(&graph, 1, u64::MAX));
    }

    #[test]
    fn full_storage_says_so(graph in graphs(), room in prop::array::uniform3(0..12usize)) {
        let roomy = best_first(&graph, QueueingFunction::AStar, Storage::growable(), u64::MAX).0;
        let mut nodes = [MaybeUninit::uninit(); 12];
        let mut queue = [MaybeUninit::uninit(); 12];
        let mut slots = [0; 12];
        let storage = Storage::in_slices(&mut nodes[..room[0]], &mut queue[..room[1]], &mut slots[..room[2]]);
        let tight = best_first(&graph, QueueingFunction::AStar, storage, u64::MAX).0;
        prop_assert!([(roomy.ending, roomy.cost), (Ending::OutOfStorage, None)].contains(&(tight.ending, tight.cost)));
        prop_assert!(roomy.cost.is_none_or(|cost| tight.lower_bound <= cost));

        let tight = IdaStar::new(&graph, heapless::Vec::<_, 5>::new(), heapless::Vec::<_, 2>::new()).run(&mut Budget::unlimited());
        prop_assert!(tight == ida_star(&graph, 1, u64::MAX).0 || tight.ending == Ending::OutOfStorage);
    }
}

#[test]
fn a_hard_puzzle_fills_small_storage() {
    let mut slots = [0; 64];
    let storage = Storage::new(Vec::new(), Heap::new(Vec::new()), SliceIndex::new(&mut slots));
    let endings = [
        general_search(eight_puzzle(1), QueueingFunction::UniformCost)
            .on(storage)
            .run(&mut Budget::unlimited()),
        general_search(eight_puzzle(1), QueueingFunction::UniformCost)
            .on(Storage::growable().limited_to(4096))
            .run(&mut Budget::unlimited()),
        IdaStar::new(eight_puzzle(1), Vec::new(), heapless::Vec::<_, 4>::new()).run(&mut Budget::unlimited()),
    ];
    assert_eq!(endings.map(|outcome| outcome.ending), [Ending::OutOfStorage; 3]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn lanes_change_no_cost_and_pause_exactly(seed: u64, lanes in 2..=255u8, slice in 1..100u64) {
        let unbroken = ida_star(eight_puzzle(seed), lanes, u64::MAX);
        prop_assert_eq!(unbroken.0.cost, ida_star(eight_puzzle(seed), 1, u64::MAX).0.cost);
        prop_assert_eq!(Some(unbroken.1.len() as Cost), unbroken.0.cost);
        prop_assert_eq!(ida_star(eight_puzzle(seed), lanes, slice), unbroken);
    }

    #[test]
    fn workers_that_claim_subtrees_cover_an_iteration(seed: u64, depth in 1..16u16) {
        let cheapest = ida_star(eight_puzzle(seed), 1, u64::MAX).0.cost.unwrap();
        for bound in [cheapest - 2, cheapest] {
            let mut granted = 0;
            let mut asked = [0; 3];
            let mut workers = [(); 3].map(|()| IdaStar::new(eight_puzzle(seed), vec![], vec![]).with_lanes(4).only_to(bound));
            let outcomes = loop {
                let outcomes: [_; 3] = std::array::from_fn(|worker| {
                    workers[worker].run_claiming(&mut Budget::nodes(7), depth, &mut || {
                        asked[worker] += 1;
                        let is_first = asked[worker] > granted;
                        granted = granted.max(asked[worker]);
                        is_first
                    })
                });
                if outcomes.iter().all(|outcome| outcome.ending != Ending::OutOfBudget) {
                    break outcomes;
                }
            };
            prop_assert_eq!(outcomes.iter().filter_map(|outcome| outcome.cost).min(), (bound == cheapest).then_some(cheapest));
            prop_assert_eq!(outcomes.iter().map(|outcome| outcome.lower_bound).min(), Some(cheapest));
            prop_assert!(bound == cheapest || asked == [granted; 3]);
        }
    }
}

#[test]
fn one_iteration_without_a_bound_finds_a_path() {
    let graph = Graph { edges: vec![(0, 1, 5), (1, GOAL, 7)], estimates: [0; STATES] };
    let mut search = IdaStar::new(&graph, Vec::new(), Vec::new()).only_to(Cost::MAX);
    assert!(search.outcome().is_paused());
    let outcome = search.run(&mut Budget::unlimited());
    assert_eq!((outcome.cost, search.outcome()), (Some(12), outcome));
}
