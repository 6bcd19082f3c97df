//! Naive models of hex paths, widget routes, plans and PDDL. Each `check` builds a case from any bytes.

pub mod cachex;
pub mod closures;
pub mod graphs;
pub mod pddl;
pub mod plans;
pub mod widgets;

use std::collections::{BTreeMap, BTreeSet};

/// Reads choices from bytes, and zeros once they run out.
struct Choices<'a>(&'a [u8]);

impl Choices<'_> {
    fn below(&mut self, bound: usize) -> usize {
        self.0.split_off_first().map_or(0, |&byte| usize::from(byte) % bound)
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    fn among<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

/// The least cost to every state that can be reached from `start`, by Dijkstra's algorithm.
pub fn least_costs<S: Ord + Clone>(start: S, steps: impl Fn(&S) -> Vec<(S, u32)>) -> BTreeMap<S, u32> {
    let costs = least_wide_costs(start, steps).into_iter();
    costs.map(|(state, cost)| (state, cost.try_into().unwrap())).collect()
}

/// The same, where a sum may pass 32 bits.
fn least_wide_costs<S: Ord + Clone>(start: S, steps: impl Fn(&S) -> Vec<(S, u32)>) -> BTreeMap<S, u64> {
    let mut costs = BTreeMap::new();
    let mut waiting = BTreeSet::from([(0, start)]);
    while let Some((cost, state)) = waiting.pop_first() {
        costs.entry(state).or_insert_with_key(|state| {
            waiting.extend(steps(state).into_iter().map(|(next, step)| (cost + u64::from(step), next)));
            cost
        });
    }
    costs
}
