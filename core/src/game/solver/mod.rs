//! The exact solver. It narrows the bounds on a game's value by asking "is it at least this?".

mod bounds;
mod memory;
mod question;
mod scale;
mod solution;

use super::{AlphaBeta, Evaluator, Game};
use crate::{Budget, Ending};
use bounds::{Bounds, Rules};
use memory::Memory;
use question::{Question, Search, Stop};
use scale::Scale;
pub use solution::Solution;

impl<G: Game, E: Evaluator<G>> AlphaBeta<'_, G, E> {
    /// Proves the value of `game`. The answer does not depend on the evaluation. A solve that was
    /// stopped goes on from what the table has kept.
    ///
    /// ```
    /// use thimble_core::game::{AlphaBeta, Entry, Game, Outcome};
    /// use thimble_core::{Budget, problems::spin::Spin};
    ///
    /// let mut table = vec![Entry::EMPTY; 1 << 16];
    /// let solution = AlphaBeta::new(Spin::evaluate, &mut table).solve(&Spin::new(), &mut Budget::unlimited());
    /// assert_eq!((solution.value, solution.plies), (Some(Outcome::Win), Some(7)));
    /// ```
    pub fn solve(&mut self, game: &G, budget: &mut Budget) -> Solution<G::Move> {
        solve(game, Memory::new(&mut self.table), budget)
    }
}

/// It is apart from the searcher, so that it is not compiled again for each evaluator.
fn solve<G: Game>(game: &G, memory: Memory<G>, budget: &mut Budget) -> Solution<G::Move> {
    let scale = Scale::of::<G>();
    if let Some(outcome) = game.outcome() {
        let score = scale::of_ending(game, outcome, 0);
        return Solution { ending: Ending::NoSolution, ..Bounds::exactly(score).solution(scale, None) };
    }
    let winning_move = game.winning_move();
    let Some(mut choice) = winning_move.or_else(|| game.candidates(2).next()) else {
        return Solution::unknown(Ending::NoSolution);
    };
    if winning_move.is_some() && scale != Scale::Margin {
        return Bounds::exactly(scale::win_in(1)).solution(scale, Some(choice));
    }

    let start = budget.spent();
    let mut search = Search::new(game, memory, budget);
    let rules = Rules::of(game, search.branching);
    let mut bounds = Bounds::at_first::<G>(&rules);
    search.memory.recall_root(game, &mut bounds, &mut choice);
    let is_too_deep = loop {
        let Some(target) = bounds.next_target(&rules) else { break !bounds.is_settled(scale) };
        match search.try_moves(game, Question { ply: 0, target }, Some(choice)) {
            Ok(answer) => {
                bounds.tighten(target, answer.score, &rules);
                choice = answer.choice.unwrap_or(choice);
            }
            Err(stop) => break stop == Stop::TooDeep,
        }
    };
    let nodes = search.budget.spent() - start;
    search.memory.keep_root(game.key(), bounds, choice, nodes);
    let undecided_for = bounds.undecided_for(&rules);
    Solution { undecided_for, nodes, is_too_deep, ..bounds.solution(scale, Some(choice)) }
}
