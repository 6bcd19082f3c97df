//! The lifted task in normal form: negations stand before atoms only, and effects are not nested.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::facts::Relation;
use super::query::{Atom, Constraint, Term, Variable};

/// How the relations are numbered: the predicates, the functions, the schemas, and then those that
/// stand for disjunctions.
pub(super) struct Relations {
    pub first_function: Relation,
    pub first_schema: Relation,
    pub first_auxiliary: Relation,
    /// For each predicate, whether some effect adds it.
    pub is_added: Vec<bool>,
    /// And whether some effect deletes it.
    pub is_deleted: Vec<bool>,
}

/// An empty `And` is true, and an empty `Or` is false.
#[derive(Clone)]
pub(super) enum Formula {
    /// An atom, and whether it must hold.
    Atom(Atom, bool),
    /// Two terms, and whether they must be equal.
    Equal([Term; 2], bool),
    And(Vec<Self>),
    Or(Vec<Self>),
    Exists(Quantifier, Box<Self>),
    Forall(Quantifier, Box<Self>),
}

#[derive(Clone)]
pub(super) struct Quantifier {
    pub variables: Vec<Variable>,
    /// Binds the variables, and leaves out bindings that cannot matter.
    pub guard: Vec<Constraint>,
}

/// For all bindings of some variables: if the condition holds, the changes are made.
pub(super) struct Effect {
    pub quantifier: Quantifier,
    pub condition: Formula,
    /// Atoms, and whether they are added.
    pub changes: Vec<(Atom, bool)>,
}

pub(super) struct Schema {
    /// They have the first slots.
    pub parameters: Vec<Variable>,
    pub precondition: Formula,
    /// The same without the static atoms and the equalities that every reached action meets.
    pub changing_precondition: Formula,
    pub effects: Vec<Effect>,
    /// The sum of the numbers in its cost.
    pub fixed_cost: u64,
    /// The functions in its cost.
    pub costs: Vec<Atom>,
}

pub(super) struct Lifted {
    pub relations: Relations,
    pub schemas: Vec<Schema>,
    pub goal: Formula,
    /// The length of a binding.
    pub slots: usize,
}

impl Formula {
    /// Adds constraints that every binding meets under which the formula can have `value`. The
    /// disjunctions and quantifiers in it give none.
    pub fn constrain(&self, value: bool, relations: &Relations, constraints: &mut Vec<Constraint>) {
        match self {
            Self::Atom(atom, holds) if *holds == value => constraints.push(Constraint::Reached(atom.clone())),
            Self::Atom(atom, _) if !relations.is_deleted[atom.relation as usize] => {
                constraints.push(Constraint::NotInitial(atom.clone()));
            }
            Self::Equal(terms, holds) if *holds == value => constraints.push(Constraint::Equal(*terms)),
            Self::Equal(terms, _) => constraints.push(Constraint::Different(*terms)),
            Self::And(parts) | Self::Or(parts) if value == matches!(self, Self::And(_)) => {
                parts.iter().for_each(|part| part.constrain(value, relations, constraints));
            }
            _ => {}
        }
    }

    /// Whether it is a literal that is the same in every state.
    pub fn is_static_literal(&self, relations: &Relations) -> bool {
        match self {
            Self::Atom(atom, _) => {
                let predicate = atom.relation as usize;
                !relations.is_added[predicate] && !relations.is_deleted[predicate]
            }
            Self::Equal(..) => true,
            _ => false,
        }
    }

    /// The formulas whose conjunction it is.
    pub fn conjuncts(&self) -> &[Self] {
        match self {
            Self::And(parts) => parts,
            _ => core::slice::from_ref(self),
        }
    }

    /// The conjunction or else the disjunction of `parts`, with no other of its kind directly inside.
    pub fn junction(is_conjunction: bool, parts: Vec<Self>) -> Self {
        let mut flat = Vec::with_capacity(parts.len());
        for part in parts {
            match (part, is_conjunction) {
                (Self::And(inner), true) | (Self::Or(inner), false) => flat.extend(inner),
                (part, _) => flat.push(part),
            }
        }
        match flat.len() {
            1 => flat.remove(0),
            _ if is_conjunction => Self::And(flat),
            _ => Self::Or(flat),
        }
    }
}
