//! IDA* on any board, in the caller's memory.

use core::fmt;

use super::dispatch::{Copies, EVERY_COPY, Job, dispatch};
use super::{AnyHeuristic, HeuristicName, Task};
use crate::path::{Cost, Frame, IdaStar, Link, Outcome};
use crate::problems::puzzle::{AnyShape, Error, Heuristic, Move, Position, Puzzle, Shape};
use crate::store::{Full, SliceStore, Store};
use crate::{Arena, Budget};

/// IDA* goes no deeper.
const MOST_MOVES: usize = 65_534;
/// The most nodes that are expanded together. More gain nothing.
const MOST_LANES: usize = 128;

/// A search for a shortest solution. It pauses when its budget ends. See the [module](super) for an
/// example.
pub struct Search<'a>(&'a mut dyn AnyIda);

impl<'a> Search<'a> {
    /// The least memory that is enough for any solution of up to `moves` moves.
    #[inline(always)]
    pub fn bytes(shape: AnyShape, heuristic: HeuristicName, moves: u32) -> usize {
        sizes(shape, heuristic).bytes((moves as usize).min(MOST_MOVES), 1)
    }

    /// The memory with which it is fastest on a desktop processor, which can overlap the work of many
    /// nodes. That is a few megabytes, of which little is touched.
    #[inline(always)]
    pub fn bytes_for_speed(shape: AnyShape, heuristic: HeuristicName) -> usize {
        sizes(shape, heuristic).bytes(longest_solution(shape), MOST_LANES)
    }

    /// Begins the search in `memory`, and takes all of it. An unsolvable board is refused.
    #[inline(always)]
    pub fn begin(task: &Task, heuristic: AnyHeuristic<'a>, memory: Arena<'a>) -> Result<Self, Error> {
        Self::begin_to(task, heuristic, memory, None)
    }

    /// With a `bound`, it is the [one iteration](IdaStar::only_to) to that bound.
    #[inline(always)]
    pub(super) fn begin_to(
        task: &Task,
        heuristic: AnyHeuristic<'a>,
        memory: Arena<'a>,
        bound: Option<Cost>,
    ) -> Result<Self, Error> {
        dispatch(task.board.shape(), heuristic, Begin { task, memory, bound })
    }

    /// Searches until it ends or `budget` does.
    pub fn run(&mut self, budget: &mut Budget) -> Outcome {
        self.0.run(budget)
    }

    /// See [`IdaStar::run_claiming`].
    #[cfg(feature = "std")]
    pub(super) fn run_claiming(
        &mut self,
        budget: &mut Budget,
        depth: u16,
        claim: &mut dyn FnMut() -> bool,
    ) -> Outcome {
        self.0.run_claiming(budget, depth, claim)
    }

    /// The solution, once there is one.
    pub fn moves(&mut self) -> Option<&[Move]> {
        self.0.moves()
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}

/// More moves than any solution has that IDA* could find in a lifetime.
pub(super) fn longest_solution(shape: AnyShape) -> usize {
    let (width, height) = shape.size();
    usize::from(width) * usize::from(height) * usize::from(width + height)
}

/// Each move leaves at most two siblings waiting, and the first one more. The node on top of them has up to
/// three children, or four if it is the root.
const fn frames(moves: usize) -> usize {
    2 * moves + 5
}

/// The bytes of the parts of one type of search.
#[derive(Clone, Copy)]
struct Sizes {
    /// The search itself, and the padding of its stores.
    fixed: usize,
    frame: usize,
}

impl Sizes {
    const LINK: usize = size_of::<Link<Move>>();
    const MOVE: usize = size_of::<Move>();

    const fn of<S: Shape, H: Heuristic>() -> Self {
        let padding = Arena::bytes_for::<Waiting<S, H>>(0) + Arena::bytes_for::<Link<Move>>(0);
        Self { fixed: Arena::bytes_for::<Ida<S, H>>(1) + padding, frame: size_of::<Waiting<S, H>>() }
    }

    const fn bytes(self, moves: usize, lanes: usize) -> usize {
        let each_lane = frames(moves) * self.frame + (moves + 1) * Self::LINK;
        self.fixed + lanes * each_lane + moves * Self::MOVE
    }

    /// The lanes and the moves that `bytes` hold. A second lane comes only after the longest solution.
    fn fit(self, bytes: usize, longest: usize) -> Option<(usize, usize)> {
        let without_lanes = self.bytes(longest, 0);
        let each_lane = self.bytes(longest, 1) - without_lanes;
        let lanes = bytes.saturating_sub(without_lanes).checked_div(each_lane)?.min(MOST_LANES);
        if lanes > 1 {
            return Some((lanes, longest));
        }
        let each_move = self.bytes(1, 1) - self.bytes(0, 1);
        let moves = bytes.checked_sub(self.bytes(0, 1))?.checked_div(each_move)?;
        Some((1, moves.min(MOST_MOVES)))
    }
}

#[inline(always)]
fn sizes(shape: AnyShape, name: HeuristicName) -> Sizes {
    let heuristic = match name {
        HeuristicName::Misplaced => AnyHeuristic::Misplaced,
        HeuristicName::Manhattan => AnyHeuristic::Manhattan,
        HeuristicName::Conflict => AnyHeuristic::LinearConflict,
        // Only its type is looked at.
        HeuristicName::Pdb => AnyHeuristic::Patterns(&[]),
    };
    dispatch(shape, heuristic, Measure)
}

struct Measure;

impl<'a> Job<'a> for Measure {
    type Output = Sizes;
    const COPIES: Copies = EVERY_COPY;

    fn run<S: Shape + 'a, H: Heuristic + 'a>(self, _: S, _: Result<H, Error>) -> Sizes {
        Sizes::of::<S, H>()
    }
}

struct Begin<'a, 't> {
    task: &'t Task,
    memory: Arena<'a>,
    bound: Option<Cost>,
}

impl<'a> Job<'a> for Begin<'a, '_> {
    type Output = Result<Search<'a>, Error>;
    const COPIES: Copies = EVERY_COPY;

    // Not inlined, so that the stack holds the temporaries of one type and not of all.
    #[inline(never)]
    fn run<S: Shape + 'a, H: Heuristic + 'a>(self, shape: S, heuristic: Result<H, Error>) -> Self::Output {
        let Self { task, mut memory, bound } = self;
        let puzzle = Puzzle::new(shape, &task.board, &task.goal, heuristic?)?;
        let room = Sizes::of::<S, H>().fit(memory.bytes_left(), longest_solution(task.board.shape()));
        let (lanes, moves) = room.ok_or(Error::ShortStorage)?;
        let too_short = |_: Full| Error::ShortStorage;
        let waiting = memory.store(lanes * frames(moves)).map_err(too_short)?;
        let trail = memory.store(lanes * (moves + 1)).map_err(too_short)?;
        let solution = memory.store(moves).map_err(too_short)?;
        let mut search = IdaStar::new(puzzle, waiting, trail).with_lanes(lanes as u8);
        if let Some(bound) = bound {
            search = search.only_to(bound);
        }
        Ok(Search(memory.place(Ida { search, solution }).map_err(too_short)?))
    }
}

type Waiting<S, H> = Frame<Position<S, H>, Move>;
type Frames<'a, S, H> = SliceStore<'a, Waiting<S, H>>;
type Trail<'a> = SliceStore<'a, Link<Move>>;

/// The stores of one lane for up to `moves` moves, in a new `block`. They have the types of a [`Search`]'s, so
/// that IDA* is not compiled again for them.
#[cfg(feature = "std")]
pub(super) fn one_lane<S: Shape, H: Heuristic>(
    block: &mut alloc::vec::Vec<core::mem::MaybeUninit<u8>>,
    moves: usize,
) -> Result<(Frames<'_, S, H>, Trail<'_>), Full> {
    let moves = moves.min(MOST_MOVES);
    *block = crate::arena::block_on_heap(Sizes::of::<S, H>().bytes(moves, 1));
    let mut memory = Arena::new(block);
    Ok((memory.store(frames(moves))?, memory.store(moves + 1)?))
}

struct Ida<'a, S: Shape, H: Heuristic> {
    search: IdaStar<Puzzle<S, H>, Frames<'a, S, H>, Trail<'a>>,
    solution: SliceStore<'a, Move>,
}

trait AnyIda {
    fn run(&mut self, budget: &mut Budget) -> Outcome;

    #[cfg(feature = "std")]
    fn run_claiming(&mut self, budget: &mut Budget, depth: u16, claim: &mut dyn FnMut() -> bool) -> Outcome;

    fn moves(&mut self) -> Option<&[Move]>;
}

impl<S: Shape, H: Heuristic> AnyIda for Ida<'_, S, H> {
    fn run(&mut self, budget: &mut Budget) -> Outcome {
        self.search.run(budget)
    }

    #[cfg(feature = "std")]
    fn run_claiming(&mut self, budget: &mut Budget, depth: u16, claim: &mut dyn FnMut() -> bool) -> Outcome {
        self.search.run_claiming(budget, depth, claim)
    }

    fn moves(&mut self) -> Option<&[Move]> {
        self.search.outcome().cost?;
        self.solution.keep_first(0);
        self.search.actions_into(&mut self.solution).ok()?;
        Some(self.solution.items())
    }
}
