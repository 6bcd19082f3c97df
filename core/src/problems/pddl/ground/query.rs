//! Conjunctive queries: which objects may some variables stand for?

use alloc::vec::Vec;

use super::facts::Relation;
use crate::problems::pddl::model::Object;
use crate::sort;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Variable {
    /// Its place in a binding. No two variables of an action share one.
    pub slot: u32,
    pub type_: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Term {
    Object(Object),
    Variable(Variable),
}

impl Term {
    /// Its object, or [`NONE`](super::lists::NONE) if it is a variable that is not bound.
    #[inline]
    pub fn value(self, binding: &[Object]) -> Object {
        match self {
            Self::Object(object) => object,
            Self::Variable(variable) => binding[variable.slot as usize],
        }
    }
}

#[derive(Clone)]
pub(super) struct Atom {
    pub relation: Relation,
    pub terms: Vec<Term>,
}

impl Atom {
    pub fn over(relation: Relation, variables: &[Variable]) -> Self {
        Self { relation, terms: variables.iter().copied().map(Term::Variable).collect() }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.terms[..])
    }

    /// Writes the row of the fact that it is under `binding`.
    #[inline]
    pub fn write(&self, binding: &[Object], row: &mut Vec<u32>) {
        row.clear();
        row.push(self.relation);
        row.extend(self.terms.iter().map(|term| term.value(binding)));
    }
}

#[derive(Clone)]
pub(super) enum Constraint {
    /// The atom has been reached.
    Reached(Atom),
    /// The atom is not in the first state.
    NotInitial(Atom),
    Equal([Term; 2]),
    Different([Term; 2]),
    /// The variable stands for any object of its type.
    Any(Variable),
}

impl Constraint {
    fn terms(&self) -> &[Term] {
        match self {
            Self::Reached(atom) | Self::NotInitial(atom) => &atom.terms,
            Self::Equal(terms) | Self::Different(terms) => terms,
            Self::Any(_) => &[],
        }
    }

    /// Whether its terms have no variables but these.
    pub fn is_over(&self, variables: &Variables) -> bool {
        self.terms().iter().all(|term| match term {
            Term::Object(_) => true,
            Term::Variable(variable) => variables.has(variable.slot),
        })
    }

    /// At most this much memory is its own.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.terms())
    }
}

/// A set of variables, in the order of their slots.
#[derive(Clone, Default)]
pub(super) struct Variables(Vec<Variable>);

impl Variables {
    pub fn of<'a>(terms: impl Iterator<Item = &'a Term>) -> Self {
        let mut variables = Vec::new();
        for term in terms {
            if let Term::Variable(variable) = *term {
                variables.push(variable);
            }
        }
        Self::new(variables)
    }

    pub fn new(mut variables: Vec<Variable>) -> Self {
        sort::by_key(&mut variables, |variable| variable.slot);
        variables.dedup();
        Self(variables)
    }

    /// Those that the reached atoms among `constraints` bind.
    pub fn bound_by(constraints: &[Constraint]) -> Self {
        let atoms = constraints.iter().filter(|constraint| matches!(constraint, Constraint::Reached(_)));
        Self::of(atoms.flat_map(Constraint::terms))
    }

    #[inline]
    pub fn has(&self, slot: u32) -> bool {
        self.0.binary_search_by_key(&slot, |variable| variable.slot).is_ok()
    }

    pub fn retain(&mut self, is_kept: &dyn Fn(Variable) -> bool) {
        self.0.retain(|&variable| is_kept(variable));
    }

    pub fn as_slice(&self) -> &[Variable] {
        &self.0
    }
}

/// Makes `constraints` bind all of `wanted`.
pub(super) fn bind_all(constraints: &mut Vec<Constraint>, wanted: &[Variable]) {
    let bound = Variables::bound_by(constraints);
    let unbound = wanted.iter().filter(|variable| !bound.has(variable.slot));
    constraints.extend(unbound.copied().map(Constraint::Any));
}

/// Drops the tests on variables that are not `wanted` and that no atom binds.
#[inline(never)]
pub(super) fn drop_loose_tests(constraints: &mut Vec<Constraint>, wanted: &Variables) {
    let bound = Variables::new([Variables::bound_by(constraints).as_slice(), wanted.as_slice()].concat());
    constraints.retain(|constraint| constraint.is_over(&bound));
}
