//! A problem with negative conditions as plain STRIPS.

use alloc::vec::Vec;

use super::adl::{Adl, Literal, Part};
use super::{Cost, Fluent, Role, Strips};

/// Each fluent that a condition negates gets a *complement*: a fluent that holds exactly where it does not.
pub(crate) struct Complemented<'a> {
    problem: &'a dyn Adl,
    /// The fluents that have complements, in ascending order. Those follow the problem's own fluents.
    negated: Vec<Fluent>,
}

/// What STRIPS cannot say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inexpressible {
    /// This action has one.
    ConditionalEffect(u32),
    /// In the precondition of this action.
    Disjunction(u32),
    DisjunctiveGoal,
}

impl<'a> Complemented<'a> {
    pub fn new(problem: &'a dyn Adl) -> Result<Self, Inexpressible> {
        let first_derived = problem.fluents();
        let mut is_negated = alloc::vec![false; first_derived as usize];
        let mut refusal = None;
        let mut note = |part, if_derived, if_conditional| match part {
            Part::Needs(literal) if literal.fluent() >= first_derived => refusal = refusal.or(if_derived),
            Part::Needs(literal) => is_negated[literal.fluent() as usize] |= !literal.is_positive(),
            Part::When => refusal = refusal.or(if_conditional),
            Part::Adds(_) | Part::Deletes(_) => {}
        };
        for action in 0..problem.actions() {
            let disjunction = Some(Inexpressible::Disjunction(action));
            let effect = Some(Inexpressible::ConditionalEffect(action));
            problem.describe(action, &mut |part| note(part, disjunction, effect));
        }
        problem.goals(&mut |literal| note(Part::Needs(literal), Some(Inexpressible::DisjunctiveGoal), None));
        let negated = (0..).zip(is_negated).filter_map(|(fluent, is_negated)| is_negated.then_some(fluent));
        refusal.map_or_else(|| Ok(Self { problem, negated: negated.collect() }), Err)
    }

    /// The problem's fluent of which `fluent` is the complement, if it is one.
    #[cfg(feature = "text")]
    pub fn negated_by(&self, fluent: Fluent) -> Option<Fluent> {
        self.negated.get(fluent.checked_sub(self.problem.fluents())? as usize).copied()
    }

    fn complement(&self, fluent: Fluent) -> Option<Fluent> {
        Some(self.problem.fluents() + self.negated.binary_search(&fluent).ok()? as Fluent)
    }

    fn fluent(&self, literal: Literal) -> Fluent {
        let complement = self.complement(literal.fluent()).filter(|_| !literal.is_positive());
        complement.unwrap_or(literal.fluent())
    }
}

impl Strips for Complemented<'_> {
    fn fluents(&self) -> u32 {
        self.problem.fluents() + self.negated.len() as u32
    }

    fn actions(&self) -> u32 {
        self.problem.actions()
    }

    fn initial(&self, visit: &mut dyn FnMut(Fluent)) {
        let mut holds = alloc::vec![false; self.problem.fluents() as usize];
        self.problem.initial(&mut |fluent| {
            holds[fluent as usize] = true;
            visit(fluent);
        });
        let absent = self.negated.iter().filter(|&&fluent| !holds[fluent as usize]);
        absent.filter_map(|&fluent| self.complement(fluent)).for_each(visit);
    }

    fn goals(&self, visit: &mut dyn FnMut(Fluent)) {
        self.problem.goals(&mut |literal| visit(self.fluent(literal)));
    }

    fn describe(&self, action: u32, visit: &mut dyn FnMut(Role, Fluent)) -> Cost {
        let mut adds = Vec::new();
        let mut deletes = Vec::new();
        let cost = self.problem.describe(action, &mut |part| match part {
            Part::Needs(literal) => visit(Role::Needs, self.fluent(literal)),
            Part::Adds(fluent) => adds.push(fluent),
            Part::Deletes(fluent) => deletes.push(fluent),
            Part::When => {}
        });
        // What is both added and deleted holds afterwards, so its complement must not.
        deletes.retain(|fluent| !adds.contains(fluent));
        for (fluents, role, opposite) in
            [(adds, Role::Adds, Role::Deletes), (deletes, Role::Deletes, Role::Adds)]
        {
            for fluent in fluents {
                visit(role, fluent);
                if let Some(complement) = self.complement(fluent) {
                    visit(opposite, complement);
                }
            }
        }
        cost
    }
}
