//! Alpha-beta with minimax's very score: fail-soft principal-variation search with a table and killer moves.
//!
//! Nothing here changes a value. Whatever is skipped cannot matter at the depth asked for.

use super::decision::{INFINITY, Scored, clamped, score_of};
use super::depth::{Reach, within_game};
use super::table::{Bound, Known, Table, mixed};
use super::window::Window;
use super::{Evaluator, Game, Outcome, Score, after};
use crate::Budget;

/// Killer moves are kept for this many plies; deeper ones share the slots.
pub(super) const KILLER_PLIES: usize = 16;
/// Nearer the leaves, a cache miss costs more than the table saves.
const TABLE_DEPTH: u32 = 2;

/// Scores count plies from the root. `None` means that the budget ran out.
pub(super) struct Search<'a, 'b, G: Game, E> {
    pub evaluator: &'a E,
    pub table: Table<'a, G>,
    pub killers: &'a mut [Option<G::Move>; KILLER_PLIES],
    pub budget: &'a mut Budget<'b>,
    /// Of the last search from the root.
    pub reach: Reach,
}

impl<G: Game, E: Evaluator<G>> Search<'_, '_, G, E> {
    /// The first of the best moves in the game's own order. `guess` is searched before the others.
    pub fn first_best(&mut self, game: &G, depth: u32, guess: G::Move) -> Option<Scored<G::Move>> {
        self.reach.begin_subtree::<G>();
        let mut best =
            Scored { choice: guess, score: self.root_move(game, guess, depth, Window::FULL, true)? };
        // A move that comes before the best one replaces it on an equal score.
        let mut wins_ties = true;
        for choice in game.moves() {
            if choice == guess {
                wins_ties = false;
                continue;
            }
            let alpha = best.score - Score::from(wins_ties);
            let score = self.root_move(game, choice, depth, Window { alpha, beta: INFINITY }, false)?;
            if score > alpha {
                best = Scored { choice, score };
                wins_ties = false;
            }
        }
        Some(best)
    }

    #[inline(never)]
    fn root_move(
        &mut self,
        game: &G,
        choice: G::Move,
        depth: u32,
        window: Window,
        is_first: bool,
    ) -> Option<Score> {
        self.try_move(game, choice, depth, 0, window, is_first)
    }

    /// The value of `choice` for the side that makes it.
    #[inline(always)]
    fn try_move(
        &mut self,
        game: &G,
        choice: G::Move,
        depth: u32,
        ply: u32,
        window: Window,
        is_first: bool,
    ) -> Option<Score> {
        if !self.budget.spend() {
            return None;
        }
        let next = after(game, choice);
        if let Some(outcome) = next.outcome() {
            self.reach.include::<G>(Reach::Ends(ply + 1));
            return Some(-score_of::<G>(outcome, ply + 1));
        }
        if depth <= 1 {
            self.reach.include::<G>(Reach::Horizon);
            return Some(-clamped(self.evaluator.evaluate(&next)));
        }
        // A later move is expected to be worse, and a null window shows that soonest.
        if !is_first && window.beta - window.alpha > 1 {
            let score = -self.value(&next, depth - 1, ply + 1, Window::is_above(window.alpha).reversed())?;
            if score <= window.alpha || score >= window.beta {
                return Some(score);
            }
        }
        Some(-self.value(&next, depth - 1, ply + 1, window.reversed())?)
    }

    /// The value of an unfinished position, searched at least one ply.
    fn value(&mut self, game: &G, depth: u32, ply: u32, window: Window) -> Option<Score> {
        let Window { alpha, beta } = window;
        if G::QUICK_WINS && game.winning_move().is_some() {
            self.reach.include::<G>(Reach::Ends(ply + 1));
            return Some(score_of::<G>(Outcome::Win, ply + 1));
        }
        // Mate-distance pruning: even the soonest win or loss from here may lie outside the window.
        let most = score_of::<G>(Outcome::Win, ply + if G::QUICK_WINS { 3 } else { 1 });
        let least = score_of::<G>(Outcome::Loss, ply + if G::QUICK_WINS { 2 } else { 1 });
        if most <= alpha {
            return Some(most);
        }
        if least >= beta {
            return Some(least);
        }

        let depth = within_game(game, depth);
        let key = (depth.min(game.plies_left()) >= TABLE_DEPTH).then(|| mixed::<G>(game.key()));
        let mut remembered = None;
        if let Some(known) = key.and_then(|key| self.table.get(key, ply)) {
            if known.holds_at(game, depth) && known.settles(alpha, beta) {
                self.reach.include::<G>(known.reach(ply));
                return Some(known.score);
            }
            remembered = known.choice.filter(|&choice| game.is_legal(choice));
        }

        let earlier_lines = self.reach.begin_subtree::<G>();
        let killer = self.killer(ply).filter(|&killer| Some(killer) != remembered && game.is_legal(killer));
        let mut hints = [remembered, killer];
        // The hints often cut off, so the other moves are ordered only once they are needed.
        let mut others = None;
        let mut best = None;
        let mut value = -INFINITY;
        let mut is_last = false;
        while value < beta.min(most) && !is_last {
            let choice = match hints.iter_mut().find_map(Option::take) {
                Some(hint) => hint,
                None if depth == 1
                    && others.is_none()
                    && let Some(greediest) = self.greediest_move(game) =>
                {
                    is_last = true;
                    greediest
                }
                None => match others.get_or_insert_with(|| game.candidates(depth)).next() {
                    Some(choice) if Some(choice) == remembered || Some(choice) == killer => continue,
                    Some(choice) => choice,
                    None => break,
                },
            };
            let score = self.try_move(game, choice, depth, ply, window.beyond(value), best.is_none())?;
            if score > value {
                best = Some(choice);
                value = score;
            }
        }

        if value >= beta {
            *self.killer(ply) = best;
        }
        if let Some(key) = key {
            let mut known = Known::new(game, ply, depth, self.reach, value, best);
            known.bound = Bound::of(value, window);
            if value <= alpha {
                // Every move failed low, so none is known to be the best.
                known.choice = remembered;
            }
            self.table.put(key, ply, known);
        }
        self.reach.include::<G>(earlier_lines);
        Some(value)
    }

    /// The one move that need be tried at the last ply, if the evaluator can name it.
    #[inline(always)]
    fn greediest_move(&self, game: &G) -> Option<G::Move> {
        if !G::QUICK_WINS {
            return None;
        }
        // A move that ends the game would hide from the reach that others do not.
        let shows_reach = |&choice: &_| G::PLIES_LEFT_IS_SURE || after(game, choice).outcome().is_none();
        self.evaluator.greediest_move(game).filter(shows_reach)
    }

    #[inline]
    fn killer(&mut self, ply: u32) -> &mut Option<G::Move> {
        &mut self.killers[ply as usize % KILLER_PLIES]
    }
}
