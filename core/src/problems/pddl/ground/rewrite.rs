//! Copies a task without some of its fluents and actions.

use alloc::vec::Vec;

use super::builder::Builder;
use super::meter::{Meter, Result};
use super::task::{ALWAYS, Action, Conjunction, Effect, Task, literal};
use crate::plan::Fluent;

/// What is to be left out of a task.
pub(super) struct Cuts {
    /// For each fluent, whether it stays. One that goes keeps the value that it has at first.
    pub keeps_fluent: Vec<bool>,
    pub keeps_action: Vec<bool>,
}

impl Cuts {
    pub fn keeps_all(&self) -> bool {
        !self.keeps_fluent.contains(&false) && !self.keeps_action.contains(&false)
    }
}

/// What a conjunction has become.
#[derive(Clone, Copy)]
enum Image {
    Unknown,
    False,
    Is(Conjunction),
}

#[inline(never)]
pub(super) fn rewrite(task: &Task, cuts: &Cuts, meter: &mut Meter) -> Result<Task> {
    let mut fluents = Vec::new();
    let mut renamed = meter.filled(None, task.fluents.len())?;
    for (old, &atom) in task.fluents.iter().enumerate().filter(|&(old, _)| cuts.keeps_fluent[old]) {
        renamed[old] = Some(fluents.len() as Fluent);
        meter.push(&mut fluents, atom)?;
    }
    let mut rewriter = Rewriter {
        task,
        renamed,
        conjunctions: meter.filled(Image::Unknown, task.conjunctions.count() as usize)?,
        disjunctions: meter.filled(Image::Unknown, task.disjunctions.count() as usize)?,
        builder: Builder::new(fluents, meter)?,
        meter,
    };
    let goal = match task.goal {
        Some(goal) => rewriter.conjunction(goal)?,
        None => None,
    };
    for (place, &action) in task.actions.iter().enumerate().filter(|&(place, _)| cuts.keeps_action[place]) {
        rewriter.action(action, &task.effects[place as u32])?;
    }
    Ok(rewriter.builder.finish(goal))
}

struct Rewriter<'a, 'm> {
    task: &'a Task,
    /// For each old fluent the new one.
    renamed: Vec<Option<Fluent>>,
    conjunctions: Vec<Image>,
    disjunctions: Vec<Image>,
    builder: Builder,
    meter: &'a mut Meter<'m>,
}

impl Rewriter<'_, '_> {
    fn action(&mut self, action: Action, effects: &[Effect]) -> Result<()> {
        let Some(precondition) = self.conjunction(action.precondition)? else { return Ok(()) };
        for effect in effects {
            if let Some(fluent) = self.renamed[effect.literal.fluent() as usize]
                && let Some(condition) = self.conjunction(effect.condition)?
            {
                let effect = Effect { condition, literal: literal(fluent, effect.literal.is_positive()) };
                self.builder.add_effect(precondition, effect, self.meter)?;
            }
        }
        self.builder.add_action(Action { precondition, ..action }, self.meter)
    }

    /// The new conjunction for `old`, unless it is false.
    #[inline]
    fn conjunction(&mut self, old: Conjunction) -> Result<Option<Conjunction>> {
        match self.conjunctions[old as usize] {
            _ if old == ALWAYS => Ok(Some(ALWAYS)),
            Image::False => Ok(None),
            Image::Is(new) => Ok(Some(new)),
            Image::Unknown => {
                let first = self.builder.literals.len();
                let new =
                    if self.push_literals(old)? { self.builder.conjoin(first, self.meter)? } else { None };
                self.builder.literals.truncate(first);
                self.conjunctions[old as usize] = new.map_or(Image::False, Image::Is);
                Ok(new)
            }
        }
    }

    /// Returns false if `old` is false.
    fn push_literals(&mut self, old: Conjunction) -> Result<bool> {
        let task = self.task;
        self.meter.work(task.conjunctions[old].len())?;
        for &old in &task.conjunctions[old] {
            if let Some(disjunction) = task.disjunction(old.fluent()) {
                let Some(new) = self.disjunction(disjunction)? else { return Ok(false) };
                self.builder.push_conjunction(new, self.meter)?;
            } else if let Some(fluent) = self.renamed[old.fluent() as usize] {
                self.meter.push(&mut self.builder.literals, literal(fluent, old.is_positive()))?;
            } else if task.fluents[old.fluent() as usize].is_initial != old.is_positive() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The new conjunction that says what the disjunction `old` did, unless it is false.
    fn disjunction(&mut self, old: u32) -> Result<Option<Conjunction>> {
        match self.disjunctions[old as usize] {
            Image::False => return Ok(None),
            Image::Is(new) => return Ok(Some(new)),
            Image::Unknown => {}
        }
        let first_literal = self.builder.literals.len();
        let first_alternative = self.builder.alternatives.len();
        for &body in &self.task.disjunctions[old] {
            if let Some(alternative) = self.conjunction(body)? {
                self.meter.push(&mut self.builder.alternatives, alternative)?;
            }
        }
        let can_hold = self.builder.disjoin(first_alternative, self.meter)?;
        let new = if can_hold { self.builder.conjoin(first_literal, self.meter)? } else { None };
        self.disjunctions[old as usize] = new.map_or(Image::False, Image::Is);
        Ok(new)
    }
}
