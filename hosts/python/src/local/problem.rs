//! The user's functions for a local search, and the states and moves that they make.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Instant;

use pyo3::prelude::*;

use crate::convert::invalid;
use crate::run::catch;

type Object<'py> = Bound<'py, PyAny>;

/// A sum of deltas may stray from the true cost by this share of the costs that it has passed.
const DRIFT: f64 = 1e-9;

/// The user's functions. `local_search` in the package says what each does.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Functions<'py> {
    cost: Object<'py>,
    pub propose: Object<'py>,
    pub neighbours: Object<'py>,
    delta: Option<Object<'py>>,
    /// Without it, a move is the next state.
    apply: Option<Object<'py>>,
    copy: Object<'py>,
    pub key: Object<'py>,
    pub randomize: Option<Object<'py>>,
    pub crossover: Option<Object<'py>>,
    goal: Option<Goal<'py>>,
    /// The `random.Random` that the functions draw from.
    pub random: Object<'py>,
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
    pub functions: Functions<'py>,
    pub scale: Cell<Scale>,
    /// The moves that were last proposed or listed. The core knows each by its place here.
    pub moves: RefCell<Vec<Move<'py>>>,
    /// By the true costs, which the core does not see.
    best: RefCell<Option<State<'py>>>,
    pub start_cost: f64,
    deadline: Option<Instant>,
    /// Whether the deadline has cut a step short.
    pub is_cut_short: Cell<bool>,
}

#[derive(Clone)]
pub struct Move<'py> {
    pub value: Object<'py>,
    pub delta: f64,
    /// Of the state that it leads to. The sum of the old cost and the delta would be rounded.
    pub cost: f64,
    /// Where it leads, if it had to be made to learn its delta.
    pub result: Option<State<'py>>,
}

#[derive(Clone)]
pub struct State<'py> {
    /// Candidates share it until one of them changes.
    pub object: Rc<Object<'py>>,
    pub cost: f64,
    /// Whether the user may hold it too.
    pub is_borrowed: bool,
}

impl<'py> Problem<'py> {
    /// The problem, and its first state.
    pub fn new(
        functions: Functions<'py>,
        start: Object<'py>,
        deadline: Option<Instant>,
    ) -> PyResult<(Self, State<'py>)> {
        let mut problem = Self {
            functions,
            scale: Scale::Deltas.into(),
            moves: RefCell::default(),
            best: RefCell::default(),
            start_cost: 0.0,
            deadline,
            is_cut_short: false.into(),
        };
        let start = problem.state(start)?;
        problem.start_cost = start.cost;
        Ok((problem, start))
    }

    /// As [`catch`], and `None` after the deadline. The core looks at the clock only between steps, and
    /// a step may call the user's functions a thousand times.
    pub fn in_time<T>(&self, callback: impl FnOnce() -> PyResult<T>) -> Option<T> {
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.is_cut_short.set(true);
            return None;
        }
        catch(callback)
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
            Some(Goal::Cost(goal)) if self.functions.delta.is_none() => Ok(state.cost <= *goal),
            Some(Goal::Cost(goal)) => {
                let is_near = state.cost <= goal + DRIFT * self.start_cost.abs().max(state.cost.abs());
                Ok(is_near && self.cost(&state.object)? <= *goal)
            }
            Some(Goal::Test(test)) => test.call1((&*state.object,))?.is_truthy(),
        }
    }

    pub fn cost(&self, object: &Object<'py>) -> PyResult<f64> {
        finite("cost", &self.functions.cost.call1((object,))?)
    }

    pub fn remember(&self, state: &State<'py>) {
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
    pub fn applied(&self, state: &State<'py>, change: &Object<'py>) -> PyResult<State<'py>> {
        let Some(apply) = &self.functions.apply else {
            return Ok(State { object: Rc::new(change.clone()), cost: state.cost, is_borrowed: true });
        };
        let object = self.to_change(state)?;
        let returned = apply.call1((&object, change))?;
        let object = if returned.is_none() { object } else { returned };
        Ok(State { object: Rc::new(object), cost: state.cost, is_borrowed: false })
    }

    pub fn weigh(&self, state: &State<'py>, change: Object<'py>) -> PyResult<Move<'py>> {
        if let Some(delta) = &self.functions.delta {
            let delta = finite("delta", &delta.call1((&*state.object, &change))?)?;
            return Ok(Move { value: change, delta, cost: state.cost + delta, result: None });
        }
        // The clone makes it shared, so that it stays as it is.
        let mut next = self.applied(&state.clone(), &change)?;
        next.cost = self.cost(&next.object)?;
        Ok(Move { value: change, delta: next.cost - state.cost, cost: next.cost, result: Some(next) })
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
