//! Action elimination (Nakhost and Müller, 2010), which shortens the plan of a greedy search.

use alloc::vec;
use alloc::vec::Vec;

use super::rules::Rules;
use crate::Budget;

/// A state as a plan is replayed.
#[derive(Clone)]
struct Replay {
    state: Vec<u64>,
    facts: Vec<u64>,
}

impl Replay {
    fn new(rules: &Rules) -> Self {
        let mut facts = vec![0; rules.facts.words()];
        rules.derive(rules.initial, &mut facts);
        Self { state: rules.initial.to_vec(), facts }
    }

    /// Applies `action` if it is applicable, and says whether it was.
    fn step(&mut self, rules: &Rules, action: u32) -> bool {
        let is_applicable = rules.is_applicable(action, &self.facts);
        if is_applicable {
            rules.apply(action, &self.facts, &mut self.state);
            rules.derive(&self.state, &mut self.facts);
        }
        is_applicable
    }
}

/// Tries `plan` without each action in turn, and without the later ones that then fail. Where the rest
/// still reaches the goals, they stay out. It spends no nodes, but stops if `budget` has ended.
#[cfg_attr(feature = "std", inline(never))]
pub fn shorten(rules: &Rules, plan: &mut Vec<u32>, budget: &mut Budget) {
    let mut before = Replay::new(rules);
    let mut next = 0;
    while let Some((&action, later)) = plan[next..].split_first()
        && !budget.has_ended()
    {
        let mut trial = before.clone();
        let rest: Vec<u32> = later.iter().copied().filter(|&action| trial.step(rules, action)).collect();
        if rules.is_goal(&trial.facts) {
            plan.truncate(next);
            plan.extend(rest);
        } else {
            before.step(rules, action);
            next += 1;
        }
    }
}
