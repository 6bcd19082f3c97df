//! The widgets, the objective, and the rules of a route.

use super::Roads;
use crate::Random;
use crate::path::Cost;
use crate::store::{Full, Store};

/// A factory, numbered from 0.
pub type Factory = u8;

/// The most widgets in a job.
pub const MAX_WIDGETS: usize = 64;
/// The most components in a widget.
pub const MAX_COMPONENTS: usize = 255;
/// The most factories.
pub const MAX_FACTORIES: usize = 255;

/// Where the truck starts, and where a finished widget needs to go.
pub(super) const NOWHERE: Factory = Factory::MAX;

/// AEDCA, BEACD, BABCE, DADBD and BECBD, with A as factory 0.
pub const CLASSIC_WIDGETS: [&[Factory]; 5] =
    [&[0, 4, 3, 2, 0], &[1, 4, 0, 2, 3], &[1, 0, 1, 2, 4], &[3, 0, 3, 1, 3], &[1, 4, 2, 1, 3]];

/// Makes a random widget: draws each of its components uniformly from the first `factories`.
///
/// ```
/// use thimble_core::{Random, problems::widgets::randomize};
///
/// let mut widget = [0; 8];
/// randomize(&mut widget, 5, &mut Random::new(1));
/// assert!(widget.iter().all(|&factory| factory < 5));
/// ```
pub fn randomize(widget: &mut [Factory], factories: u8, random: &mut Random) {
    widget.fill_with(|| random.below(factories.into()) as Factory);
}

/// What a route should have least of.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Objective<'a> {
    /// Stops, with a road between any two factories. [`Roads::in_stops`] keeps to those that there are.
    Stops,
    /// Miles, where the truck may stop without adding anything because the way is shorter.
    Miles(Roads<'a>),
    /// Miles, where every stop must add a component.
    DirectMiles(Roads<'a>),
}

/// What is wrong with a job or its roads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// More than [`MAX_WIDGETS`], or than the state has room for.
    TooManyWidgets,
    /// A widget has more than [`MAX_COMPONENTS`].
    TooManyComponents,
    /// This factory is not in the table of distances, or not below [`MAX_FACTORIES`].
    UnknownFactory(Factory),
    /// The table of distances is not square, is too large, or has a diagonal that is not 0.
    Table,
    /// The longest way, driven once for each component, does not fit in a [`Cost`].
    TooFar,
    /// The scratch for the shortest ways is too short.
    ShortStorage,
}

impl core::fmt::Display for Error {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self {
            Self::TooManyWidgets => f.write_str("there are too many widgets"),
            Self::TooManyComponents => write!(f, "a widget has more than {MAX_COMPONENTS} components"),
            Self::UnknownFactory(factory) => write!(f, "there is no factory {factory}"),
            Self::Table => f.write_str("the distances are not a square table with 0 on its diagonal"),
            Self::TooFar => {
                f.write_str("the distances are so long that a route's miles might not fit in 32 bits")
            }
            Self::ShortStorage => f.write_str("the storage is too short for the shortest ways"),
        }
    }
}

impl core::error::Error for Error {}

/// Widgets to build, and what to minimise.
#[derive(Clone, Copy, Debug)]
#[doc(alias("shortest common supersequence", "SCS"))]
pub struct Job<'a> {
    pub(super) widgets: &'a [&'a [Factory]],
    pub(super) objective: Objective<'a>,
}

impl<'a> Job<'a> {
    /// Each widget lists the factories of its components, in order.
    pub fn new(widgets: &'a [&'a [Factory]], objective: Objective<'a>) -> Result<Self, Error> {
        let job = Self { widgets, objective };
        if widgets.len() > MAX_WIDGETS {
            return Err(Error::TooManyWidgets);
        }
        if widgets.iter().any(|widget| widget.len() > MAX_COMPONENTS) {
            return Err(Error::TooManyComponents);
        }
        let factories = job.roads().map_or(MAX_FACTORIES, Roads::factories);
        if let Some(unknown) = job.components().find(|&factory| usize::from(factory) >= factories) {
            return Err(Error::UnknownFactory(unknown));
        }
        let longest = job.roads().map_or(0, Roads::longest);
        let is_too_far = longest.saturating_mul(job.component_count() as Cost) == Cost::MAX;
        if is_too_far { Err(Error::TooFar) } else { Ok(job) }
    }

    /// For each stop of `route`, the widgets that get a component there: bit w stands for widget w.
    pub fn deliveries(&self, route: &[Factory]) -> impl Iterator<Item = u64> {
        let mut done = [0; MAX_WIDGETS];
        route.iter().map(move |&factory| self.deliver(&mut done, factory))
    }

    /// The stops or miles of `route`; none if it leaves a widget unfinished or breaks a rule.
    pub fn cost(&self, route: &[Factory]) -> Option<Cost> {
        let delivered: usize = self.deliveries(route).map(|widgets| widgets.count_ones() as usize).sum();
        let cost = match self.objective {
            Objective::Stops => route.len() as u64,
            Objective::DirectMiles(_) if self.deliveries(route).any(|widgets| widgets == 0) => return None,
            Objective::Miles(roads) | Objective::DirectMiles(roads) => roads.miles(route)?,
        };
        cost.try_into().ok().filter(|_| delivered == self.component_count())
    }

    /// Replaces `route` by the one that makes `visits`, the actions of a path or the stops of a
    /// plan: with the stops on the shortest ways between them, and without any that serve nothing.
    pub fn route_into(
        &self,
        visits: &[Factory],
        route: &mut (impl Store<Factory> + ?Sized),
    ) -> Result<(), Full> {
        route.keep_first(0);
        let mut done = [0; MAX_WIDGETS];
        let mut at = NOWHERE;
        // Every finished widget would seem to need a visit to nowhere, and so for ever.
        for &visit in visits.iter().filter(|&&visit| visit != NOWHERE) {
            let is_needed =
                |done: &[u8]| (0..).zip(done).any(|(widget, &done)| self.next(widget, done) == visit);
            while is_needed(&done) {
                at = match self.objective {
                    Objective::Miles(roads) => roads.first_stop(at, visit),
                    _ => visit,
                };
                route.try_push(at)?;
                self.deliver(&mut done, at);
                if at == visit {
                    break;
                }
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn roads(&self) -> Option<&Roads<'a>> {
        match &self.objective {
            Objective::Stops => None,
            Objective::Miles(roads) | Objective::DirectMiles(roads) => Some(roads),
        }
    }

    pub(super) fn components(&self) -> impl Iterator<Item = Factory> {
        self.widgets.iter().flat_map(|widget| widget.iter().copied())
    }

    pub(super) fn component_count(&self) -> usize {
        self.widgets.iter().map(|widget| widget.len()).sum()
    }

    #[inline]
    pub(super) fn widget(&self, widget: usize) -> &'a [Factory] {
        self.widgets.get(widget).copied().unwrap_or_default()
    }

    /// The factory that `widget` needs once it has `done` components.
    #[inline]
    pub(super) fn next(&self, widget: usize, done: u8) -> Factory {
        self.widget(widget).get(usize::from(done)).copied().unwrap_or(NOWHERE)
    }

    fn deliver(&self, done: &mut [u8; MAX_WIDGETS], factory: Factory) -> u64 {
        let mut served = 0;
        for (number, (widget, done)) in self.widgets.iter().zip(done).enumerate() {
            if widget.get(usize::from(*done)) == Some(&factory) {
                *done += 1;
                served |= 1 << number;
            }
        }
        served
    }
}
