//! The members of each level, and its mutex pairs with their kinds.

use std::collections::BTreeMap;
use std::prelude::v1::*;

use arrayvec::ArrayVec;
use serde_json::Value;

use super::{Growing, Subject};
use crate::engine::text::json;
use crate::plan::{Member, Mutex};
use crate::sort;
use crate::store::Full;

/// About what a pair takes while its level is printed.
const BYTES_TO_PRINT: usize = 1024;

#[derive(Clone, Debug, Default)]
pub(super) struct Listings {
    names: BTreeMap<Member, String>,
    /// Up to the level that all later ones repeat.
    levels: Vec<Listing>,
    bytes: usize,
}

#[derive(Clone, Debug)]
struct Listing {
    members: Vec<Member>,
    pairs: Vec<Pair>,
}

impl Listing {
    fn pairs_of(&self, half: Half) -> impl Iterator<Item = &Pair> {
        self.pairs.iter().filter(move |pair| Half::of(pair.members[0]) == half)
    }
}

#[derive(Clone, Debug)]
struct Pair {
    members: [Member; 2],
    is_negation: bool,
    mutexes: ArrayVec<Mutex, 3>,
}

impl Pair {
    fn kinds(&self) -> Vec<&'static str> {
        let mut kinds = Vec::new();
        if self.is_negation {
            kinds.push("negation");
        }
        for mutex in &self.mutexes {
            kinds.push(mutex.name());
        }
        kinds
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Half {
    Actions,
    Fluents,
}

impl Half {
    const fn of(member: Member) -> Self {
        if matches!(member, Member::Fluent(_)) { Self::Fluents } else { Self::Actions }
    }

    const fn noun(self) -> &'static str {
        match self {
            Self::Actions => "action",
            Self::Fluents => "fluent",
        }
    }
}

impl Listings {
    /// Notes `level`, which follows those before, unless all would then take more than `max_bytes`.
    pub fn add(
        &mut self,
        subject: &dyn Subject,
        planner: &Growing,
        level: u32,
        max_bytes: usize,
    ) -> Result<(), Full> {
        if planner.repeats_at(level) {
            return Ok(());
        }
        let mut listing = Listing { members: Vec::new(), pairs: Vec::new() };
        let most_pairs = max_bytes.saturating_sub(self.bytes) / BYTES_TO_PRINT;
        let mut fits = true;
        planner.mutexes(level, |[one, other], mutexes| {
            fits &= listing.pairs.len() < most_pairs;
            if fits {
                let members = [one.min(other), one.max(other)];
                let is_negation = matches!(members, [Member::Fluent(one), Member::Fluent(other)]
                    if subject.negated_by(other) == Some(one));
                listing.pairs.push(Pair { members, is_negation, mutexes: mutexes.iter().copied().collect() });
            }
        });
        if !fits {
            return Err(Full);
        }
        planner.members(level, |member| {
            listing.members.push(member);
            self.names.entry(member).or_insert_with(|| match member {
                Member::Action(action) => subject.action_name(action),
                Member::NoOp(fluent) => format!("no-op {}", subject.fluent_name(fluent)),
                Member::Fluent(fluent) => subject.fluent_name(fluent),
            });
        });
        sort::by(&mut listing.members, Member::cmp);
        sort::by_key(&mut listing.pairs, |pair| pair.members);
        self.bytes += listing.pairs.capacity() * size_of::<Pair>();
        self.levels.push(listing);
        Ok(())
    }

    pub fn add_keys(&self, level: usize, record: &mut Value) {
        let Some(listing) = self.levels.get(level).or(self.levels.last()) else { return };
        for half in [Half::Actions, Half::Fluents] {
            let mut mutexes = Vec::new();
            for pair in listing.pairs_of(half) {
                mutexes.push(json::object(&[("pair", &self.names_of(pair)), ("kinds", &pair.kinds())]));
            }
            json::add(record, &[(&format!("{}_names", half.noun()), &self.members(listing, half))]);
            // Moved and not copied, since there may be very many.
            record[format!("{}_mutexes", half.noun())] = Value::Array(mutexes);
        }
    }

    /// A paragraph for each of the first `levels`, and one for all that repeat.
    pub fn texts(&self, levels: usize) -> impl Iterator<Item = String> {
        let last = self.levels.len().saturating_sub(1);
        let repeats = (levels > self.levels.len())
            .then(|| format!("The graph has levelled off: each later level is the same as level {last}.\n"));
        self.levels.iter().enumerate().map(|(number, listing)| self.text(number, listing)).chain(repeats)
    }

    fn text(&self, number: usize, listing: &Listing) -> String {
        let mut text = format!("Level {number}\n");
        for half in [Half::Actions, Half::Fluents] {
            let mut members = String::new();
            for name in self.members(listing, half) {
                members += &format!("    {name}\n");
            }
            let mut mutexes = String::new();
            for pair in listing.pairs_of(half) {
                let [one, other] = self.names_of(pair);
                mutexes += &format!("    {one} and {other}: {}\n", pair.kinds().join(", "));
            }
            text += &section(&format!("{}s", half.noun()), &members);
            text += &section(&format!("{} mutexes", half.noun()), &mutexes);
        }
        text
    }

    fn members(&self, listing: &Listing, half: Half) -> Vec<&str> {
        let mut names = Vec::new();
        for member in &listing.members {
            if Half::of(*member) == half {
                names.push(self.names[member].as_str());
            }
        }
        names
    }

    fn names_of(&self, pair: &Pair) -> [&str; 2] {
        let [one, other] = &pair.members;
        [&self.names[one], &self.names[other]]
    }
}

fn section(heading: &str, lines: &str) -> String {
    if lines.is_empty() { String::new() } else { format!("  {heading}\n{lines}") }
}
