//! Which literals of a ground task can be reached if none is ever lost?

use alloc::vec::Vec;

use super::lists::NONE;
use super::meter::{Meter, Result};
use super::rewrite::Cuts;
use super::task::{ALWAYS, Conjunction, Task, literal, place};
use crate::plan::adl::Literal;

/// What follows once a conjunction is reached.
#[derive(Clone, Copy)]
enum Consequence {
    Action(u32),
    Literal(Literal),
}

/// A conjunction that waits for the first of its literals that has not been reached.
#[derive(Clone, Copy)]
struct Waiter {
    /// Where that literal stands among those of all conjunctions.
    awaited: u32,
    end: u32,
    consequence: Consequence,
    /// The next one that waits for the same literal.
    next: u32,
}

/// Cuts the fluents that never change and the actions that never apply.
pub(super) fn cut_unreachable(task: &Task, meter: &mut Meter) -> Result<Cuts> {
    let mut search = Search {
        task,
        is_reached: meter.filled(false, task.literals())?,
        first_waiter: meter.filled(NONE, task.literals())?,
        waiters: Vec::new(),
        agenda: Vec::new(),
    };
    let mut keeps_action = meter.filled(false, task.actions.len())?;
    for (atom, fluent) in task.fluents.iter().zip(0..) {
        search.is_reached[place(literal(fluent, atom.is_initial))] = true;
    }
    for disjunction in 0..task.disjunctions.count() {
        let derived = Literal::positive(task.fluents.len() as u32 + disjunction);
        for &body in &task.disjunctions[disjunction] {
            search.wait(body, Consequence::Literal(derived), meter)?;
        }
    }
    for (action, number) in task.actions.iter().zip(0..) {
        search.wait(action.precondition, Consequence::Action(number), meter)?;
    }
    while let Some(consequence) = search.agenda.pop() {
        match consequence {
            Consequence::Literal(literal) => search.reach(literal, meter)?,
            Consequence::Action(action) => {
                keeps_action[action as usize] = true;
                search.apply(action, meter)?;
            }
        }
    }
    let mut keeps_fluent = meter.filled(false, task.fluents.len())?;
    for (keeps, both) in keeps_fluent.iter_mut().zip(search.is_reached.chunks(2)) {
        *keeps = both == [true, true];
    }
    Ok(Cuts { keeps_fluent, keeps_action })
}

struct Search<'a> {
    task: &'a Task,
    is_reached: Vec<bool>,
    /// For each literal.
    first_waiter: Vec<u32>,
    waiters: Vec<Waiter>,
    agenda: Vec<Consequence>,
}

impl Search<'_> {
    fn apply(&mut self, action: u32, meter: &mut Meter) -> Result<()> {
        for effect in &self.task.effects[action] {
            match effect.condition {
                _ if self.is_reached[place(effect.literal)] => {}
                ALWAYS => self.reach(effect.literal, meter)?,
                condition => self.wait(condition, Consequence::Literal(effect.literal), meter)?,
            }
        }
        meter.work(self.task.effects[action].len())
    }

    fn wait(&mut self, conjunction: Conjunction, consequence: Consequence, meter: &mut Meter) -> Result<()> {
        let places = self.task.conjunctions.places(conjunction);
        let waiter = Waiter { awaited: places.start as u32, end: places.end as u32, consequence, next: NONE };
        meter.work(places.len() + 1)?;
        meter.push(&mut self.waiters, waiter)?;
        self.advance(self.waiters.len() as u32 - 1, meter)
    }

    fn reach(&mut self, literal: Literal, meter: &mut Meter) -> Result<()> {
        self.is_reached[place(literal)] = true;
        let mut waiter = core::mem::replace(&mut self.first_waiter[place(literal)], NONE);
        while waiter != NONE {
            let next = self.waiters[waiter as usize].next;
            self.advance(waiter, meter)?;
            waiter = next;
        }
        Ok(())
    }

    /// Moves a waiter on to the next literal that it lacks, or else its consequence to the agenda.
    #[inline]
    fn advance(&mut self, number: u32, meter: &mut Meter) -> Result<()> {
        let waiter = &mut self.waiters[number as usize];
        for &literal in &self.task.conjunctions.items()[waiter.awaited as usize..waiter.end as usize] {
            if !self.is_reached[place(literal)] {
                waiter.next = core::mem::replace(&mut self.first_waiter[place(literal)], number);
                return Ok(());
            }
            waiter.awaited += 1;
        }
        meter.push(&mut self.agenda, waiter.consequence)
    }
}
