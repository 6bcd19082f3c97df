//! The memory that each agent can use, for a player that takes it from the heap.

use super::agent::{Agent, Kind};
use super::searches::{LEVEL_ENTRIES, SOLVER_ENTRIES, entries_to_depth};
use super::storage::table_bytes;
use crate::Arena;
use crate::game::{Evaluation, Expertise, Level, Node, Playable};

/// About as many as `best` fills.
const ENTRIES_PER_MILLISECOND: usize = 472;
/// Monte-Carlo search gives no more than one leaf its children in so many rollouts.
const ROLLOUTS_PER_EXPANSION: usize = 8;

pub(super) fn any_agent_bytes<G: Playable + Expertise>(game: &G, agent: &Agent) -> Option<usize> {
    G::evaluator(agent.evaluation())?;
    match agent.kind {
        Kind::Level(_) | Kind::Best { .. } => level_bytes::<G, true>(game, agent),
        Kind::Human | Kind::Random | Kind::Stochastic(_) => Some(0),
        Kind::Reflex(_) => G::REFLEX.map(|_| 0),
        Kind::ToDepth(algorithm, depth) => Some(table_bytes::<G>(entries_to_depth::<G>(algorithm, depth))),
        Kind::Mcts { rollouts, .. } => {
            let expansions = rollouts as usize / ROLLOUTS_PER_EXPANSION + 2;
            let moves = if game.outcome().is_none() { game.moves().count() } else { 0 };
            Some(Arena::bytes_for::<Node<G::Move>>(expansions.saturating_mul(moves)))
        }
    }
}

pub(super) fn opponent_bytes<G: Playable + Expertise>(game: &G, agent: &Agent) -> Option<usize> {
    any_agent_bytes(game, agent).filter(|_| !matches!(agent.kind, Kind::ToDepth(..)))
}

pub(super) fn level_bytes<G: Expertise, const IN_FULL: bool>(game: &G, agent: &Agent) -> Option<usize> {
    G::evaluator(agent.evaluation())?;
    if matches!(agent.evaluation(), Evaluation::Network(_)) && !(IN_FULL && game.takes_network()) {
        return None;
    }
    let (level, entries) = level_and_entries(agent)?;
    Some(table_bytes::<G>(entries).saturating_add(if IN_FULL { game.decide_bytes(level) } else { 0 }))
}

#[inline(never)]
fn level_and_entries(agent: &Agent) -> Option<(Level, usize)> {
    match agent.kind {
        Kind::Level(level) => Some((level, LEVEL_ENTRIES)),
        Kind::Best { time } => {
            let milliseconds = usize::try_from(time.as_millis()).unwrap_or(usize::MAX);
            Some((Level::Hard, milliseconds.saturating_mul(ENTRIES_PER_MILLISECOND)))
        }
        _ => None,
    }
}

pub(super) fn solver_bytes<G: Expertise>(game: &G) -> usize {
    // A game of n more plies has hardly more than 2^n positions worth keeping.
    let positions = 1 << game.plies_left().saturating_add(2).min(30);
    table_bytes::<G>(SOLVER_ENTRIES.min(positions)).saturating_add(game.solve_bytes())
}
