//! Puts a [`Task`] together, and leaves out what is contradictory or changes nothing.

use alloc::vec::Vec;

use super::lists::{Interner, Lists};
use super::meter::{Meter, Result};
use super::task::{ALWAYS, Action, Atom, Conjunction, Effect, Task, negation, place};
use crate::plan::adl::Literal;

/// Conjunctions and disjunctions nest, so their parts are gathered on two stacks.
pub(super) struct Builder {
    pub literals: Vec<Literal>,
    pub alternatives: Vec<Conjunction>,
    fluents: Vec<Atom>,
    conjunctions: Interner<Literal>,
    disjunctions: Interner<Conjunction>,
    actions: Vec<Action>,
    effects: Lists<Effect>,
    /// The effects of the action in hand.
    gathered: Vec<Effect>,
    /// Those of them that change something.
    kept: Vec<Effect>,
}

impl Builder {
    pub fn new(fluents: Vec<Atom>, meter: &mut Meter) -> Result<Self> {
        let mut conjunctions = Interner::new(meter)?;
        conjunctions.intern(&[], meter)?;
        Ok(Self {
            literals: Vec::new(),
            alternatives: Vec::new(),
            fluents,
            conjunctions,
            disjunctions: Interner::new(meter)?,
            actions: Vec::new(),
            effects: Lists::new(),
            gathered: Vec::new(),
            kept: Vec::new(),
        })
    }

    /// Pops the literals from `first` on. Returns their conjunction, unless it is false.
    pub fn conjoin(&mut self, first: usize, meter: &mut Meter) -> Result<Option<Conjunction>> {
        sort_distinct(&mut self.literals, first);
        let literals = &self.literals[first..];
        let conjunction = match literals {
            [] => Some(ALWAYS),
            _ if literals.windows(2).any(|pair| pair[0].fluent() == pair[1].fluent()) => None,
            _ => Some(self.conjunctions.intern(literals, meter)?),
        };
        self.literals.truncate(first);
        Ok(conjunction)
    }

    /// Pops the alternatives from `first` on, and pushes literals that say that one of them holds.
    /// Returns false if there is none.
    pub fn disjoin(&mut self, first: usize, meter: &mut Meter) -> Result<bool> {
        sort_distinct(&mut self.alternatives, first);
        match self.alternatives[first..] {
            [] => return Ok(false),
            [ALWAYS, ..] => {}
            [only] => self.push_conjunction(only, meter)?,
            ref several => {
                let derived = self.fluents.len() as u32 + self.disjunctions.intern(several, meter)?;
                meter.push(&mut self.literals, Literal::positive(derived))?;
            }
        }
        self.alternatives.truncate(first);
        Ok(true)
    }

    pub fn push_conjunction(&mut self, conjunction: Conjunction, meter: &mut Meter) -> Result<()> {
        let literals = &self.conjunctions.lists[conjunction];
        meter.work(literals.len())?;
        meter.extend(&mut self.literals, literals)
    }

    /// Gives an effect to the next action, which has `precondition`.
    #[inline]
    pub fn add_effect(
        &mut self,
        precondition: Conjunction,
        mut effect: Effect,
        meter: &mut Meter,
    ) -> Result<()> {
        if effect.condition != ALWAYS {
            let Some(condition) = self.shortened(effect, precondition, meter)? else { return Ok(()) };
            effect.condition = condition;
        }
        meter.push(&mut self.gathered, effect)
    }

    /// The condition of `effect` without what goes without saying, unless the precondition rules it out.
    fn shortened(
        &mut self,
        effect: Effect,
        precondition: Conjunction,
        meter: &mut Meter,
    ) -> Result<Option<Conjunction>> {
        let first = self.literals.len();
        let condition = &self.conjunctions.lists[effect.condition];
        meter.work(condition.len())?;
        for &literal in condition {
            if self.implies(precondition, negation(literal)) {
                self.literals.truncate(first);
                return Ok(None);
            }
            // To delete a fluent if it holds is to delete it.
            let is_deleted = literal.is_positive() && effect.literal == negation(literal);
            if !is_deleted && !self.implies(precondition, literal) {
                meter.push(&mut self.literals, literal)?;
            }
        }
        if self.literals.len() - first == condition.len() {
            self.literals.truncate(first);
            return Ok(Some(effect.condition));
        }
        self.conjoin(first, meter)
    }

    #[inline]
    fn implies(&self, conjunction: Conjunction, literal: Literal) -> bool {
        self.conjunctions.lists[conjunction].binary_search(&literal).is_ok()
    }

    /// Adds `action` with the effects that were given since the last one, unless they change nothing.
    pub fn add_action(&mut self, action: Action, meter: &mut Meter) -> Result<()> {
        meter.work(self.gathered.len() + 1)?;
        sort_effects(&mut self.gathered, First::Literal);
        self.gathered.dedup();
        let mut kept = core::mem::take(&mut self.kept);
        kept.clear();
        meter.reserve(&mut kept, self.gathered.len())?;
        for effects in self.gathered.chunk_by(|one, other| one.literal.fluent() == other.literal.fluent()) {
            self.keep_changes(effects, action.precondition, &mut kept);
        }
        if !kept.is_empty() {
            sort_effects(&mut kept, First::Condition);
            self.effects.push(&kept, meter)?;
            meter.push(&mut self.actions, action)?;
        }
        self.gathered.clear();
        self.kept = kept;
        Ok(())
    }

    /// Keeps those of the sorted `effects` on one fluent that can change it.
    #[inline]
    fn keep_changes(&self, effects: &[Effect], precondition: Conjunction, kept: &mut Vec<Effect>) {
        let (adds, deletes) =
            effects.split_at(effects.partition_point(|effect| effect.literal.is_positive()));
        let is_added_on = |condition| adds.binary_search_by_key(&condition, |add| add.condition).is_ok();
        let holds_already = |effect: &Effect| {
            self.implies(precondition, effect.literal) || self.implies(effect.condition, effect.literal)
        };
        let before = kept.len();
        for delete in strongest(deletes) {
            if !is_added_on(ALWAYS) && !is_added_on(delete.condition) && !holds_already(delete) {
                kept.push(*delete);
            }
        }
        let is_deleted = kept.len() > before;
        kept.extend(strongest(adds).iter().filter(|add| is_deleted || !holds_already(add)));
    }

    pub fn finish(self, goal: Option<Conjunction>) -> Task {
        Task {
            fluents: self.fluents,
            conjunctions: self.conjunctions.lists,
            disjunctions: self.disjunctions.lists,
            actions: self.actions,
            effects: self.effects,
            goal,
        }
    }
}

/// Which part of an effect decides its order. The other breaks ties.
#[derive(Clone, Copy)]
enum First {
    Condition,
    Literal,
}

/// One sort for both orders, since each takes long to compile.
#[inline]
fn sort_effects(effects: &mut [Effect], first: First) {
    // The key has a half for each part, and turning it swaps them.
    let turn = 32 * first as u32;
    let key = move |effect: &Effect| {
        (u64::from(effect.condition) << 32 | place(effect.literal) as u64).rotate_left(turn)
    };
    effects.sort_unstable_by_key(key);
}

/// Of sorted effects with one literal: the unconditional one, or else all.
#[inline]
fn strongest(effects: &[Effect]) -> &[Effect] {
    match effects {
        [Effect { condition: ALWAYS, .. }, ..] => &effects[..1],
        _ => effects,
    }
}

/// Sorts `stack` from `first` on, and drops the repetitions there.
#[inline]
fn sort_distinct<T: Copy + Ord>(stack: &mut Vec<T>, first: usize) {
    stack[first..].sort_unstable();
    let mut length = first;
    for place in first..stack.len() {
        if length == first || stack[length - 1] != stack[place] {
            stack[length] = stack[place];
            length += 1;
        }
    }
    stack.truncate(length);
}
