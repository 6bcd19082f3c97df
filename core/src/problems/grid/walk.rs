//! A query as a problem for the generic searches.

use super::goals::Goals;
use super::map::{check_ends, steps_from};
use super::scale::Scale;
use super::{Cell, Error, Map, Query};
use crate::path::{Cost, Problem};

/// A [`Query`] as a [`Problem`], for any search in [`path`](crate::path). Its costs are whole numbers, of
/// which a straight step into a cell of weight 1 takes [`unit`](Self::unit).
pub struct Walk<'a> {
    map: &'a dyn Map,
    query: Query<'a>,
    goals: Goals,
    scale: Scale,
}

impl<'a> Walk<'a> {
    /// The problem of `query` on `map`.
    pub fn new(map: &'a dyn Map, query: Query<'a>) -> Result<Self, Error> {
        check_ends(map, query.start, query.goals)?;
        let scale = Scale::fitting(map, query.ways, (Cost::MAX / 2).into(), Scale::COARSE);
        Ok(Self { map, query, goals: Goals::new(query.goals), scale })
    }

    /// The cost of a straight step. In eight ways √2 is rounded to a whole number of these. A path that is
    /// cheapest by that measure is truly so if it costs less than the square of the unit.
    pub fn unit(&self) -> Cost {
        self.scale.straight as Cost
    }

    /// The same with more digits of √2, for a search whose costs have 64 bits.
    #[cfg(feature = "std")]
    pub(crate) fn widened(self) -> Self {
        Self { scale: if self.scale == Scale::FOUR_WAYS { self.scale } else { Scale::FINE }, ..self }
    }

    /// Each neighbour that a step may enter, and the cost of that.
    #[inline]
    pub(crate) fn wide_steps(&self, cell: Cell) -> impl Iterator<Item = (Cell, u64)> {
        let steps = steps_from(self.map, cell, self.query.ways);
        steps.map(move |(step, weight)| (cell.after(step), u64::from(weight) * self.scale.length(step)))
    }

    #[inline]
    pub(crate) fn wide_estimate(&self, cell: Cell) -> u64 {
        self.goals.distance(cell, self.scale.times(self.map.lightest()))
    }

    /// Whether a cheapest path of this cost is also cheapest by √2 itself.
    #[cfg(feature = "std")]
    pub(crate) fn is_exact_at(&self, cost: Cost) -> bool {
        self.scale == Scale::FOUR_WAYS || u64::from(cost) < self.scale.straight.pow(2)
    }

    /// A lower bound in straight steps, less what the rounding of √2 may have added to it.
    #[cfg(feature = "std")]
    pub(crate) fn true_bound(&self, bound: Cost) -> f64 {
        let ratio = self.scale.diagonal as f64 / self.scale.straight as f64;
        let excess = if self.scale == Scale::FOUR_WAYS { 1.0 } else { ratio / core::f64::consts::SQRT_2 };
        self.scale.in_steps(bound.into()) / excess.max(1.0)
    }
}

/// `Cost::MAX` would mean that there is no way. One less makes the search report an overflow.
fn narrowed(cost: u64) -> Cost {
    cost.min((Cost::MAX - 1).into()) as Cost
}

impl Problem for Walk<'_> {
    type State = Cell;
    type Action = ();

    fn start(&self) -> Cell {
        self.query.start
    }

    fn is_goal(&self, cell: &Cell) -> bool {
        self.goals.distance(*cell, Scale::FOUR_WAYS) == 0 && self.query.goals.contains(cell)
    }

    fn successors(&self, cell: &Cell, mut visit: impl FnMut((), Cell, Cost)) {
        for (next, cost) in self.wide_steps(*cell) {
            visit((), next, narrowed(cost));
        }
    }

    fn estimate(&self, cell: &Cell) -> Cost {
        narrowed(self.wide_estimate(*cell))
    }
}

impl core::fmt::Debug for Walk<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Walk").field("query", &self.query).finish_non_exhaustive()
    }
}
