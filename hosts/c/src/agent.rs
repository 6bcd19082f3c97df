//! The agents beyond the levels. They have a call of their own, so that only its users link them.

use thimble_core::engine::game::{Agent, Player, Roster, SessionOf};
use thimble_core::game::{Expertise, MAX_DEPTH, Stochastic};
use thimble_core::store::SliceStore;

use crate::budget::Budget;
use crate::game::{GameHandle, Playing};
use crate::memory::Handle;
use crate::own_game::OwnPosition;
use crate::pointer;
use crate::status::*;
use crate::think::{Choice, agent_at, choose, random_for};

/// Any legal move.
pub const THIMBLE_RANDOM: u32 = 16;
/// The textbook's minimax, to `depth`.
pub const THIMBLE_MINIMAX: u32 = 17;
/// The same in one function for both sides.
pub const THIMBLE_NEGAMAX: u32 = 18;
/// Minimax's move and score, sooner.
pub const THIMBLE_ALPHABETA: u32 = 19;
/// Two plies, and then `breadth` simulated games after each pair of moves. It needs no `evaluate`.
pub const THIMBLE_STOCHASTIC: u32 = 20;
/// Monte-Carlo tree search, which needs no `evaluate`. Its tree lies where the table would: a node takes
/// 36 bytes, and it needs at least one for each first move and one more.
pub const THIMBLE_MCTS: u32 = 21;

const USUAL_ROLLOUTS: u32 = 10_000;

/// A way to choose moves. 0 stands for the usual value, and a kind ignores what it does not use.
#[repr(C)]
pub struct AgentSetup {
    /// `sizeof(thimble_agent)`.
    pub struct_bytes: u32,
    /// THIMBLE_RANDOM, _MINIMAX, _NEGAMAX, _ALPHABETA, _STOCHASTIC, _MCTS, or a level.
    pub kind: u32,
    /// The plies that minimax, negamax and alpha-beta look ahead: up to 4,000, and usually 3.
    pub depth: u32,
    /// For THIMBLE_STOCHASTIC; usually 50.
    pub breadth: u32,
    /// For THIMBLE_MCTS; usually 10,000.
    pub rollouts: u32,
}

impl AgentSetup {
    fn agent(&self) -> Result<Agent, Status> {
        let given_or = |given, usual| if given == 0 { usual } else { given };
        let depth = given_or(self.depth, OwnPosition::DEFAULT_DEPTH);
        match self.kind {
            _ if depth > MAX_DEPTH => Err(THIMBLE_ERROR_RANGE),
            THIMBLE_RANDOM => Ok(Agent::RANDOM),
            THIMBLE_MINIMAX => Ok(Agent::minimax(depth)),
            THIMBLE_NEGAMAX => Ok(Agent::negamax(depth)),
            THIMBLE_ALPHABETA => Ok(Agent::alphabeta(depth)),
            THIMBLE_STOCHASTIC => {
                let mut settings = Stochastic::default();
                settings.breadth = given_or(self.breadth, settings.breadth);
                Ok(Agent::stochastic(settings))
            }
            THIMBLE_MCTS => Ok(Agent::mcts(given_or(self.rollouts, USUAL_ROLLOUTS))),
            level => agent_at(level),
        }
    }
}

/// As thimble_game_choose, by any agent, in a game of your own; a built-in one gives THIMBLE_ERROR_HANDLE.
/// An agent that has no move yet when the budget ends gives THIMBLE_OUT_OF_BUDGET. One that has none for
/// lack of memory or of `max_depth` gives THIMBLE_OUT_OF_STORAGE. Neither fills `choice`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_own_game_choose(
    game: *mut GameHandle,
    agent: *const AgentSetup,
    seed: u64,
    budget: *const Budget,
    choice: *mut Choice,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        GameHandle::with(game, |Playing { session, memory }| {
            let position = session.game::<OwnPosition>().ok_or(THIMBLE_ERROR_HANDLE)?;
            let mut player = Player::new(pointer::growable(agent)?.agent()?, &mut **memory);
            let budget = pointer::input(budget)?;
            let choice = pointer::output(choice)?;
            let with_every_agent =
                SessionOf::new(position.clone(), SliceStore::new(&mut []), &Roster::EVERY_AGENT);
            choice.write(choose(&with_every_agent, &mut player, &mut random_for(*session, seed), budget)?);
            Ok(())
        })
    }
}
