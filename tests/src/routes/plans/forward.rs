//! Forward search on STRIPS, against Dijkstra's algorithm and the definitions of the heuristics.

use std::collections::BTreeMap;
use std::mem::MaybeUninit;

use thimble_core::path::Outcome;
use thimble_core::plan::{Action, Cost, Error, Forward, Heuristic, Method, Task};
use thimble_core::{Budget, Ending};

use super::{Act, World, bits};
use crate::routes::{Choices, least_wide_costs};

/// Enough for every state of every problem here.
const AMPLE_BYTES: usize = 1 << 20;

/// Up to this, no sum of costs here comes near the end of a [`Cost`].
const MODEST_COST: Cost = 1 << 20;

fn methods() -> Vec<Method> {
    let informed = Heuristic::ALL.iter().flat_map(|&guide| [Method::AStar(guide), Method::Greedy(guide)]);
    informed.chain([Method::Bfs]).collect()
}

fn block(bytes: usize) -> Box<[MaybeUninit<u8>]> {
    Box::new_uninit_slice(bytes)
}

/// What is true of a problem. `None` is infinite.
struct Truth {
    least_cost: Option<u64>,
    fewest_actions: Option<u64>,
    h_max: Option<u64>,
    /// The least cost if nothing is deleted.
    h_plus: Option<u64>,
    has_modest_costs: bool,
}

impl World {
    fn possible_actions(&self) -> impl Iterator<Item = &Act> {
        self.actions.iter().filter(|act| act.cost < Cost::MAX)
    }

    /// The least cost of a plan, with each action as `altered` makes it.
    fn least_with(&self, altered: fn(Act) -> Act) -> Option<u64> {
        let steps = |state: &u32| {
            let acts = self.possible_actions().copied().map(altered);
            acts.filter_map(|act| Some((act.apply(*state)?, act.cost))).collect()
        };
        let costs = least_wide_costs(self.initial, steps).into_iter();
        costs.filter(|(state, _)| state & self.goals == self.goals).map(|(_, cost)| cost).min()
    }

    fn h_max(&self) -> Option<u64> {
        let mut costs: BTreeMap<u32, u64> = bits(self.initial).map(|fluent| (fluent, 0)).collect();
        let highest = |mask: u32, costs: &BTreeMap<u32, u64>| {
            bits(mask).try_fold(0, |highest, fluent| Some(*costs.get(&fluent)?.max(&highest)))
        };
        // Each round settles at least one more fluent.
        for _ in 0..32 {
            for act in self.possible_actions() {
                let Some(before) = highest(act.needs, &costs) else { continue };
                let after = before + u64::from(act.cost);
                for fluent in bits(act.adds) {
                    costs.entry(fluent).and_modify(|cost| *cost = after.min(*cost)).or_insert(after);
                }
            }
        }
        highest(self.goals, &costs)
    }

    fn truth(&self) -> Truth {
        Truth {
            least_cost: self.least_with(|act| act),
            fewest_actions: self.least_with(|act| Act { cost: 1, ..act }),
            h_max: self.h_max(),
            h_plus: self.least_with(|act| Act { deletes: 0, ..act }),
            has_modest_costs: self.possible_actions().all(|act| act.cost <= MODEST_COST),
        }
    }

    /// Holds a search that has stopped, for whatever reason, against the truth. Returns its plan.
    fn judge(&self, search: &Forward, method: Method, truth: &Truth) -> Vec<u32> {
        let outcome = search.outcome();
        let mut plan = Vec::new();
        search.plan_into(&mut plan).unwrap();
        assert!(
            u64::from(outcome.lower_bound) <= truth.least_cost.unwrap_or(u64::MAX),
            "{method:?} on {self:?}"
        );
        assert_eq!(outcome.cost.is_some(), outcome.ending == Ending::Solved);
        assert!(outcome.ending != Ending::NoSolution || truth.least_cost.is_none());
        assert!(!(outcome.has_overflowed && truth.has_modest_costs));
        let Some(cost) = outcome.cost.map(u64::from) else { return plan };

        let acts = plan.iter().map(|&action| self.actions[action as usize]);
        let last = acts.clone().fold(self.initial, |state, act| act.apply(state).unwrap());
        assert_eq!(last & self.goals, self.goals);
        assert!(acts.clone().all(|act| act.cost < Cost::MAX));
        assert_eq!(acts.map(|act| u64::from(act.cost)).sum::<u64>(), cost);
        match method {
            Method::AStar(heuristic) if heuristic.is_admissible() => {
                assert_eq!(Some(cost), truth.least_cost);
                assert_eq!(Some(outcome.lower_bound), outcome.cost);
            }
            Method::Bfs if !outcome.has_overflowed => {
                assert_eq!(Some(plan.len() as u64), truth.fewest_actions);
            }
            _ => {}
        }
        plan
    }

    /// Runs `method` to its end, `nodes` at a time.
    fn search(&self, method: Method, bytes: usize, nodes: u64, truth: &Truth) -> Option<(Outcome, Vec<u32>)> {
        let mut block = block(bytes);
        let mut search = match Forward::new(self, method, &mut block) {
            Err(Error::OutOfStorage) => return None,
            search => search.unwrap(),
        };
        check_estimate(search.estimate(), method, truth);
        loop {
            let outcome = search.run(&mut Budget::nodes(nodes));
            let plan = self.judge(&search, method, truth);
            if outcome.ending != Ending::OutOfBudget {
                assert_eq!(search.run(&mut Budget::unlimited()), outcome, "an ended search stays ended");
                return Some((outcome, plan));
            }
        }
    }

    /// Holds every method against the truth: in ample memory, node by node, and in each of `sizes` bytes.
    pub fn check_forward(&self, sizes: impl Iterator<Item = usize> + Clone) {
        let truth = self.truth();
        for method in methods() {
            let whole = self.search(method, AMPLE_BYTES, u64::MAX, &truth).unwrap();
            assert!(whole.0.ending != Ending::OutOfStorage || whole.0.has_overflowed, "{method:?}");
            if let Method::AStar(heuristic) = method
                && heuristic.is_admissible()
                && truth.least_cost.is_some_and(|cost| cost < u64::from(Cost::MAX - 1))
            {
                assert_eq!(whole.0.ending, Ending::Solved, "{method:?}");
            }
            assert_eq!(self.search(method, AMPLE_BYTES, 1, &truth), Some(whole), "{method:?}");
            for bytes in sizes.clone() {
                self.search(method, bytes, u64::MAX, &truth);
            }
        }
    }
}

fn check_estimate(estimate: Cost, method: Method, truth: &Truth) {
    let (Method::AStar(heuristic) | Method::Greedy(heuristic)) = method else { return };
    if heuristic == Heuristic::Blind {
        return assert_eq!(estimate, 0);
    }
    assert_eq!(estimate == Cost::MAX, truth.h_max.is_none(), "{method:?}");
    let (Some(h_max), Some(h_plus), Method::AStar(_)) = (truth.h_max, truth.h_plus, method) else { return };
    let allowed = match heuristic {
        Heuristic::HMax if truth.has_modest_costs => h_max..=h_max,
        Heuristic::LmCut if truth.has_modest_costs => h_max..=h_plus,
        Heuristic::Ff if truth.has_modest_costs => h_plus..=u64::MAX,
        Heuristic::Ff => 0..=u64::MAX,
        _ => 0..=h_plus,
    };
    assert!(allowed.contains(&estimate.into()), "{heuristic} gives {estimate}, and not {allowed:?}");
}

fn random_world(choices: &mut Choices) -> World {
    let fluents = 2 + choices.below(9);
    let costs: &[Cost] = choices.among(&[
        &[1][..],
        &[0, 1],
        &[0, 1, 2, 3, 5, 8],
        &[1, 2, 3, 4, 5, 6, 7, Cost::MAX],
        &[0, 1, 255, 256, 1000, 65_535, 65_536, MODEST_COST],
        &[0, 1, 1 << 30, 1 << 31, Cost::MAX - 2, Cost::MAX - 1, Cost::MAX],
    ]);
    let mask = |choices: &mut Choices, most: usize| {
        (0..most).fold(0, |mask, _| mask | 1 << choices.below(fluents + 1) >> 1)
    };
    let initial = mask(choices, 2);
    let goals = mask(choices, 5);
    let spread = choices.among(&[1, 1, 23]);
    let act = |choices: &mut Choices| {
        let count = 1 + choices.below(2);
        let needs = mask(choices, count);
        let deletes = mask(choices, 1) | needs & choices.below(256) as u32;
        Act::new(needs, mask(choices, 2), deletes, choices.among(costs))
    };
    let actions = (0..choices.below(25)).map(|_| act(choices)).collect();
    World { initial, goals, actions, spread }
}

/// A problem of up to 10 fluents and 24 actions.
pub fn check(bytes: &[u8]) {
    let choices = &mut Choices(bytes);
    let sizes = [choices.below(256) * 11, choices.below(256) * 37];
    random_world(choices).check_forward(sizes.into_iter());
}

/// Six dials of three places each, which must all be turned. Most turns need another dial in some place.
/// Its plans are longer than those of a random problem, so small blocks fill up in mid-search.
pub fn dials(bytes: &[u8]) -> World {
    let choices = &mut Choices(bytes);
    let place = |dial: usize, place: usize| 1 << (3 * (dial % 6) + place % 3);
    let mut actions = Vec::new();
    for turn in 0..36 {
        let dial = turn % 6;
        let from = turn / 6 % 3;
        let to = from + 1 + choices.below(2);
        let other = place(dial + 1 + choices.below(5), choices.below(3));
        let needs = place(dial, from) | if choices.one_in(4) { 0 } else { other };
        actions.push(Act::new(needs, place(dial, to), place(dial, from), choices.below(6) as Cost));
    }
    let all_at = |at: usize| (0..6).map(|dial| place(dial, at)).sum();
    World::new(all_at(0), all_at(2), actions)
}

/// Lists that repeat fluents, or name some that the problem lacks. The first change nothing, and the
/// second are refused.
pub fn check_untidy(bytes: &[u8]) {
    let choices = &mut Choices(bytes);
    let fluents = choices.among(&[6, 6, 6, 5, 0]);
    let mut list = |most: usize| -> Vec<u32> {
        let fluent = |choices: &mut Choices| match choices.below(256) {
            255 => choices.among(&[6, 64, 1 << 31, u32::MAX]),
            number => number as u32 % 6,
        };
        (0..choices.below(most + 1)).map(|_| fluent(choices)).collect()
    };
    let initial = list(6);
    let goals = list(6);
    let lists: Vec<[Vec<u32>; 3]> = (0..8).map(|_| [list(3), list(4), list(3)]).collect();
    let actions: Vec<_> =
        lists.iter().map(|[needs, adds, deletes]| Action::new(needs, adds, deletes, 1)).collect();
    let task = Task::new(fluents, &initial, &goals, &actions);
    let named = || lists.iter().flatten().chain([&initial, &goals]).flatten();

    let mut block = block(AMPLE_BYTES);
    if named().any(|&fluent| fluent >= fluents) {
        let error = Forward::new(&task, choices.among(&methods()), &mut block).unwrap_err();
        let Error::UnknownFluent(unknown) = error else { panic!("{error}") };
        return assert!(unknown >= fluents && named().any(|&fluent| fluent == unknown));
    }
    let mask = |list: &[u32]| list.iter().fold(0, |mask, fluent| mask | 1 << fluent);
    let acts = lists.iter().map(|[needs, adds, deletes]| Act::new(mask(needs), mask(adds), mask(deletes), 1));
    let tidy = World::new(mask(&initial), mask(&goals), acts.collect());
    let truth = tidy.truth();
    for method in methods() {
        let mut search = Forward::new(&task, method, &mut block).unwrap();
        check_estimate(search.estimate(), method, &truth);
        assert_eq!(search.run(&mut Budget::unlimited()).cost.is_some(), truth.least_cost.is_some());
        tidy.judge(&search, method, &truth);
    }
}
