//! The core's methods, on a problem that is written in Python.

use std::time::Instant;

use pyo3::prelude::*;
use serde_json::json;
use thimble_core::engine::Limit;
use thimble_core::engine::text::Status;
use thimble_core::local::{
    Annealing, Beam, Candidate, Cooling, DeadEnd, Genetic, HillClimbing, Method, Outcome, RandomWalk, Search,
};
use thimble_core::store::{Full, Store};
use thimble_core::{Budget, Ending, Random};

use super::candidate::Current;
use super::problem::{Functions, Problem, Scale, State};
use crate::convert::{invalid, plain};
use crate::limits::Limits;
use crate::run;

/// So many of the core's units make a temperature, or a usual delta.
const UNITS: f64 = 65_536.0;
/// The moves that show how large a usual delta is.
const SAMPLES: u32 = 64;
/// Geometric cooling from a given temperature ends so many times colder.
const GEOMETRIC_FALL: f64 = 1_000.0;
/// Annealing without a given temperature takes one step in so many at a temperature of 0.
const COLD_PART: u64 = 8;

/// The keywords of `local_search`, checked and with their defaults.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings {
    algorithm: String,
    steps: u64,
    sideways: u32,
    restarts: u32,
    schedule: String,
    temperature: Option<f64>,
    width: u16,
    population: u32,
    mutation: f32,
    /// About what one state takes.
    state_bytes: usize,
}

/// The best state; its cost as the search took it to be; and the report.
#[pyfunction]
pub fn local_search<'py>(
    py: Python<'py>,
    start: Bound<'py, PyAny>,
    functions: Functions<'py>,
    settings: Settings,
    seed: u64,
    limits: Limits,
) -> PyResult<(Bound<'py, PyAny>, f64, Bound<'py, PyAny>)> {
    let deadline = limits.time().and_then(|time| Instant::now().checked_add(time));
    let (problem, state) = Problem::new(functions, start, deadline)?;
    let start = Current { problem: &problem, state };
    let run = run::attached(py, limits, |mut limits| {
        limits.poll_interval = 1;
        let room = limits.memory / settings.state_bytes.max(1);
        limits.run(|budget| settings.search(start, Random::new(seed), room, budget))
    })?;
    let (outcome, last) = run.value.clone().ok_or_else(|| invalid("there is no such algorithm"))?;
    let is_solved = outcome.ending == Ending::Solved;
    let best = problem.best().filter(|_| !is_solved).unwrap_or(last);
    let is_goal = is_solved || problem.is_goal(&best)?;
    let limit = run.stopped_by(outcome.ending).filter(|_| outcome.gave_up.is_none());
    let limit = problem.is_cut_short.get().then_some(Limit::Time).or(limit);
    let report = json!({
        "status": Status::solved_if(is_goal || !problem.has_goal()),
        "cost": problem.cost(&best.object)?,
        "steps": outcome.steps,
        "restarts": outcome.restarts,
        "stopped_by": (!is_goal).then(|| super::stopped_by(limit, &outcome)),
        "seconds": run.seconds,
    });
    Ok(((*best.object).clone(), best.cost, plain(py, &report)?))
}

impl Settings {
    /// A beam or a population has `room` for so many states.
    fn search<'py>(
        &self,
        start: Current<'_, 'py>,
        random: Random,
        room: usize,
        budget: &mut Budget,
    ) -> Option<(Outcome, State<'py>)> {
        let scale = &start.problem.scale;
        Some(match self.algorithm.as_str() {
            "random" => finish(RandomWalk::new(self.steps), start, random, budget),
            "hill" => {
                let climbing = HillClimbing::new().sideways(self.sideways).restarts(self.restarts);
                finish(climbing.steps_per_climb(self.steps), start, random, budget)
            }
            "anneal" => match self.temperature {
                Some(temperature) => finish(self.annealing(&start, temperature), start, random, budget),
                None => self.anneal_untuned(start, random, budget),
            },
            "beam" => {
                scale.set(Scale::Costs);
                finish(Beam::new(self.width, self.steps, Places::new(room)), start, random, budget)
            }
            "genetic" => {
                scale.set(Scale::Costs);
                let breeding = Genetic::new(self.population, (), self.steps, Places::new(room));
                finish(breeding.mutation_rate(self.mutation), start, random, budget)
            }
            _ => return None,
        })
    }

    /// The sample of moves may be far rougher than the ground near the optimum, and then even the end is too
    /// hot. So the last steps go back to the best state, and take no rise at all.
    fn anneal_untuned<'py>(
        &self,
        start: Current<'_, 'py>,
        mut random: Random,
        budget: &mut Budget,
    ) -> (Outcome, State<'py>) {
        let problem = start.problem;
        set_unit(&start, mean_delta(&start));
        let cold_steps = self.steps / COLD_PART;
        let annealing = Annealing::auto(&start, self.steps - cold_steps);
        let (warm, state) = finish(annealing, start, Random::new(random.next_u64()), budget);
        if warm.gave_up != Some(DeadEnd::OutOfSteps) {
            return (warm, state);
        }
        let best = Current { problem, state: problem.best().unwrap_or(state) };
        let (mut cold, state) =
            finish(Annealing::new(Cooling::linear(0.0), cold_steps), best, random, budget);
        cold.steps += warm.steps;
        (cold, state)
    }

    fn annealing(&self, start: &Current, temperature: f64) -> Annealing<Cooling> {
        let hottest = temperature / set_unit(start, temperature);
        let cooling = match self.schedule.as_str() {
            "linear" => Cooling::linear(hottest as f32),
            "logarithmic" => Cooling::logarithmic(hottest as f32),
            _ => Cooling::geometric(hottest as f32, (hottest / GEOMETRIC_FALL) as f32),
        };
        Annealing::new(cooling, self.steps)
    }
}

/// Chooses the unit of the deltas, from one of the `usual` size.
fn set_unit(start: &Current, usual: f64) -> f64 {
    let unit = if usual > 0.0 { usual } else { 1.0 } / UNITS;
    start.problem.scale.set(Scale::Unit(unit));
    unit
}

/// Of the moves from `start` that change the cost; 0 if none does.
fn mean_delta(start: &Current) -> f64 {
    let mut unused = Random::new(0);
    let sizes = (0..SAMPLES).map_while(|_| Some(start.exact_delta(start.propose(&mut unused)?).abs()));
    let sizes: Vec<f64> = sizes.filter(|&size| size > 0.0).collect();
    sizes.iter().map(|size| size / sizes.len() as f64).sum()
}

/// Runs the search to its end, and gives the state that the core takes for its best.
fn finish<'a, 'py>(
    method: impl Method<Current<'a, 'py>>,
    start: Current<'a, 'py>,
    random: Random,
    budget: &mut Budget,
) -> (Outcome, State<'py>) {
    let mut search = Search::new(method, start, random);
    let outcome = search.run(budget);
    (outcome, search.best().state.clone())
}

/// A store that is full at the memory limit.
struct Places<T> {
    items: Vec<T>,
    most: usize,
}

impl<T> Places<T> {
    fn new(most: usize) -> Self {
        Self { items: Vec::new(), most }
    }
}

impl<T> Store<T> for Places<T> {
    fn items(&self) -> &[T] {
        &self.items
    }

    fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    fn try_push(&mut self, item: T) -> Result<(), Full> {
        if self.items.len() < self.most { Store::try_push(&mut self.items, item) } else { Err(Full) }
    }

    fn keep_first(&mut self, len: usize) {
        self.items.truncate(len);
    }
}
