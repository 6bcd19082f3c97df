//! A route through the factories.

use std::prelude::v1::*;

use serde_json::Value;

use super::claim::{Claim, denies_solution, items, stray};
use super::verdict::{Reference, Replay, Verdict};
use crate::engine::Run;
use crate::engine::text::numbers::counted;
use crate::engine::text::scan::{self, filled_lines};
use crate::engine::text::widgets::Order;
use crate::problems::widgets::{Factory, Objective, Solution};

/// An answer to an order of widgets: the letters of the factories at which the truck stops.
#[derive(Clone, Debug)]
pub struct Stops(Claim<char>);

impl Stops {
    /// Reads one word, such as `AEB`, or single letters apart; or `unsolvable`.
    #[inline]
    pub fn read(text: &str) -> Result<Self, String> {
        if denies_solution(text) {
            return Ok(Self(Claim::NoSolution));
        }
        // Any word could spell factories, so one beside others is not taken for a part of the route.
        let is_one_word = words(text).len() <= 1;
        let mut letters = Vec::new();
        for (number, line) in filled_lines(text) {
            for word in words(line) {
                if !word.chars().all(char::is_alphanumeric) || !is_one_word && word.chars().count() > 1 {
                    let expected = "a route by itself; write one word, such as AEB, or single letters apart";
                    return Err(stray(text, number, line, expected));
                }
                letters.extend(word.chars());
            }
        }
        if letters.is_empty() {
            return Err("it is empty; a route is the factories' letters, such as AEB".into());
        }
        Ok(Self(Claim::Steps(letters)))
    }

    /// `best` is what a search has found for `order` and `objective`.
    #[inline]
    pub fn judge(&self, order: &Order, objective: Objective, best: &Run<Solution>) -> Verdict {
        let replay = match &self.0 {
            Claim::Steps(letters) => drive(letters, order, objective).into(),
            Claim::NoSolution => Replay::SaysNoSolution,
        };
        let found = &best.value;
        let reference = Reference {
            ending: found.ending,
            cost: found.cost.map(u64::from),
            lower_bound: found.lower_bound.into(),
            limit: best.stopped_by(found.ending),
        };
        match objective {
            Objective::Miles(roads) | Objective::DirectMiles(roads) if !roads.are_in_stops() => {
                Verdict::new(replay, reference, "mile", &|units| order.miles(units))
            }
            _ => Verdict::new(replay, reference, "stop", &Value::from),
        }
    }
}

fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for item in items(text) {
        words.extend(scan::words(item, |letter| letter == '-'));
    }
    words
}

/// The stops or the miles of the route, or its first wrong step.
#[inline]
fn drive(letters: &[char], order: &Order, objective: Objective) -> Result<u64, String> {
    let mut missing = order.lists();
    let mut cost = 0;
    let mut last = None;
    for (number, &letter) in (1u64..).zip(letters) {
        let wrong = |cause: &str| format!("stop {number}, {letter}, {cause}");
        let factory = order.factory(letter).ok_or_else(|| wrong("is no factory"))?;
        let from = last.replace(factory).unwrap_or(factory);
        cost += leg(from, factory, objective)
            .ok_or_else(|| wrong(&format!("has no road from {}", order.spell(&[from]))))?;
        let has_added = add_components(&mut missing, factory);
        if !has_added && matches!(objective, Objective::DirectMiles(_)) {
            return Err(wrong("adds nothing, which a direct route may not do"));
        }
    }
    let Some(unfinished) = missing.iter().position(|rest| !rest.is_empty()) else { return Ok(cost) };
    Err(format!(
        "after {}, widget {}, {}, still needs {}",
        counted(letters.len() as u64, "stop"),
        unfinished + 1,
        order.spell(order.lists()[unfinished]),
        order.spell(missing[unfinished])
    ))
}

/// What the next stop adds to the cost; none if no road leads there.
fn leg(from: Factory, to: Factory, objective: Objective) -> Option<u64> {
    match objective {
        Objective::Stops => Some(1),
        Objective::Miles(roads) | Objective::DirectMiles(roads) => {
            roads.miles(&[from, to]).map(|miles| if roads.are_in_stops() { 1 } else { miles })
        }
    }
}

/// Takes `factory` off the front of each widget's missing components. False if none needed it.
fn add_components(missing: &mut [&[Factory]], factory: Factory) -> bool {
    let mut has_added = false;
    for components in missing {
        if let Some(rest) = components.strip_prefix(&[factory]) {
            *components = rest;
            has_added = true;
        }
    }
    has_added
}
