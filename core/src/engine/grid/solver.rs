//! Answers queries on one map, in storage that it keeps.

use std::prelude::v1::*;

use super::answer::{Answer, Observer, route};
use super::ground::{Bits, Ground, Land, Weights};
use super::preparation::Preparation;
use super::textbook;
use crate::engine::Limits;
use crate::path::Algorithm;
use crate::problems::grid::{Cell, Dense, Error, GrowableSearch, Map, Method, Outcome, Query, Search, Ways};
use crate::{Budget, Ending};

/// A query that has expanded one in so many cells of a map with costs is worth a [`Dense`] search.
const SPARSE_SHARE: u64 = 64;

/// Which search a [`Solver`] runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Jump points, and a subgoal graph where a batch [that it expects](Solver::expect) pays for one.
    Fastest,
    /// Jump points alone. On a map with costs that is A*.
    Jps,
    /// One of the textbook's, cell by cell.
    Textbook(Algorithm),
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
    /// Whether the expanded cells are wanted, which only `search` keeps.
    is_watched: bool,
}

impl<'a> Solver<'a> {
    /// A solver that has not yet spent any time or memory.
    pub fn new(ground: &'a Ground, ways: Ways, strategy: Strategy, limits: Limits) -> Self {
        let search = Search::growable().limited_to(limits.memory);
        Self {
            ground,
            ways,
            strategy,
            limits,
            search,
            preparation: Preparation::default(),
            is_watched: false,
        }
    }

    /// The map that it searches.
    #[cfg(feature = "text")]
    pub(crate) const fn ground(&self) -> &'a Ground {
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
    #[cfg(feature = "text")]
    pub(crate) fn solve_showing(
        &mut self,
        start: Cell,
        goals: &[Cell],
        searched: &mut dyn FnMut(Cell),
    ) -> Result<Answer, Error> {
        self.preparation.give_up();
        self.is_watched = true;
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
            (_, Land::Weights(land)) => self.answer_on_weights(land, query, budget, searched),
        });
        let stopped_by = run.value.as_ref().ok().and_then(|answer| run.stopped_by(answer.ending));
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

    /// A short query takes no time for the size of the map, and a long one begins again, densely.
    #[inline(never)]
    fn answer_on_weights(
        &mut self,
        map: &Weights,
        query: Query,
        budget: &mut Budget,
        searched: Observer,
    ) -> Result<Answer, Error> {
        let (&[goal], Strategy::Fastest, false) = (query.goals, self.strategy, self.is_watched) else {
            return self.answer_on(map, query, budget, searched);
        };
        let share = u64::from(map.width()) * u64::from(map.height()) / SPARSE_SHARE;
        let sparse = budget.lend(share, |budget| self.answer_on(map, query, budget, searched))?;
        if sparse.ending != Ending::OutOfBudget || budget.remaining() == 0 {
            return Ok(sparse);
        }
        let Some(mut dense) = Dense::new(map, query.start, goal, query.ways, self.limits.memory) else {
            let Outcome { ending, lower_bound, .. } = self.search.run(map, budget);
            return Ok(self.conclude(map, ending, &mut self.search.path_back(), lower_bound, budget));
        };
        let Outcome { ending, lower_bound, .. } = dense.run(budget);
        Ok(self.conclude(map, ending, &mut dense.path_back(), lower_bound.max(sparse.lower_bound), budget))
    }

    fn answer_on(
        &mut self,
        map: &impl Map,
        query: Query,
        budget: &mut Budget,
        searched: Observer,
    ) -> Result<Answer, Error> {
        let method = match self.strategy {
            Strategy::Fastest | Strategy::Jps => Method::Jps,
            Strategy::Textbook(Algorithm::AStar) => Method::AStar,
            Strategy::Textbook(Algorithm::Ucs) => Method::Ucs,
            Strategy::Textbook(algorithm) => {
                return textbook::walk(algorithm, map, query, self.limits, budget, searched);
            }
        };
        loop {
            self.search.begin(map, query.by(method))?;
            let Outcome { ending, lower_bound, .. } = self.search.run(map, budget);
            if ending == Ending::OutOfStorage && self.preparation.give_up() {
                self.search = Search::growable().limited_to(self.limits.memory);
                continue;
            }
            return Ok(self.conclude(map, ending, &mut self.search.path_back(), lower_bound, budget));
        }
    }

    fn conclude(
        &self,
        map: &dyn Map,
        ending: Ending,
        path_back: &mut dyn Iterator<Item = Cell>,
        lower_bound: f64,
        budget: &Budget,
    ) -> Answer {
        let route = if ending == Ending::Solved { route(map, path_back, self.limits.memory) } else { None };
        let ending = if ending == Ending::Solved && route.is_none() { Ending::OutOfStorage } else { ending };
        Answer::new(ending, route, lower_bound, budget.spent())
    }
}
