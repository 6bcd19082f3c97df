//! What the two kinds of path search share.

use super::states::{self, States, sum};
use crate::path::{Cost, Outcome};
use crate::store::{Full, SliceStore, Store};
use crate::{Arena, Budget, Ending};

/// A number that no state has. A search that is handed it ends.
pub(super) const NO_STATE: u32 = u32::MAX;

/// A [`Problem`](crate::path::Problem) over bytes. No method is called while another runs.
pub trait PathProblem {
    /// Adds each step from `state`.
    fn successors(&self, state: &[u8], successors: &mut Successors);

    /// Whether the search may end in `state`.
    fn is_goal(&self, state: &[u8]) -> bool;

    /// The heuristic.
    fn estimate(&self, state: &[u8]) -> Cost;

    /// The same for states that are equal.
    fn hash(&self, state: &[u8]) -> u32;

    /// Whether the two count as one.
    fn equal(&self, state: &[u8], other: &[u8]) -> bool;
}

/// The sizes of a path problem.
#[derive(Clone, Copy)]
pub struct PathLayout {
    /// The size of a state.
    pub state_bytes: usize,
    /// No state has more successors.
    pub max_successors: usize,
}

/// Why a search has ended with nothing proven, though more memory would not help.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    /// A state had more successors than the layout allows, or one was [refused](Successors::refuse).
    Successors,
    /// See [`Outcome::has_overflowed`].
    Overflow,
}

/// A search of a [`PathProblem`], ready to run or paused.
pub trait PathSearch {
    /// Searches until it ends or `budget` does.
    fn run(&mut self, budget: &mut Budget) -> Result<Outcome, Failure>;

    /// Shows `visit` the states of the solution, if there is one, from the goal back to the start.
    fn states_back(&self, visit: &mut dyn FnMut(&[u8]));

    /// Appends the actions of the solution, first one first.
    fn actions_into(&self, actions: &mut SliceStore<u32>) -> Result<(), Full>;
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub action: u32,
    pub cost: Cost,
}

/// The steps from one state.
pub struct Successors<'a> {
    states: States<'a>,
    steps: SliceStore<'a, Step>,
    is_refused: bool,
}

impl<'a> Successors<'a> {
    pub(super) fn bytes(layout: PathLayout) -> usize {
        sum(&[
            states::bytes_for(layout.state_bytes, layout.max_successors),
            Arena::bytes_for::<Step>(layout.max_successors),
        ])
    }

    pub(super) fn new(arena: &mut Arena<'a>, layout: PathLayout) -> Result<Self, Full> {
        let states = States::new(arena, layout.state_bytes, layout.max_successors)?;
        Ok(Self { states, steps: arena.store(layout.max_successors)?, is_refused: false })
    }

    /// The size of a state.
    #[inline]
    pub const fn state_bytes(&self) -> usize {
        self.states.size()
    }

    /// Adds the step to `state`, unless it costs `Cost::MAX`. One too many ends the search.
    #[inline]
    pub fn add(&mut self, action: u32, state: &[u8], cost: Cost) -> Result<(), Full> {
        if cost == Cost::MAX {
            return Ok(());
        }
        let added = self.states.push(state).and_then(|()| self.steps.try_push(Step { action, cost }));
        added.inspect_err(|Full| self.refuse())
    }

    /// Ends the search.
    #[inline]
    pub const fn refuse(&mut self) {
        self.is_refused = true;
    }

    /// Replaces the steps by those from `state`. `None` if they are refused.
    #[inline]
    pub(super) fn list(&mut self, problem: &impl PathProblem, state: &[u8]) -> Option<()> {
        self.states.keep_first(0);
        self.steps.keep_first(0);
        problem.successors(state, self);
        (!self.is_refused).then_some(())
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (Step, &[u8])> {
        let steps = self.steps.items().iter().zip(0..);
        steps.map_while(|(&step, number)| Some((step, self.states.get(number)?)))
    }
}

/// What kept a search from taking the successors of a state.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    Full,
    Refused,
}

impl Stop {
    /// The result of a search that has come to `outcome`, and perhaps to a `stop`.
    pub fn judge(stop: Option<Self>, mut outcome: Outcome) -> Result<Outcome, Failure> {
        match stop {
            Some(Self::Refused) => Err(Failure::Successors),
            Some(Self::Full) => {
                outcome.ending = Ending::OutOfStorage;
                outcome.cost = None;
                Ok(outcome)
            }
            None if outcome.ending == Ending::OutOfStorage && outcome.has_overflowed => {
                Err(Failure::Overflow)
            }
            None => Ok(outcome),
        }
    }
}
