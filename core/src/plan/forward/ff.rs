//! The FF heuristic (Hoffmann and Nebel, 2001): the cost of a plan for the relaxation, in which each fact
//! is reached in the way that h-add finds cheapest.

use super::exploration::{Exploration, UNREACHED, finite_sum};
use super::marks::Marks;
use super::rules::Rules;
use super::tables::NONE;
use crate::Arena;
use crate::plan::Cost;
use crate::store::Full;

#[derive(Debug)]
pub struct Ff<'a> {
    exploration: Exploration<'a>,
    /// The facts that the relaxed plan needs.
    subgoals: Marks<'a>,
    /// The actions of the relaxed plan.
    plan: Marks<'a>,
    /// Those of them that can begin it.
    preferred: Marks<'a>,
}

impl<'a> Ff<'a> {
    pub fn new(rules: &Rules<'a>, arena: &mut Arena<'a>) -> Result<Self, Full> {
        Ok(Self {
            exploration: Exploration::new(rules, arena)?,
            subgoals: Marks::new(rules.facts.len, arena)?,
            plan: Marks::new(rules.actions(), arena)?,
            preferred: Marks::new(rules.actions(), arena)?,
        })
    }

    /// From now on it estimates the steps to the goal, and not their cost. That guides a greedy search
    /// better, above all past actions that cost nothing.
    pub fn count_steps(&mut self, rules: &Rules) {
        (0..rules.actions()).for_each(|action| self.exploration.action_costs.set(action, 1));
    }

    #[cfg_attr(feature = "std", inline(never))]
    pub fn evaluate(&mut self, facts: &[u64]) -> Cost {
        self.exploration.begin(facts);
        self.exploration.explore_by_sum();
        if self.exploration.goal_cost() == UNREACHED {
            return UNREACHED;
        }
        self.extract_plan();
        let costs = self.plan.members().iter().map(|&action| self.exploration.action_costs.get(action));
        costs.fold(0, finite_sum)
    }

    /// Whether `action` can begin the relaxed plan of the state that was last evaluated.
    #[inline]
    pub fn prefers(&self, action: u32) -> bool {
        self.preferred.contains(action)
    }

    fn extract_plan(&mut self) {
        let Exploration { relaxation, achievers, .. } = &self.exploration;
        self.plan.clear();
        self.preferred.clear();
        self.subgoals.clear();
        self.subgoals.insert(relaxation.goal);
        let mut next = 0;
        while let Some(&subgoal) = self.subgoals.members().get(next) {
            next += 1;
            let operator = achievers.get(subgoal);
            if operator == NONE {
                continue;
            }
            let action = relaxation.actions.get(operator);
            let mut can_begin = true;
            for &need in relaxation.needs.of(operator).iter().filter(|&&need| achievers.get(need) != NONE) {
                self.subgoals.insert(need);
                can_begin = false;
            }
            self.plan.insert(action);
            if can_begin {
                self.preferred.insert(action);
            }
        }
    }
}
