//! The proof that `best` keeps beside its deepening: "is it won, or lost, within n plies?" for each n in turn.

use super::decision::{Scored, is_forced, score_of};
use super::depth::deepest;
use super::search::{Search, Window};
use super::{Decision, Evaluator, Game, Outcome, Score};
use crate::Ending;

/// How far the questions have come. A method that gives `None` has run out of budget.
pub(super) struct Proof<M> {
    /// The move that wins; or else one that does not lose within `undecided_for` plies.
    pub choice: M,
    undecided_for: u32,
    /// The game's value, once it is known.
    score: Option<Score>,
}

impl<M: Copy + Eq> Proof<M> {
    /// `None` if the game has no move.
    pub fn begin<G: Game<Move = M>>(game: &G) -> Option<Self> {
        let win = game.winning_move();
        let choice = win.or_else(|| game.candidates(2).next())?;
        Some(Self { choice, undecided_for: 0, score: win.map(|_| score_of::<G>(Outcome::Win, 1)) })
    }

    pub fn decision(&self) -> Decision<M> {
        let unproven = Decision { choice: Some(self.choice), ..Decision::none() };
        let Some(score) = self.score else { return unproven };
        let depth = if score == 0 { self.undecided_for.max(1) } else { self.undecided_for + 1 };
        Decision { ending: Ending::Solved, score, depth, proven: true, ..unproven }
    }

    /// Goes on until the value is known, or the game proves too deep.
    pub fn advance<G: Game<Move = M>, E: Evaluator<G>>(
        &mut self,
        search: &mut Search<G, E>,
        game: &G,
    ) -> Option<()> {
        let deepest = deepest(game);
        if !G::SOONER_IS_BETTER && self.score.is_none() {
            // Distances do not matter, so one question is enough.
            let Scored { choice, score } = search.any_best(game, deepest, self.choice, Window::FULL)?;
            self.choice = choice;
            if is_forced(score) || search.reach.is_exhaustive(game, deepest) {
                self.score = Some(score);
            }
            return Some(());
        }
        while self.score.is_none() && self.undecided_for < deepest {
            self.ask_one_ply_further(search, game)?;
        }
        Some(())
    }

    /// Asks whether the game is won, then lost, and at its last ply whether it is drawn.
    fn ask_one_ply_further<G: Game<Move = M>, E: Evaluator<G>>(
        &mut self,
        search: &mut Search<G, E>,
        game: &G,
    ) -> Option<()> {
        let plies = self.undecided_for + 1;
        let win = score_of::<G>(Outcome::Win, plies);
        if !G::QUICK_WINS || plies % 2 == 1 {
            let best = search.any_best(game, plies, self.choice, Window::is_above(win - 1))?;
            if best.score >= win {
                self.choice = best.choice;
                self.score = Some(win);
                return Some(());
            }
        }
        if !G::QUICK_WINS || plies.is_multiple_of(2) {
            let best = search.any_best(game, plies, self.choice, Window::is_above(-win))?;
            if best.score <= -win {
                self.score = Some(-win);
                return Some(());
            }
            self.choice = best.choice;
        }
        if plies == game.plies_left().max(1) && (G::PLIES_LEFT_IS_SURE || self.is_drawn(search, game)?) {
            self.score = Some(0);
        }
        self.undecided_for = plies;
        Some(())
    }

    /// Whether the game is a draw when its lines are played out, however long `plies_left` says they are.
    fn is_drawn<G: Game<Move = M>, E: Evaluator<G>>(
        &mut self,
        search: &mut Search<G, E>,
        game: &G,
    ) -> Option<bool> {
        let deepest = deepest(game);
        let best = search.any_best(game, deepest, self.choice, Window { alpha: -1, beta: 1 })?;
        let is_drawn = best.score == 0 && search.reach.is_exhaustive(game, deepest);
        if is_drawn {
            self.choice = best.choice;
        }
        Some(is_drawn)
    }

    /// Takes up `choice`, which is safe for `depth` plies.
    ///
    /// The move in hand may be known to be safe for longer. Then `choice` is checked that far too,
    /// and gives way to a move that is safe if it fails.
    pub fn prefer<G: Game<Move = M>, E: Evaluator<G>>(
        &mut self,
        search: &mut Search<G, E>,
        game: &G,
        mut choice: M,
        depth: u32,
    ) -> Option<()> {
        if choice != self.choice && self.undecided_for > depth {
            let loss = score_of::<G>(Outcome::Loss, self.undecided_for);
            choice = search.any_best(game, self.undecided_for, choice, Window::is_above(loss))?.choice;
        }
        self.choice = choice;
        Some(())
    }
}
