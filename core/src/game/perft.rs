//! Counts move sequences, to check a game's rules against known numbers.

use super::{Game, MAX_DEPTH, after};
use crate::Budget;

/// The number of move sequences of exactly `depth` plies; a finished game has no moves. `None` if
/// the budget ran out, of which a node is a position whose moves are listed, or if such sequences
/// could be longer than [`MAX_DEPTH`]. A game is played out past its `plies_left` unless that is
/// [sure](Game::PLIES_LEFT_IS_SURE).
///
/// ```
/// use thimble_core::{Budget, game::perft, problems::spin::Spin};
///
/// assert_eq!(perft(&Spin::new(), 2, &mut Budget::unlimited()), Some(56_160));
/// ```
pub fn perft<G: Game>(game: &G, depth: u32, budget: &mut Budget) -> Option<u64> {
    if depth <= MAX_DEPTH {
        return count(game, depth, budget);
    }
    // Only a game that ends sooner has an answer, and it is 0.
    let ends_sooner = game.outcome().is_some()
        || game.plies_left() < depth && (G::PLIES_LEFT_IS_SURE || count(game, MAX_DEPTH, budget)? == 0);
    ends_sooner.then_some(0)
}

fn count<G: Game>(game: &G, depth: u32, budget: &mut Budget) -> Option<u64> {
    if depth == 0 {
        return Some(1);
    }
    if game.outcome().is_some() || G::PLIES_LEFT_IS_SURE && depth > game.plies_left() {
        return Some(0);
    }
    if !budget.spend() {
        return None;
    }
    if depth == 1 {
        return Some(game.moves().count() as u64);
    }
    game.moves().try_fold(0, |sum, choice| Some(sum + count(&after(game, choice), depth - 1, budget)?))
}
