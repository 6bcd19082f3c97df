//! Fail-soft principal-variation search that spends its nodes on the likely moves.
//!
//! Its scores are estimates, but a forced one proves the win or loss: a position counts as lost only
//! if every move was searched and lost. The end may come sooner than such a score says.

use super::depth::{Depth, PLY, in_table};
use super::line::Line;
use super::node::Node;
use super::outlook::Outlook;
use super::spread::Spread;
use crate::Budget;
use crate::game::decision::{clamped, score_of};
use crate::game::search::KILLER_PLIES;
use crate::game::table::{Known, Table, mixed};
use crate::game::window::Window;
use crate::game::{Evaluator, Game, MAX_EVALUATION, Outcome, Score, Tension, after};

/// A position's key in the table. The last bit keeps this search's entries apart from those of the others.
#[inline(always)]
pub(super) fn key<G: Game>(game: &G) -> u64 {
    mixed::<G>(game.key()) ^ 1
}

/// Scores count plies from the root. A method that gives `None` has run out of budget.
pub(super) struct Search<'a, 'b, G: Game, E> {
    pub evaluator: &'a E,
    pub table: Table<'a, G>,
    pub killers: &'a mut [Option<G::Move>; KILLER_PLIES],
    pub spread: &'a mut Spread,
    pub budget: &'a mut Budget<'b>,
    /// No line goes on from this ply.
    pub last_ply: u32,
}

impl<G: Game, E: Evaluator<G>> Search<'_, '_, G, E> {
    /// The score of any position. In an open window, `line` becomes its best line.
    #[inline(always)]
    pub fn visit(
        &mut self,
        game: &G,
        depth: Depth,
        ply: u32,
        window: Window,
        line: &mut Line<G::Move>,
    ) -> Option<Score> {
        if let Some(outcome) = game.outcome() {
            return Some(score_of::<G>(outcome, ply));
        }
        if G::QUICK_WINS && game.winning_move().is_some() {
            return Some(score_of::<G>(Outcome::Win, ply + 1));
        }
        if let Some(win) = game.forced_win() {
            return Some(win.score::<G>(ply));
        }
        if ply >= self.last_ply {
            return Some(self.evaluate(game));
        }
        if depth <= 0 && game.tension() != Tension::Check {
            return self.quiescence(game, game.sharp_moves(), ply, window);
        }
        self.value(game, depth.max(1), ply, window, line)
    }

    /// The side to move may keep the evaluation, or try a sharp move for more.
    #[inline(always)]
    fn quiescence<I: Iterator<Item = G::Move>>(
        &mut self,
        game: &G,
        sharp_moves: I,
        ply: u32,
        window: Window,
    ) -> Option<Score> {
        let mut value = self.evaluate(game);
        // An iterator without state is the empty default, and then the rest need not be compiled.
        if const { size_of::<I>() == 0 } {
            return Some(value);
        }
        for choice in sharp_moves {
            if value >= window.beta {
                break;
            }
            value = value.max(self.sharp_move(game, choice, ply, window.beyond(value))?);
        }
        Some(value)
    }

    #[inline(never)]
    fn sharp_move(&mut self, game: &G, choice: G::Move, ply: u32, window: Window) -> Option<Score> {
        self.spend()?;
        let mut unused = Line::EMPTY;
        Some(-self.visit(&after(game, choice), 0, ply + 1, window.reversed(), &mut unused)?)
    }

    /// The score of an unfinished position, by its moves. A move in `line` is tried first.
    pub fn value(
        &mut self,
        game: &G,
        mut depth: Depth,
        ply: u32,
        window: Window,
        line: &mut Line<G::Move>,
    ) -> Option<Score> {
        // Mate-distance pruning: even the soonest win or loss from here may lie outside the window.
        let soonest_win = score_of::<G>(Outcome::Win, ply + 1);
        if soonest_win <= window.alpha {
            return Some(soonest_win);
        }
        if -soonest_win >= window.beta {
            return Some(-soonest_win);
        }

        let key = key(game);
        // This comes first, since the table's slot is still on its way to the cache.
        let evaluation = self.evaluate(game);
        let mut hint = line.get(0);
        if let Some(known) = self.table.get(key, ply) {
            let is_trusted = known.depth >= in_table(depth) || known.is_proof();
            if window.is_null() && is_trusted && known.settles(window.alpha, window.beta) {
                return Some(known.score);
            }
            hint = hint.or(known.choice.filter(|&choice| game.is_legal(choice)));
        }

        let mut shortfall = 0;
        if game.tension() != Tension::Check {
            if window.is_null() {
                match self.outlook(game, evaluation, depth, ply, window.beta)? {
                    Outlook::Settled(score) => return Some(score),
                    Outlook::Open { shortfall: found } => shortfall = found,
                }
            }
            // Internal iterative reduction: a deep position that is new is not likely to matter.
            if hint.is_none() && depth >= 3 * PLY {
                depth -= PLY;
            }
        }

        let mut node = Node::new(game, depth, ply, window, shortfall, line);
        self.try_moves(&mut node, hint)?;
        let Node { value, best, .. } = node;
        if window.contains(value) && value.abs() < MAX_EVALUATION {
            self.spread.observe(evaluation, value);
        }
        self.table.put(key, ply, Known::estimate(value, window, best.or(hint), in_table(depth)));
        Some(value)
    }

    #[inline(always)]
    pub fn evaluate(&self, game: &G) -> Score {
        clamped(self.evaluator.evaluate(game))
    }

    #[inline(always)]
    pub fn spend(&mut self) -> Option<()> {
        self.budget.spend().then_some(())
    }
}
