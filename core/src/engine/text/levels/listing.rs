//! The members of each level, and its mutex pairs with their kinds.

use std::collections::BTreeMap;
use std::prelude::v1::*;

use arrayvec::ArrayVec;
use serde_json::{Value, json};

use super::{Growing, Subject};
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

#[derive(Clone, Debug)]
struct Pair {
    members: [Member; 2],
    is_negation: bool,
    mutexes: ArrayVec<Mutex, 3>,
}

impl Pair {
    fn kinds(&self) -> Vec<&'static str> {
        let negation = self.is_negation.then_some("negation");
        negation.into_iter().chain(self.mutexes.iter().map(|mutex| mutex.name())).collect()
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
            let to_json = |pair: &Pair| json!({"pair": self.names_of(pair), "kinds": pair.kinds()});
            record[format!("{}_names", half.noun())] = self.members(listing, half).collect();
            record[format!("{}_mutexes", half.noun())] = pairs(listing, half).map(to_json).collect();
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
            let members = self.members(listing, half).map(String::from).collect();
            let to_line =
                |pair: &Pair| format!("{}: {}", self.names_of(pair).join(" and "), pair.kinds().join(", "));
            let pairs = pairs(listing, half).map(to_line).collect();
            text += &section(&format!("{}s", half.noun()), members);
            text += &section(&format!("{} mutexes", half.noun()), pairs);
        }
        text
    }

    fn members<'a>(&'a self, listing: &'a Listing, half: Half) -> impl Iterator<Item = &'a str> {
        let members = listing.members.iter().filter(move |&&member| Half::of(member) == half);
        members.map(|member| self.names[member].as_str())
    }

    fn names_of(&self, pair: &Pair) -> [&str; 2] {
        pair.members.map(|member| self.names[&member].as_str())
    }
}

fn pairs(listing: &Listing, half: Half) -> impl Iterator<Item = &Pair> {
    listing.pairs.iter().filter(move |pair| Half::of(pair.members[0]) == half)
}

fn section(heading: &str, lines: Vec<String>) -> String {
    if lines.is_empty() { String::new() } else { format!("  {heading}\n    {}\n", lines.join("\n    ")) }
}
