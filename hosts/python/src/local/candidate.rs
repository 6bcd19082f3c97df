//! A state in Python as a candidate of the core's local searches.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyIterator;
use thimble_core::Random;
use thimble_core::engine::text::numbers::count;
use thimble_core::local::{Candidate, Cost, Crossover, Keyed, Neighbours};

use crate::convert::invalid;
use crate::run::catch;

type Object<'py> = Bound<'py, PyAny>;

const MOST_NEIGHBOURS: usize = 1_000_000;
/// A delta below this share of the cost is an error of rounding. A climb could follow those in circles.
const ROUNDING: f64 = 4.0 * f64::EPSILON;

/// The user's functions. `local_search` in the package says what each does.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Functions<'py> {
    cost: Object<'py>,
    propose: Object<'py>,
    neighbours: Object<'py>,
    delta: Option<Object<'py>>,
    /// Without it, a move is the next state.
    apply: Option<Object<'py>>,
    copy: Object<'py>,
    key: Object<'py>,
    randomize: Option<Object<'py>>,
    crossover: Option<Object<'py>>,
    goal: Option<Goal<'py>>,
    /// The `random.Random` that the functions draw from.
    random: Object<'py>,
}

#[derive(FromPyObject)]
enum Goal<'py> {
    Cost(f64),
    Test(Object<'py>),
}

/// How costs, which are floats, become the core's whole numbers. Each keeps what its methods look at.
#[derive(Clone, Copy)]
pub enum Scale {
    /// The order of the deltas, for hill climbing.
    Deltas,
    /// The order of the costs, for a beam or a population.
    Costs,
    /// The deltas as multiples of this unit, for annealing.
    Unit(f64),
}

/// What all candidates of one search share.
pub struct Problem<'py> {
    functions: Functions<'py>,
    pub scale: Cell<Scale>,
    /// The moves that were last proposed or listed. The core knows each by its place here.
    moves: RefCell<Vec<Move<'py>>>,
    /// By the true costs, which the core does not see.
    best: RefCell<Option<State<'py>>>,
}

#[derive(Clone)]
struct Move<'py> {
    value: Object<'py>,
    delta: f64,
    /// Where it leads, if it had to be made to learn its delta.
    result: Option<State<'py>>,
}

#[derive(Clone)]
pub struct State<'py> {
    /// Candidates share it until one of them changes.
    pub object: Rc<Object<'py>>,
    pub cost: f64,
    /// Whether the user may hold it too.
    is_borrowed: bool,
}

impl<'py> Problem<'py> {
    pub fn new(functions: Functions<'py>) -> Self {
        Self { functions, scale: Scale::Deltas.into(), moves: RefCell::default(), best: RefCell::default() }
    }

    /// A state that the user has made.
    pub fn state(&self, object: Object<'py>) -> PyResult<State<'py>> {
        Ok(State { cost: self.cost(&object)?, object: Rc::new(object), is_borrowed: true })
    }

    /// The cheapest of the states that candidates have left or been dropped in.
    pub fn best(&self) -> Option<State<'py>> {
        self.best.borrow().clone()
    }

    pub fn has_goal(&self) -> bool {
        self.functions.goal.is_some()
    }

    pub fn is_goal(&self, state: &State<'py>) -> PyResult<bool> {
        match &self.functions.goal {
            None => Ok(false),
            Some(Goal::Cost(goal)) => Ok(state.cost <= *goal),
            Some(Goal::Test(test)) => test.call1((&*state.object,))?.is_truthy(),
        }
    }

    pub fn cost(&self, object: &Object<'py>) -> PyResult<f64> {
        finite("cost", &self.functions.cost.call1((object,))?)
    }

    fn remember(&self, state: &State<'py>) {
        if self.best.borrow().as_ref().is_none_or(|best| state.cost < best.cost) {
            self.best.replace(Some(state.clone()));
        }
    }

    /// The object of `state` if nobody else holds it, or else a copy.
    fn to_change(&self, state: &State<'py>) -> PyResult<Object<'py>> {
        let is_shared = state.is_borrowed || Rc::strong_count(&state.object) > 1;
        if is_shared { self.functions.copy.call1((&*state.object,)) } else { Ok((*state.object).clone()) }
    }

    /// The state after `change`, with the cost still that of `state`.
    fn applied(&self, state: &State<'py>, change: &Object<'py>) -> PyResult<State<'py>> {
        let Some(apply) = &self.functions.apply else {
            return Ok(State { object: Rc::new(change.clone()), cost: state.cost, is_borrowed: true });
        };
        let object = self.to_change(state)?;
        let returned = apply.call1((&object, change))?;
        let object = if returned.is_none() { object } else { returned };
        Ok(State { object: Rc::new(object), cost: state.cost, is_borrowed: false })
    }

    fn weigh(&self, state: &State<'py>, change: Object<'py>) -> PyResult<Move<'py>> {
        if let Some(delta) = &self.functions.delta {
            let delta = finite("delta", &delta.call1((&*state.object, &change))?)?;
            return Ok(Move { value: change, delta, result: None });
        }
        // The clone makes it shared, so that it stays as it is.
        let mut next = self.applied(&state.clone(), &change)?;
        next.cost = self.cost(&next.object)?;
        Ok(Move { value: change, delta: next.cost - state.cost, result: Some(next) })
    }
}

fn finite(function: &str, value: &Object<'_>) -> PyResult<f64> {
    match value.extract::<f64>() {
        Ok(number) if number.is_finite() => Ok(number),
        _ => {
            let brief = value.py().import("reprlib")?.call_method1("repr", (value,))?;
            Err(invalid(format!("{function} returned {brief}; return a finite number")))
        }
    }
}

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
        if delta.abs() <= ROUNDING * self.state.cost.abs() { 0.0 } else { delta }
    }

    fn replace(&mut self, make: impl FnOnce(&Self) -> PyResult<Object<'py>>) {
        self.problem.remember(&self.state);
        if let Some(state) = catch(|| self.problem.state(make(self)?)) {
            self.state = state;
        }
    }

    /// Adds the next of `changes` to the moves, and gives its place.
    fn next_neighbour(&self, changes: &mut Bound<'py, PyIterator>) -> PyResult<Option<usize>> {
        let Some(change) = changes.next() else { return Ok(None) };
        let change = self.problem.weigh(&self.state, change?)?;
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
        Ok(Some(moves.len() - 1))
    }
}

impl Candidate for Current<'_, '_> {
    type Move = usize;

    fn cost(&self) -> Cost {
        if matches!(self.problem.scale.get(), Scale::Costs) { rank(self.state.cost) } else { 0 }
    }

    fn is_goal(&self) -> bool {
        catch(|| self.problem.is_goal(&self.state)).unwrap_or(false)
    }

    fn randomize(&mut self, _: &mut Random) {
        let Functions { randomize: Some(randomize), random, .. } = &self.problem.functions else { return };
        self.replace(|_| randomize.call1((random,)));
    }

    fn propose(&self, _: &mut Random) -> Option<usize> {
        let Functions { propose, random, .. } = &self.problem.functions;
        let change =
            catch(|| propose.call1((&*self.state.object, random))).filter(|change| !change.is_none())?;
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
            Scale::Costs => rank(self.state.cost + delta) - rank(self.state.cost),
            Scale::Unit(unit) => with_sign_of(delta, (delta.abs() / unit) as Cost),
        }
    }

    fn apply(&mut self, place: usize) {
        let Some(Move { value, delta, result }) = self.problem.moves.borrow().get(place).cloned() else {
            return;
        };
        // A run of improvements thus copies nothing.
        if delta > 0.0 {
            self.problem.remember(&self.state);
        }
        let cost = result.as_ref().map_or(self.state.cost + delta, |next| next.cost);
        if let Some(next) = result.or_else(|| catch(|| self.problem.applied(&self.state, &value))) {
            self.state = State { cost, ..next };
        }
    }
}

impl Neighbours for Current<'_, '_> {
    fn neighbours(&self, mut visit: impl FnMut(usize)) {
        let Problem { functions, moves, .. } = self.problem;
        moves.take();
        let changes = catch(|| functions.neighbours.call1((&*self.state.object,))?.try_iter());
        let Some(mut changes) = changes else { return };
        while let Some(place) = catch(|| self.next_neighbour(&mut changes)).flatten() {
            visit(place);
        }
    }
}

impl Keyed for Current<'_, '_> {
    fn key(&self) -> u64 {
        catch(|| self.problem.functions.key.call1((&*self.state.object,))?.extract()).unwrap_or(0)
    }
}

impl Crossover for Current<'_, '_> {
    type Operator = ();

    fn cross(&mut self, mate: &Self, (): (), _: &mut Random) {
        let Functions { crossover: Some(crossover), random, .. } = &self.problem.functions else { return };
        self.replace(|own| crossover.call1((&*own.state.object, &*mate.state.object, random)));
    }
}
