//! A ground task in flat vectors.

use alloc::vec::Vec;

use super::facts::FactId;
use super::lists::Lists;
use super::meter::bytes_of;
use crate::plan::adl::Literal;
use crate::plan::{Cost, Fluent};

/// A place in [`Task::conjunctions`].
pub(super) type Conjunction = u32;

/// The conjunction of nothing.
pub(super) const ALWAYS: Conjunction = 0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Atom {
    pub fact: FactId,
    pub is_initial: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Action {
    /// Its schema and its arguments.
    pub fact: FactId,
    /// `Cost::MAX` if that is too little.
    pub cost: Cost,
    pub precondition: Conjunction,
}

/// If the condition holds before the action, the literal does afterwards. An add beats a delete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effect {
    pub condition: Conjunction,
    pub literal: Literal,
}

#[derive(Debug)]
pub(super) struct Task {
    pub fluents: Vec<Atom>,
    /// Each is sorted.
    pub conjunctions: Lists<Literal>,
    /// For each derived fluent, the bodies of its axioms. They have only earlier derived fluents.
    pub disjunctions: Lists<Conjunction>,
    pub actions: Vec<Action>,
    /// Those of each action, sorted.
    pub effects: Lists<Effect>,
    /// `None` if no state meets it.
    pub goal: Option<Conjunction>,
}

impl Task {
    /// The place of `fluent` in [`disjunctions`](Self::disjunctions), if it is derived.
    #[inline]
    pub fn disjunction(&self, fluent: Fluent) -> Option<u32> {
        fluent.checked_sub(self.fluents.len() as u32)
    }

    /// The length of a table with a place for each literal.
    pub fn literals(&self) -> usize {
        2 * (self.fluents.len() + self.disjunctions.count() as usize)
    }

    pub fn bytes(&self) -> usize {
        let lists = self.conjunctions.bytes() + self.disjunctions.bytes() + self.effects.bytes();
        lists + bytes_of(&self.fluents) + bytes_of(&self.actions)
    }
}

#[inline]
pub(super) fn literal(fluent: Fluent, holds: bool) -> Literal {
    if holds { Literal::positive(fluent) } else { Literal::negative(fluent) }
}

#[inline]
pub(super) fn negation(of: Literal) -> Literal {
    literal(of.fluent(), !of.is_positive())
}

/// The place of `literal` in a table of [`Task::literals`] places.
#[inline]
pub(super) fn place(literal: Literal) -> usize {
    2 * literal.fluent() as usize + usize::from(!literal.is_positive())
}
