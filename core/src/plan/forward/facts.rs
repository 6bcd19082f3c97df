//! One numbering for all that a condition can ask for, so that every condition is a list of facts.

use super::tables::{NONE, Table};
use crate::Arena;
use crate::plan::adl::{Adl, Literal, Part};
use crate::plan::{Fluent, bits};
use crate::store::Full;

/// The fluents come first, then the derived fluents, [`Facts::always`], [`Facts::goal`], and the
/// negations that some condition asks for.
pub type Fact = u32;

#[derive(Debug)]
pub struct Facts<'a> {
    pub len: u32,
    pub fluents: u32,
    /// It holds in every state.
    pub always: Fact,
    /// It holds where the goals do.
    pub goal: Fact,
    /// For each fluent, the fact that it does not hold, or `NONE`.
    negations: Table<'a>,
}

impl<'a> Facts<'a> {
    pub fn new(problem: &dyn Adl, arena: &mut Arena<'a>) -> Result<Self, Full> {
        let fluents = problem.fluents();
        let mut negations = Table::new(fluents, NONE, arena)?;
        let always = fluents + problem.derived_fluents();
        let goal = always + 1;
        let mut len = goal + 1;
        let mut number = |literal: Literal| {
            if !literal.is_positive() && negations.get(literal.fluent()) == NONE {
                negations.set(literal.fluent(), len);
                len += 1;
            }
        };
        problem.goals(&mut number);
        for axiom in 0..problem.axioms() {
            problem.describe_axiom(axiom, &mut number);
        }
        for action in 0..problem.actions() {
            problem.describe(action, &mut |part| {
                if let Part::Needs(literal) = part {
                    number(literal);
                }
            });
        }
        Ok(Self { len, fluents, always, goal, negations })
    }

    pub fn of(&self, literal: Literal) -> Fact {
        if literal.is_positive() { literal.fluent() } else { self.negations.get(literal.fluent()) }
    }

    /// The fact that `fluent` does not hold, if any condition asks for it.
    #[inline]
    pub fn negation(&self, fluent: Fluent) -> Option<Fact> {
        Some(self.negations.get(fluent)).filter(|&fact| fact != NONE)
    }

    /// The words of a set of facts.
    pub const fn words(&self) -> usize {
        (self.len as usize).div_ceil(64)
    }

    pub const fn is_negation(&self, fact: Fact) -> bool {
        fact > self.goal
    }

    /// Writes the facts of `state` but for the derived ones and the goal.
    #[inline]
    pub fn write(&self, state: &[u64], facts: &mut [u64]) {
        facts.fill(0);
        bits::copy(facts, state);
        bits::put(facts, self.always as usize, true);
        if self.is_negation(self.len - 1) {
            for (fluent, &negation) in self.negations.values().iter().enumerate() {
                if negation != NONE && !bits::has(state, fluent) {
                    bits::put(facts, negation as usize, true);
                }
            }
        }
    }
}
