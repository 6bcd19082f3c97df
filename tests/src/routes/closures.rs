//! The searches that take closures, on random graphs against Bellman and Ford's algorithm.

use std::fmt::Debug;

use thimble_core::Budget;
use thimble_core::path::{self, Finder, Fixed, NoPath, Weight};

use super::Choices;

const STATES: usize = 12;
const GOAL: usize = STATES - 1;

type Edge = (usize, usize, u64);

/// The least cost from `start` to each state.
pub fn bellman_ford(states: usize, edges: &[Edge], start: usize) -> Vec<Option<u64>> {
    let mut costs = vec![None; states];
    costs[start] = Some(0);
    for &(from, to, step) in edges.iter().cycle().take(states * edges.len()) {
        costs[to] = costs[from].map(|cost| cost + step).into_iter().chain(costs[to]).min();
    }
    costs
}

struct Case {
    edges: Vec<Edge>,
    /// Admissible, and seldom consistent.
    estimates: Vec<u64>,
    from_start: Vec<Option<u64>>,
}

/// Builds a graph from any bytes, and searches it with costs of several types.
pub fn check(bytes: &[u8]) {
    let mut choices = Choices(bytes);
    let quarters: Vec<u64> = (0..STATES).map(|_| choices.below(5) as u64).collect();
    let count = choices.below(48);
    let edge = |_| (choices.below(STATES), choices.below(STATES), choices.below(13).pow(2) as u64);
    let edges: Vec<Edge> = (0..count).map(edge).collect();
    let estimate =
        |state| bellman_ford(STATES, &edges, state)[GOAL].unwrap_or(255).min(255) * quarters[state] / 4;
    let estimates = (0..STATES).map(estimate).collect();
    let case = Case { from_start: bellman_ford(STATES, &edges, 0), estimates, edges };

    case.check_with(|cost| cost as i32);
    case.check_with(|cost| cost * 0x1_2345_6789_abcd);
    case.check_with(|cost| cost as f64 / 8.0);
    case.check_overflow();
    case.check_overestimates();
    case.check_fewest_steps();
}

impl Case {
    fn leaving(&self, state: usize) -> impl Iterator<Item = (usize, u64)> {
        self.edges.iter().filter(move |edge| edge.0 == state).map(|&(_, to, cost)| (to, cost))
    }

    /// The cost of `states`, which must be a path from the start to `end`.
    fn cost_of(&self, states: &[usize], end: usize) -> u64 {
        assert_eq!((states.first(), states.last()), (Some(&0), Some(&end)));
        let step = |pair: &[usize]| self.leaving(pair[0]).filter(|step| step.0 == pair[1]).min().unwrap().1;
        states.windows(2).map(step).sum()
    }

    fn check_with<C: Weight + Debug>(&self, weight: fn(u64) -> C) {
        let successors = |&state: &usize| self.leaving(state).map(|(to, cost)| (to, weight(cost)));
        let estimate = |&state: &usize| weight(self.estimates[state]);
        let is_goal = |&state: &usize| state == GOAL;
        let cheapest = self.from_start[GOAL].map(weight).ok_or(NoPath::Unreachable);

        let unbroken = path::astar(&0, successors, estimate, is_goal);
        for found in [unbroken.clone(), path::ucs(&0, successors, is_goal)] {
            assert_eq!(found.clone().map(|(states, _)| weight(self.cost_of(&states, GOAL))), cheapest);
            assert_eq!(found.map(|(_, cost)| cost), cheapest);
        }

        let mut finder = Finder::new();
        finder.explore(&0, successors).unwrap();
        assert_eq!(finder.routes().count(), self.from_start.iter().flatten().count());
        for (state, &cost) in self.from_start.iter().enumerate() {
            let route = finder.route_to(&state);
            assert_eq!(route.as_ref().map(|route| self.cost_of(&route.states(), state)), cost);
            assert_eq!(route.map(|route| route.cost()), cost.map(weight));
        }
        finder.begin(&0);
        let paused = loop {
            match finder.run(successors, estimate, is_goal, &mut Budget::nodes(1)) {
                Err(NoPath::OutOfBudget) => {}
                found => break found.map(|route| (route.states(), route.cost())),
            }
        };
        assert_eq!(paused, unbroken);

        let mut fixed = Finder::<_, _, Fixed<STATES>>::fixed();
        assert_eq!(fixed.ucs(&0, successors, is_goal).map(|route| route.cost()), cheapest);
        let reopening = fixed.astar(&0, successors, estimate, is_goal).map(|route| route.cost());
        assert!(reopening == cheapest || reopening == Err(NoPath::OutOfStorage));
    }

    fn check_overflow(&self) {
        let successors = |&state: &usize| self.leaving(state).map(|(to, cost)| (to, cost as u8));
        let found = path::astar(&0, successors, |&state| self.estimates[state] as u8, |&state| state == GOAL);
        let cost = found.map(|(_, cost)| cost);
        match self.from_start[GOAL] {
            Some(cheapest) => assert_eq!(cost, u8::try_from(cheapest).or(Err(NoPath::Overflow))),
            None => assert!(matches!(cost, Err(NoPath::Unreachable | NoPath::Overflow))),
        }
    }

    /// The path may be dear, but its cost is still its own.
    fn check_overestimates(&self) {
        let estimate = |&state: &usize| 9 * self.estimates[STATES - 1 - state];
        let found = path::astar(&0, |&state| self.leaving(state), estimate, |&state| state == GOAL).ok();
        assert_eq!(found.is_some(), self.from_start[GOAL].is_some());
        assert!(found.is_none_or(|(states, cost)| self.cost_of(&states, GOAL) == cost));
    }

    fn check_fewest_steps(&self) {
        let steps: Vec<Edge> = self.edges.iter().map(|&(from, to, _)| (from, to, 1)).collect();
        for (end, fewest) in bellman_ford(STATES, &steps, 0).into_iter().enumerate() {
            let found = path::bfs(&0, |&state| self.leaving(state).map(|step| step.0), |&state| state == end);
            assert_eq!(found.clone().map(|(_, steps)| steps as u64), fewest.ok_or(NoPath::Unreachable));
            if let Ok((states, steps)) = found {
                self.cost_of(&states, end);
                assert_eq!(states.len(), steps + 1);
            }
        }
    }
}
