//! The opponents: the engine's agents under the page's names, on the host's clock.

use std::time::Duration;

use serde::Serialize;
use thimble_core::Random;
use thimble_core::engine::game::{Agent, Player, Session};
use thimble_core::game::{Level, MoveName, Stochastic};

use super::value_name;
use super::view::legal_names;
use crate::{Host, Result};

/// It holds the whole table that `best` asks for at the longest thinking time.
const MOST_BYTES: usize = 192 << 20;
/// On a larger board, the stochastic agent does not finish its two plies in time.
const MOST_STOCHASTIC_MOVES: usize = 49;

/// The agents by the page's names. Reading them from the engine's names would link a parser of decimals.
fn agents(time: Duration) -> [(&'static str, Agent); 9] {
    [
        ("beginner", Agent::at_level(Level::Beginner)),
        ("easy", Agent::at_level(Level::Easy)),
        ("medium", Agent::at_level(Level::Medium)),
        ("strong", Agent::at_level(Level::Strong)),
        ("hard", Agent::best(time)),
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
    /// The game's value for the agent, once it is proven.
    value: Option<&'static str>,
}

/// The agents that the page offers for the game of `start`, its first position.
pub fn offered(start: &dyn Session) -> Vec<&'static str> {
    // In a pile game, random play tells it nothing.
    let suits_stochastic = legal_names(start).len() <= MOST_STOCHASTIC_MOVES && start.pile().is_none();
    agents(Duration::ZERO)
        .into_iter()
        .filter(|(name, agent)| start.is_played_by(agent) && (*name != "stochastic" || suits_stochastic))
        .map(|(name, _)| name)
        .collect()
}

pub fn decide(
    session: &dyn Session,
    name: &str,
    milliseconds: u32,
    seed: u32,
    host: &Host,
) -> Result<(MoveName, Thought)> {
    let time = Duration::from_millis(milliseconds.into());
    let think = |agent, milliseconds: u32| {
        let mut player = Player::on_heap(agent, session, MOST_BYTES.min(host.memory));
        host.within(milliseconds.into(), |budget| {
            player.think(session, &mut Random::new(seed.into()), budget)
        })
    };
    let (_, agent) =
        agents(time).into_iter().find(|(known, _)| *known == name).ok_or("there is no such agent")?;
    let mut thought = think(agent, milliseconds);
    if thought.choice.is_none() && thought.needs_more_budget() {
        // The stochastic agent may not finish, and `best` has a move on any budget.
        thought = think(Agent::BEST, milliseconds / 4);
    }
    let choice = thought.choice.ok_or("this agent has no move here")?;
    Ok((
        choice,
        Thought { depth: thought.depth, nodes: thought.nodes, value: thought.value().map(value_name) },
    ))
}
