//! Best-first search of opaque states. Each state is kept once, and the search knows it by its number.

use core::cell::{Cell, RefCell};

use super::path::{Failure, NO_STATE, PathLayout, PathProblem, PathSearch, Stop, Successors};
use super::states::{self, States, sum};
use crate::path::{
    BestFirst, Cost, DenseIndex, Heap, Node, Outcome, Problem, QueueingFunction, Storage, general_search,
};
use crate::store::{Full, SliceStore};
use crate::{Arena, Budget};

/// Node numbers have 31 bits.
const MOST_STATES: u32 = 1 << 30;

/// The states seen so far, numbered in that order.
struct StateSet<'a> {
    states: States<'a>,
    len: u32,
    /// A hash table of their numbers, by linear probing. It is never full.
    slots: &'a mut [u32],
}

impl<'a> StateSet<'a> {
    const fn slots_for(states: usize) -> usize {
        states + states / 2 + 1
    }

    fn new(arena: &mut Arena<'a>, state_bytes: usize, capacity: usize) -> Result<Self, Full> {
        let states = States::new(arena, state_bytes, capacity)?;
        Ok(Self { states, len: 0, slots: arena.filled(Self::slots_for(capacity), NO_STATE)? })
    }

    /// The number of `state`, which is added if it is new.
    fn number(&mut self, problem: &impl PathProblem, state: &[u8]) -> Result<u32, Full> {
        // Scaling uses the hash's high bits, so they are mixed once more.
        let hash = problem.hash(state).wrapping_mul(0x9e37_79b9);
        let slots = self.slots.len();
        let mut at = ((u64::from(hash) * slots as u64) >> 32) as usize;
        loop {
            let slot = self.slots.get_mut(at).ok_or(Full)?;
            if *slot == NO_STATE {
                self.states.push(state)?;
                *slot = self.len;
                self.len += 1;
                return Ok(*slot);
            }
            if self.states.get(*slot).is_some_and(|seen| problem.equal(seen, state)) {
                return Ok(*slot);
            }
            at = if at + 1 == slots { 0 } else { at + 1 };
        }
    }
}

/// The problem as the search sees it.
struct Numbered<'a, P> {
    problem: P,
    seen: RefCell<StateSet<'a>>,
    successors: RefCell<Successors<'a>>,
    stop: Cell<Option<Stop>>,
}

impl<P: PathProblem> Numbered<'_, P> {
    fn with_state<T>(&self, number: u32, read: impl FnOnce(&[u8]) -> T) -> Option<T> {
        self.seen.try_borrow().ok()?.states.get(number).map(read)
    }

    fn try_successors(&self, number: u32, visit: &mut impl FnMut(u32, u32, Cost)) -> Result<(), Stop> {
        let mut successors = self.successors.try_borrow_mut().map_err(|_| Stop::Refused)?;
        self.with_state(number, |state| successors.list(&self.problem, state))
            .flatten()
            .ok_or(Stop::Refused)?;
        for (step, state) in successors.iter() {
            let next = self.seen.try_borrow_mut().map_err(|_| Stop::Refused)?.number(&self.problem, state);
            visit(step.action, next.map_err(|Full| Stop::Full)?, step.cost);
        }
        Ok(())
    }
}

impl<P: PathProblem> Problem for Numbered<'_, P> {
    type State = u32;
    type Action = u32;

    fn start(&self) -> u32 {
        0
    }

    fn is_goal(&self, &number: &u32) -> bool {
        self.with_state(number, |state| self.problem.is_goal(state)).unwrap_or(false)
    }

    fn estimate(&self, &number: &u32) -> Cost {
        self.with_state(number, |state| self.problem.estimate(state)).unwrap_or(0)
    }

    fn successors(&self, &number: &u32, mut visit: impl FnMut(u32, u32, Cost)) {
        if let Err(stop) = self.try_successors(number, &mut visit) {
            self.stop.set(Some(stop));
            // The index has no slot for it, so the search ends before it raises its lower bound.
            visit(0, NO_STATE, 0);
        }
    }
}

type Nodes<'a> = SliceStore<'a, Node<u32, u32>>;
type Index<'a> = DenseIndex<'a, fn(&u32) -> usize>;

/// A [`general_search`] of a [`PathProblem`].
pub struct BestFirstSearch<'a, P> {
    numbered: &'a Numbered<'a, P>,
    search: BestFirst<&'a Numbered<'a, P>, Nodes<'a>, Heap<SliceStore<'a, u64>>, Index<'a>>,
}

impl<'a, P: PathProblem> BestFirstSearch<'a, P> {
    /// The bytes that [`begin`](Self::begin) takes; `usize::MAX` if that is too many.
    pub fn bytes(layout: PathLayout, states: u32) -> usize {
        if states > MOST_STATES {
            return usize::MAX;
        }
        let states = states.max(1) as usize;
        sum(&[
            Arena::bytes_for::<Self>(1),
            Arena::bytes_for::<Numbered<P>>(1),
            Successors::bytes(layout),
            states::bytes_for(layout.state_bytes, states),
            Arena::bytes_for::<u32>(StateSet::slots_for(states)),
            Arena::bytes_for::<Node<u32, u32>>(states),
            Arena::bytes_for::<u64>(states),
            Arena::bytes_for::<u32>(states),
        ])
    }

    /// A search from `start` that can meet so many `states`.
    pub fn begin(
        arena: &mut Arena<'a>,
        problem: P,
        layout: PathLayout,
        start: &[u8],
        queueing_function: QueueingFunction,
        states: u32,
    ) -> Result<&'a mut Self, Full> {
        let states = states.clamp(1, MOST_STATES) as usize;
        let mut successors = Successors::new(arena, layout)?;
        let mut seen = StateSet::new(arena, layout.state_bytes, states)?;
        // The start is copied first, since the problem may be shown only states that are aligned.
        successors.add(0, start, 0)?;
        let (_, start) = successors.iter().next().ok_or(Full)?;
        seen.number(&problem, start)?;
        let seen = RefCell::new(seen);
        let successors = RefCell::new(successors);
        let numbered = &*arena.place(Numbered { problem, seen, successors, stop: Cell::new(None) })?;

        let index: Index = DenseIndex::new(arena.filled(states, 0)?, |&number| number as usize);
        let storage = Storage::new(arena.store(states)?, Heap::new(arena.store(states)?), index);
        arena.place(Self { numbered, search: general_search(numbered, queueing_function).on(storage) })
    }
}

impl<P: PathProblem> PathSearch for BestFirstSearch<'_, P> {
    fn run(&mut self, budget: &mut Budget) -> Result<Outcome, Failure> {
        let outcome = self.search.run(budget);
        Stop::judge(self.numbered.stop.get(), outcome)
    }

    fn states_back(&self, visit: &mut dyn FnMut(&[u8])) {
        if self.search.outcome().cost.is_some() && self.numbered.stop.get().is_none() {
            for &number in self.search.path().states_back() {
                self.numbered.with_state(number, &mut *visit);
            }
        }
    }

    fn actions_into(&self, actions: &mut SliceStore<u32>) -> Result<(), Full> {
        self.search.path().actions_into(actions)
    }
}
