//! The landmark-cut heuristic (Helmert and Domshlak, 2009).
//!
//! It finds sets of actions of which every plan needs one, and shares the actions' costs out among
//! them. It departs from the paper in three ways:
//!
//! - A state inherits each landmark of its parent that the action between them is not in (Pommerening
//!   and Helmert, 2013). Few cuts are then left to find.
//! - A cut is every operator that enters the goal zone, with no search from the state's side.
//! - Of equally costly preconditions, the one that keeps the goal zone small joins it (Lauer and Fickert,
//!   2020). Small cuts leave more of the costs for others.

use super::exploration::{Exploration, UNREACHED, finite_sum};
use super::facts::Fact;
use super::landmarks::{Landmark, Log, Place};
use super::marks::Marks;
use super::relaxation::Operator;
use super::rules::Rules;
use super::tables::{Lists, NONE};
use crate::Arena;
use crate::plan::Cost;
use crate::store::{Full, SliceStore, Store};

/// About how many steps one evaluation may take, since no budget is polled during it. The successors
/// go on with the cuts that it had no time for.
const MAX_STEPS: usize = 1 << 27;

/// The log gets one part in this many of the memory that the tables leave.
const LOG_SHARE: usize = 3;

#[derive(Debug)]
pub struct LmCut<'a> {
    /// Its action costs are what the landmarks in hand have left.
    exploration: Exploration<'a>,
    /// By fact: the operators that reach it.
    reached_by: Lists<'a>,
    /// The facts from which the goal is reached at no cost.
    goal_zone: Marks<'a>,
    /// The actions that enter it.
    cut: Marks<'a>,
    log: Log<'a>,
    /// The landmarks in hand.
    landmarks: SliceStore<'a, Place>,
    /// The sum of their costs.
    total: Cost,
    /// The set in the log that they are, if they are one.
    logged_as: Option<Place>,
    is_log_full: bool,
}

impl<'a> LmCut<'a> {
    pub fn new(rules: &Rules<'a>, arena: &mut Arena<'a>) -> Result<Self, Full> {
        let exploration = Exploration::new(rules, arena)?;
        let reached_by = exploration.relaxation.reaches.inverted(rules.facts.len, arena)?;
        let goal_zone = Marks::new(rules.facts.len, arena)?;
        let cut = Marks::new(rules.actions(), arena)?;
        // Each landmark uses up the cost of an action.
        let landmarks = arena.store(rules.actions() as usize)?;
        let log_len = (arena.room_for::<u32>() / LOG_SHARE).min(NONE as usize / 2);
        let log = Log(arena.store(log_len)?);
        Ok(Self {
            exploration,
            reached_by,
            goal_zone,
            cut,
            log,
            landmarks,
            total: 0,
            logged_as: None,
            is_log_full: false,
        })
    }

    /// Takes the landmarks of `set` in hand, but for those that have the action `done`.
    pub fn inherit(&mut self, rules: &Rules, set: Place, done: Option<u32>) {
        if done.is_none() && self.logged_as == Some(set) {
            return;
        }
        self.logged_as = done.is_none().then_some(set);
        self.exploration.action_costs.copy_from(&rules.costs);
        self.landmarks.keep_first(0);
        self.total = 0;
        for &place in self.log.set(set) {
            let landmark = self.log.landmark(place);
            if done.is_some_and(|action| landmark.actions.contains(&action)) {
                continue;
            }
            for &action in landmark.actions {
                self.exploration.action_costs.reduce(action, landmark.cost);
            }
            self.total = finite_sum(self.total, landmark.cost);
            self.is_log_full |= self.landmarks.try_push(place).is_err();
        }
    }

    /// What the landmarks in hand are still worth after `action`.
    #[inline]
    pub fn total_after(&self, rules: &Rules, action: u32) -> Cost {
        let given = rules.costs.get(action) - self.exploration.action_costs.get(action);
        self.total.saturating_sub(given)
    }

    /// Begins to evaluate the state with `facts`, and returns a bound as soon as it has one.
    pub fn probe(&mut self, facts: &[u64]) -> Cost {
        self.exploration.begin(facts);
        match self.exploration.explore_by_max(|cost, goal_cost| cost > 0 || goal_cost == 0) {
            Some(cost) => finite_sum(self.total, cost),
            None => UNREACHED,
        }
    }

    /// Goes on from a [probe](Self::probe), takes the rest of the landmarks in hand, and returns the
    /// estimate.
    pub fn finish(&mut self, rules: &Rules) -> Cost {
        if self.exploration.goal_cost() == 0 {
            return self.total;
        }
        self.exploration.explore_by_max(|_, _| false);
        if self.exploration.goal_cost() == UNREACHED {
            return UNREACHED;
        }
        // Conditional effects share their action's cost, so the cuts alone may come to less.
        let by_h_max = finite_sum(self.total, self.exploration.goal_cost());
        let mut cuts_left = MAX_STEPS / self.exploration.relaxation.size().max(1);
        while self.exploration.goal_cost() > 0 && cuts_left > 0 {
            self.find_goal_zone();
            self.find_cut();
            self.charge_cut(rules);
            cuts_left -= 1;
        }
        self.total.max(by_h_max)
    }

    /// Keeps the landmarks in hand as a set. If the log is full, it forgets all sets instead.
    pub fn keep(&mut self) -> Result<Place, Full> {
        let set = if self.is_log_full { Err(Full) } else { self.log.add_set(self.landmarks.items()) };
        if set.is_err() {
            self.forget();
        }
        self.logged_as = set.ok();
        set
    }

    /// Empties the log.
    pub fn forget(&mut self) {
        self.log.clear();
        self.is_log_full = false;
    }

    fn find_goal_zone(&mut self) {
        self.goal_zone.clear();
        self.goal_zone.insert(self.exploration.relaxation.goal);
        let mut next = 0;
        while let Some(&fact) = self.goal_zone.members().get(next) {
            for &operator in self.reached_by.of(fact) {
                if self.is_free(operator) && self.enters_goal_zone(operator) {
                    self.goal_zone.insert(self.best_supporter(operator));
                }
            }
            next += 1;
        }
    }

    fn find_cut(&mut self) {
        self.cut.clear();
        for &fact in self.goal_zone.members() {
            for &operator in self.reached_by.of(fact) {
                if self.enters_goal_zone(operator) {
                    self.cut.insert(self.exploration.relaxation.actions.get(operator));
                }
            }
        }
    }

    #[inline(always)]
    fn is_free(&self, operator: Operator) -> bool {
        self.exploration.cost_of(operator) == 0
    }

    /// Whether `operator`, which reaches a fact of the goal zone, can be the first to do so.
    #[inline(always)]
    fn enters_goal_zone(&self, operator: Operator) -> bool {
        let needs = self.exploration.relaxation.needs.of(operator);
        self.exploration.is_applied(operator) && !needs.iter().any(|&need| self.goal_zone.contains(need))
    }

    /// Of the costliest preconditions of `operator`, the one with the fewest free achievers, and then with
    /// the fewest of any cost.
    fn best_supporter(&self, operator: Operator) -> Fact {
        let Exploration { relaxation, fact_costs, supporters, .. } = &self.exploration;
        let supporter = supporters.get(operator);
        let needs = relaxation.needs.of(operator).iter().copied();
        let costliest = needs.filter(|&need| fact_costs.get(need) == fact_costs.get(supporter));
        let best = costliest.min_by_key(|&need| {
            let achievers = self.reached_by.of(need);
            (achievers.iter().filter(|&&achiever| self.is_free(achiever)).count(), achievers.len())
        });
        best.unwrap_or(supporter)
    }

    /// Makes the cut a landmark, with as much of its actions' costs as all of them have left.
    #[inline(always)]
    fn charge_cut(&mut self, rules: &Rules) {
        let actions = self.cut.members();
        let costs = &mut self.exploration.action_costs;
        let cost = actions.iter().map(|&action| costs.get(action)).min().unwrap_or_default();
        for &action in actions {
            costs.reduce(action, cost);
        }
        self.exploration.update_max(actions.iter().flat_map(|&action| rules.effects.of(action)).copied());

        self.total = finite_sum(self.total, cost);
        self.logged_as = None;
        let place = self.log.add_landmark(Landmark { cost, actions });
        self.is_log_full |= place.and_then(|place| self.landmarks.try_push(place)).is_err();
    }
}
