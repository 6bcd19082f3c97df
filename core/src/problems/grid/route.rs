//! A path on the heap, and the short call that finds one.

use alloc::vec::Vec;
use core::f64::consts::SQRT_2;

use super::{Cell, Error, Map, Query, Search, Ways};
use crate::{Budget, Ending};

/// With `alloc`: a path and its cost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Route {
    /// The sum of its steps.
    pub cost: f64,
    /// Every cell from the start to the goal.
    pub cells: Vec<Cell>,
}

impl Route {
    /// The route through `cells`, each of which is next to the one before.
    pub(crate) fn through(map: &(impl Map + ?Sized), cells: Vec<Cell>) -> Self {
        let mut straight = 0;
        let mut diagonal = 0;
        for &[from, to] in cells.array_windows() {
            let weight = u64::from(map.weight(to));
            if from.towards(to).is_diagonal() { diagonal += weight } else { straight += weight }
        }
        Self { cost: straight as f64 + diagonal as f64 * SQRT_2, cells }
    }

    /// The route on a bit map that goes from each of `turns` to the next, by its diagonal steps first.
    pub(super) fn by_turns(turns: &[Cell]) -> Self {
        let mut straight = 0;
        let mut diagonal = 0;
        let mut cells: Vec<Cell> = turns.iter().copied().take(1).collect();
        for &[from, to] in turns.array_windows() {
            let columns = from.x().abs_diff(to.x());
            let rows = from.y().abs_diff(to.y());
            straight += u32::from(columns.abs_diff(rows));
            diagonal += u32::from(columns.min(rows));
            let step = from.towards(to);
            cells.extend((1..columns.max(rows) + 1).map(|steps| {
                let x = from.x().wrapping_add_signed(step.x * steps.min(columns) as i16);
                let y = from.y().wrapping_add_signed(step.y * steps.min(rows) as i16);
                Cell::new(x, y)
            }));
        }
        Self { cost: f64::from(straight) + f64::from(diagonal) * SQRT_2, cells }
    }
}

/// With `alloc`: a cheapest route from `start` to `goal`, or `None` if walls part them.
///
/// A [`Search`] takes a budget and several goals, and keeps its storage for the next query.
pub fn find(map: &impl Map, start: Cell, goal: Cell, ways: Ways) -> Result<Option<Route>, Error> {
    let mut search = Search::growable();
    search.begin(map, Query::new(start, &[goal], ways))?;
    match search.run(map, &mut Budget::unlimited()).ending {
        Ending::Solved => {
            let mut cells: Vec<Cell> = search.path_back().collect();
            cells.reverse();
            Ok(Some(Route::through(map, cells)))
        }
        Ending::NoSolution => Ok(None),
        Ending::OutOfBudget | Ending::OutOfStorage => Err(Error::ShortStorage),
    }
}
