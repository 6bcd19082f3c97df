//! Grounding: from actions with parameters to the actions and fluents that a search can use.
//!
//! 1. [`normalize`] moves negations inwards and flattens effects.
//! 2. [`explore`] finds the facts and actions that are reachable if nothing is ever deleted, by joining
//!    the atoms of [`rules`].
//! 3. [`instantiate`] writes those actions out.
//! 4. [`reachable`], [`pairs`] and [`relevant`] find what the task can do without, and [`rewrite`] drops it.

mod builder;
mod explore;
mod facts;
mod formula;
mod instantiate;
mod join;
#[doc(hidden)]
pub mod listing;
mod lists;
mod meter;
mod names;
mod normalize;
mod order;
mod pairs;
mod query;
mod reachable;
mod relevant;
mod rewrite;
mod rules;
mod scene;
mod task;

use alloc::string::String;
use core::fmt;

use self::meter::{Meter, Result};
use self::names::Names;
use self::rewrite::{Cuts, rewrite};
use self::task::{ALWAYS, Task};
use super::Pddl;
use crate::Budget;
use crate::plan::adl::{Adl, Literal, Part};
use crate::plan::{Cost, Fluent};

/// The most ground actions that a task may have.
pub(crate) const MAX_ACTIONS: u32 = 2_000_000;

/// Why a task could not be grounded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GroundError {
    /// It has more than [`MAX_ACTIONS`].
    TooManyActions,
    /// The cost of this reachable action does not fit a [`Cost`].
    TooCostly(String),
    OutOfMemory,
    OutOfBudget,
}

impl fmt::Display for GroundError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyActions => write!(f, "the task has more than {MAX_ACTIONS} ground actions"),
            Self::TooCostly(action) => {
                write!(
                    f,
                    "{action} costs too much: without its decimal point, a cost must be below {}",
                    Cost::MAX
                )
            }
            Self::OutOfMemory => f.write_str("the memory ran out while the task was grounded"),
            Self::OutOfBudget => f.write_str("the search was stopped while the task was grounded"),
        }
    }
}

/// A ground task. Its fluents and actions are in the order of the declarations in the files.
///
/// If the goal cannot be reached, it is one last fluent that nothing adds.
#[derive(Debug)]
pub(crate) struct Ground {
    task: Task,
    names: Names,
    /// A fact that the goal needs, and that would never hold even if nothing were deleted.
    #[cfg_attr(not(feature = "std"), allow(dead_code))]
    pub unreachable_goal: Option<String>,
    max_bytes: usize,
}

impl Ground {
    /// Grounds `pddl` within `max_bytes`. It polls `budget`, but spends none of its nodes.
    pub fn new(pddl: &Pddl, max_bytes: usize, budget: &mut Budget) -> Result<Self> {
        let mut must_stop = || budget.has_ended();
        let meter = &mut Meter::new(max_bytes, &mut must_stop);
        let lifted = normalize::normalize(pddl, meter)?;
        let mut scene = explore::explore(pddl, &lifted, meter)?;
        let unreached_goal = scene.lacking(&lifted.goal);
        let (task, rows) = instantiate::instantiate(&lifted, scene, meter)?;
        // The cuts below count only the task's own memory.
        drop(lifted);
        let names = Names::new(pddl, rows);
        let unreachable_goal = unreached_goal.map(|row| names.of_row(&row));
        let mut ground = Self { task, names, unreachable_goal, max_bytes };
        ground.cut_unreachable(meter)?;
        match ground.task.actions.iter().find(|action| action.cost == Cost::MAX) {
            Some(action) => Err(GroundError::TooCostly(ground.names.of(action.fact))),
            None => Ok(ground),
        }
    }

    /// The task without what cannot matter to the goal, and without actions that repeat others or that
    /// need a mutex pair. Its plans are plans of the whole task, and the cheapest cost the same.
    #[must_use]
    pub fn without_irrelevant(mut self, budget: &mut Budget) -> Self {
        let mut must_stop = || budget.has_ended();
        let meter = &mut Meter::new(self.max_bytes, &mut must_stop);
        // Each cut leaves a task with the same answer, so those that pass a limit are skipped.
        _ = self.reduce(meter);
        self
    }

    fn reduce(&mut self, meter: &mut Meter) -> Result<()> {
        for find in [pairs::cut_impossible, relevant::cut_irrelevant] {
            if self.cut(find, meter) == Ok(true) {
                self.cut_unreachable(meter)?;
            }
        }
        self.cut(relevant::cut_duplicates, meter).map(drop)
    }

    #[inline(never)]
    fn cut_unreachable(&mut self, meter: &mut Meter) -> Result<()> {
        while self.cut(reachable::cut_unreachable, meter)? {}
        // A condition that turned out false may have left derived fluents that nothing needs.
        let mut derived = 0;
        while derived != self.derived_fluents() {
            derived = self.derived_fluents();
            meter.keep_only(self.bytes());
            let keeps_fluent = meter.filled(true, self.task.fluents.len())?;
            let keeps_action = meter.filled(true, self.task.actions.len())?;
            self.task = rewrite(&self.task, &Cuts { keeps_fluent, keeps_action }, meter)?;
        }
        Ok(())
    }

    /// Makes the cuts that `find` finds, and returns whether there were any.
    #[inline(never)]
    fn cut(&mut self, find: fn(&Task, &mut Meter) -> Result<Cuts>, meter: &mut Meter) -> Result<bool> {
        meter.keep_only(self.bytes());
        let cuts = find(&self.task, meter)?;
        if cuts.keeps_all() {
            return Ok(false);
        }
        meter.keep_only(self.bytes() + cuts.keeps_fluent.len() + cuts.keeps_action.len());
        self.task = rewrite(&self.task, &cuts, meter)?;
        Ok(true)
    }

    /// Such as `(pick a b)`.
    pub fn action_name(&self, action: u32) -> String {
        self.names.of(self.task.actions[action as usize].fact)
    }

    /// Such as `(on a b)`, for a fluent that is not derived.
    pub fn fluent_name(&self, fluent: Fluent) -> String {
        match self.task.fluents.get(fluent as usize) {
            Some(atom) => self.names.of(atom.fact),
            None => "(unreachable-goal)".into(),
        }
    }

    /// Whether grounding has shown that there is no plan.
    pub fn is_unsolvable(&self) -> bool {
        self.task.goal.is_none()
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.task.bytes() + self.names.bytes()
    }

    fn visit_conjunction(&self, conjunction: task::Conjunction, visit: &mut dyn FnMut(Literal)) {
        for &literal in &self.task.conjunctions[conjunction] {
            visit(match self.task.disjunction(literal.fluent()) {
                Some(disjunction) => Literal::positive(self.fluents() + disjunction),
                None => literal,
            });
        }
    }
}

impl Adl for Ground {
    fn fluents(&self) -> u32 {
        self.task.fluents.len() as u32 + u32::from(self.is_unsolvable())
    }

    fn derived_fluents(&self) -> u32 {
        self.task.disjunctions.count()
    }

    fn axioms(&self) -> u32 {
        self.task.disjunctions.items().len() as u32
    }

    fn actions(&self) -> u32 {
        self.task.actions.len() as u32
    }

    fn initial(&self, visit: &mut dyn FnMut(Fluent)) {
        let fluents = self.task.fluents.iter().zip(0..);
        fluents.filter(|(atom, _)| atom.is_initial).for_each(|(_, fluent)| visit(fluent));
    }

    fn goals(&self, visit: &mut dyn FnMut(Literal)) {
        match self.task.goal {
            Some(goal) => self.visit_conjunction(goal, visit),
            None => visit(Literal::positive(self.fluents() - 1)),
        }
    }

    fn describe_axiom(&self, axiom: u32, visit: &mut dyn FnMut(Literal)) -> Fluent {
        self.visit_conjunction(self.task.disjunctions.items()[axiom as usize], visit);
        self.fluents() + self.task.disjunctions.owner(axiom)
    }

    fn describe(&self, action: u32, visit: &mut dyn FnMut(Part)) -> Cost {
        let Some(&task::Action { precondition, cost, .. }) = self.task.actions.get(action as usize) else {
            return Cost::MAX;
        };
        self.visit_conjunction(precondition, &mut |literal| visit(Part::Needs(literal)));
        let mut condition = ALWAYS;
        for effect in &self.task.effects[action] {
            if effect.condition != condition {
                condition = effect.condition;
                visit(Part::When);
                self.visit_conjunction(condition, &mut |literal| visit(Part::Needs(literal)));
            }
            let fluent = effect.literal.fluent();
            visit(if effect.literal.is_positive() { Part::Adds(fluent) } else { Part::Deletes(fluent) });
        }
        cost
    }
}
