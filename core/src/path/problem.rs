//! What a path search needs to know about a problem.

use core::hash::Hash;

/// The cost of a step or a path. As a step's cost or an estimate, `Cost::MAX` means "unreachable".
/// A sum that reaches it has [overflowed](super::Outcome::has_overflowed).
pub type Cost = u32;

/// g(n) + h(n), or `None` at a dead end and on overflow.
#[inline(always)]
pub(super) fn total(cost: Cost, estimate: Cost) -> Option<Cost> {
    Some(cost.saturating_add(estimate)).filter(|&sum| sum < Cost::MAX)
}

/// A start, the steps from each state, and a goal test.
pub trait Problem {
    /// Where the search stands. Keep it small: searches copy and store it.
    type State: Clone + Eq + Hash;
    /// The name of a step. `()` will do if the states say enough.
    type Action: Copy;

    /// Whether [`IdaStar`](super::IdaStar) compares each state with those on the way to it. Without
    /// that it is much faster, but may go round a circle until its budget ends if there is no
    /// solution or a circle costs nothing.
    const CHECK_CYCLES: bool = true;

    /// The state that the search begins in.
    fn start(&self) -> Self::State;

    /// Whether the search may end in `state`.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Calls `visit` with the action, the next state and the cost of each step from `state`.
    fn successors(&self, state: &Self::State, visit: impl FnMut(Self::Action, Self::State, Cost));

    /// The heuristic: the least that the way from `state` to a goal can cost, or `Cost::MAX` at a
    /// dead end. If it never overestimates, A* and IDA* find a cheapest path and every
    /// [`lower_bound`](super::Outcome::lower_bound) holds. It need not be consistent.
    #[inline]
    fn estimate(&self, _state: &Self::State) -> Cost {
        0
    }

    /// The successors of a state that was reached by `last`. Override it to leave out the step
    /// that only undoes `last`.
    #[inline(always)]
    fn successors_after(
        &self,
        state: &Self::State,
        _last: Option<Self::Action>,
        visit: impl FnMut(Self::Action, Self::State, Cost),
    ) {
        self.successors(state, visit);
    }

    /// Whether the estimate of `state` is only a cheap first guess, which [`refine`](Self::refine) can
    /// improve. This is *lazy A\**: most states never reach the front of the queue, and so never need
    /// a costly heuristic. Only [`general_search`](super::general_search) asks.
    #[inline(always)]
    fn is_provisional(&self, _state: &Self::State) -> bool {
        false
    }

    /// Improves the [provisional](Self::is_provisional) estimate of the state at the front of the queue,
    /// which is then queued again. It costs a node of the budget. The problem has to remember the new
    /// estimate, and after some calls it must be provisional no longer. Such a search needs a node for
    /// each cheaper way to a state too.
    #[inline(always)]
    fn refine(&self, _state: &Self::State) {}

    /// Whether the heuristic is evaluated in batches, which hides the wait for a large table in main
    /// memory.
    ///
    /// If so, [`drafts_after`](Self::drafts_after) may yield *drafts*: states whose estimate is not
    /// yet known, and whose entries of the table it has begun to prefetch. [`IdaStar`](super::IdaStar)
    /// generates the successors of all its [lanes](super::IdaStar::with_lanes) first. Only then does
    /// it [`complete`](Self::complete) each one and ask for its estimate.
    const DRAFTS: bool = false;

    /// The successors as [`IdaStar`](super::IdaStar) asks for them. No other search calls it.
    ///
    /// Override it for *move pruning*: since depth-first search detects no duplicates, this may leave
    /// out a step that only repeats what another path does, if some cheapest path is always left. With
    /// [`DRAFTS`](Self::DRAFTS) set it may also yield drafts, which must compare equal to the states
    /// that they become.
    #[inline(always)]
    fn drafts_after(
        &self,
        state: &Self::State,
        last: Option<Self::Action>,
        visit: impl FnMut(Self::Action, Self::State, Cost),
    ) {
        self.successors_after(state, last, visit);
    }

    /// Finishes a draft, so that it can be estimated and expanded. It is called once for each draft,
    /// and only if [`DRAFTS`](Self::DRAFTS) is set.
    #[inline(always)]
    fn complete(&self, _draft: &mut Self::State) {}
}

impl<P: Problem> Problem for &P {
    type State = P::State;
    type Action = P::Action;

    const CHECK_CYCLES: bool = P::CHECK_CYCLES;

    #[inline]
    fn start(&self) -> P::State {
        P::start(self)
    }

    #[inline(always)]
    fn is_goal(&self, state: &P::State) -> bool {
        P::is_goal(self, state)
    }

    #[inline(always)]
    fn successors(&self, state: &P::State, visit: impl FnMut(P::Action, P::State, Cost)) {
        P::successors(self, state, visit);
    }

    #[inline(always)]
    fn estimate(&self, state: &P::State) -> Cost {
        P::estimate(self, state)
    }

    #[inline(always)]
    fn successors_after(
        &self,
        state: &P::State,
        last: Option<P::Action>,
        visit: impl FnMut(P::Action, P::State, Cost),
    ) {
        P::successors_after(self, state, last, visit);
    }

    #[inline(always)]
    fn is_provisional(&self, state: &P::State) -> bool {
        P::is_provisional(self, state)
    }

    #[inline(always)]
    fn refine(&self, state: &P::State) {
        P::refine(self, state);
    }

    const DRAFTS: bool = P::DRAFTS;

    #[inline(always)]
    fn drafts_after(
        &self,
        state: &P::State,
        last: Option<P::Action>,
        visit: impl FnMut(P::Action, P::State, Cost),
    ) {
        P::drafts_after(self, state, last, visit);
    }

    #[inline(always)]
    fn complete(&self, draft: &mut P::State) {
        P::complete(self, draft);
    }
}

/// A problem with no estimates, in which every step costs 1. [`IdaStar`](super::IdaStar) of it is
/// iterative deepening, and the cost that it reports is the fewest steps.
///
/// ```
/// # use thimble_core::problems::puzzle::{Board, Fixed, Manhattan, Puzzle};
/// use thimble_core::Budget;
/// use thimble_core::path::{IdaStar, UnitSteps};
///
/// let board = "0 1 2/4 5 3/7 8 6".parse()?;
/// let puzzle = Puzzle::new(Fixed::<3, 3>::new(), &board, &Board::blank_last(3, 3)?, Manhattan)?;
/// let mut search = IdaStar::new(UnitSteps(puzzle), Vec::new(), Vec::new());
/// assert_eq!(search.run(&mut Budget::unlimited()).cost, Some(4));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[doc(alias = "iddfs", alias = "iterative_deepening")]
#[derive(Clone, Copy, Debug)]
pub struct UnitSteps<P>(pub P);

impl<P: Problem> Problem for UnitSteps<P> {
    type State = P::State;
    type Action = P::Action;

    const CHECK_CYCLES: bool = P::CHECK_CYCLES;

    #[inline]
    fn start(&self) -> P::State {
        self.0.start()
    }

    #[inline(always)]
    fn is_goal(&self, state: &P::State) -> bool {
        self.0.is_goal(state)
    }

    #[inline(always)]
    fn successors(&self, state: &P::State, visit: impl FnMut(P::Action, P::State, Cost)) {
        self.successors_after(state, None, visit);
    }

    #[inline(always)]
    fn successors_after(
        &self,
        state: &P::State,
        last: Option<P::Action>,
        mut visit: impl FnMut(P::Action, P::State, Cost),
    ) {
        self.0.successors_after(state, last, |action, next, step| {
            if step < Cost::MAX {
                visit(action, next, 1);
            }
        });
    }
}
