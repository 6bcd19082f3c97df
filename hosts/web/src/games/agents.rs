//! The opponents: the engine's agents under the page's names, on the browser's clock.

use serde::Serialize;
use thimble_core::Random;
use thimble_core::engine::game::{Agent, Player, Session};
use thimble_core::game::{Level, MoveName, Outcome, Stochastic};

use crate::{Host, Result};

const THINKING_MILLISECONDS: f64 = 1500.0;
const MOST_BYTES: usize = 64 << 20;
/// On a larger board, the stochastic agent does not finish its two plies in time.
const MOST_STOCHASTIC_MOVES: usize = 49;

/// The agents by the page's names. Reading them from the engine's names would link a parser of decimals.
fn agents() -> [(&'static str, Agent); 7] {
    [
        ("easy", Agent::at_level(Level::Easy)),
        ("medium", Agent::at_level(Level::Medium)),
        ("hard", Agent::BEST),
        ("mcts", Agent::mcts(200_000)),
        ("stochastic", Agent::stochastic(Stochastic::default())),
        ("reflex", Agent::REFLEX_FROM_CENTRE),
        ("random", Agent::RANDOM),
    ]
}

/// What a search knows about its move.
#[derive(Serialize)]
pub struct Thought {
    depth: u32,
    nodes: u64,
    /// Once the game's value is proven: 1 if the agent wins, 0 for a draw, -1 if it loses.
    value: Option<i8>,
}

fn agent(name: &str) -> Option<Agent> {
    agents().into_iter().find(|(known, _)| *known == name).map(|(_, agent)| agent)
}

/// The agents that the page offers for the game of `start`, its first position.
pub fn offered(start: &dyn Session) -> Vec<&'static str> {
    let mut moves = 0;
    start.legal_moves(&mut |_| moves += 1);
    // In a pile game, random play tells it nothing.
    let suits_stochastic = moves <= MOST_STOCHASTIC_MOVES && start.pile().is_none();
    agents()
        .into_iter()
        .filter(|(name, agent)| start.is_played_by(agent) && (*name != "stochastic" || suits_stochastic))
        .map(|(name, _)| name)
        .collect()
}

pub fn decide(session: &dyn Session, name: &str, seed: u32, host: &Host) -> Result<(MoveName, Thought)> {
    let think = |agent| {
        let mut player = Player::on_heap(agent, session, MOST_BYTES.min(host.memory));
        host.within(THINKING_MILLISECONDS, |budget| {
            player.think(session, &mut Random::new(seed.into()), budget)
        })
    };
    let mut thought = think(agent(name).ok_or("there is no such agent")?);
    if thought.choice.is_none() && thought.needs_more_budget() {
        // On a slow device the stochastic agent may not finish, and `best` has a move on any budget.
        thought = think(Agent::BEST);
    }
    let value = thought.value().map(|value| match value {
        Outcome::Win => 1,
        Outcome::Draw => 0,
        Outcome::Loss => -1,
    });
    let choice = thought.choice.ok_or("this agent has no move here")?;
    Ok((choice, Thought { depth: thought.depth, nodes: thought.nodes, value }))
}
