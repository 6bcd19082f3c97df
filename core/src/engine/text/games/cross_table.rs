//! The records of a tournament, whose contestants have distinct names.

use std::prelude::v1::*;

use serde_json::{Map, Value, json};

use crate::engine::game::{CrossTable, Standing};
use crate::engine::text::Status;

/// `names`, with `#1`, `#2` and so on after those that occur more than once.
pub fn distinct_names(names: &[String]) -> Vec<String> {
    let mut distinct: Vec<String> = Vec::new();
    for name in names {
        let is_shared = names.iter().filter(|other| *other == name).count() > 1;
        let mut numbered = (1..).map(|number| format!("{name}#{number}"));
        let free = numbered.find(|numbered| !distinct.contains(numbered) && !names.contains(numbered));
        distinct.push(free.filter(|_| is_shared).unwrap_or_else(|| name.clone()));
    }
    distinct
}

impl CrossTable {
    /// With `text`: the records of `thimble GAME tournament`, one for each contestant, the best first.
    pub fn to_json(&self, names: &[String]) -> Vec<Value> {
        self.ranking().into_iter().map(|own| self.record(own, names)).collect()
    }

    fn record(&self, own: usize, names: &[String]) -> Value {
        let Standing { total, against, forfeits, seconds, stopped_by } = &self.standings()[own];
        let opponents = (0..names.len()).filter(|&other| other != own);
        let against: Map<_, _> =
            opponents.map(|other| (names[other].clone(), against[other].to_json())).collect();
        let forfeits: Vec<Value> = forfeits
            .iter()
            .map(|lost| json!({"opponent": names[lost.opponent], "game": lost.number + 1, "forfeit": lost.forfeit.reason}))
            .collect();
        let is_whole = total.tally().stopped == 0 && total.mean().is_some();
        let mut record =
            json!({"status": Status::solved_if(is_whole), "rank": self.rank(own), "name": names[own]});
        total.add_keys_to(&mut record);
        record["against"] = against.into();
        record["forfeits"] = forfeits.into();
        record["stopped_by"] = json!(stopped_by);
        record["seconds"] = json!(seconds);
        record
    }
}
