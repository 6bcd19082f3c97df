//! A map whose costs a host hands over as numbers: whole ones, or floats of any range.

use core::f64::consts::SQRT_2;
use std::prelude::v1::*;

use super::{Answer, Ground, Solver, Strategy};
use crate::engine::Limits;
use crate::problems::grid::{BitMap, Cell, Error, Map, Terrain, Ways};

/// The weight of the dearest cell, where costs are rounded.
const HEAVIEST: f64 = u32::MAX as f64;
/// Added to a float from 0 to 2³², this rounds it into the low bits. A cast would not be vectorised.
const ROUNDER: f64 = (1u64 << 52) as f64;
/// A cell may cost so many times a whole path before it makes the rounding of that path too coarse.
const MOST_RANGE: f64 = 4.0;

/// The cost of entering each cell, row by row. 0 is a wall.
#[derive(Clone, Debug)]
pub struct Costs {
    ground: Ground,
    /// The true costs, if the weights are rounded from them.
    reals: Option<Vec<f64>>,
}

impl From<Ground> for Costs {
    fn from(ground: Ground) -> Self {
        Self { ground, reals: None }
    }
}

// All is `#[inline]`, so that only a program that uses it compiles it.
impl Costs {
    /// Whole costs, which are kept exactly.
    #[inline]
    pub fn of_wholes(width: u16, height: u16, wholes: Vec<u32>) -> Result<Self, Error> {
        ground(width, height, wholes, 1.0).map(Self::from)
    }

    /// Costs that are finite and not negative. A search rounds them to 32 bits.
    #[inline]
    pub fn of_reals(width: u16, height: u16, reals: Vec<f64>) -> Result<Self, Error> {
        let ground = rounded(width, height, &reals, ceiling_of(&reals))?;
        Ok(Self { ground, reals: Some(reals) })
    }

    /// `cost` as a whole number, and whether that is all of it.
    #[inline(always)]
    pub fn whole(cost: f64) -> (u32, bool) {
        let rounded = cost + ROUNDER;
        let is_whole = (rounded - ROUNDER == cost) & (rounded.to_bits() >> 32 == ROUNDER.to_bits() >> 32);
        (rounded.to_bits() as u32, is_whole)
    }

    /// The map as a [`Solver`] takes it.
    pub const fn ground(&self) -> &Ground {
        &self.ground
    }

    /// The costs of row `y`, as they were given to [`of_wholes`](Self::of_wholes) or [`of_reals`](Self::of_reals).
    #[inline]
    pub fn row(&self, y: u16) -> Vec<f64> {
        let land = self.ground.land();
        let cost = |x: u16| match &self.reals {
            Some(reals) => reals[usize::from(y) * usize::from(land.width()) + usize::from(x)],
            None => (f64::from(land.weight(Cell::new(x, y))) / self.ground.unit).round(),
        };
        (0..land.width()).map(cost).collect()
    }

    /// The way from `start` to the nearest of `goals`. Its cost is the sum of the true costs. Where those
    /// are rounded, a step is off by no more than a billionth of the whole path.
    #[inline]
    pub fn solve(
        &self,
        start: Cell,
        goals: &[Cell],
        ways: Ways,
        strategy: Strategy,
        limits: Limits,
    ) -> Result<Answer, Error> {
        let mut answer = Solver::new(&self.ground, ways, strategy, limits).solve(start, goals)?;
        let Some(reals) = &self.reals else { return Ok(answer) };
        restate(&mut answer, reals, self.ground.land());
        let mut ceiling = HEAVIEST / self.ground.unit;
        while let Some(route) = &answer.route
            && answer.is_optimal
            && route.cost > 0.0
            && ceiling > MOST_RANGE * route.cost
        {
            // No cheapest path enters a cell that costs more than this path, so such costs can be cut.
            ceiling = 2.0 * route.cost;
            let finer = rounded(self.ground.land().width(), self.ground.land().height(), reals, ceiling)?;
            let rest = limits.after(answer.seconds, answer.expanded);
            let mut next = Solver::new(&finer, ways, strategy, rest).solve(start, goals)?;
            restate(&mut next, reals, finer.land());
            next.expanded += answer.expanded;
            next.seconds += answer.seconds;
            next.route = next.route.or(answer.route);
            answer = next;
        }
        Ok(answer)
    }
}

/// Puts an `answer` on `land` in terms of the `reals` that its weights were rounded from.
#[inline]
fn restate(answer: &mut Answer, reals: &[f64], land: &dyn Map) {
    // Rounding has added less than 1 to each weight.
    answer.lower_bound *= 1.0 - 1.0 / f64::from(land.lightest());
    if let Some(route) = &mut answer.route {
        route.cost = true_cost(reals, land.width(), &route.cells);
        if answer.is_optimal {
            answer.lower_bound = route.cost;
        }
    }
}

/// The greatest of `reals`, or a millionth more. Floats that are not negative compare as their bits do, and
/// the high half of those is compared four at a time.
#[inline]
fn ceiling_of(reals: &[f64]) -> f64 {
    let high = reals.iter().fold(0i32, |high, real| high.max((real.to_bits() >> 32) as i32));
    f64::from_bits((high as u64) << 32 | u64::from(u32::MAX))
}

/// The ground on which `ceiling`, and any cost above it, weighs the most. No free cell weighs 0.
#[inline]
fn rounded(width: u16, height: u16, reals: &[f64], ceiling: f64) -> Result<Ground, Error> {
    let ceiling = ceiling.max(f64::MIN_POSITIVE);
    let inverse = ceiling.recip();
    let mut weights = Vec::new();
    weights.try_reserve_exact(reals.len()).map_err(|_| Error::ShortStorage)?;
    weights.extend(reals.iter().map(|&real| {
        let weight = (real * inverse * HEAVIEST).clamp(1.0, HEAVIEST);
        if real == 0.0 { 0 } else { Costs::whole(weight).0 }
    }));
    ground(width, height, weights, HEAVIEST / ceiling)
}

/// Where all free cells weigh the same the map is kept as bits, which jump points need.
#[inline]
fn ground(width: u16, height: u16, weights: Vec<u32>, unit: f64) -> Result<Ground, Error> {
    let terrain = Terrain::new(width, height, weights)?;
    if terrain.lightest() < terrain.heaviest() {
        return Ok(Ground::of_weights(terrain, unit));
    }
    let bits = BitMap::from_rows(width, height, &mut |y, row| {
        for (free, &weight) in row.iter_mut().zip(terrain.row(y)) {
            *free = weight != 0;
        }
    })?;
    Ok(Ground { unit: unit / f64::from(terrain.heaviest().max(1)), ..Ground::of_bits(bits) })
}

#[inline]
fn true_cost(reals: &[f64], width: u16, cells: &[Cell]) -> f64 {
    let step = |&[from, to]: &[Cell; 2]| {
        let length = if from.x() != to.x() && from.y() != to.y() { SQRT_2 } else { 1.0 };
        length * reals[usize::from(to.y()) * usize::from(width) + usize::from(to.x())]
    };
    cells.array_windows().map(step).fold(0.0, |sum, cost| sum + cost)
}
