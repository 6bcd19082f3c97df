//! A state in Python as a candidate of the core's local searches.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use thimble_core::Random;
use thimble_core::engine::text::numbers::count;
use thimble_core::local::{Candidate, Cost, Crossover, Keyed, Neighbours};

use super::problem::{Functions, Move, Problem, Scale, State};
use crate::convert::invalid;
use crate::run::catch;

const MOST_NEIGHBOURS: usize = 1_000_000;
/// After so many proposals of `None` in a row, a state is taken to have no move.
const MOST_DRAWS: u32 = 1_000;
/// Up to here, floats hold every whole number.
const MOST_EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
/// A delta below this share of the cost is an error of rounding. A climb could follow those in circles.
const ROUNDING: f64 = 4.0 * f64::EPSILON;

/// A whole number in the order of `number`, to 22 bits. The difference of two still fits.
fn rank(number: f64) -> Cost {
    let size = ((number.abs() as f32).to_bits() >> 1) as Cost;
    with_sign_of(number, size)
}

/// Only 0 becomes 0.
fn with_sign_of(number: f64, size: Cost) -> Cost {
    if number == 0.0 { 0 } else { size.max(1) * number.signum() as Cost }
}

#[derive(Clone)]
pub struct Current<'a, 'py> {
    pub problem: &'a Problem<'py>,
    pub state: State<'py>,
}

impl Drop for Current<'_, '_> {
    fn drop(&mut self) {
        self.problem.remember(&self.state);
    }
}

impl<'py> Current<'_, 'py> {
    /// The true delta of the move at `place`.
    pub fn exact_delta(&self, place: usize) -> f64 {
        let delta = self.problem.moves.borrow().get(place).map_or(0.0, |change| change.delta);
        let size = self.state.cost.abs();
        let is_exact = delta.fract() == 0.0 && size < MOST_EXACT;
        if !is_exact && delta.abs() <= ROUNDING * size { 0.0 } else { delta }
    }

    /// A whole number in the order of `cost`. It is finest near 0 and near the start's cost, since all
    /// states may share a large part of that.
    fn rank_of_cost(&self, cost: f64) -> Cost {
        rank(cost) / 2 + rank(cost - self.problem.start_cost) / 2
    }

    fn replace(&mut self, make: impl FnOnce(&Self) -> PyResult<Bound<'py, PyAny>>) {
        self.problem.remember(&self.state);
        if let Some(state) = self.problem.in_time(|| self.problem.state(make(self)?)) {
            self.state = state;
        }
    }

    /// Adds `change` to the moves, and gives its place.
    fn add_neighbour(&self, change: Bound<'py, PyAny>) -> PyResult<usize> {
        let change = self.problem.weigh(&self.state, change)?;
        let mut moves = self.problem.moves.borrow_mut();
        if moves.len() == MOST_NEIGHBOURS {
            let most = count(MOST_NEIGHBOURS as u64);
            return Err(invalid(format!("neighbours gave more than the limit of {most}")));
        }
        moves.try_reserve(1).map_err(|_| PyMemoryError::new_err(()))?;
        // A state for each neighbour might not fit, and the chosen move can be made again.
        if let Some(last) = moves.last_mut() {
            last.result = None;
        }
        moves.push(change);
        Ok(moves.len() - 1)
    }
}

impl Candidate for Current<'_, '_> {
    type Move = usize;

    fn cost(&self) -> Cost {
        if matches!(self.problem.scale.get(), Scale::Costs) { self.rank_of_cost(self.state.cost) } else { 0 }
    }

    fn is_goal(&self) -> bool {
        self.problem.in_time(|| self.problem.is_goal(&self.state)).unwrap_or(false)
    }

    fn randomize(&mut self, _: &mut Random) {
        let Functions { randomize: Some(randomize), random, .. } = &self.problem.functions else { return };
        self.replace(|_| randomize.call1((random,)));
    }

    fn propose(&self, _: &mut Random) -> Option<usize> {
        let Functions { propose, random, .. } = &self.problem.functions;
        let draw = |_| self.problem.in_time(|| propose.call1((&*self.state.object, random)));
        let change = (0..MOST_DRAWS).map_while(draw).find(|change| !change.is_none())?;
        let change = catch(|| self.problem.weigh(&self.state, change))?;
        let mut moves = self.problem.moves.borrow_mut();
        moves.clear();
        moves.push(change);
        Some(0)
    }

    fn delta(&self, place: usize) -> Cost {
        let delta = self.exact_delta(place);
        match self.problem.scale.get() {
            Scale::Deltas => rank(delta),
            Scale::Costs => {
                let cost =
                    self.problem.moves.borrow().get(place).map_or(self.state.cost, |change| change.cost);
                self.rank_of_cost(cost) - self.rank_of_cost(self.state.cost)
            }
            Scale::Unit(unit) => with_sign_of(delta, (delta.abs() / unit) as Cost),
        }
    }

    fn apply(&mut self, place: usize) {
        let Some(Move { value, delta, cost, result }) = self.problem.moves.borrow().get(place).cloned()
        else {
            return;
        };
        // A run of improvements thus copies nothing.
        if delta > 0.0 {
            self.problem.remember(&self.state);
        }
        if let Some(next) = result.or_else(|| catch(|| self.problem.applied(&self.state, &value))) {
            self.state = State { cost, ..next };
        }
    }
}

impl Neighbours for Current<'_, '_> {
    fn neighbours(&self, mut visit: impl FnMut(usize)) {
        let Problem { functions, moves, .. } = self.problem;
        moves.take();
        let changes = self.problem.in_time(|| functions.neighbours.call1((&*self.state.object,))?.try_iter());
        let Some(mut changes) = changes else { return };
        while let Some(change) = self.problem.in_time(|| changes.next().transpose()).flatten() {
            if !change.is_none()
                && let Some(place) = catch(|| self.add_neighbour(change))
            {
                visit(place);
            }
        }
    }
}

impl Keyed for Current<'_, '_> {
    fn key(&self) -> u64 {
        self.problem
            .in_time(|| self.problem.functions.key.call1((&*self.state.object,))?.extract())
            .unwrap_or(0)
    }
}

impl Crossover for Current<'_, '_> {
    type Operator = ();

    fn cross(&mut self, mate: &Self, (): (), _: &mut Random) {
        let Functions { crossover: Some(crossover), random, .. } = &self.problem.functions else { return };
        self.replace(|own| crossover.call1((&*own.state.object, &*mate.state.object, random)));
    }
}
