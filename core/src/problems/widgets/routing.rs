//! A job as a path problem.

use super::job::NOWHERE;
use super::tables::Lookup;
use super::{Error, Factory, Job, Objective, Tables};
use crate::path::{Cost, Problem};
use crate::store::Store;

/// How many components each of up to `W` widgets has, and where the truck is if that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress<const W: usize> {
    done: [u8; W],
    at: Factory,
}

impl<const W: usize> core::hash::Hash for Progress<W> {
    #[inline]
    fn hash<H: core::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.done);
        hasher.write_u8(self.at);
    }
}

/// A job of up to `W` widgets. An action is the next factory at which a component is added; the
/// stops on the way there come from [`Job::route_into`].
#[derive(Clone, Copy, Debug)]
pub struct Routing<'a, const W: usize> {
    pub(super) job: Job<'a>,
    lookup: Lookup<'a>,
    finished: [u8; W],
}

impl<'a, const W: usize> Routing<'a, W> {
    /// The job of `tables`, with the greatest of their costs as its heuristic.
    pub fn new(tables: &'a Tables<'a, impl Store<u32>>) -> Result<Self, Error> {
        Ok(Self { lookup: tables.lookup(), ..Self::blind(tables.job)? })
    }

    /// `job` with no heuristic, for uniform-cost search.
    pub fn blind(job: Job<'a>) -> Result<Self, Error> {
        if job.widgets.len() > W {
            return Err(Error::TooManyWidgets);
        }
        let finished = core::array::from_fn(|widget| job.widget(widget).len() as u8);
        Ok(Self { job, lookup: Lookup::NONE, finished })
    }

    /// Calls `visit` with what each group of the tables would cost from `state` if it were alone.
    #[inline(always)]
    pub(super) fn group_costs(&self, state: &Progress<W>, visit: impl FnMut(Cost)) {
        let Some(roads) = self.job.roads() else { return self.lookup.stops(&state.done, visit) };
        let mut approach = [0; W];
        for (miles, next) in approach.iter_mut().zip(self.wanted(state)) {
            *miles = if next == NOWHERE { 0 } else { roads.shortest(state.at, next) };
        }
        self.lookup.miles(&state.done, &approach, visit);
    }

    #[inline]
    fn wanted(&self, state: &Progress<W>) -> [Factory; W] {
        let mut wanted = [NOWHERE; W];
        for ((next, widget), &done) in wanted.iter_mut().zip(self.job.widgets).zip(&state.done) {
            *next = widget.get(usize::from(done)).copied().unwrap_or(NOWHERE);
        }
        wanted
    }
}

impl<const W: usize> Problem for Routing<'_, W> {
    type State = Progress<W>;
    type Action = Factory;

    /// Every step adds a component.
    const CHECK_CYCLES: bool = false;

    fn start(&self) -> Progress<W> {
        Progress { done: [0; W], at: NOWHERE }
    }

    #[inline]
    fn is_goal(&self, state: &Progress<W>) -> bool {
        state.done == self.finished
    }

    #[inline(always)]
    fn successors(&self, state: &Progress<W>, mut visit: impl FnMut(Factory, Progress<W>, Cost)) {
        let mut wanted = self.wanted(state);
        for widget in 0..W {
            let Some(&factory) = wanted.get(widget).filter(|&&factory| factory != NOWHERE) else { continue };
            let mut done = state.done;
            for (done, next) in done.iter_mut().zip(&mut wanted) {
                *done += u8::from(*next == factory);
                *next = if *next == factory { NOWHERE } else { *next };
            }
            let (at, cost) = match &self.job.objective {
                Objective::Stops => (NOWHERE, 1),
                Objective::Miles(roads) => (factory, roads.shortest(state.at, factory)),
                Objective::DirectMiles(roads) => (factory, roads.direct(state.at, factory)),
            };
            if cost < Cost::MAX {
                visit(factory, Progress { done, at }, cost);
            }
        }
    }

    #[inline]
    fn estimate(&self, state: &Progress<W>) -> Cost {
        let mut greatest = 0;
        self.group_costs(state, |cost| greatest = greatest.max(cost));
        greatest
    }
}
