//! What can matter to the goal?
//!
//! A literal is wanted if the goal or a useful action needs it, and an action is useful if it can bring
//! a wanted literal about. A plan without its other actions is still a plan, and costs no more.

use alloc::vec::Vec;

use super::lists::{Interner, NONE};
use super::meter::{Meter, Result};
use super::rewrite::Cuts;
use super::task::{Conjunction, Effect, Task, negation, place};
use crate::plan::adl::Literal;

/// An effect in the linked list of those on its fluent.
#[derive(Clone, Copy)]
struct Link {
    action: u32,
    next: u32,
}

/// Cuts the fluents that are wanted neither way, and the actions that are not useful.
pub(super) fn cut_irrelevant(task: &Task, meter: &mut Meter) -> Result<Cuts> {
    let mut first_effect = meter.filled(NONE, task.fluents.len())?;
    let mut links = Vec::new();
    meter.reserve(&mut links, task.effects.items().len())?;
    for action in 0..task.effects.count() {
        meter.work(task.effects[action].len())?;
        for effect in &task.effects[action] {
            let first = &mut first_effect[effect.literal.fluent() as usize];
            links.push(Link { action, next: core::mem::replace(first, links.len() as u32) });
        }
    }
    let mut search = Search {
        task,
        is_wanted: meter.filled(false, task.literals())?,
        is_useful: meter.filled(false, task.actions.len())?,
        agenda: Vec::new(),
    };
    meter.reserve(&mut search.agenda, task.literals())?;
    if let Some(goal) = task.goal {
        search.want(goal, true);
    }
    while let Some(literal) = search.agenda.pop() {
        if let Some(disjunction) = task.disjunction(literal.fluent()) {
            task.disjunctions[disjunction].iter().for_each(|&body| search.want(body, literal.is_positive()));
            continue;
        }
        let mut next = first_effect[literal.fluent() as usize];
        while let Some(link) = links.get(next as usize) {
            meter.work(1)?;
            search.consider(link.action, task.effects.items()[next as usize]);
            next = link.next;
        }
    }
    let mut keeps_fluent = meter.filled(false, task.fluents.len())?;
    for (keeps, both) in keeps_fluent.iter_mut().zip(search.is_wanted.chunks(2)) {
        *keeps = both.contains(&true);
    }
    Ok(Cuts { keeps_fluent, keeps_action: search.is_useful })
}

struct Search<'a> {
    task: &'a Task,
    is_wanted: Vec<bool>,
    is_useful: Vec<bool>,
    /// Wanted literals whose effects have not been considered yet.
    agenda: Vec<Literal>,
}

impl Search<'_> {
    /// Wants the literals of `conjunction`, or else their negations.
    #[inline]
    fn want(&mut self, conjunction: Conjunction, holds: bool) {
        for &literal in &self.task.conjunctions[conjunction] {
            let wanted = if holds { literal } else { negation(literal) };
            if !core::mem::replace(&mut self.is_wanted[place(wanted)], true) {
                self.agenda.push(wanted);
            }
        }
    }

    #[inline]
    fn consider(&mut self, action: u32, effect: Effect) {
        if self.is_useful[action as usize] {
            self.want_condition(effect);
        } else if self.is_wanted[place(effect.literal)] {
            self.is_useful[action as usize] = true;
            self.want(self.task.actions[action as usize].precondition, true);
            self.task.effects[action].iter().for_each(|&effect| self.want_condition(effect));
        }
    }

    /// A helpful effect of a useful action should happen, and a harmful one should not.
    #[inline]
    fn want_condition(&mut self, effect: Effect) {
        if self.is_wanted[place(effect.literal)] {
            self.want(effect.condition, true);
        }
        if self.is_wanted[place(negation(effect.literal))] {
            self.want(effect.condition, false);
        }
    }
}

/// Of actions that differ only in name and cost, cuts all but the first of the cheapest.
pub(super) fn cut_duplicates(task: &Task, meter: &mut Meter) -> Result<Cuts> {
    let mut keeps_action = meter.filled(false, task.actions.len())?;
    let mut behaviours = Interner::new(meter)?;
    let mut cheapest: Vec<usize> = Vec::new();
    let mut key = Vec::new();
    for (number, action) in task.actions.iter().enumerate() {
        let effects = &task.effects[number as u32];
        key.clear();
        meter.reserve(&mut key, 1 + 2 * effects.len())?;
        key.push(action.precondition);
        for effect in effects {
            key.push(effect.condition);
            key.push(place(effect.literal) as u32);
        }
        match cheapest.get_mut(behaviours.intern(&key, meter)? as usize) {
            Some(twin) if action.cost < task.actions[*twin].cost => *twin = number,
            Some(_) => meter.work(key.len())?,
            None => meter.push(&mut cheapest, number)?,
        }
    }
    for action in cheapest {
        keeps_action[action] = true;
    }
    Ok(Cuts { keeps_fluent: meter.filled(true, task.fluents.len())?, keeps_action })
}
