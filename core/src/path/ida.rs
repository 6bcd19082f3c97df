//! Iterative-deepening A*, on an explicit stack so that it can pause.

mod expansion;

use super::node::append_reversed;
use super::{Cost, Outcome, Problem, Visit};
use crate::store::{Full, Store};
use crate::{Budget, Ending};

/// An iteration takes one more lane for every so many nodes expanded before it, so that the extra
/// work of lanes in the last iteration stays a small part of the whole.
const NODES_PER_LANE: u64 = 256;

/// A batch of this many parents hands its children down in blocks.
const LANES_TO_MOVE_TOGETHER: u8 = 4;

/// The greatest bound of an iteration. `Cost::MAX` means that there is none left to try.
const LAST_BOUND: Cost = Cost::MAX - 1;

/// A search that shares its work asks `claim` before it keeps a node at `depth`.
struct Claims<'a> {
    depth: u16,
    claim: &'a mut dyn FnMut() -> bool,
}

/// The state with the least estimate so far.
#[derive(Debug)]
struct Nearest<S> {
    state: S,
    estimate: Cost,
}

/// A link, and the depth of the node that it leads to.
#[derive(Clone, Copy, Debug)]
struct Step<A> {
    depth: u16,
    link: Link<A>,
}

/// One function for every unobserved run, so that they share their code.
fn ignore<S>(_: Visit<S>) {}

/// A node that waits on the stack of [`IdaStar`]. Only its size matters to a caller.
#[derive(Clone, Copy, Debug)]
pub struct Frame<S, A> {
    state: S,
    link: Link<A>,
    cost: Cost,
    depth: u16,
}

impl<S, A> Frame<S, A> {
    /// Marks an ancestor. No lane has this number, and a flag would make the smallest frames larger.
    const ANCESTOR: u8 = u8::MAX;

    /// Only where cycles are checked: an expanded node stays, so that its offspring can see it.
    #[inline]
    fn is_ancestor(&self) -> bool {
        self.link.parent_lane == Self::ANCESTOR
    }

    #[inline]
    fn become_ancestor(&mut self) {
        self.link.parent_lane = Self::ANCESTOR;
    }
}

/// A step of the way that [`IdaStar`] is on. Only its size matters to a caller.
#[derive(Clone, Copy, Debug)]
pub struct Link<A> {
    action: Option<A>,
    parent_lane: u8,
}

/// Depth-first search to a bound on g(n) + h(n), which rises until a goal lies within it.
///
/// It finds a cheapest path with any admissible heuristic. For depth d and at most b successors a
/// state, it needs at most b × d + 2 [`Frame`]s and d + 1 [`Link`]s for each lane; d is at most
/// 65,534. [Drafts](Problem::DRAFTS) take b more frames a lane. Of equal siblings, the last generated
/// is searched first.
///
/// ```
/// # use thimble_core::{Budget, path::IdaStar};
/// # use thimble_core::problems::puzzle::{Board, Fixed, Manhattan, Move, Puzzle};
/// let board = Board::new(3, 3, &[1, 2, 3, 4, 0, 6, 7, 5, 8])?;
/// let puzzle = Puzzle::new(Fixed::<3, 3>::new(), &board, &Board::blank_last(3, 3)?, Manhattan)?;
/// let mut search = IdaStar::new(puzzle, heapless::Vec::<_, 48>::new(), heapless::Vec::<_, 32>::new());
/// while search.run(&mut Budget::nodes(100)).is_paused() {
///     // The rest of the firmware's main loop.
/// }
/// let mut moves = heapless::Vec::<Move, 31>::new();
/// search.actions_into(&mut moves)?;
/// assert_eq!(moves, [Move::Down, Move::Right]);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[doc(alias = "ida", alias = "idastar", alias = "IDA*", alias = "iddfs", alias = "iterative_deepening")]
#[derive(Debug)]
pub struct IdaStar<P: Problem, F, L> {
    problem: P,
    /// The stack, with the deepest on top, and spare slots above it.
    frames: F,
    height: usize,
    /// The link of the node last expanded at each depth and lane, at `depth * lanes + lane`.
    trail: L,
    /// Its lower bound is the bound of the iteration under way.
    outcome: Outcome,
    /// The least g(n) + h(n) that this iteration has cut off.
    next_bound: Cost,
    nearest: Nearest<P::State>,
    /// The last step of the solution.
    goal: Option<Step<P::Action>>,
    /// The lanes of the iteration under way.
    lanes: u8,
    max_lanes: u8,
    is_one_iteration: bool,
    /// Nodes paid for towards the next batch, which is the same however the budget is sliced.
    paid: u8,
}

impl<P, F, L> IdaStar<P, F, L>
where
    P: Problem,
    F: Store<Frame<P::State, P::Action>>,
    L: Store<Link<P::Action>>,
{
    /// A search of `problem` in the stores `frames` and `trail`, which it empties. To lend them,
    /// hand in `&mut` references.
    pub fn new(problem: P, mut frames: F, mut trail: L) -> Self {
        frames.keep_first(0);
        trail.keep_first(0);
        let start = problem.start();
        let estimate = problem.estimate(&start);
        Self {
            problem,
            frames,
            height: 0,
            trail,
            outcome: Outcome::fresh(estimate),
            next_bound: estimate,
            nearest: Nearest { state: start, estimate },
            goal: None,
            lanes: 1,
            max_lanes: 1,
            is_one_iteration: false,
            paid: 0,
        }
    }

    /// Lets long iterations expand up to `lanes` nodes of one depth together, so that a desktop
    /// processor can overlap their work and their cache misses; 128 is a good number. The last
    /// iteration then expands a few more nodes than the textbook's. It has no effect where
    /// [`Problem::CHECK_CYCLES`] is set.
    #[must_use]
    pub fn with_lanes(mut self, lanes: u8) -> Self {
        self.max_lanes = if P::CHECK_CYCLES { 1 } else { lanes.max(1) };
        self
    }

    /// Makes it the one iteration to `bound`. It then finds any path that costs no more, or ends
    /// with [`Ending::NoSolution`] and the next bound to try as its lower bound. Until then it
    /// reports `bound` as its lower bound, on the caller's word.
    #[must_use]
    pub fn only_to(mut self, bound: Cost) -> Self {
        self.is_one_iteration = true;
        self.next_bound = bound.min(LAST_BOUND);
        self
    }

    /// Forgets the search so far, and is then the [one iteration](Self::only_to) to `bound` of the problem as
    /// `change` leaves it.
    pub(crate) fn begin_again(&mut self, bound: Cost, change: impl FnOnce(&mut P)) {
        change(&mut self.problem);
        let start = self.problem.start();
        let estimate = self.problem.estimate(&start);
        self.height = 0;
        self.outcome = Outcome::fresh(estimate);
        self.next_bound = bound.min(LAST_BOUND);
        self.nearest = Nearest { state: start, estimate };
        self.goal = None;
        self.is_one_iteration = true;
        self.paid = 0;
    }

    pub(crate) const fn problem(&self) -> &P {
        &self.problem
    }

    /// Searches until it ends or `budget` does.
    pub fn run(&mut self, budget: &mut Budget) -> Outcome {
        self.run_with(budget, ignore, None)
    }

    /// Like [`run`](Self::run), and shows `observer` each node that it expands, and the goal.
    pub fn run_observed(&mut self, budget: &mut Budget, observer: impl FnMut(Visit<P::State>)) -> Outcome {
        self.run_with(budget, observer, None)
    }

    /// Like [`run`](Self::run), but asks `claim` about each node at `depth`, and skips those that it
    /// refuses. The nodes come in the same order whatever the answers are.
    ///
    /// This is *tree splitting*, which shares an iteration among threads. Each thread runs its own
    /// search, with the same lanes and [`only_to`](Self::only_to) the same bound. The first thread to
    /// ask for the nth time is granted that node and its subtree. If none finds a path, the next bound
    /// is the least of their lower bounds. `depth` counts steps from the start, so it is at least 1.
    ///
    /// ```
    /// # use thimble_core::{Budget, path::IdaStar};
    /// # use thimble_core::problems::puzzle::{Board, Fixed, Manhattan, Puzzle};
    /// use std::sync::atomic::{AtomicU64, Ordering};
    ///
    /// let board = "8 7 1/6 0 2/5 4 3".parse()?;
    /// let puzzle = Puzzle::new(Fixed::<3, 3>::new(), &board, &Board::blank_last(3, 3)?, Manhattan)?;
    /// let granted = AtomicU64::new(0);
    /// let worker = || {
    ///     let mut asked = 0;
    ///     let mut claim = || {
    ///         asked += 1;
    ///         granted.fetch_max(asked, Ordering::Relaxed) < asked
    ///     };
    ///     let mut search = IdaStar::new(&puzzle, Vec::new(), Vec::new()).only_to(22);
    ///     search.run_claiming(&mut Budget::unlimited(), 4, &mut claim).cost
    /// };
    /// let cost = std::thread::scope(|scope| {
    ///     let other = scope.spawn(worker);
    ///     worker().or(other.join().unwrap())
    /// });
    /// assert_eq!(cost, Some(22));
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    #[doc(alias = "parallel")]
    pub fn run_claiming(
        &mut self,
        budget: &mut Budget,
        depth: u16,
        claim: &mut dyn FnMut() -> bool,
    ) -> Outcome {
        self.run_with(budget, ignore, Some(Claims { depth, claim }))
    }

    #[inline]
    fn run_with(
        &mut self,
        budget: &mut Budget,
        observer: impl FnMut(Visit<P::State>),
        claims: Option<Claims>,
    ) -> Outcome {
        if self.outcome.is_paused() {
            self.outcome.ending = self.search(budget, observer, claims).unwrap_or(Ending::OutOfStorage);
        }
        self.outcome
    }

    /// How the search stands.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Appends the actions of the solution, if there is one yet, to `actions`. If they do not fit,
    /// it appends none.
    pub fn actions_into(&self, actions: &mut (impl Store<P::Action> + ?Sized)) -> Result<(), Full> {
        let steps_back = core::iter::successors(self.goal, |step| {
            let depth = step.depth.checked_sub(1)?;
            let at = usize::from(depth) * usize::from(self.lanes) + usize::from(step.link.parent_lane);
            Some(Step { depth, link: *self.trail.items().get(at)? })
        });
        append_reversed(steps_back.map_while(|step| step.link.action), actions)
    }

    /// The state with the least estimate that the search has generated.
    pub fn nearest(&self) -> &P::State {
        &self.nearest.state
    }

    /// Ends the search, and gives back its `frames` and its `trail` for the next.
    pub fn into_storage(self) -> (F, L) {
        (self.frames, self.trail)
    }

    #[cfg_attr(feature = "std", inline(never))]
    fn search(
        &mut self,
        budget: &mut Budget,
        mut observer: impl FnMut(Visit<P::State>),
        mut claims: Option<Claims>,
    ) -> Result<Ending, Full> {
        loop {
            let waiting = self.frames.items().get(..self.height).unwrap_or_default();
            let Some(top) = waiting.last() else {
                if let Some(ending) = self.ending_between_iterations() {
                    return Ok(ending);
                }
                self.begin_iteration()?;
                continue;
            };
            if P::CHECK_CYCLES && top.is_ancestor() {
                self.height -= 1;
                continue;
            }

            let mut observe = |frame: &Frame<_, _>| {
                let estimate = self.problem.estimate(&frame.state);
                observer(Visit { state: &frame.state, cost: frame.cost, estimate });
            };
            // The batch is the nodes of one depth on top of the stack, at most one for each lane.
            let depth = top.depth;
            let mut size = 0;
            let lanes = waiting.get(waiting.len().saturating_sub(self.lanes.into())..).unwrap_or_default();
            for frame in lanes.iter().rev().take_while(|frame| frame.depth == depth) {
                if self.problem.is_goal(&frame.state) {
                    observe(frame);
                    self.goal = Some(Step { depth, link: frame.link });
                    self.outcome.cost = Some(frame.cost);
                    return Ok(Ending::Solved);
                }
                size += 1;
            }
            while self.paid < size {
                match budget.spend_up_to((size - self.paid).into()) {
                    0 => return Ok(Ending::OutOfBudget),
                    granted => self.paid += granted as u8,
                }
            }
            self.paid = 0;
            lanes.iter().rev().take(size.into()).for_each(observe);

            let first_parent = self.height - usize::from(size);
            let children = loop {
                match self.expand(first_parent, depth) {
                    Some(children) => break children,
                    None => self.make_room(depth)?,
                }
            };
            match claims.as_mut() {
                Some(claims) if claims.depth == depth + 1 => {
                    self.adopt(first_parent, children, &mut claims.claim);
                }
                // Firmware would pay for the code, and gains nothing from lanes.
                _ if cfg!(not(target_os = "none")) && size >= LANES_TO_MOVE_TOGETHER => {
                    self.adopt_all(first_parent, children)
                }
                _ => self.adopt(first_parent, children, || true),
            }
        }
    }

    /// How the search ends, if no iteration is to follow.
    fn ending_between_iterations(&mut self) -> Option<Ending> {
        let is_done = self.is_one_iteration && self.outcome.expanded > 0;
        if !is_done && self.next_bound < Cost::MAX {
            return None;
        }
        if self.next_bound == Cost::MAX && self.outcome.has_overflowed {
            // One iteration speaks only of its own bound, so it can leave the overflow to the last.
            if !self.is_one_iteration || self.outcome.lower_bound == LAST_BOUND {
                return Some(Ending::OutOfStorage);
            }
            self.next_bound = LAST_BOUND;
        }
        self.outcome.lower_bound = self.next_bound;
        Some(Ending::NoSolution)
    }

    fn begin_iteration(&mut self) -> Result<(), Full> {
        self.outcome.lower_bound = core::mem::replace(&mut self.next_bound, Cost::MAX);
        let earned =
            if self.is_one_iteration { u64::MAX } else { 1 + self.outcome.expanded / NODES_PER_LANE };
        self.lanes = earned.min(self.max_lanes.into()) as u8;
        self.height = 1;
        self.frames.keep_first(0);
        self.frames.try_push(self.root())
    }

    const NO_LINK: Link<P::Action> = Link { action: None, parent_lane: 0 };

    fn root(&self) -> Frame<P::State, P::Action> {
        Frame { state: self.problem.start(), link: Self::NO_LINK, cost: 0, depth: 0 }
    }
}
