//! The records of a tournament, whose contestants have distinct names.

use std::prelude::v1::*;

use serde_json::Value;

use crate::engine::game::{CrossTable, Standing};
use crate::engine::text::{Status, json};

/// `names`, with `#1`, `#2` and so on after those that occur more than once.
#[inline]
pub fn distinct_names(names: &[String]) -> Vec<String> {
    let mut distinct = Vec::new();
    for (place, name) in names.iter().enumerate() {
        let is_shared = names[..place].contains(name) || names[place + 1..].contains(name);
        let mut free = name.clone();
        let mut number = 0;
        while is_shared && (names.contains(&free) || distinct.contains(&free)) {
            number += 1;
            free = format!("{name}#{number}");
        }
        distinct.push(free);
    }
    distinct
}

impl CrossTable {
    /// With `text`: the records of `thimble GAME tournament`, one for each contestant, the best first.
    #[inline]
    pub fn to_json(&self, names: &[String]) -> Vec<Value> {
        let mut records = Vec::new();
        for own in self.ranking() {
            records.push(self.record(own, names));
        }
        records
    }

    fn record(&self, own: usize, names: &[String]) -> Value {
        let Standing { total, against, forfeits, seconds, stopped_by } = &self.standings()[own];
        let mut scores = json::object(&[]);
        for (other, name) in names.iter().enumerate() {
            if other != own {
                json::add(&mut scores, &[(name, &against[other].to_json())]);
            }
        }
        let mut forfeited = Vec::new();
        for lost in forfeits {
            forfeited.push(json::object(&[
                ("opponent", &names[lost.opponent]),
                ("game", &(lost.number + 1)),
                ("forfeit", &lost.forfeit.reason),
            ]));
        }
        let is_whole = total.tally().stopped == 0 && total.mean().is_some();
        let mut record = json::object(&[
            ("status", &Status::solved_if(is_whole)),
            ("rank", &self.rank(own)),
            ("name", &names[own]),
        ]);
        total.add_keys_to(&mut record);
        json::add(
            &mut record,
            &[
                ("against", &scores),
                ("forfeits", &forfeited),
                ("stopped_by", &stopped_by),
                ("seconds", &seconds),
            ],
        );
        record
    }
}
