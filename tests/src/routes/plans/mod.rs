//! STRIPS on plain masks: forward search, and a planning graph from the definitions.

pub mod forward;

use std::collections::{BTreeMap, BTreeSet};

use thimble_core::plan::{Aim, Fluent, Member, Mutex, Planner, Role, Storage, Strips};
use thimble_core::store::Store;
use thimble_core::{Budget, Ending};

use super::{Choices, least_costs};

/// An action, with a bit for each fluent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    needs: u32,
    adds: u32,
    deletes: u32,
    cost: u32,
}

impl Act {
    /// What it both adds and deletes, it adds.
    pub fn new(needs: u32, adds: u32, deletes: u32, cost: u32) -> Self {
        Self { needs, adds, deletes, cost }
    }

    fn apply(&self, state: u32) -> Option<u32> {
        (state & self.needs == self.needs).then_some(state & !self.deletes | self.adds)
    }

    fn clashes_with(&self, other: &Self) -> bool {
        let spoils = |a: &Self, b: &Self| a.deletes & !a.adds & (b.needs | b.adds) != 0;
        spoils(self, other) || spoils(other, self)
    }
}

/// A problem of up to 32 fluents.
#[derive(Debug)]
pub struct World {
    initial: u32,
    goals: u32,
    actions: Vec<Act>,
    /// The planner sees fluent f as number f × `spread`, so that its sets can span many words.
    spread: u32,
}

type Pairs = BTreeMap<[Member; 2], Vec<Mutex>>;

fn bits(mask: u32) -> impl Iterator<Item = u32> + Clone {
    (0..32).filter(move |bit| mask >> bit & 1 != 0)
}

impl Strips for World {
    fn fluents(&self) -> u32 {
        let used = self
            .actions
            .iter()
            .fold(self.initial | self.goals, |used, act| used | act.needs | act.adds | act.deletes);
        (32 - used.leading_zeros()) * self.spread
    }

    fn actions(&self) -> u32 {
        self.actions.len() as u32
    }

    fn initial(&self, visit: &mut dyn FnMut(Fluent)) {
        bits(self.initial).for_each(|bit| visit(bit * self.spread));
    }

    fn goals(&self, visit: &mut dyn FnMut(Fluent)) {
        bits(self.goals).for_each(|bit| visit(bit * self.spread));
    }

    fn describe(&self, action: u32, visit: &mut dyn FnMut(Role, Fluent)) -> u32 {
        let act = self.actions[action as usize];
        for (role, mask) in [(Role::Needs, act.needs), (Role::Adds, act.adds), (Role::Deletes, act.deletes)] {
            bits(mask).for_each(|bit| visit(role, bit * self.spread));
        }
        act.cost
    }
}

impl World {
    /// The problem of getting from `initial` to all of `goals`.
    pub fn new(initial: u32, goals: u32, actions: Vec<Act>) -> Self {
        Self { initial, goals, actions, spread: 1 }
    }

    /// The planner's best plan, step by step, and its cost. It must work in any order of a step.
    pub fn validated<W: Store<u64>, I: Store<u32>>(
        &self,
        planner: &mut Planner<W, I>,
    ) -> (Vec<Vec<u32>>, u32) {
        let mut steps = Vec::<Vec<u32>>::new();
        let mut state = self.initial;
        let mut cost = 0;
        planner.plan(|step, action| {
            steps.resize(steps.len().max(step as usize + 1), Vec::new());
            steps[step as usize].push(action);
        });
        for step in &steps {
            let acts = step.iter().map(|&action| self.actions[action as usize]).collect::<Vec<_>>();
            let before = state;
            for (at, act) in acts.iter().enumerate() {
                assert!(
                    act.apply(before).is_some() && !acts[..at].iter().any(|other| other.clashes_with(act))
                );
                state = act.apply(state).unwrap();
                cost += act.cost;
            }
        }
        assert_eq!(state & self.goals, self.goals);
        (steps, cost)
    }

    fn cheapest_of(&self, costs: &BTreeMap<u32, u32>) -> Option<u32> {
        costs.iter().filter(|&(state, _)| state & self.goals == self.goals).map(|(_, &cost)| cost).min()
    }

    /// Breadth-first: the states that one more level of independent actions reaches.
    fn one_level_on(&self, costs: &BTreeMap<u32, u32>) -> BTreeMap<u32, u32> {
        let mut after = costs.clone();
        for (&state, &cost) in costs {
            let mut sets = vec![Vec::<&Act>::new()];
            for act in self.actions.iter().filter(|act| act.apply(state).is_some()) {
                let fitting = sets.iter().filter(|set| set.iter().all(|other| !other.clashes_with(act)));
                sets.extend(fitting.map(|set| [&set[..], &[act]].concat()).collect::<Vec<_>>());
            }
            for set in sets {
                let (next, total) = set
                    .iter()
                    .fold((state, cost), |(state, cost), act| (act.apply(state).unwrap(), cost + act.cost));
                after.entry(next).and_modify(|least| *least = total.min(*least)).or_insert(total);
            }
        }
        after
    }

    /// The next level of a planning graph: its fluents, their mutexes both ways, and its actions.
    fn next_level(&self, fluents: u32, mutexes: &BTreeSet<(u32, u32)>) -> (u32, BTreeSet<(u32, u32)>, u32) {
        let compete = |a: u32, b: u32| mutexes.iter().any(|(f, g)| a >> f & b >> g & 1 != 0);
        let possible = self
            .actions
            .iter()
            .copied()
            .filter(|act| act.apply(fluents).is_some() && !compete(act.needs, act.needs));
        let acts: Vec<Act> =
            possible.chain(bits(fluents).map(|bit| Act::new(1 << bit, 1 << bit, 0, 0))).collect();
        let mut free = BTreeSet::new();
        for (i, a) in acts.iter().enumerate() {
            let partners = acts
                .iter()
                .enumerate()
                .filter(|&(j, b)| i == j || !(a.clashes_with(b) || compete(a.needs, b.needs)));
            partners
                .for_each(|(_, b)| free.extend(bits(a.adds).flat_map(|f| bits(b.adds).map(move |g| (f, g)))));
        }
        let after = acts.iter().fold(0, |all, act| all | act.adds);
        let pairs = bits(after).flat_map(|f| bits(after).map(move |g| (f, g)));
        (after, pairs.filter(|pair| !free.contains(pair)).collect(), acts.len() as u32 - fluents.count_ones())
    }

    /// The actions that follow a level, and the mutex pairs of those, each with its kinds.
    fn next_actions(&self, fluents: u32, mutexes: &BTreeSet<(u32, u32)>) -> (BTreeSet<Member>, Pairs) {
        let compete = |a: u32, b: u32| mutexes.iter().any(|(f, g)| a >> f & b >> g & 1 != 0);
        let own = (0..).map(Member::Action).zip(self.actions.iter().copied());
        let no_ops =
            bits(fluents).map(|bit| (Member::NoOp(bit * self.spread), Act::new(1 << bit, 1 << bit, 0, 0)));
        let is_possible = |act: &Act| act.apply(fluents).is_some() && !compete(act.needs, act.needs);
        let acts: BTreeMap<Member, Act> = own.chain(no_ops).filter(|(_, act)| is_possible(act)).collect();
        let mut pairs = Pairs::new();
        for (&one, a) in &acts {
            for (&other, b) in acts.range(one..).skip(1) {
                let [a_deletes, b_deletes] = [a, b].map(|act| act.deletes & !act.adds);
                for (kind, holds) in [
                    (Mutex::InconsistentEffects, a_deletes & b.adds | b_deletes & a.adds != 0),
                    (Mutex::Interference, a_deletes & b.needs | b_deletes & a.needs != 0),
                    (Mutex::CompetingNeeds, compete(a.needs, b.needs)),
                ] {
                    if holds {
                        pairs.entry([one, other]).or_default().push(kind);
                    }
                }
            }
        }
        (acts.into_keys().collect(), pairs)
    }

    /// Holds what the planner lists of each level against the definitions.
    fn check_listings(&self) {
        let mut planner = Planner::new(self, Storage::growable()).unwrap();
        let last = planner.run(Aim::Cheapest, &mut Budget::unlimited()).levels + 1;
        let fluent = |bit: u32| Member::Fluent(bit * self.spread);
        let mut fluents = self.initial;
        let mut mutexes = BTreeSet::new();
        let (mut members, mut pairs) = (BTreeSet::new(), Pairs::new());
        for level in 0..=last {
            members.extend(bits(fluents).map(fluent));
            for &(one, other) in mutexes.iter().filter(|(one, other)| one < other) {
                pairs.insert([fluent(one), fluent(other)], vec![Mutex::InconsistentSupport]);
            }
            planner.members(level, |member| assert!(members.remove(&member), "{member:?} at level {level}"));
            planner.mutexes(level, |mut pair, kinds| {
                pair.sort();
                assert_eq!(pairs.remove(&pair).as_deref(), Some(kinds), "{pair:?} at level {level}");
            });
            assert!(members.is_empty() && pairs.is_empty(), "level {level} lacks {members:?} {pairs:?}");
            (members, pairs) = self.next_actions(fluents, &mutexes);
            (fluents, mutexes, _) = self.next_level(fluents, &mutexes);
        }
    }

    /// Holds the graph and the plans of every aim against the naive ones.
    pub fn check(&self) {
        self.check_listings();
        let steps = |state: &u32| {
            self.actions.iter().filter_map(|act| Some((act.apply(*state)?, act.cost))).collect()
        };
        let least = self.cheapest_of(&least_costs(self.initial, steps));
        let fresh = || Planner::new(self, Storage::growable()).unwrap();
        let mut planner = fresh();
        let mut costs = BTreeMap::from([(self.initial, 0)]);
        let mut first = None;
        let mut fluents = self.initial;
        let mut mutexes = BTreeSet::new();
        let mut actions = 0;
        for levels in 0.. {
            let outcome = planner.run(Aim::CheapestWithin(levels), &mut Budget::unlimited());
            let level = planner.level(levels).unwrap();
            assert_eq!(
                (level.fluents, level.mutexes, level.actions),
                (fluents.count_ones(), mutexes.len() as u32 / 2, actions)
            );
            assert_eq!(outcome.cost, self.cheapest_of(&costs), "within {levels} levels");
            assert!(outcome.lower_bound <= least.unwrap_or(u32::MAX));
            if let Some(cost) = outcome.cost {
                let plan = self.validated(&mut planner);
                assert!(plan.0.len() <= levels as usize && plan.1 == cost && level.goals_free);
                first = first.or(Some((levels, cost)));
            }
            if outcome.is_final {
                assert_eq!(outcome.cost, least);
                break;
            }
            costs = self.one_level_on(&costs);
            (fluents, mutexes, actions) = self.next_level(fluents, &mutexes);
        }
        let outcome = fresh().run(Aim::FewestLevels, &mut Budget::unlimited());
        assert_eq!(outcome.cost.map(|cost| (outcome.levels, cost)), first);

        let whole = fresh().run(Aim::Cheapest, &mut Budget::unlimited());
        let mut sliced = fresh();
        assert_eq!(
            (whole.ending, whole.cost),
            (if least.is_some() { Ending::Solved } else { Ending::NoSolution }, least)
        );
        let mut slices = std::iter::repeat_with(|| sliced.run(Aim::Cheapest, &mut Budget::nodes(1)));
        assert_eq!(slices.find(|outcome| outcome.ending != Ending::OutOfBudget), Some(whole));
        assert_eq!(least.map(|_| self.validated(&mut sliced).1), least);
    }
}

/// A problem of up to 8 fluents and 12 actions.
pub fn check(bytes: &[u8]) {
    let mut choices = Choices(bytes);
    let fluents = 1 + choices.below(8);
    let count = choices.below(13);
    let spread = [1, 1, 23][choices.below(3)];
    let mut mask =
        |members: usize| (0..members).fold(0, |mask, _| mask | 1 << choices.below(fluents + 1) >> 1);
    let initial = mask(3);
    let goals = mask(4);
    let mut actions: Vec<Act> = (0..count).map(|_| Act::new(mask(1), mask(2), mask(2), 0)).collect();
    for act in &mut actions {
        act.cost = choices.below(6) as u32;
        act.needs |= act.deletes & choices.below(256) as u32;
    }
    World { initial, goals, actions, spread }.check();
}
