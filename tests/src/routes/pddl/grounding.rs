//! The ground task against the task as it is written.

use std::collections::{BTreeMap, BTreeSet};

use thimble_core::Budget;
use thimble_core::problems::pddl::listing::{Conjunction, Listing};

use super::task::{State, Step, written};
use super::{Case, Space};

/// A listing, run on the model's states.
struct Ground<'a> {
    case: &'a Case,
    listing: Listing,
    /// For each fluent, its bit of a state. The fluent of an unreachable goal has none.
    bits: Vec<State>,
}

impl<'a> Ground<'a> {
    fn new(case: &'a Case, listing: Listing) -> Self {
        let facts = case.task.facts().into_iter();
        let mut by_name: BTreeMap<_, _> =
            facts.map(|(predicate, objects, bit)| (written('p', predicate, &objects), bit)).collect();
        by_name.insert("(unreachable-goal)".into(), 0);
        let bits = listing.fluents.iter().map(|name| by_name.remove(name).unwrap()).collect();
        let ground = Self { case, listing, bits };
        assert_eq!(ground.mask(&ground.listing.initial), case.task.initial & ground.fluents());
        ground
    }

    fn fluents(&self) -> State {
        self.bits.iter().sum()
    }

    fn mask(&self, fluents: &[u32]) -> State {
        fluents.iter().fold(0, |mask, &fluent| mask | self.bits[fluent as usize])
    }

    /// The axioms are in order, no derived fluent is negated, and each is needed.
    fn check_axioms(&self) {
        let Listing { axioms, actions, goal, derived_fluents, .. } = &self.listing;
        let first = self.bits.len() as u32;
        let conditions = actions.iter().flat_map(|action| &action.effects).map(|effect| &effect.condition);
        let literals = conditions.chain([goal]).chain(axioms.iter().map(|(_, body)| body)).flatten();
        let derived: BTreeSet<_> = literals.copied().filter(|&(fluent, _)| fluent >= first).collect();
        assert!(derived.into_iter().eq((first..first + derived_fluents).map(|fluent| (fluent, true))));
        assert!(axioms.is_sorted_by_key(|(head, _)| head));
        assert!(axioms.iter().all(|(head, body)| body.iter().all(|(fluent, _)| fluent < head)));
    }

    /// Whether `conjunction` is met, where `is_met` says so for the literals of the state.
    fn meets(&self, conjunction: &Conjunction, is_met: &dyn Fn(State, bool) -> bool) -> bool {
        conjunction.iter().all(|&(fluent, holds)| match self.bits.get(fluent as usize) {
            Some(&bit) => is_met(bit, holds),
            None => {
                self.listing.axioms.iter().any(|(head, body)| *head == fluent && self.meets(body, is_met))
            }
        })
    }

    fn holds(&self, conjunction: &Conjunction, state: State) -> bool {
        self.meets(conjunction, &|bit, holds| (state & bit != 0) == holds)
    }

    fn steps(&self, state: State) -> Vec<Step> {
        let mut steps = Vec::new();
        for action in
            self.listing.actions.iter().filter(|action| self.holds(&action.effects[0].condition, state))
        {
            let fired = action.effects.iter().filter(|effect| self.holds(&effect.condition, state));
            let adds = fired.clone().fold(0, |adds, effect| adds | self.mask(&effect.adds));
            let deletes = fired.fold(0, |deletes, effect| deletes | self.mask(&effect.deletes));
            let cost = self.case.tenths(action.cost.into()) as u32;
            steps.push(Step { name: action.name.clone(), cost, after: state & !deletes | adds });
        }
        steps
    }

    /// If no literal is ever lost, every effect happens, and every fluent takes both values.
    fn check_all_is_reachable(&self) {
        let effects = || {
            self.listing
                .actions
                .iter()
                .flat_map(|action| action.effects.iter().map(move |effect| (action, effect)))
        };
        let initial = self.case.task.initial;
        let mut can_be = [!initial, initial];
        loop {
            let before = can_be;
            let is_met = |bit, holds| before[usize::from(holds)] & bit != 0;
            let mut missed = 0;
            for (action, effect) in effects() {
                if self.meets(&action.effects[0].condition, &is_met) && self.meets(&effect.condition, &is_met)
                {
                    can_be[0] |= self.mask(&effect.deletes);
                    can_be[1] |= self.mask(&effect.adds);
                } else {
                    missed += 1;
                }
            }
            if can_be == before {
                assert_eq!(missed, 0);
                assert_eq!(can_be[0] & can_be[1], self.fluents());
                return assert_eq!(self.meets(&self.listing.goal, &is_met), !self.bits.contains(&0));
            }
        }
    }
}

fn listing(case: &Case, is_whole: bool, max_bytes: usize) -> Result<Listing, String> {
    let mut budget = Budget::nodes(1);
    let listing = Listing::new(&case.pddl, is_whole, max_bytes, &mut budget);
    assert_eq!(budget.remaining(), 1);
    listing
}

/// In each state the same actions lead to the same states, but for some that change nothing.
fn check_whole(case: &Case, ground: &Ground) {
    for (&state, steps) in &case.space.steps {
        let mut expected = steps.clone();
        let found = ground.steps(state);
        expected.retain(|step| step.after != state || found.contains(step));
        assert_eq!(found, expected);
        assert_eq!(ground.holds(&ground.listing.goal, state), case.task.is_goal(state));
    }
}

/// Each plan of `ground` is a plan of the task, and the cheapest costs the same.
fn check_reduced(case: &Case, ground: &Ground) {
    let space = Space::explore(case.task.initial, &|state| {
        let real = case.space.steps.get(&state).cloned().unwrap_or_else(|| case.task.steps(state));
        let real_step = |step: Step| {
            let real = real.iter().find(|real| real.name == step.name).unwrap();
            assert_eq!(step.cost, real.cost);
            assert_eq!(step.after & ground.fluents(), real.after & ground.fluents());
            real.clone()
        };
        ground.steps(state).into_iter().map(real_step).collect()
    });
    let is_goal = |state| ground.holds(&ground.listing.goal, state);
    assert!(space.steps.keys().all(|&state| is_goal(state) == case.task.is_goal(state)));
    if case.space.is_whole {
        assert_eq!(space.least(&is_goal, |step| step.cost), case.least_cost());
    }
}

pub(super) fn check(case: &Case, scant_bytes: usize) {
    let whole = Ground::new(case, listing(case, true, usize::MAX).unwrap());
    check_whole(case, &whole);
    whole.check_axioms();
    whole.check_all_is_reachable();

    let reduced = Ground::new(case, listing(case, false, usize::MAX).unwrap());
    check_reduced(case, &reduced);
    reduced.check_axioms();
    reduced.check_all_is_reachable();

    match listing(case, true, scant_bytes) {
        Ok(listing) => assert_eq!(listing, whole.listing),
        Err(error) => assert!(error.contains("memory"), "{error}"),
    }
    if let Some(listing) = listing(case, false, scant_bytes).ok().filter(|scant| *scant != reduced.listing) {
        check_reduced(case, &Ground::new(case, listing));
    }
}
