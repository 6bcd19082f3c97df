//! A position's moves, likeliest first, with their chances by the network.

use arrayvec::ArrayVec;

use super::PatternBoard;
use super::lines::{POINTS, Point, Points};
use super::network::offset;
use crate::bitboard::{Bits, Cell};
use crate::game::{BIT, Prior, log2_in_sixteenths};
use crate::processor::with_best_instructions;

/// That of a move far from every stone.
const FAR_SURPRISE: u16 = 20 * BIT as u16;
/// A chance of 1 is 2 to this power.
const CHANCE_BITS: u32 = 16;

/// A point in the low half of a word and its logit in the high one, so that many compare at once.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Rated(i32);

impl Rated {
    const LARGEST_LOGIT: i32 = 4096;

    #[inline(always)]
    fn new(point: Point, logit: i32) -> Self {
        Self(logit.clamp(-Self::LARGEST_LOGIT, Self::LARGEST_LOGIT) << 16 | point.0 as i32)
    }

    #[inline(always)]
    fn logit(self) -> i32 {
        self.0 >> 16
    }

    #[inline(always)]
    fn point(self) -> Point {
        Point(self.0 as u32 & 0xffff)
    }

    #[inline(always)]
    fn best_of(moves: &[Self]) -> Self {
        Self(moves.iter().fold(i32::MIN, |best, rated| best.max(rated.0)))
    }
}

pub(super) struct Policy {
    /// The moves still to come.
    rated: ArrayVec<Rated, POINTS>,
    /// The logit of a move that is certain.
    certain: i32,
    /// The moves that come last.
    far: Points,
}

impl Policy {
    const EMPTY: Self = Self { rated: ArrayVec::new_const(), certain: 0, far: Points::EMPTY };

    #[inline(always)]
    pub fn of(board: &PatternBoard) -> Self {
        let mut policy = Self::EMPTY;
        let (points, far) = board.points_to_rate();
        policy.fill(board, points);
        policy.far = far;
        policy
    }

    /// As if `points` were the only moves.
    pub fn among(board: &PatternBoard, points: Points) -> Self {
        let mut policy = Self::EMPTY;
        policy.fill(board, points);
        policy
    }

    #[inline(never)]
    fn fill(&mut self, board: &PatternBoard, points: Points) {
        match points.first() {
            Some(only) if points == Points::single(only) => {
                _ = self.rated.try_push(Rated::new(Point(only), 0))
            }
            _ => with_best_instructions(
                self,
                #[inline(always)]
                |policy| policy.rate(board, points),
            ),
        }
    }

    #[inline(always)]
    fn rate(&mut self, board: &PatternBoard, points: Points) {
        let network = board.network;
        let query = network.query(&network.hidden(&board.sum, board.turn), board.turn);
        for number in points.members() {
            let point = Point(number);
            let logit = network.logit(&query, board.crossing(point), board.offsets(point));
            _ = self.rated.try_push(Rated::new(point, logit));
        }
        // The softmax.
        let highest = Rated::best_of(&self.rated).logit();
        let total: u32 = self.rated.iter().map(|rated| chance(highest.abs_diff(rated.logit()))).sum();
        self.certain = highest + log2_in_sixteenths(total) as i32 - (CHANCE_BITS * BIT) as i32;
    }
}

/// 2 to the power of `-surprise` sixteenths, on a straight line between the whole powers.
#[inline(always)]
pub(super) fn chance(surprise: u32) -> u32 {
    let within_a_bit = ((2 * BIT - surprise % BIT) << CHANCE_BITS) / (2 * BIT);
    within_a_bit >> (surprise / BIT).min(31)
}

impl Iterator for Policy {
    type Item = Prior<Cell>;

    /// A search seldom wants more than a few, so they are not sorted.
    #[inline(never)]
    fn next(&mut self) -> Option<Prior<Cell>> {
        let best = with_best_instructions(
            &mut self.rated,
            #[inline(always)]
            |rated| {
                let highest = Rated::best_of(rated);
                let at = rated.iter().position(|&rated| rated == highest)?;
                rated.swap_pop(at)
            },
        );
        Some(match best {
            Some(best) => Prior {
                choice: best.point().cell(),
                surprise: (self.certain - best.logit()).clamp(0, FAR_SURPRISE.into()) as u16,
            },
            None => Prior { choice: Point(self.far.pop()?).cell(), surprise: FAR_SURPRISE },
        })
    }
}

impl PatternBoard<'_> {
    /// The moves that the network rates, and the others that might be as good.
    #[inline(always)]
    pub(super) fn points_to_rate(&self) -> (Points, Points) {
        match self.forced_replies() {
            Some(replies) => (replies, Points::EMPTY),
            None => (self.empty & self.near, self.empty & !self.near),
        }
    }

    /// Those of `point` from the last two moves.
    #[inline(always)]
    pub(super) fn offsets(&self, point: Point) -> [usize; 2] {
        let [last, before] = self.recent;
        [offset(point, last), offset(point, before)]
    }
}
