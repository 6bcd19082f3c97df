//! Dijkstra's algorithm on the relaxation, which all heuristics share. An operator is applied once all
//! that it needs is reached.

use super::fact_queue::FactQueue;
use super::facts::Fact;
use super::relaxation::{Operator, Relaxation};
use super::rules::Rules;
use super::tables::{NONE, Table};
use crate::Arena;
use crate::plan::{Cost, bits};
use crate::store::Full;

/// The cost of a fact that is not reached, and the estimate of a dead end.
pub const UNREACHED: Cost = Cost::MAX;

/// A sum that stays below [`UNREACHED`], so that an overflow makes no dead end.
#[inline(always)]
pub fn finite_sum(first: Cost, second: Cost) -> Cost {
    first.saturating_add(second).min(UNREACHED - 1)
}

#[derive(Debug)]
pub struct Exploration<'a> {
    pub relaxation: Relaxation<'a>,
    /// By action, with one more for the axioms.
    pub action_costs: Table<'a>,
    pub fact_costs: Table<'a>,
    /// By fact: the operator that gave it its cost, or `NONE` for a fact of the state.
    pub achievers: Table<'a>,
    /// By operator: its costliest precondition, once it is applied.
    pub supporters: Table<'a>,
    /// By operator: its preconditions that are not yet reached.
    unmet: Table<'a>,
    unmet_at_first: Table<'a>,
    queue: FactQueue<'a>,
}

impl<'a> Exploration<'a> {
    pub fn new(rules: &Rules<'a>, arena: &mut Arena<'a>) -> Result<Self, Full> {
        let relaxation = Relaxation::new(rules, arena)?;
        let facts = relaxation.facts;
        let operators = relaxation.operators();
        let mut action_costs = Table::new(rules.actions() + 1, 0, arena)?;
        action_costs.copy_from(&rules.costs);
        let mut unmet_at_first = Table::new(operators, 0, arena)?;
        for operator in 0..operators {
            unmet_at_first.set(operator, relaxation.needs.of(operator).len().max(1) as u32);
        }
        Ok(Self {
            relaxation,
            action_costs,
            fact_costs: Table::new(facts, UNREACHED, arena)?,
            achievers: Table::new(facts, NONE, arena)?,
            supporters: Table::new(operators, NONE, arena)?,
            unmet: Table::new(operators, 0, arena)?,
            unmet_at_first,
            queue: FactQueue::new(facts, arena)?,
        })
    }

    /// Begins anew, with only `facts` reached.
    pub fn begin(&mut self, facts: &[u64]) {
        self.queue.clear();
        self.fact_costs.fill(UNREACHED);
        self.unmet.copy_from(&self.unmet_at_first);
        for fact in bits::members(facts) {
            self.reach(fact as Fact, 0, NONE);
        }
    }

    #[inline]
    pub fn goal_cost(&self) -> Cost {
        self.fact_costs.get(self.relaxation.goal)
    }

    #[inline(always)]
    pub fn is_applied(&self, operator: Operator) -> bool {
        self.unmet.get(operator) == 0
    }

    #[inline(always)]
    pub fn cost_of(&self, operator: Operator) -> Cost {
        self.action_costs.get(self.relaxation.actions.get(operator))
    }

    /// Goes on by h-max: preconditions cost as much as the costliest of them. It returns the cost of the
    /// first fact at which `must_pause`, given that cost and the goal's so far.
    #[inline(always)]
    pub fn explore_by_max(&mut self, must_pause: impl Fn(Cost, Cost) -> bool) -> Option<Cost> {
        while let Some(fact) = self.queue.pop(&self.fact_costs) {
            let cost = self.fact_costs.get(fact);
            for &operator in self.relaxation.needed_by.of(fact) {
                if self.unmet.reduce(operator, 1) == 0 {
                    self.supporters.set(operator, fact);
                    self.apply(operator, cost);
                }
            }
            if must_pause(cost, self.goal_cost()) {
                return Some(cost);
            }
        }
        None
    }

    /// Goes on by h-add until the goal is reached: preconditions cost their sum.
    pub fn explore_by_sum(&mut self) {
        while self.goal_cost() == UNREACHED
            && let Some(fact) = self.queue.pop(&self.fact_costs)
        {
            for &operator in self.relaxation.needed_by.of(fact) {
                if self.unmet.reduce(operator, 1) == 0 {
                    let costs =
                        self.relaxation.needs.of(operator).iter().map(|&need| self.fact_costs.get(need));
                    self.apply(operator, costs.fold(0, finite_sum));
                }
            }
        }
    }

    /// Brings a finished h-max exploration up to date, now that `operators` have become cheaper.
    #[inline(always)]
    pub fn update_max(&mut self, operators: impl Iterator<Item = Operator>) {
        self.queue.clear();
        for operator in operators {
            if self.is_applied(operator) {
                self.apply_again(operator);
            }
        }
        while let Some(fact) = self.queue.pop(&self.fact_costs) {
            for &operator in self.relaxation.needed_by.of(fact) {
                if self.supporters.get(operator) == fact && self.is_applied(operator) {
                    self.apply_again(operator);
                }
            }
        }
    }

    /// Finds the supporter of `operator` anew, and applies it at that cost.
    #[inline(always)]
    fn apply_again(&mut self, operator: Operator) {
        let mut supporter = self.supporters.get(operator);
        let mut highest = self.fact_costs.get(supporter);
        for &need in self.relaxation.needs.of(operator) {
            let cost = self.fact_costs.get(need);
            if cost > highest {
                supporter = need;
                highest = cost;
            }
        }
        self.supporters.set(operator, supporter);
        self.apply(operator, highest);
    }

    #[inline(always)]
    fn apply(&mut self, operator: Operator, cost_of_needs: Cost) {
        let cost = finite_sum(cost_of_needs, self.cost_of(operator));
        for &fact in self.relaxation.reaches.of(operator) {
            self.reach(fact, cost, operator);
        }
    }

    #[inline(always)]
    fn reach(&mut self, fact: Fact, cost: Cost, achiever: Operator) {
        if cost < self.fact_costs.get(fact) {
            self.fact_costs.set(fact, cost);
            self.achievers.set(fact, achiever);
            self.queue.push(fact, cost);
        }
    }
}
