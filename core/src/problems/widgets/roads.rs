//! The miles between factories, and the shortest ways that they allow.

use super::{Error, Factory, MAX_FACTORIES};
use crate::path::Cost;

/// The miles from one factory to another where no road leads.
pub const NO_ROAD: Cost = Cost::MAX;

/// The miles between the classic factories A to E, row by row.
#[rustfmt::skip]
pub const CLASSIC_MILES: [Cost; 25] = [
       0, 1064,  673, 1401, 277,
    1064,    0,  958, 1934, 337,
     673,  958,    0, 1001, 399,
    1401, 1934, 1001,    0, 387,
     277,  337,  399,  387,   0,
];

/// A table of distances, which need not be the same both ways.
#[derive(Clone, Copy, Debug)]
pub struct Roads<'a> {
    factories: usize,
    direct: &'a [Cost],
    shortest: &'a [Cost],
    /// The first stop on each shortest way.
    first_stop: &'a [Cost],
    /// What it costs to begin a route: nothing in miles, and 1 in stops.
    start: Cost,
}

impl<'a> Roads<'a> {
    /// `miles` has a row for each factory: the miles from it, with 0 to itself. `scratch` is twice
    /// as long, and receives the shortest ways, by the Floyd-Warshall algorithm.
    pub fn new(factories: usize, miles: &'a [Cost], scratch: &'a mut [Cost]) -> Result<Self, Error> {
        if factories > MAX_FACTORIES || miles.len() != factories * factories {
            return Err(Error::Table);
        }
        if (0..factories).any(|factory| miles.get(factory * factories + factory) != Some(&0)) {
            return Err(Error::Table);
        }
        Self::with_shortest_ways(factories, miles, 0, scratch)
    }

    /// The same roads, where each stop costs 1, also the first and one for staying. With these,
    /// [`Objective::Miles`](super::Objective::Miles) gives the fewest stops that keep to the roads.
    /// `scratch` is three times as long as the table.
    pub fn in_stops<'b>(&self, scratch: &'b mut [Cost]) -> Result<Roads<'b>, Error> {
        let (stops, scratch) = scratch.split_at_mut_checked(self.direct.len()).ok_or(Error::ShortStorage)?;
        for (stops, &miles) in stops.iter_mut().zip(self.direct) {
            *stops = if miles == NO_ROAD { NO_ROAD } else { 1 };
        }
        Roads::with_shortest_ways(self.factories, stops, 1, scratch)
    }

    fn with_shortest_ways(
        factories: usize,
        miles: &'a [Cost],
        start: Cost,
        scratch: &'a mut [Cost],
    ) -> Result<Self, Error> {
        let (shortest, first_stop) = scratch.split_at_mut_checked(miles.len()).ok_or(Error::ShortStorage)?;
        shorten(factories, miles, shortest, first_stop).ok_or(Error::ShortStorage)?;
        Ok(Self { factories, direct: miles, shortest, first_stop, start })
    }

    /// The miles of `route`, driven straight from stop to stop; none if a road or a factory is missing.
    pub fn miles(&self, route: &[Factory]) -> Option<u64> {
        if route.iter().any(|&factory| usize::from(factory) >= self.factories) {
            return None;
        }
        let mut total = 0;
        let mut last = None;
        for &stop in route {
            let miles = last.map_or(self.start, |last| self.direct(last, stop));
            if miles == NO_ROAD {
                return None;
            }
            total += u64::from(miles);
            last = Some(stop);
        }
        Some(total)
    }

    pub(crate) fn are_in_stops(&self) -> bool {
        self.start > 0
    }

    pub(super) fn factories(&self) -> usize {
        self.factories
    }

    #[inline]
    pub(super) fn direct(&self, from: Factory, to: Factory) -> Cost {
        self.look_up(self.direct, from, to)
    }

    #[inline]
    pub(super) fn shortest(&self, from: Factory, to: Factory) -> Cost {
        self.look_up(self.shortest, from, to)
    }

    pub(super) fn first_stop(&self, from: Factory, to: Factory) -> Factory {
        if usize::from(from) < self.factories {
            self.look_up(self.first_stop, from, to) as Factory
        } else {
            to
        }
    }

    /// The longest road, which no leg of a route exceeds.
    pub(super) fn longest(&self) -> Cost {
        self.direct.iter().chain(self.shortest).copied().filter(|&miles| miles != NO_ROAD).max().unwrap_or(0)
    }

    /// Nowhere, where a route begins, is beyond the last row.
    #[inline]
    fn look_up(&self, table: &[Cost], from: Factory, to: Factory) -> Cost {
        table.get(usize::from(from) * self.factories + usize::from(to)).copied().unwrap_or(self.start)
    }
}

fn shorten(n: usize, miles: &[Cost], shortest: &mut [Cost], first_stop: &mut [Cost]) -> Option<()> {
    for from in 0..n {
        for to in 0..n {
            *shortest.get_mut(from * n + to)? = *miles.get(from * n + to)?;
            *first_stop.get_mut(from * n + to)? = to as Cost;
        }
    }
    for via in 0..n {
        for from in 0..n {
            let there = *shortest.get(from * n + via)?;
            let stop = *first_stop.get(from * n + via)?;
            for to in 0..n {
                let onwards = *shortest.get(via * n + to)?;
                // A way that is too long to count is still a way, and `Job::new` refuses it.
                let way = there.saturating_add(onwards).min(NO_ROAD - 1);
                if there != NO_ROAD && onwards != NO_ROAD && way < *shortest.get(from * n + to)? {
                    *shortest.get_mut(from * n + to)? = way;
                    *first_stop.get_mut(from * n + to)? = stop;
                }
            }
        }
    }
    Some(())
}
