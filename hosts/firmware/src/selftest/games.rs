//! Gomoku, Spin and Nim, by the console's own opponent.

use thimble_core::engine::game::{Session, Thought};
use thimble_core::game::{Level, Outcome};
use thimble_core::problems::gomoku::{Gomoku, Standard};
use thimble_core::problems::nim::Nim;
use thimble_core::problems::spin::Spin;
use thimble_core::{Budget, Random};

use super::Answer;
use crate::console::{session, think};

fn think_after(
    session: &mut dyn Session,
    moves: &[&str],
    level: Level,
    budget: &mut Budget,
) -> Option<Thought> {
    for name in moves {
        session.play(name).ok()?;
    }
    Some(think(session, level, &mut Random::new(1), budget))
}

/// Three in a row with room at both ends: one move makes four, and the next five.
#[inline(never)]
pub fn gomoku(budget: &mut Budget) -> Answer {
    let moves = ["1,3", "0,0", "2,3", "0,1", "3,3", "6,6"];
    let thought = think_after(&mut session(Gomoku::new(Standard)), &moves, Level::Medium, budget)?;
    thought.plies_to_end().filter(|_| thought.value() == Some(Outcome::Win))
}

#[inline(never)]
pub fn spin(budget: &mut Budget) -> Answer {
    let moves = ["f-5-4", "e-4-5", "d-5-4", "f-4-2"];
    let thought = think_after(&mut session(Spin::new()), &moves, Level::Hard, budget)?;
    thought.plies_to_end().filter(|_| thought.value() == Some(Outcome::Win))
}

/// The winning move leaves one match more than a multiple of four.
#[inline(never)]
pub fn nim(budget: &mut Budget) -> Answer {
    let thought = think_after(&mut session(Nim::new(23)), &[], Level::Hard, budget)?;
    thought.choice.filter(|_| thought.proven)?.as_str().parse().ok()
}
