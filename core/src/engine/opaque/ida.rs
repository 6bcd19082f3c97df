//! IDA* of opaque states. They lie on a stack, and the search knows each by its place there.

use core::cell::{Cell, RefCell};

use super::path::{Failure, NO_STATE, PathLayout, PathProblem, PathSearch, Stop, Successors};
use super::states::{self, States, sum};
use crate::path::{Cost, Frame, IdaStar, Link, Outcome, Problem, append_reversed};
use crate::store::{Full, SliceStore, Store};
use crate::{Arena, Budget};

/// A frame's depth has 16 bits.
const MOST_DEPTH: u32 = 65_000;
const MOST_STATES: usize = 1 << 30;

/// How a state on the stack was reached.
#[derive(Clone, Copy)]
struct Origin {
    parent: u32,
    action: u32,
}

/// The path that the search is on, and the successors of its states.
struct Stack<'a> {
    states: States<'a>,
    origins: SliceStore<'a, Origin>,
}

impl Stack<'_> {
    fn push(&mut self, state: &[u8], origin: Origin) -> Result<u32, Full> {
        let place = self.origins.items().len() as u32;
        self.states.push(state)?;
        self.origins.try_push(origin).map(|()| place)
    }

    /// The search takes the last successor first, so it is done with all above the state that it expands.
    fn drop_above(&mut self, place: u32) {
        self.states.keep_first(place as usize + 1);
        self.origins.keep_first(place as usize + 1);
    }

    /// The state at `place`, and those on the way to it.
    fn way_back(&self, mut place: u32) -> impl Iterator<Item = (&[u8], Origin)> {
        core::iter::from_fn(move || {
            let origin = *self.origins.items().get(place as usize)?;
            let state = self.states.get(place)?;
            place = origin.parent;
            Some((state, origin))
        })
    }
}

/// The problem as the search sees it.
struct Stacked<'a, P> {
    problem: P,
    stack: RefCell<Stack<'a>>,
    successors: RefCell<Successors<'a>>,
    stop: Cell<Option<Stop>>,
    /// The place of the goal, once it is found.
    goal: Cell<u32>,
}

impl<P: PathProblem> Stacked<'_, P> {
    fn with_state<T>(&self, place: u32, read: impl FnOnce(&[u8]) -> T) -> Option<T> {
        self.stack.try_borrow().ok()?.states.get(place).map(read)
    }

    fn try_successors(&self, parent: u32, visit: &mut impl FnMut((), u32, Cost)) -> Result<(), Stop> {
        let mut successors = self.successors.try_borrow_mut().map_err(|_| Stop::Refused)?;
        self.with_state(parent, |state| successors.list(&self.problem, state))
            .flatten()
            .ok_or(Stop::Refused)?;
        let borrow_stack = || self.stack.try_borrow_mut().map_err(|_| Stop::Refused);
        borrow_stack()?.drop_above(parent);
        for (step, state) in successors.iter() {
            let mut stack = borrow_stack()?;
            if stack.way_back(parent).any(|(ancestor, _)| self.problem.equal(ancestor, state)) {
                continue;
            }
            let place =
                stack.push(state, Origin { parent, action: step.action }).map_err(|Full| Stop::Full)?;
            drop(stack);
            visit((), place, step.cost);
        }
        Ok(())
    }
}

impl<P: PathProblem> Problem for Stacked<'_, P> {
    type State = u32;
    type Action = ();

    /// The search would compare places, so `successors` compares the states.
    const CHECK_CYCLES: bool = false;

    fn start(&self) -> u32 {
        0
    }

    fn is_goal(&self, &place: &u32) -> bool {
        let is_goal = self.with_state(place, |state| self.problem.is_goal(state)).unwrap_or(true);
        if is_goal {
            self.goal.set(place);
        }
        is_goal
    }

    fn estimate(&self, &place: &u32) -> Cost {
        self.with_state(place, |state| self.problem.estimate(state)).unwrap_or(0)
    }

    fn successors(&self, &place: &u32, mut visit: impl FnMut((), u32, Cost)) {
        if let Err(stop) = self.try_successors(place, &mut visit) {
            self.stop.set(Some(stop));
            // It comes next and passes for a goal, so the search ends before it raises its lower bound.
            visit((), NO_STATE, 0);
        }
    }
}

type Frames<'a> = SliceStore<'a, Frame<u32, ()>>;

/// An [`IdaStar`] of a [`PathProblem`].
pub struct IdaSearch<'a, P: PathProblem> {
    stacked: &'a Stacked<'a, P>,
    search: IdaStar<&'a Stacked<'a, P>, Frames<'a>, SliceStore<'a, Link<()>>>,
}

/// The start, and the successors of each state on a path of `depth` steps.
fn most_states(layout: PathLayout, depth: u32) -> Option<usize> {
    let successors = layout.max_successors.checked_mul(depth.min(MOST_DEPTH) as usize + 1)?;
    (depth <= MOST_DEPTH && successors < MOST_STATES).then(|| successors + 1)
}

impl<'a, P: PathProblem> IdaSearch<'a, P> {
    /// The bytes that [`begin`](Self::begin) takes; `usize::MAX` if that is too many.
    pub fn bytes(layout: PathLayout, depth: u32) -> usize {
        let Some(states) = most_states(layout, depth) else { return usize::MAX };
        sum(&[
            Arena::bytes_for::<Self>(1),
            Arena::bytes_for::<Stacked<P>>(1),
            Successors::bytes(layout),
            states::bytes_for(layout.state_bytes, states),
            Arena::bytes_for::<Origin>(states),
            Arena::bytes_for::<Frame<u32, ()>>(states + 1),
            Arena::bytes_for::<Link<()>>(states),
        ])
    }

    /// A search from `start` that can follow any path of `depth` steps.
    pub fn begin(
        arena: &mut Arena<'a>,
        problem: P,
        layout: PathLayout,
        start: &[u8],
        depth: u32,
    ) -> Result<&'a mut Self, Full> {
        let states = most_states(layout, depth).ok_or(Full)?;
        let successors = RefCell::new(Successors::new(arena, layout)?);
        let mut stack =
            Stack { states: States::new(arena, layout.state_bytes, states)?, origins: arena.store(states)? };
        stack.push(start, Origin { parent: NO_STATE, action: 0 })?;
        let stacked = &*arena.place(Stacked {
            problem,
            stack: RefCell::new(stack),
            successors,
            stop: Cell::new(None),
            goal: Cell::new(NO_STATE),
        })?;
        let search = IdaStar::new(stacked, arena.store(states + 1)?, arena.store(states)?);
        arena.place(Self { stacked, search })
    }
}

impl<P: PathProblem> PathSearch for IdaSearch<'_, P> {
    fn run(&mut self, budget: &mut Budget) -> Result<Outcome, Failure> {
        let outcome = self.search.run(budget);
        Stop::judge(self.stacked.stop.get(), outcome)
    }

    fn states_back(&self, visit: &mut dyn FnMut(&[u8])) {
        if let Ok(stack) = self.stacked.stack.try_borrow() {
            stack.way_back(self.stacked.goal.get()).for_each(|(state, _)| visit(state));
        }
    }

    fn actions_into(&self, actions: &mut SliceStore<u32>) -> Result<(), Full> {
        let stack = self.stacked.stack.try_borrow().map_err(|_| Full)?;
        let steps = stack.way_back(self.stacked.goal.get()).filter(|(_, origin)| origin.parent != NO_STATE);
        append_reversed(steps.map(|(_, origin)| origin.action), actions)
    }
}
