//! The record of a route that was searched for.

use std::prelude::v1::*;

use serde_json::Value;

use super::Order;
use crate::Ending;
use crate::bitboard::{Bitboard, Bits};
use crate::engine::Run;
use crate::engine::text::{Status, json};
use crate::problems::widgets::{Factory, Job, Roads, Solution};

/// What a route should have least of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// The stops.
    Stops,
    /// The miles.
    Miles,
}

impl Measure {
    /// `stops` or `miles`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stops => "stops",
            Self::Miles => "miles",
        }
    }

    /// A search's `cost` for `order`, in this measure.
    pub fn amount(self, order: &Order, cost: u32) -> Value {
        if self == Self::Miles { order.miles(cost.into()) } else { cost.into() }
    }
}

/// The record of `thimble widgets solve`. `run` has searched `job`, which is `order` with the least of
/// `measure`. With `roads`, the miles of any route are given.
#[inline]
pub fn route_json(
    order: &Order,
    roads: Option<Roads>,
    measure: Measure,
    job: Job,
    run: &Run<Solution>,
) -> Value {
    let solution = &run.value;
    let route = solution.route.as_deref();
    json::object(&[
        ("minimize", &measure.name()),
        ("status", &Status::of(solution.ending, route.is_some())),
        ("route", &route.map(|route| order.spell(route))),
        ("stops", &route.map(<[Factory]>::len)),
        ("miles", &route.and_then(|route| roads?.miles(route)).map(|units| order.miles(units))),
        ("added", &route.map(|route| added(job, route))),
        ("optimal", &route.map(|_| solution.ending == Ending::Solved)),
        (
            "lower_bound",
            &(solution.ending != Ending::NoSolution).then(|| measure.amount(order, solution.lower_bound)),
        ),
        ("expanded", &solution.expanded),
        ("precomputed", &solution.precomputed),
        ("stopped_by", &run.stopped_by(solution.ending)),
        ("seconds", &run.seconds),
    ])
}

/// For each stop, the widgets that get a component there, numbered from 1.
fn added(job: Job, route: &[Factory]) -> Vec<Vec<u32>> {
    let mut stops = Vec::new();
    for served in job.deliveries(route) {
        stops.push(Bitboard::from_words([served]).iter().map(|widget| widget + 1).collect());
    }
    stops
}
