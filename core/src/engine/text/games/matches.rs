//! Openings, played games and scores, for people and for scripts.

use std::prelude::v1::*;

use serde_json::{Value, json};

use super::board::verdict;
use super::report::names;
use crate::engine::Limit;
use crate::engine::game::{Forfeit, Played, Score, Session, TimedThought};
use crate::engine::text::{Status, numbers};
use crate::game::{MoveName, Outcome};

/// Reads a line of moves for each opening from `start`. Blank lines, and all after a `#`, are skipped.
pub fn read_openings(start: &dyn Session, text: &str) -> Result<Vec<Vec<MoveName>>, String> {
    let mut openings = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let moves = line.split('#').next().unwrap_or_default();
        if moves.trim().is_empty() {
            continue;
        }
        let mut game = start.duplicate();
        game.play_all(moves).map_err(|cause| format!("line {number}: {cause}"))?;
        if let Some(verdict) = verdict(&*game) {
            return Err(format!("line {number}: the game is already over ({verdict}); give fewer moves"));
        }
        openings.push(game.record().skip(start.played()).collect());
    }
    if openings.is_empty() {
        return Err("it has no openings; give a line of moves for each".into());
    }
    Ok(openings)
}

impl Played {
    /// With `text`: as in "Red wins after 21 moves".
    pub fn summary(&self) -> String {
        let moves = numbers::counted(self.session.played() as u64, "move");
        if let Some(forfeit) = &self.forfeit {
            let loser = self.session.turn();
            let [winner, loser] = [loser.other(), loser].map(|side| self.session.side_name(side));
            return format!("{winner} wins by forfeit after {moves}: {loser} {forfeit}");
        }
        let stop = || format!("Stopped by {}", self.stopped_by.unwrap_or(Limit::Interrupt));
        format!("{} after {moves}", verdict(&*self.session).unwrap_or_else(stop))
    }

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

impl Forfeit {
    /// With `text`: the record of `thimble GAME move`, for a forfeit after `seconds`.
    pub fn to_json(&self, seconds: f64) -> Value {
        let mut record = TimedThought::stopped_by(Limit::Time, seconds).to_json();
        record["stopped_by"] = Value::Null;
        record["forfeit"] = self.reason.as_str().into();
        record
    }
}

impl Score {
    /// With `text`: as in "62.5% ± 4.1", once a game is finished.
    pub fn to_text(&self) -> Option<String> {
        let error = self.standard_error().map(|error| format!(" ± {:.1}", 100.0 * error));
        Some(format!("{:.1}%{}", 100.0 * self.mean()?, error.unwrap_or_default()))
    }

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
