//! Plays the course's single games.

use serde_json::Value;
use thimble_core::engine::game::{Match, Played, TimedThought};
use thimble_core::game::Side;

use crate::games::agent::named;
use crate::games::board::final_drawing;
use crate::games::position::Game;
use crate::shell::{Context, Result};
use crate::study::trials;

#[derive(Clone, Copy, PartialEq)]
pub struct Player {
    /// For people.
    pub name: &'static str,
    /// As `gomoku match` takes it.
    pub agent: &'static str,
}

pub const REFLEX: Player = Player { name: "reflex", agent: "reflex" };
pub const MINIMAX: Player = Player { name: "minimax", agent: "minimax:depth=3" };
pub const ALPHA_BETA: Player = Player { name: "alpha-beta", agent: "alphabeta:depth=3,plain=on" };
pub const SHALLOW: Player = Player { name: "depth-2 alpha-beta", agent: "alphabeta:depth=2" };
pub const STOCHASTIC: Player = Player { name: "stochastic", agent: "stochastic" };

pub struct Pairing {
    /// Its name in the JSON.
    experiment: &'static str,
    pub red: Player,
    pub blue: Player,
    pub opening: &'static str,
}

const fn pairing(experiment: &'static str, red: Player, blue: Player) -> Pairing {
    Pairing { experiment, red, blue, opening: "" }
}

pub static REFLEX_GAME: [Pairing; 1] = [Pairing { opening: "1,1 5,5", ..pairing("reflex", REFLEX, REFLEX) }];
/// The first two set pruning against its absence.
pub static PAIRINGS: [Pairing; 6] = [
    pairing("pairing", ALPHA_BETA, MINIMAX),
    pairing("pairing", MINIMAX, ALPHA_BETA),
    pairing("pairing", ALPHA_BETA, REFLEX),
    pairing("pairing", REFLEX, ALPHA_BETA),
    pairing("pairing", MINIMAX, REFLEX),
    pairing("pairing", REFLEX, MINIMAX),
];
pub static STOCHASTIC_GAMES: [Pairing; 2] =
    [pairing("stochastic", STOCHASTIC, SHALLOW), pairing("stochastic", SHALLOW, STOCHASTIC)];

/// A pairing, and its game.
pub struct Record {
    pub pairing: &'static Pairing,
    pub played: Played,
}

pub fn play(pairings: &'static [Pairing], context: &Context) -> Result<Vec<Record>> {
    let seed = context.seed();
    let limits = context.limits_among(pairings.len());
    let play = |job: usize| {
        let pairing = &pairings[job];
        let start = Game::usual("gomoku", pairing.opening)?;
        let agents = [named(pairing.red.agent)?, named(pairing.blue.agent)?];
        Ok(Record { pairing, played: Match::new(&*start, agents, seed).play(0, limits) })
    };
    trials::each("Playing", pairings.len(), context, &play, Record::to_json)
}

impl Record {
    pub fn player(&self, side: Side) -> Player {
        if side == Side::First { self.pairing.red } else { self.pairing.blue }
    }

    /// What lay behind each of the moves of `side`, after the opening.
    pub fn thoughts(&self, side: Side) -> Vec<&TimedThought> {
        let thoughts = self.played.thoughts.iter().enumerate();
        thoughts
            .filter(|(index, _)| self.played.session.mover(*index) == side)
            .filter_map(|(_, thought)| thought.as_ref())
            .collect()
    }

    fn to_json(&self) -> Value {
        let Pairing { experiment, red, blue, .. } = *self.pairing;
        let mut record = self.played.to_json();
        record["experiment"] = experiment.into();
        record["first"] = red.agent.into();
        record["second"] = blue.agent.into();
        record["board"] = final_drawing(&*self.played.session).lines().collect();
        if [red, blue].contains(&STOCHASTIC) {
            let thoughts = || self.played.thoughts.iter().flatten();
            record["simulated"] = thoughts().map(TimedThought::simulated).collect();
            record["win_chance"] = thoughts().map(TimedThought::win_chance).collect();
            record["win_share"] = thoughts().map(TimedThought::win_share).collect();
        }
        record
    }
}
