//! What the planner needs to know about a problem.

/// The cost of an action or a plan. An action that costs `Cost::MAX` is impossible. A sum that
/// reaches it has [overflowed](super::Outcome::has_overflowed).
pub type Cost = u32;

/// A fact that holds or not, numbered from 0.
pub type Fluent = u32;

/// What an action has to do with a fluent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The fluent must hold before.
    Needs,
    /// It holds after.
    Adds,
    /// It does not hold after, unless the action also adds it.
    Deletes,
}

/// A STRIPS problem whose fluents and actions are numbered from 0. The planner reads it once.
#[doc(alias = "pddl", alias = "planning")]
pub trait Strips {
    /// How many fluents there are.
    fn fluents(&self) -> u32;

    /// How many actions there are.
    fn actions(&self) -> u32;

    /// Calls `visit` with each fluent that holds at first.
    fn initial(&self, visit: &mut dyn FnMut(Fluent));

    /// Calls `visit` with each fluent that must hold at the end.
    fn goals(&self, visit: &mut dyn FnMut(Fluent));

    /// Calls `visit` with the preconditions and effects of `action`, and returns its cost. An
    /// action that costs `Cost::MAX` is impossible.
    fn describe(&self, action: u32, visit: &mut dyn FnMut(Role, Fluent)) -> Cost;
}

/// Refuses a problem that uses a fluent which it does not have.
pub(super) fn check_fluents(problem: &dyn Strips) -> Result<(), Error> {
    let fluents = problem.fluents();
    let mut result = Ok(());
    let mut check = |fluent| {
        if fluent >= fluents {
            result = result.and(Err(Error::UnknownFluent(fluent)));
        }
    };
    problem.initial(&mut check);
    problem.goals(&mut check);
    for action in 0..problem.actions() {
        problem.describe(action, &mut |_, fluent| check(fluent));
    }
    result
}

/// An action of a [`Task`].
#[derive(Clone, Copy, Debug)]
pub struct Action<'a> {
    needs: &'a [Fluent],
    adds: &'a [Fluent],
    deletes: &'a [Fluent],
    cost: Cost,
}

impl<'a> Action<'a> {
    /// An action with these preconditions, effects and cost.
    pub const fn new(needs: &'a [Fluent], adds: &'a [Fluent], deletes: &'a [Fluent], cost: Cost) -> Self {
        Self { needs, adds, deletes, cost }
    }
}

/// A problem written out in lists, which may be constants.
#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    fluents: u32,
    initial: &'a [Fluent],
    goals: &'a [Fluent],
    actions: &'a [Action<'a>],
}

impl<'a> Task<'a> {
    /// A problem over the fluents `0..fluents`. Plans name an action by its place in `actions`.
    pub const fn new(
        fluents: u32,
        initial: &'a [Fluent],
        goals: &'a [Fluent],
        actions: &'a [Action<'a>],
    ) -> Self {
        Self { fluents, initial, goals, actions }
    }
}

impl Strips for Task<'_> {
    fn fluents(&self) -> u32 {
        self.fluents
    }

    fn actions(&self) -> u32 {
        u32::try_from(self.actions.len()).unwrap_or(u32::MAX)
    }

    fn initial(&self, visit: &mut dyn FnMut(Fluent)) {
        self.initial.iter().copied().for_each(visit);
    }

    fn goals(&self, visit: &mut dyn FnMut(Fluent)) {
        self.goals.iter().copied().for_each(visit);
    }

    fn describe(&self, action: u32, visit: &mut dyn FnMut(Role, Fluent)) -> Cost {
        let Some(action) = self.actions.get(action as usize) else { return Cost::MAX };
        action.needs.iter().for_each(|&fluent| visit(Role::Needs, fluent));
        action.adds.iter().for_each(|&fluent| visit(Role::Adds, fluent));
        action.deletes.iter().for_each(|&fluent| visit(Role::Deletes, fluent));
        action.cost
    }
}

/// Why the planner refuses a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// It has more than 65,535 fluents and actions together.
    TooLarge,
    /// It uses this fluent, which is not below its number of fluents.
    UnknownFluent(Fluent),
    /// The block of memory cannot hold the problem's tables and its first state.
    OutOfStorage,
}

impl core::fmt::Display for Error {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self {
            Self::TooLarge => f.write_str("the problem has more than 65,535 fluents and actions together"),
            Self::UnknownFluent(fluent) => write!(f, "the problem has no fluent {fluent}"),
            Self::OutOfStorage => f.write_str("the memory is too small for the problem"),
        }
    }
}

impl core::error::Error for Error {}
