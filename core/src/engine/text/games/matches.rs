//! The records of played games and scores.

use std::prelude::v1::*;

use serde_json::Value;

use super::report::names;
use crate::engine::game::{Played, Score, TimedThought};
use crate::engine::text::{Status, json};
use crate::game::Outcome;

impl Played {
    /// With `text`: the game's moves and result.
    #[inline]
    pub fn to_json(&self) -> Value {
        let result = self.outcome().map(|outcome| match outcome {
            Outcome::Win => "first",
            Outcome::Draw => "draw",
            Outcome::Loss => "second",
        });
        let side_name = |side| self.session.side_name(side).to_lowercase();
        let mut nodes = Vec::new();
        let mut seconds = 0.0;
        for thought in &self.thoughts {
            nodes.push(thought.as_ref().and_then(TimedThought::nodes));
            seconds += thought.as_ref().map_or(0.0, |thought| thought.seconds);
        }
        let mut record = json::object(&[
            ("status", &Status::solved_if(result.is_some())),
            ("result", &result),
            ("first_side", &side_name(self.first_side)),
            ("winner", &self.winner().map(side_name)),
            ("moves", &names(self.session.record())),
            ("nodes", &nodes),
            ("stopped_by", &self.stopped_by),
            ("seconds", &seconds),
        ]);
        if let Some(forfeit) = &self.forfeit {
            json::add(&mut record, &[("forfeit", &forfeit.reason.as_str())]);
        }
        record
    }

    /// With `text`: the record of `thimble GAME match` for the game `number`, from 0, between `names`.
    #[inline]
    pub fn to_json_between(&self, names: [&str; 2], number: u64) -> Value {
        let mut record = self.to_json();
        json::add(&mut record, &[("game", &(number + 1)), ("first", &names[0]), ("second", &names[1])]);
        record
    }
}

impl Score {
    /// With `text`: the counts of games, the score and its error.
    pub fn to_json(&self) -> Value {
        let mut record = json::object(&[]);
        self.add_keys_to(&mut record);
        record
    }

    pub(super) fn add_keys_to(&self, record: &mut Value) {
        let tally = self.tally();
        json::add(
            record,
            &[
                ("score", &self.mean()),
                ("standard_error", &self.standard_error()),
                ("points", &tally.points()),
                ("wins", &tally.wins),
                ("draws", &tally.draws),
                ("losses", &tally.losses),
                ("stopped_games", &tally.stopped),
            ],
        );
    }
}
