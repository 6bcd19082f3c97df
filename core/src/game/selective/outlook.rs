//! Gives up on a position that is far from mattering: futility pruning, and ProbCut (Buro, 1995).

use super::depth::{Depth, PLY};
use super::line::Line;
use super::search::Search;
use crate::game::decision::clamped;
use crate::game::window::Window;
use crate::game::{Evaluator, Game, MAX_EVALUATION, Score, Tension};

/// A distance in percent of the [spread](super::spread), which grows with the depth.
struct Margin {
    at_the_leaves: Score,
    per_ply: Score,
}

/// A side that is this far ahead would stay so.
const FAR_AHEAD: Margin = Margin { at_the_leaves: 75, per_ply: 75 };
/// One that is behind has the move, and so more hope.
const FAR_BEHIND: Margin = Margin { at_the_leaves: 75, per_ply: 170 };
/// A shallow search that clears the bound by this much stands for a deep one.
const PROBCUT: Margin = Margin { at_the_leaves: 75, per_ply: 0 };
/// With no more depth than this, a shallow search would save nothing.
const PROBCUT_DEPTH: Depth = 3 * PLY;

impl Margin {
    #[inline(always)]
    fn points(&self, spread: Score, depth: Depth) -> Score {
        spread * (self.at_the_leaves + self.per_ply * depth / PLY) / 100
    }
}

/// What can be said at a small cost of a position that need only be compared with a bound.
pub(super) enum Outlook {
    /// It is so far from the bound that this score will do.
    Settled(Score),
    /// It needs a search. That may be narrower by `shortfall`: about a ply for each spread that it is behind.
    Open { shortfall: Depth },
}

impl<G: Game, E: Evaluator<G>> Search<'_, '_, G, E> {
    /// For the question whether the score of `game` reaches `beta`. It never gives a forced score.
    #[inline(always)]
    pub fn outlook(
        &mut self,
        game: &G,
        evaluation: Score,
        depth: Depth,
        ply: u32,
        beta: Score,
    ) -> Option<Outlook> {
        let Some(spread) = self.spread.get().filter(|_| beta.abs() < MAX_EVALUATION) else {
            return Some(Outlook::Open { shortfall: 0 });
        };
        let lead = evaluation - beta;
        let is_far_ahead = lead >= FAR_AHEAD.points(spread, depth) && game.tension() == Tension::Calm;
        // Without quick wins, the side that is behind may have a winning move that nothing has looked for.
        let is_far_behind = G::QUICK_WINS && -lead > FAR_BEHIND.points(spread, depth);
        if is_far_ahead || is_far_behind {
            return Some(Outlook::Settled(evaluation));
        }
        if depth > PROBCUT_DEPTH {
            let margin = PROBCUT.points(spread, depth);
            if lead >= -margin && self.reaches_shallowly(game, depth, ply, beta + margin)? {
                return Some(Outlook::Settled(beta));
            }
            if lead < margin && !self.reaches_shallowly(game, depth, ply, beta - margin)? {
                return Some(Outlook::Settled(beta - 1));
            }
        }
        Some(Outlook::Open { shortfall: (-lead * PLY / spread).clamp(-PLY, 2 * PLY) })
    }

    /// Whether a search of about half the `depth` reaches `target`.
    #[inline(never)]
    fn reaches_shallowly(&mut self, game: &G, depth: Depth, ply: u32, target: Score) -> Option<bool> {
        // An even number of plies less, since many evaluations favour the side that moved last.
        let shallow = depth - 2 * PLY * (1 + depth / (4 * PLY));
        let target = clamped(target);
        let mut unused = Line::EMPTY;
        Some(self.value(game, shallow.max(1), ply, Window::is_above(target - 1), &mut unused)? >= target)
    }
}
