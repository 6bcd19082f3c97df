//! The facts and a binding, and how a constraint stands there.

use alloc::vec::Vec;

use super::facts::{Chain, FactId, Facts};
use super::formula::Formula;
use super::lists::NONE;
use super::query::{Atom, Constraint, Term, Variable};
use crate::problems::pddl::Pddl;
use crate::problems::pddl::model::Object;

/// What a join reads and writes.
pub(super) struct Scene<'a> {
    pub pddl: &'a Pddl,
    pub facts: Facts,
    /// The object of each slot, or `NONE`.
    pub binding: Vec<Object>,
    /// Room for one row.
    pub row: Vec<u32>,
}

impl Scene<'_> {
    /// The fact that `atom` is under the binding, if it has been reached.
    #[inline]
    pub fn find(&mut self, atom: &Atom) -> Option<FactId> {
        atom.write(&self.binding, &mut self.row);
        self.facts.find(&self.row)
    }

    /// The row of an atom that `formula` needs in any case, and that is no fact.
    pub fn lacking(&mut self, formula: &Formula) -> Option<Vec<u32>> {
        match formula {
            Formula::And(parts) => parts.iter().find_map(|part| self.lacking(part)),
            Formula::Atom(atom, true) if self.find(atom).is_none() => Some(self.row.clone()),
            _ => None,
        }
    }
}

/// The ways to meet a constraint that have not been tried yet.
#[derive(Clone, Copy)]
pub(super) enum Candidates {
    /// A chain of facts through this column.
    Facts { next: FactId, column: usize },
    /// The objects of the variable's type, from this place on.
    Objects { variable: Variable, next: usize },
    /// One object, or `NONE` once it has been tried.
    Only { variable: Variable, object: Object },
}

pub(super) enum Verdict {
    Met,
    Broken,
    /// It can only be tested when more is bound.
    Waits,
    /// It can bind variables, in at most this many ways.
    Binds(u32, Candidates),
}

#[inline]
pub(super) fn judge(constraint: &Constraint, scene: &mut Scene) -> Verdict {
    let is_bound = |term: &Term| term.value(&scene.binding) != NONE;
    let is_met = match constraint {
        Constraint::Reached(atom) if atom.terms.iter().all(is_bound) => scene.find(atom).is_some(),
        Constraint::Reached(atom) => return shortest_chain(atom, scene),
        Constraint::NotInitial(atom) if atom.terms.iter().all(is_bound) => {
            !scene.find(atom).is_some_and(|fact| scene.facts.is_initial(fact))
        }
        Constraint::Equal(terms) | Constraint::Different(terms) if terms.iter().all(is_bound) => {
            let are_equal = terms[0].value(&scene.binding) == terms[1].value(&scene.binding);
            are_equal == matches!(constraint, Constraint::Equal(_))
        }
        &Constraint::Equal([Term::Variable(variable), other]) if is_bound(&other) => {
            return Verdict::Binds(1, Candidates::Only { variable, object: other.value(&scene.binding) });
        }
        &Constraint::Equal([other, Term::Variable(variable)]) if is_bound(&other) => {
            return Verdict::Binds(1, Candidates::Only { variable, object: other.value(&scene.binding) });
        }
        &Constraint::Any(variable) if is_bound(&Term::Variable(variable)) => true,
        &Constraint::Any(variable) => {
            let count = scene.pddl.types[variable.type_ as usize].objects.len();
            return Verdict::Binds(count as u32, Candidates::Objects { variable, next: 0 });
        }
        _ => return Verdict::Waits,
    };
    if is_met { Verdict::Met } else { Verdict::Broken }
}

#[inline]
fn shortest_chain(atom: &Atom, scene: &Scene) -> Verdict {
    let mut shortest: (Chain, usize) = (scene.facts.of(atom.relation), 0);
    for (term, column) in atom.terms.iter().zip(1..) {
        let object = term.value(&scene.binding);
        if object != NONE {
            let chain = scene.facts.with(atom.relation, column, object);
            if chain.length < shortest.0.length {
                shortest = (chain, column);
            }
        }
    }
    let (chain, column) = shortest;
    Verdict::Binds(chain.length, Candidates::Facts { next: chain.first, column })
}
