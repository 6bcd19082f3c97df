//! The computer's move, and a game's proven value.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use thimble_core::Random;
use thimble_core::engine::game::{Agent, Player, Session};
use thimble_core::game::{Level, MoveName, Outcome};

use crate::budget::Budget;
use crate::game::{GameHandle, Playing, THIMBLE_DRAW, THIMBLE_UNFINISHED, side_code};
use crate::memory::Handle;
use crate::own_game::watched;
use crate::pointer;
use crate::status::*;

/// Takes a win in one; otherwise moves at random half of the time, and else looks one ply ahead.
pub const THIMBLE_EASY: u32 = 1;
/// Looks three plies ahead.
pub const THIMBLE_MEDIUM: u32 = 2;
/// The `thimble` command's `best`. It thinks until the budget ends or the game's value is proven.
pub const THIMBLE_HARD: u32 = 3;
/// Weaker than THIMBLE_EASY: three of its moves in four are random.
pub const THIMBLE_BEGINNER: u32 = 4;
/// Between THIMBLE_MEDIUM and THIMBLE_HARD: the latter on 3,000 nodes.
pub const THIMBLE_STRONG: u32 = 5;
/// What thimble_move_number gives for a move whose name is no number.
pub const THIMBLE_NO_NUMBER: u32 = 0xffff_ffff;

/// The computer's move.
#[repr(C)]
pub struct Choice {
    /// The move, as thimble_game_play reads it.
    pub name: [c_char; 16],
    /// The positions visited: those that budgets count.
    pub nodes: u64,
    /// For the side to move. Beyond +-20,000 it is a forced win or loss. THIMBLE_MCTS does not know how far
    /// off the end is, so a win that it has proven scores just 20,000.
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
pub struct Solution {
    /// A move that keeps that value; empty if none is proven.
    pub name: [c_char; 16],
    /// The positions visited: those that budgets count.
    pub nodes: u64,
    /// The side that wins, THIMBLE_DRAW, or THIMBLE_UNFINISHED if nothing is proven.
    pub result: u32,
    /// The plies until that win, if the solver has found the soonest; otherwise 0.
    pub plies: u32,
}

fn c_string(name: MoveName) -> [c_char; 16] {
    let mut letters = [0; 16];
    for (letter, &byte) in letters.iter_mut().zip(name.as_bytes()) {
        *letter = byte as c_char;
    }
    letters
}

#[inline(always)]
pub(crate) fn agent_at(level: u32) -> Result<Agent, Status> {
    match level {
        THIMBLE_BEGINNER => Ok(Agent::at_level(Level::Beginner)),
        THIMBLE_EASY => Ok(Agent::at_level(Level::Easy)),
        THIMBLE_MEDIUM => Ok(Agent::at_level(Level::Medium)),
        THIMBLE_STRONG => Ok(Agent::at_level(Level::Strong)),
        THIMBLE_HARD => Ok(Agent::BEST),
        _ => Err(THIMBLE_ERROR_RANGE),
    }
}

/// Finds a move for the side to move, and does not play it. An unfinished game gets a move and
/// THIMBLE_OK however small the budget. `level` is THIMBLE_BEGINNER, _EASY, _MEDIUM, _STRONG or _HARD;
/// only the first two draw on `seed`, which may stay the same for a whole game.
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
            let mut player = Player::new(agent_at(level)?, &mut **memory);
            choice.write(choose(*session, &mut player, &mut random_for(*session, seed), budget)?);
            Ok(())
        })
    }
}

/// Each move of a game gets numbers of its own from one seed.
pub(crate) fn random_for(session: &dyn Session, seed: u64) -> Random {
    Random::stream(seed, session.played() as u64)
}

// A frame of its own would hold further copies on a microcontroller's stack.
#[inline(always)]
pub(crate) fn choose(
    session: &dyn Session,
    player: &mut Player<&mut [MaybeUninit<u8>]>,
    random: &mut Random,
    budget: &Budget,
) -> Result<Choice, Status> {
    if session.outcome().is_some() {
        return Err(THIMBLE_ERROR_GAME_OVER);
    }
    let (thought, is_too_deep) = watched(session, budget, |budget| player.think(session, random, budget))?;
    let Some(name) = thought.choice else {
        let is_short_of_nodes = thought.needs_more_budget() && !is_too_deep;
        return Err(if is_short_of_nodes { THIMBLE_OUT_OF_BUDGET } else { THIMBLE_OUT_OF_STORAGE });
    };
    Ok(Choice {
        name: c_string(name),
        nodes: thought.nodes,
        score: thought.score,
        depth: thought.depth,
        proven: thought.proven,
        stopped: thought.needs_more_budget() && !is_too_deep,
    })
}

/// The number that `name` spells, such as the `name` of a choice or a solution; or THIMBLE_NO_NUMBER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_move_number(name: *const c_char) -> u32 {
    // SAFETY: by contract.
    let name = unsafe { pointer::name(name) };
    name.ok().and_then(|name| name.parse().ok()).unwrap_or(THIMBLE_NO_NUMBER)
}

/// Proves the value of an unfinished game, and fills `solution`. It does not pause: after
/// THIMBLE_OUT_OF_BUDGET it begins again, so give it more. THIMBLE_OUT_OF_STORAGE says that a game of
/// your own goes deeper than the solver may.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_game_solve(
    game: *mut GameHandle,
    budget: *const Budget,
    solution: *mut Solution,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        GameHandle::with(game, |Playing { session, memory }| {
            let budget = pointer::input(budget)?;
            let solution = pointer::output(solution)?;
            if session.outcome().is_some() {
                return Err(THIMBLE_ERROR_GAME_OVER);
            }
            let mut player = Player::new(Agent::BEST, memory);
            let (found, is_too_deep) = watched(*session, budget, |budget| player.solve(*session, budget))?;
            let found = found.ok_or(THIMBLE_ERROR_NOT_SOLVED)?;
            let result = match found.value {
                Some(Outcome::Win) => side_code(session.turn()),
                Some(Outcome::Loss) => side_code(session.turn().other()),
                Some(Outcome::Draw) => THIMBLE_DRAW,
                None => THIMBLE_UNFINISHED,
            };
            solution.write(Solution {
                name: c_string(found.choice.unwrap_or_default()),
                nodes: found.nodes,
                result: result.into(),
                plies: found.plies.unwrap_or(0),
            });
            match solved(found.ending) {
                Err(THIMBLE_OUT_OF_BUDGET) if is_too_deep || !found.needs_more_budget() => {
                    Err(THIMBLE_OUT_OF_STORAGE)
                }
                ending => ending,
            }
        })
    }
}
