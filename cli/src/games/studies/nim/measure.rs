//! Runs the three searches on piles of each size.

use serde_json::{Value, json};
use thimble_core::Random;
use thimble_core::engine::Limits;
use thimble_core::engine::game::{Match, Played, Session, TimedThought, open};
use thimble_core::engine::text::Status;
use thimble_core::game::{Score, Setup};

use crate::games::agent::named;
use crate::shell::{Context, Failure, Result};
use crate::study::trials;

pub const MINIMAX: &str = "minimax";
pub const NEGAMAX: &str = "negamax";
pub const WITH_TABLE: &str = "negamax:table=on";
pub const AGENTS: [&str; 3] = [MINIMAX, NEGAMAX, WITH_TABLE];
const SMALL_PILES: [u16; 4] = [3, 4, 5, 6];
const PILES: [u16; 5] = [10, 20, 30, 40, 50];
/// Enough for a pile of 30. A count stops a run at the same place on every machine.
const NODE_LIMIT: u64 = 200_000_000;

pub struct Lab<'a> {
    context: &'a Context,
    pub limits: Limits,
}

/// A pile with Max to move. A value is missing if a limit stopped its search.
pub struct SmallPile {
    pub pile: u16,
    pub winner: Option<&'static str>,
    /// For Max, after it takes 1, 2 and 3.
    pub values: [Option<Score>; 3],
}

pub struct SelfPlay {
    pub agent: &'static str,
    pub played: Played,
}

/// The search for the first move.
pub struct Cost {
    pub pile: u16,
    pub agent: &'static str,
    pub timed: TimedThought,
}

impl<'a> Lab<'a> {
    pub fn new(context: &'a Context) -> Self {
        let mut limits = context.limits;
        if limits.time.is_none() {
            limits.nodes.get_or_insert(NODE_LIMIT);
        }
        Self { context, limits }
    }

    pub fn small_piles(&self) -> Result<Vec<SmallPile>> {
        let solve = |job: usize| {
            let pile = SMALL_PILES[job];
            let for_min = [self.value(pile - 1)?, self.value(pile - 2)?, self.value(pile - 3)?];
            let winner = self.value(pile)?.map(|value| if value > 0 { "Max" } else { "Min" });
            Ok(SmallPile { pile, winner, values: for_min.map(|value| value.map(|value| -value)) })
        };
        trials::each(
            "Solving",
            SMALL_PILES.len(),
            self.context,
            &solve,
            |small| json!({"experiment": "first_moves", "pile": small.pile, "winner": small.winner, "values": small.values}),
        )
    }

    pub fn self_play(&self, start: &dyn Session) -> Result<Vec<SelfPlay>> {
        let play = |job: usize| {
            let agent = AGENTS[job];
            Ok(SelfPlay { agent, played: Match::new(start, [named(agent)?; 2], 0).play(0, self.limits) })
        };
        trials::each("Playing", AGENTS.len(), self.context, &play, |game| {
            let mut record = game.played.to_json();
            record["experiment"] = "self_play".into();
            record["agent"] = game.agent.into();
            record
        })
    }

    /// Pile by pile.
    pub fn costs(&self) -> Result<Vec<Cost>> {
        let search = |job: usize| {
            let pile = PILES[job / AGENTS.len()];
            let agent = AGENTS[job % AGENTS.len()];
            Ok(Cost { pile, agent, timed: self.first_move(agent, pile)? })
        };
        trials::each("Searching", PILES.len() * AGENTS.len(), self.context, &search, Cost::to_json)
    }

    /// For the side to move, who has won if the other took the last match.
    fn value(&self, pile: u16) -> Result<Option<Score>> {
        if pile == 0 { Ok(Some(1)) } else { Ok(self.first_move(MINIMAX, pile)?.score()) }
    }

    fn first_move(&self, agent: &str, pile: u16) -> Result<TimedThought> {
        let mut setup = Setup::default();
        setup.pile = Some(pile);
        Ok(open("nim", &setup).map_err(Failure::input)?.think(
            &named(agent)?,
            &mut Random::new(0),
            self.limits,
        ))
    }
}

impl Cost {
    /// None if a limit stopped the search.
    pub fn take(&self) -> Option<u32> {
        self.timed.thought.choice?.as_str().parse().ok()
    }

    fn to_json(&self) -> Value {
        json!({
            "experiment": "cost",
            "pile": self.pile,
            "agent": self.agent,
            "status": Status::solved_if(self.take().is_some()),
            "move": self.take().map(|take| take.to_string()),
            "score": self.timed.score(),
            "nodes": self.timed.thought.nodes,
            "stopped_by": self.timed.stopped_by,
            "seconds": self.timed.seconds,
        })
    }
}
