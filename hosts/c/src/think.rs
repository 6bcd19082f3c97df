//! The computer's move, and a game's proven value.

use core::ffi::c_char;

use thimble_core::Random;
use thimble_core::engine::game::{Agent, Player};
use thimble_core::game::{Level, MoveName, Outcome};

use crate::budget::Budget;
use crate::game::{GameHandle, Playing, THIMBLE_DRAW, THIMBLE_UNFINISHED, side_code};
use crate::memory::Handle;
use crate::pointer;
use crate::status::*;

/// Takes a win in one; otherwise moves at random half of the time, and else looks one ply ahead.
pub const THIMBLE_EASY: u32 = 1;
/// Looks three plies ahead.
pub const THIMBLE_MEDIUM: u32 = 2;
/// The `thimble` command's `best`. It thinks until the budget ends or the game's value is proven.
pub const THIMBLE_HARD: u32 = 3;

/// The computer's move.
#[repr(C)]
pub struct Choice {
    /// The move, as thimble_game_play reads it.
    pub name: [c_char; 16],
    /// The positions visited: those that budgets count.
    pub nodes: u64,
    /// For the side to move. Beyond +-20,000 it is a forced win or loss.
    pub score: i32,
    /// The last depth that was finished, in plies.
    pub depth: u32,
    /// Whether the score is the game's true value.
    pub proven: bool,
    /// Whether the budget ended the search.
    pub stopped: bool,
}

/// The value of a game under best play.
#[repr(C)]
pub struct Proof {
    /// A move that keeps that value; empty if none is proven.
    pub name: [c_char; 16],
    /// The positions visited: those that budgets count.
    pub nodes: u64,
    /// The side that wins, THIMBLE_DRAW, or THIMBLE_UNFINISHED if nothing is proven.
    pub result: u32,
    /// The plies until that win, if the proof has found the soonest; otherwise 0.
    pub plies: u32,
}

fn c_string(name: MoveName) -> [c_char; 16] {
    let mut letters = [0; 16];
    for (letter, &byte) in letters.iter_mut().zip(name.as_bytes()) {
        *letter = byte as c_char;
    }
    letters
}

fn agent(level: u32) -> Result<Agent, Status> {
    match level {
        THIMBLE_EASY => Ok(Agent::at_level(Level::Easy)),
        THIMBLE_MEDIUM => Ok(Agent::at_level(Level::Medium)),
        THIMBLE_HARD => Ok(Agent::BEST),
        _ => Err(THIMBLE_ERROR_RANGE),
    }
}

/// Finds a move for the side to move, and does not play it. An unfinished game gets a move and
/// THIMBLE_OK however small the budget. `level` is THIMBLE_EASY, THIMBLE_MEDIUM or THIMBLE_HARD; only
/// the first draws on `seed`, which may stay the same for a whole game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_game_choose(
    game: *mut GameHandle,
    level: u32,
    seed: u64,
    budget: *const Budget,
    choice: *mut Choice,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        GameHandle::with(game, |Playing { session, memory }| {
            let budget = pointer::input(budget)?;
            let choice = pointer::output(choice)?;
            let mut player = Player::new(agent(level)?, memory);
            let mut random = Random::stream(seed, session.played() as u64);
            let thought = budget.spend(|budget| player.think(*session, &mut random, budget));
            choice.write(Choice {
                name: c_string(thought.choice.ok_or(THIMBLE_ERROR_GAME_OVER)?),
                nodes: thought.nodes,
                score: thought.score,
                depth: thought.depth,
                proven: thought.proven,
                stopped: thought.needs_more_budget(),
            });
            Ok(())
        })
    }
}

/// Proves the value of an unfinished game, and fills `proof`. It does not pause: after
/// THIMBLE_OUT_OF_BUDGET it begins again, so give it more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_game_solve(
    game: *mut GameHandle,
    budget: *const Budget,
    proof: *mut Proof,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        GameHandle::with(game, |Playing { session, memory }| {
            let budget = pointer::input(budget)?;
            let proof = pointer::output(proof)?;
            if session.outcome().is_some() {
                return Err(THIMBLE_ERROR_GAME_OVER);
            }
            let solution = budget.spend(|budget| Player::new(Agent::BEST, memory).solve(*session, budget));
            let solution = solution.ok_or(THIMBLE_ERROR_NOT_SOLVED)?;
            let result = match solution.value {
                Some(Outcome::Win) => side_code(session.turn()),
                Some(Outcome::Loss) => side_code(session.turn().other()),
                Some(Outcome::Draw) => THIMBLE_DRAW,
                None => THIMBLE_UNFINISHED,
            };
            proof.write(Proof {
                name: c_string(solution.choice.unwrap_or_default()),
                nodes: solution.nodes,
                result: result.into(),
                plies: solution.plies.unwrap_or(0),
            });
            solved(solution.ending)
        })
    }
}
