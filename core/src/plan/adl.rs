//! Planning problems with negative conditions, disjunctions and conditional effects.

use super::{Cost, Fluent, Role, Strips};

/// A fluent, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Literal(u32);

impl Literal {
    /// That `fluent`, which is below 2³¹, holds.
    #[inline]
    pub const fn positive(fluent: Fluent) -> Self {
        Self(fluent << 1)
    }

    /// That it does not hold.
    #[cfg(feature = "alloc")]
    #[inline]
    pub const fn negative(fluent: Fluent) -> Self {
        Self(fluent << 1 | 1)
    }

    #[inline]
    pub const fn fluent(self) -> Fluent {
        self.0 >> 1
    }

    #[inline]
    pub const fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }
}

/// A piece of an action. The preconditions come first, then the unconditional effects, and then each
/// conditional effect: a `When`, its conditions, and what it adds and deletes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// A precondition or, after a `When`, a condition of that effect.
    Needs(Literal),
    /// The fluent holds afterwards.
    Adds(Fluent),
    /// It does not hold afterwards, unless the action also adds it.
    Deletes(Fluent),
    /// A conditional effect begins. All conditions are judged before any effect is applied.
    When,
}

/// A ground problem in the Action Description Language. It is [`Strips`], and more.
///
/// Every condition is a conjunction. A disjunction is a *derived* fluent, which holds exactly where the
/// body of one of its axioms does. No action changes a derived fluent, and none is ever negated.
pub(crate) trait Adl {
    /// How many fluents make up a state. The derived ones are numbered after them.
    fn fluents(&self) -> u32;

    /// How many derived fluents there are.
    fn derived_fluents(&self) -> u32;

    fn axioms(&self) -> u32;

    fn actions(&self) -> u32;

    /// Calls `visit` with each fluent of the first state.
    fn initial(&self, visit: &mut dyn FnMut(Fluent));

    /// Calls `visit` with each literal that must hold at the end.
    fn goals(&self, visit: &mut dyn FnMut(Literal));

    /// Calls `visit` with each literal of the body of `axiom`, and returns the fluent that it derives.
    /// All axioms for a fluent come before any whose body has it.
    fn describe_axiom(&self, axiom: u32, visit: &mut dyn FnMut(Literal)) -> Fluent;

    /// Calls `visit` with each part of `action`, and returns its cost; `Cost::MAX` if it is impossible.
    fn describe(&self, action: u32, visit: &mut dyn FnMut(Part)) -> Cost;
}

/// A STRIPS problem as the ADL problem that it is.
pub(super) struct Plain<'a>(pub &'a dyn Strips);

impl Adl for Plain<'_> {
    fn fluents(&self) -> u32 {
        self.0.fluents()
    }

    fn derived_fluents(&self) -> u32 {
        0
    }

    fn axioms(&self) -> u32 {
        0
    }

    fn actions(&self) -> u32 {
        self.0.actions()
    }

    fn initial(&self, visit: &mut dyn FnMut(Fluent)) {
        self.0.initial(visit);
    }

    fn goals(&self, visit: &mut dyn FnMut(Literal)) {
        self.0.goals(&mut |fluent| visit(Literal::positive(fluent)));
    }

    fn describe_axiom(&self, _: u32, _: &mut dyn FnMut(Literal)) -> Fluent {
        0
    }

    fn describe(&self, action: u32, visit: &mut dyn FnMut(Part)) -> Cost {
        self.0.describe(action, &mut |role, fluent| {
            visit(match role {
                Role::Needs => Part::Needs(Literal::positive(fluent)),
                Role::Adds => Part::Adds(fluent),
                Role::Deletes => Part::Deletes(fluent),
            });
        })
    }
}
