//! Games to fit a gomoku evaluation to.

use super::Session;
use crate::problems::gomoku::{Gomoku, Standard, Training, Variant};
use crate::{Budget, Random};

/// With `alloc`: the positions of one game from `start`, as [`Training::add_game`] plays it. `None` if
/// the budget ends first, or if `start` is no game of gomoku from the registry.
pub fn training_game(start: &dyn Session, random: &mut Random, budget: &mut Budget) -> Option<Training> {
    let mut training = Training::default();
    let is_whole = match start.game::<Gomoku<Standard>>() {
        Some(game) => training.add_game(game, random, budget),
        None => training.add_game(start.game::<Gomoku<Variant>>()?, random, budget),
    };
    is_whole.then_some(training)
}
