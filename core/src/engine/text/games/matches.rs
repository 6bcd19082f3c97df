//! The records of played games and scores.

use std::prelude::v1::*;

use serde_json::{Value, json};

use super::report::names;
use crate::engine::game::{Played, Score};
use crate::engine::text::Status;
use crate::game::Outcome;

impl Played {
    /// With `text`: the game's moves and result.
    pub fn to_json(&self) -> Value {
        let result = self.outcome().map(|outcome| match outcome {
            Outcome::Win => "first",
            Outcome::Draw => "draw",
            Outcome::Loss => "second",
        });
        let side_name = |side| self.session.side_name(side).to_lowercase();
        let nodes: Vec<_> = self.thoughts.iter().map(|thought| thought.as_ref()?.nodes()).collect();
        let mut record = json!({
            "status": Status::solved_if(result.is_some()),
            "result": result,
            "first_side": side_name(self.first_side),
            "winner": self.winner().map(side_name),
            "moves": names(self.session.record()),
            "nodes": nodes,
            "stopped_by": self.stopped_by,
            "seconds": self.thoughts.iter().flatten().fold(0.0, |sum, thought| sum + thought.seconds),
        });
        if let Some(forfeit) = &self.forfeit {
            record["forfeit"] = forfeit.reason.as_str().into();
        }
        record
    }

    /// With `text`: the record of `thimble GAME match` for the game `number`, from 0, between `names`.
    pub fn to_json_between(&self, names: [&str; 2], number: u64) -> Value {
        let mut record = self.to_json();
        record["game"] = (number + 1).into();
        record["first"] = names[0].into();
        record["second"] = names[1].into();
        record
    }
}

impl Score {
    /// With `text`: the counts of games, the score and its error.
    pub fn to_json(&self) -> Value {
        let mut record = json!({});
        self.add_keys_to(&mut record);
        record
    }

    pub(super) fn add_keys_to(&self, record: &mut Value) {
        let tally = self.tally();
        record["score"] = self.mean().into();
        record["standard_error"] = self.standard_error().into();
        record["points"] = tally.points().into();
        record["wins"] = tally.wins.into();
        record["draws"] = tally.draws.into();
        record["losses"] = tally.losses.into();
        record["stopped_games"] = tally.stopped.into();
    }
}
