//! Random boards whose shortest solution has a given length.
//!
//! A board's *depth* is its distance from the goal. Every move changes the depth by exactly one, so a
//! walk from the goal knows its depth if it can tell of each move whether it led deeper. The heuristic
//! often proves that; otherwise one iteration of IDA* decides it.
//!
//! That iteration's cost is exponential in the *gap*: the depth minus the estimate. So a deep walk
//! limits its gap, by preferring moves that raise the estimate. Only the speed depends on which moves
//! are chosen. The depth is always exact.

use arrayvec::ArrayVec;

use super::{Board, Heuristic, Move, Position, Puzzle, Shape};
use crate::path::{Cost, Frame, IdaStar, Link, Problem};
use crate::store::Store;
use crate::{Budget, Ending, Random};

/// Up to this depth any board is quick to prove, so the walk needs no limit on its gap.
const SHALLOW: Cost = 31;
/// The first limit on the gap, on boards of up to 16 cells. On larger ones it is 0.
const SMALL_BOARD_GAP: Cost = 6;
/// A deep walk restarts after so many nodes without a new greatest depth.
const PATIENCE: u64 = 200_000;
/// After so many restarts, the limit on the gap rises by 2 and the patience doubles.
const RESTARTS_PER_ROUND: u32 = 16;
/// The walk leaves a local maximum of the depth by fewer random moves than this.
const LONGEST_ESCAPE: u32 = 8;

impl Board {
    /// The most moves that any board is from this goal, where that is known: for up to 16 cells, with
    /// the blank in a corner. It is sequence A151944 of the On-Line Encyclopedia of Integer Sequences.
    #[doc(alias = "diameter", alias = "gods_number")]
    pub fn greatest_depth(&self) -> Option<Cost> {
        let width = self.width();
        let height = self.height();
        let greatest = match (width.min(height), width.max(height)) {
            (2, 2) => 6,
            (2, 3) => 21,
            (3, 3) => 31,
            (2, 4) => 36,
            (3, 4) => 53,
            (2, 5) => 55,
            (4, 4) | (2, 6) => 80,
            (3, 5) => 84,
            (2, 7) => 108,
            (2, 8) => 140,
            _ => return None,
        };
        let (row, column) = self.shape().row_and_column(self.cell_of(0));
        let is_in_corner = (row == 0 || row == height - 1) && (column == 0 || column == width - 1);
        is_in_corner.then_some(greatest)
    }
}

impl<S: Shape, H: Heuristic> Puzzle<S, H> {
    /// A random board that is exactly `depth` moves from the goal, or else why the search ended.
    ///
    /// It walks away from the goal, and proves the depth of each step by [`IdaStar`] in `frames`
    /// and `trail`. If it is known that no board is that deep, it ends at once with
    /// [`Ending::NoSolution`]; if that is so but not known, it walks until the budget ends. It
    /// does not pause: a second call begins at the goal again.
    #[inline(never)]
    pub fn scramble<F, L>(
        self,
        depth: Cost,
        frames: F,
        trail: L,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Board, Ending>
    where
        F: Store<Frame<Position<S, H>, Move>>,
        L: Store<Link<Move>>,
    {
        if self.board(&self.solved).greatest_depth().is_some_and(|greatest| depth > greatest) {
            return Err(Ending::NoSolution);
        }
        let walk = Walk::new(self.solved, budget);
        Scrambler { search: IdaStar::new(self, frames, trail), random, budget, walk }.run(depth)
    }
}

struct Scrambler<'a, 'b, S: Shape, H: Heuristic, F, L> {
    /// Its start is whichever position is being proven.
    search: IdaStar<Puzzle<S, H>, F, L>,
    random: &'a mut Random,
    budget: &'a mut Budget<'b>,
    walk: Walk<Position<S, H>>,
}

/// How the walk stands since its last restart.
struct Walk<P> {
    position: P,
    /// The exact depth of `position`.
    depth: Cost,
    ascent: Ascent,
    /// The random moves still to make, to escape from a local maximum.
    escape_moves: u32,
    greatest_depth: Cost,
    /// The nodes that were spent when it reached `greatest_depth`.
    spent_at_greatest: u64,
}

impl<P> Walk<P> {
    fn new(goal: P, budget: &Budget) -> Self {
        Self {
            position: goal,
            depth: 0,
            ascent: Ascent::EMPTY,
            escape_moves: 0,
            greatest_depth: 0,
            spent_at_greatest: budget.spent(),
        }
    }
}

/// A move, and the position that it leads to.
type Neighbour<S, H> = (Move, Position<S, H>);

impl<S, H, F, L> Scrambler<'_, '_, S, H, F, L>
where
    S: Shape,
    H: Heuristic,
    F: Store<Frame<Position<S, H>, Move>>,
    L: Store<Link<Move>>,
{
    const fn puzzle(&self) -> &Puzzle<S, H> {
        self.search.problem()
    }

    #[cfg_attr(feature = "std", inline(never))]
    fn run(mut self, target: Cost) -> Result<Board, Ending> {
        let is_deep = target > SHALLOW;
        let first_gap = if self.puzzle().shape.rectangle().cells() <= 16 { SMALL_BOARD_GAP } else { 0 };
        let mut restarts = 0;
        while self.walk.depth != target {
            if !self.budget.spend() {
                return Err(Ending::OutOfBudget);
            }
            let patience = PATIENCE << (restarts / RESTARTS_PER_ROUND).min(16);
            if is_deep && self.budget.spent() - self.walk.spent_at_greatest > patience {
                self.walk = Walk::new(self.puzzle().solved, self.budget);
                restarts += 1;
            }
            let gap_limit = if is_deep { first_gap + 2 * (restarts / RESTARTS_PER_ROUND) } else { Cost::MAX };
            self.advance(gap_limit)?;
        }
        Ok(self.puzzle().board(&self.walk.position))
    }

    /// Makes one move, or takes some back.
    #[cfg_attr(feature = "std", inline(never))]
    fn advance(&mut self, gap_limit: Cost) -> Result<(), Ending> {
        let mut neighbours = self.neighbours();
        self.random.shuffle(&mut neighbours);
        if self.walk.escape_moves > 0 {
            self.walk.escape_moves -= 1;
            self.move_deeper(neighbours.get(..1).unwrap_or_default())?;
            return Ok(());
        }

        let estimate = self.puzzle().estimate(&self.walk.position);
        if self.walk.depth.saturating_sub(estimate) >= gap_limit {
            // A move that raises the estimate does not widen the gap.
            let rising = neighbours.iter().find(|(_, next)| self.puzzle().estimate(next) > estimate);
            if let Some(&rising) = rising {
                if self.is_deeper(rising.1)? {
                    self.ascend(rising);
                    return Ok(());
                }
            } else if !self.walk.ascent.is_empty() {
                self.backtrack();
                return Ok(());
            }
        }

        let is_local_maximum = !self.move_deeper(&neighbours)?;
        if is_local_maximum {
            self.walk.escape_moves = self.random.below(LONGEST_ESCAPE);
        }
        Ok(())
    }

    fn neighbours(&self) -> ArrayVec<Neighbour<S, H>, 4> {
        let mut neighbours = ArrayVec::new();
        self.puzzle().successors(&self.walk.position, |step, next, _| _ = neighbours.try_push((step, next)));
        neighbours
    }

    /// Moves to the first of `neighbours` that is deeper. If none is, it moves to the last one and
    /// returns false.
    fn move_deeper(&mut self, neighbours: &[Neighbour<S, H>]) -> Result<bool, Ending> {
        for &(step, next) in neighbours {
            if self.is_deeper(next)? {
                self.ascend((step, next));
                return Ok(true);
            }
        }
        if let Some(&(_, next)) = neighbours.last() {
            self.walk.position = next;
            self.walk.depth -= 1;
            self.walk.ascent = Ascent::EMPTY;
        }
        Ok(false)
    }

    /// Whether the neighbour `next` is one move deeper than the walk. If not, it is one move nearer.
    fn is_deeper(&mut self, next: Position<S, H>) -> Result<bool, Ending> {
        if self.puzzle().estimate(&next) >= self.walk.depth {
            return Ok(true);
        }
        self.search.begin_again(self.walk.depth - 1, |puzzle| puzzle.start = next);
        match self.search.run(self.budget).ending {
            Ending::Solved => Ok(false),
            Ending::NoSolution => Ok(true),
            stopped => Err(stopped),
        }
    }

    /// Moves to a neighbour that is known to be deeper.
    fn ascend(&mut self, (step, next): Neighbour<S, H>) {
        let walk = &mut self.walk;
        walk.position = next;
        walk.depth += 1;
        walk.ascent.push(step);
        if walk.depth > walk.greatest_depth {
            walk.greatest_depth = walk.depth;
            walk.spent_at_greatest = self.budget.spent();
        }
    }

    /// Takes back moves of the ascent: mostly a few, and now and then up to 32.
    fn backtrack(&mut self) {
        let most = 1 << self.random.below(6);
        for _ in 0..=self.random.below(most) {
            let Some(last) = self.walk.ascent.pop() else { return };
            if let Some(&(_, before)) = self.neighbours().iter().find(|(step, _)| *step == last.opposite()) {
                self.walk.position = before;
                self.walk.depth -= 1;
            }
        }
    }
}

/// The latest moves, as far as each led deeper. They can be taken back without a proof.
#[derive(Clone, Copy)]
struct Ascent {
    /// Two bits a move, with the latest lowest. Only the last 32 are kept.
    moves: u64,
    len: u8,
}

impl Ascent {
    const EMPTY: Self = Self { moves: 0, len: 0 };

    const fn is_empty(&self) -> bool {
        self.len == 0
    }

    fn push(&mut self, step: Move) {
        self.moves = self.moves << 2 | step as u64;
        self.len = (self.len + 1).min(32);
    }

    fn pop(&mut self) -> Option<Move> {
        self.len = self.len.checked_sub(1)?;
        let step = Move::numbered(self.moves as u8);
        self.moves >>= 2;
        Some(step)
    }
}
