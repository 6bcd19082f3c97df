//! The strongest play: a selective search, and the solver where that can settle the game.

mod deepening;
mod depth;
mod line;
mod node;
mod outlook;
mod search;
mod spread;

use deepening::{Deepening, LONGEST_SEARCH};
pub(super) use line::Line;

use super::decision::{is_forced, plies_to_end, score_of};
use super::depth::deepest;
use super::table::Table;
use super::{AlphaBeta, Decision, Evaluator, Game, Outcome, Score, Solution, after_by_call};
use crate::{Budget, Ending};

impl<G: Game, E: Evaluator<G>> AlphaBeta<'_, G, E> {
    /// The strongest move that can be found before the budget ends or the game is solved. It has a move
    /// even on an empty budget.
    ///
    /// It deepens a selective search, which follows the likely moves far and the others a short way. When
    /// that finds a forced result, or comes near the end of the game, [`solve`](Self::solve) takes turns
    /// with it. Once that is done, the move is the soonest win, the latest loss or the best margin. Until
    /// then a proven end lies beyond the decision's `depth`, and may come sooner than its score says.
    #[inline(never)]
    pub fn best(&mut self, game: &G, budget: &mut Budget) -> Decision<G::Move> {
        self.line = Line::EMPTY;
        if let Some(over) = Decision::if_over(game) {
            return over;
        }
        if let Some(choice) = game.winning_move() {
            let at_once = exact(choice, score_of::<G>(Outcome::Win, 1), 1);
            let has_margins = const { G::MOST_MARGIN > 0 && !G::SOONER_IS_BETTER };
            return if has_margins { self.widest_win(game, at_once, budget) } else { at_once };
        }
        let Some(likeliest) = game.candidates(2).next() else { return Decision::no_move() };
        let start = budget.spent();
        let mut deepening = Deepening::new(game);
        let solution = self.deepen_until_solved(game, &mut deepening, budget);
        if deepening.line.get(0).is_some() {
            self.line = deepening.line.continued(game, &Table::new(&mut self.table));
        }
        let estimate = estimate::<G>(&deepening, likeliest);
        let decision = match solution {
            Some(solution) => self.conclude(game, estimate, solution, budget),
            None => estimate,
        };
        Decision { nodes: budget.spent() - start, ..decision }
    }

    /// The win by the best margin, if the budget lets the solver find it, or else the one `at_once`.
    #[inline]
    fn widest_win(&mut self, game: &G, at_once: Decision<G::Move>, budget: &mut Budget) -> Decision<G::Move> {
        let solution = self.solve(game, budget);
        let choice = if solution.margin.is_some() { solution.choice } else { at_once.choice };
        Decision { choice, nodes: solution.nodes, ..at_once }
    }

    /// The solver's last word, if it has had one. `None` if the budget ends before that.
    #[cfg_attr(feature = "std", inline(never))]
    fn deepen_until_solved(
        &mut self,
        game: &G,
        deepening: &mut Deepening<G::Move>,
        budget: &mut Budget,
    ) -> Option<Solution<G::Move>> {
        let start = budget.spent();
        while deepening.depth < deepest(game).min(LONGEST_SEARCH) {
            let before = budget.spent();
            if !deepening.deepen(self, game, budget) {
                return None;
            }
            if !is_worth_solving(game, deepening) {
                continue;
            }
            // After a forced result the iterations cost little, and the solver's share must still grow.
            let share = (budget.spent() - before).max((before - start) / 4);
            let solution = budget.lend(share, |share| self.solve(game, share));
            if solution.ending == Ending::Solved {
                return Some(solution);
            } else if solution.value.is_some() {
                break;
            }
        }
        Some(self.solve(game, budget))
    }

    /// The decision by `solution`. Of equally good moves it keeps the `estimate`'s, which gives most chances.
    fn conclude(
        &mut self,
        game: &G,
        estimate: Decision<G::Move>,
        solution: Solution<G::Move>,
        budget: &mut Budget,
    ) -> Decision<G::Move> {
        let (Some(value), Some(mut choice)) = (solution.value, solution.choice) else {
            if solution.needs_more_budget() || estimate.proven {
                return estimate;
            }
            return Decision { ending: Ending::Solved, depth: deepest(game), ..estimate };
        };
        let score = score_of::<G>(value, solution.plies.unwrap_or(0));
        if let Some(own) = estimate.choice.filter(|&own| own != choice) {
            let is_as_good = match value {
                Outcome::Draw => {
                    let rest = budget.lend(u64::MAX, |rest| self.solve(&after_by_call(game, own), rest));
                    rest.value == Some(Outcome::Draw)
                }
                Outcome::Win => G::SOONER_IS_BETTER && estimate.score == score,
                // Where all losses are equal, the opponent may yet go wrong.
                Outcome::Loss => !G::SOONER_IS_BETTER && solution.margin.is_none(),
            };
            if is_as_good {
                choice = own;
            }
        }
        exact(choice, score, solution.plies.unwrap_or(deepest(game)))
    }
}

/// Whether the solver is likely to finish: a result is forced, or the search has come near the end.
fn is_worth_solving<G: Game>(game: &G, deepening: &Deepening<G::Move>) -> bool {
    // With quick wins the solver sees much further than the search. Without them it sees less far.
    let reach = if G::QUICK_WINS { 2 * deepening.depth } else { deepening.depth };
    is_forced(deepening.line.score) || game.plies_left() <= reach
}

/// A decision whose score is the game's very value.
fn exact<M>(choice: M, score: Score, depth: u32) -> Decision<M> {
    Decision { ending: Ending::Solved, choice: Some(choice), score, depth, proven: true, ..Decision::none() }
}

/// The decision of the selective search alone.
fn estimate<G: Game>(deepening: &Deepening<G::Move>, likeliest: G::Move) -> Decision<G::Move> {
    let choice = deepening.line.get(0).unwrap_or(likeliest);
    let score = deepening.line.score;
    let proven = is_forced(score);
    // A depth that reached the end would say that no end comes sooner.
    let most_depth =
        if proven && G::SOONER_IS_BETTER { plies_to_end(score).saturating_sub(1) } else { u32::MAX };
    Decision {
        choice: Some(choice),
        score,
        depth: deepening.depth.min(most_depth),
        proven,
        ..Decision::none()
    }
}
