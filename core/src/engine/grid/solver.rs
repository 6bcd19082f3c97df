//! Answers queries on one map, in storage that it keeps.

use std::prelude::v1::*;

use super::ground::{Bits, Ground, Land};
use super::heavy::HeavyWalk;
use super::preparation::Preparation;
use crate::engine::{Limit, Limits, space};
use crate::path::{Algorithm, Cost, Problem, Storage};
use crate::problems::grid::{
    Cell, Error, GrowableSearch, Map, Method, Outcome, Query, Route, Search, Walk, Ways,
};
use crate::{Budget, Ending};

/// Is shown the cells that a generic search expands. The others keep a record of their own.
type Observer<'a> = &'a mut dyn FnMut(Cell);

/// Which search a [`Solver`] runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Jump points, and a subgoal graph where a batch [that it expects](Solver::expect) pays for one.
    Fastest,
    /// Jump points alone. On a map with costs that is A*.
    JumpPoints,
    /// One of the textbook's, cell by cell.
    Textbook(Algorithm),
}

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
    fn new(ending: Ending, route: Option<Route>, lower_bound: f64, expanded: u64) -> Self {
        let is_optimal = route.is_some();
        Self { ending, route, is_optimal, lower_bound, expanded, stopped_by: None, seconds: 0.0 }
    }
}

/// Finds paths on a [`Ground`]. Each query has the time and the nodes of its [`Limits`] to itself.
#[derive(Debug)]
pub struct Solver<'a> {
    ground: &'a Ground,
    ways: Ways,
    strategy: Strategy,
    limits: Limits,
    search: GrowableSearch,
    preparation: Preparation<'a>,
}

impl<'a> Solver<'a> {
    /// A solver that has not yet spent any time or memory.
    pub fn new(ground: &'a Ground, ways: Ways, strategy: Strategy, limits: Limits) -> Self {
        let search = Search::growable().limited_to(limits.memory);
        Self { ground, ways, strategy, limits, search, preparation: Preparation::default() }
    }

    /// The map that it searches.
    pub const fn ground(&self) -> &'a Ground {
        self.ground
    }

    /// Tells it how many queries are to come, so that it can prepare the map if that pays.
    pub fn expect(&mut self, queries: usize) {
        if self.ways == Ways::Eight && self.strategy == Strategy::Fastest {
            self.preparation.expect(queries);
        }
    }

    /// The way from `start` to the nearest of `goals`.
    pub fn solve(&mut self, start: Cell, goals: &[Cell]) -> Result<Answer, Error> {
        self.answer(start, goals, &mut |_| {})
    }

    /// The same, and it shows `searched` each cell that was expanded, in no order and some more than once.
    pub fn solve_showing(
        &mut self,
        start: Cell,
        goals: &[Cell],
        searched: &mut dyn FnMut(Cell),
    ) -> Result<Answer, Error> {
        self.preparation.give_up();
        let answer = self.answer(start, goals, searched)?;
        self.search.expanded_cells().for_each(searched);
        Ok(answer)
    }

    fn answer(&mut self, start: Cell, goals: &[Cell], searched: Observer) -> Result<Answer, Error> {
        let ground = self.ground;
        [start].iter().chain(goals).try_for_each(|&cell| ground.check(cell))?;
        let is_afloat = ground.is_water(start);
        let goals: Vec<Cell> =
            goals.iter().copied().filter(|&goal| ground.is_water(goal) == is_afloat).collect();
        let query = Query::new(start, &goals, self.ways);
        let is_for_subgoals = !is_afloat && goals.len() == 1;
        if is_for_subgoals && let Land::Bits(land) = &ground.land {
            self.prepare(land);
        }
        let limits = self.limits;
        let run = limits.run(|budget| match (&ground.water, &ground.land) {
            (Some(water), _) if is_afloat => self.answer_on(water, query, budget, searched),
            (_, Land::Bits(land)) => match self.answer_by_subgoals(query, budget) {
                Some(answer) => Ok(answer),
                None => self.answer_on(land, query, budget, searched),
            },
            (_, Land::Weights(land)) => self.answer_on(land, query, budget, searched),
        });
        let stopped_by = run.value.as_ref().ok().and_then(|answer| run.limit(answer.ending));
        let mut answer = Answer { stopped_by, seconds: run.seconds, ..run.value? };
        if is_for_subgoals {
            self.preparation.record(answer.expanded);
        }
        answer.lower_bound /= ground.unit;
        if let Some(route) = &mut answer.route {
            route.cost /= ground.unit;
            if answer.is_optimal {
                answer.lower_bound = route.cost;
            }
        }
        Ok(answer)
    }

    /// The subgoals and the plain search each get half of the memory, once there are both.
    fn prepare(&mut self, land: &'a Bits) {
        let had_subgoals = self.preparation.subgoals.is_some();
        let half = self.limits.shared_by(2);
        self.preparation.advance(land, half);
        if !had_subgoals && self.preparation.subgoals.is_some() {
            self.search = Search::growable().limited_to(half.memory);
        }
    }

    /// None if there are no subgoals, or the path is too long for them.
    fn answer_by_subgoals(&mut self, query: Query, budget: &mut Budget) -> Option<Answer> {
        let &[goal] = query.goals else { return None };
        let (outcome, route) = self.preparation.subgoals.as_mut()?.find(query.start, goal, budget).ok()?;
        let answer = Answer::new(outcome.ending, route, outcome.lower_bound, outcome.expanded);
        (outcome.ending != Ending::OutOfStorage).then_some(answer)
    }

    fn answer_on(
        &mut self,
        map: &impl Map,
        query: Query,
        budget: &mut Budget,
        searched: Observer,
    ) -> Result<Answer, Error> {
        let method = match self.strategy {
            Strategy::Fastest | Strategy::JumpPoints => Method::JumpPoints,
            Strategy::Textbook(Algorithm::AStar) => Method::AStar,
            Strategy::Textbook(Algorithm::Ucs) => Method::UniformCost,
            Strategy::Textbook(algorithm) => return self.walk(algorithm, map, query, budget, searched),
        };
        loop {
            self.search.begin(map, query.by(method))?;
            let Outcome { ending, lower_bound, .. } = self.search.run(map, budget);
            if ending == Ending::OutOfStorage && self.preparation.give_up() {
                self.search = Search::growable().limited_to(self.limits.memory);
                continue;
            }
            let route = self.route(map, &mut self.search.path_back());
            let ending =
                if ending == Ending::Solved && route.is_none() { Ending::OutOfStorage } else { ending };
            return Ok(Answer::new(ending, route, lower_bound, budget.spent()));
        }
    }

    fn walk(
        &mut self,
        algorithm: Algorithm,
        map: &dyn Map,
        query: Query,
        budget: &mut Budget,
        searched: Observer,
    ) -> Result<Answer, Error> {
        if query.goals.is_empty() {
            return Ok(Answer::new(Ending::NoSolution, None, 0.0, 0));
        }
        let walk = Walk::new(map, query)?;
        let mut search = algorithm.search(&walk, Storage::growable().limited_to(self.limits.memory));
        let outcome = search.run_observed(budget, |visit| searched(*visit.state));
        // The greatest cost also stands for any step that is dearer.
        if outcome.has_overflowed || outcome.cost == Some(Cost::MAX - 1) {
            drop(search);
            return Ok(self.walk_heavily(algorithm, map, &walk.widened(), budget, searched));
        }
        let route =
            self.route(map, &mut search.path().states_back().copied()).filter(|_| outcome.cost.is_some());
        let is_optimal = outcome.cost == Some(outcome.lower_bound) && walk.is_exact_at(outcome.lower_bound);
        let lower_bound = walk.true_bound(outcome.lower_bound);
        Ok(Answer { is_optimal, ..Answer::new(outcome.ending, route, lower_bound, outcome.expanded) })
    }

    fn walk_heavily(
        &self,
        algorithm: Algorithm,
        map: &dyn Map,
        walk: &Walk,
        budget: &mut Budget,
        searched: Observer,
    ) -> Answer {
        let mut heavy = HeavyWalk::new(walk, walk.start(), searched);
        match space::search(&mut heavy, algorithm, self.limits, budget).map(|(found, _)| found) {
            Ok(Ok(found)) => {
                let cells = found.states.iter().map(|&state| heavy.cell(state)).collect();
                let route = Some(Route::through(map, cells));
                Answer {
                    is_optimal: found.is_optimal,
                    ..Answer::new(Ending::Solved, route, 0.0, budget.spent())
                }
            }
            Ok(Err(ending)) => Answer::new(ending, None, 0.0, budget.spent()),
            Err(space::Overflow) => Answer::new(Ending::OutOfStorage, None, 0.0, budget.spent()),
        }
    }

    /// None if there are no cells, or more than the memory holds.
    fn route(&self, map: &dyn Map, path_back: &mut dyn Iterator<Item = Cell>) -> Option<Route> {
        let mut cells = Vec::new();
        for cell in path_back {
            if size_of_val(cells.as_slice()) >= self.limits.memory || cells.try_reserve(1).is_err() {
                return None;
            }
            cells.push(cell);
        }
        cells.reverse();
        (!cells.is_empty()).then(|| Route::through(map, cells))
    }
}
