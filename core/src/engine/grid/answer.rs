//! What a query comes to.

use std::prelude::v1::*;

use crate::Ending;
use crate::engine::Limit;
use crate::problems::grid::{Cell, Map, Route};

/// Is shown the cells that a generic search expands. The others keep a record of their own.
pub(super) type Observer<'a> = &'a mut dyn FnMut(Cell);

/// What has come of a query.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// Why the search returned.
    pub ending: Ending,
    /// The path, if it found one.
    pub route: Option<Route>,
    /// Whether that path is proven cheapest.
    pub is_optimal: bool,
    /// No path costs less.
    pub lower_bound: f64,
    /// The cells that it expanded.
    pub expanded: u64,
    /// The limit that cut it short.
    pub stopped_by: Option<Limit>,
    /// The time of the search, without any preparation.
    pub seconds: f64,
}

impl Answer {
    pub(super) fn new(ending: Ending, route: Option<Route>, lower_bound: f64, expanded: u64) -> Self {
        let is_optimal = route.is_some();
        Self { ending, route, is_optimal, lower_bound, expanded, stopped_by: None, seconds: 0.0 }
    }
}

/// None if there are no cells, or more than `max_bytes` hold.
pub(super) fn route(
    map: &dyn Map,
    path_back: &mut dyn Iterator<Item = Cell>,
    max_bytes: usize,
) -> Option<Route> {
    let mut cells = Vec::new();
    for cell in path_back {
        if size_of_val(cells.as_slice()) >= max_bytes || cells.try_reserve(1).is_err() {
            return None;
        }
        cells.push(cell);
    }
    cells.reverse();
    (!cells.is_empty()).then(|| Route::through(map, cells))
}
