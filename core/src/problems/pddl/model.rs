//! A domain and a problem as they were read: names are numbers, and variables are not yet bound.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

/// A place in [`Pddl::objects`].
pub(super) type Object = u32;

/// A PDDL domain with one of its problems. All names are in lower case.
#[derive(Clone, Debug)]
pub struct Pddl {
    /// The domain's constants, and then the problem's objects.
    pub(super) objects: Vec<String>,
    /// Each type and each `either` that the files use.
    pub(super) types: Vec<Type>,
    pub(super) predicates: Vec<Predicate>,
    pub(super) functions: Vec<Function>,
    pub(super) schemas: Vec<Schema>,
    pub(super) initial: Vec<Fact>,
    pub(super) goal: Condition,
    /// Whether the problem minimizes `total-cost`. If not, each action costs 1.
    pub(super) has_metric: bool,
    /// Every cost here is the one in the files times 10 to this power.
    pub(super) decimals: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Type {
    pub name: String,
    /// Its objects and those of its subtypes, in ascending order.
    pub objects: Vec<Object>,
}

#[derive(Clone, Debug)]
pub(super) struct Predicate {
    pub name: String,
    /// Places in [`Pddl::types`].
    pub parameters: Vec<usize>,
}

/// A static function, which gives the costs of actions.
#[derive(Clone, Debug)]
pub(super) struct Function {
    pub name: String,
    /// Places in [`Pddl::types`].
    pub parameters: Vec<usize>,
    /// Sorted by the arguments. An action whose cost has no value cannot be applied.
    pub values: Vec<(Vec<Object>, u64)>,
}

/// An action whose parameters are not yet bound.
#[derive(Clone, Debug)]
pub(super) struct Schema {
    pub name: String,
    /// They are the variables from 0 on.
    pub parameters: Vec<Variable>,
    pub precondition: Condition,
    pub effects: Vec<Effect>,
    /// What it increases `total-cost` by: the sum of these.
    pub costs: Vec<Amount>,
}

#[derive(Clone, Debug)]
pub(super) struct Variable {
    /// With its `?`.
    pub name: String,
    /// A place in [`Pddl::types`].
    pub type_: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Object(Object),
    /// A place in the stack of bound variables: the action's parameters, and then those of each
    /// quantifier around the term, the outermost first.
    Variable(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Atom {
    /// A place in [`Pddl::predicates`].
    pub predicate: usize,
    pub terms: Vec<Term>,
}

/// An atom without variables.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Fact {
    /// A place in [`Pddl::predicates`].
    pub predicate: usize,
    pub objects: Vec<Object>,
}

/// An empty `And` is true, and an empty `Or` is false.
#[derive(Clone, Debug)]
pub(super) enum Condition {
    Atom(Atom),
    Equal(Term, Term),
    Not(Box<Self>),
    And(Vec<Self>),
    Or(Vec<Self>),
    Imply(Box<Self>, Box<Self>),
    Exists(Vec<Variable>, Box<Self>),
    Forall(Vec<Variable>, Box<Self>),
}

#[derive(Clone, Debug)]
pub(super) enum Effect {
    Add(Atom),
    Delete(Atom),
    When(Condition, Vec<Self>),
    Forall(Vec<Variable>, Vec<Self>),
}

#[derive(Clone, Debug)]
pub(super) enum Amount {
    Number(u64),
    /// A place in [`Pddl::functions`], and its arguments.
    Function(usize, Vec<Term>),
}
