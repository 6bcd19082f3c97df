//! A* with a cost for every cell of the map, and a ring of buckets for its queue.
//!
//! It takes time for the whole map before it begins, but then expands a cell faster than a
//! [`Search`](super::Search), which must look up its tiles. As there, keys in one bucket come out the newest
//! first, and a cell is expanded again if it gets cheaper.

use alloc::vec::Vec;

use super::cell::Step;
use super::lines::ones;
use super::map::weights_around;
use super::scale::Scale;
use super::search::MAX_COST;
use super::{Cell, Map, Outcome, Ways};
use crate::store::{Full, Store};
use crate::{Budget, Ending};

const MOST_BUCKETS: u64 = 1 << 14;
/// A cell's cost, and about its share of the queue.
const BYTES_PER_CELL: usize = 16;
/// A mark is twice the cost of a cell, and this bit while the cell waits to be expanded.
const WAITING: u64 = 1;
const UNREACHED: u64 = u64::MAX;

/// The search of one query.
pub(crate) struct Dense<'a, M> {
    map: &'a M,
    ways: Ways,
    scale: Scale,
    /// The scale of the heuristic: that of the lightest cell.
    guide: Scale,
    start: Cell,
    goal: Cell,
    /// Row by row, between two margins of a row and a cell, so that each cell has eight neighbours.
    marks: Vec<u64>,
    ring: Ring,
}

/// Dial's queue. No key is a whole turn of the ring above the least.
struct Ring {
    buckets: Vec<Vec<Cell>>,
    /// A bit for each bucket that may have a cell.
    in_use: Vec<u64>,
    /// The bits of a key that are not part of its rank.
    low_bits: u32,
    least_rank: u64,
}

impl<'a, M: Map> Dense<'a, M> {
    /// None if the map takes more than `max_bytes`, or its weights are too far apart for a ring.
    pub fn new(map: &'a M, start: Cell, goal: Cell, ways: Ways, max_bytes: usize) -> Option<Self> {
        let scale = Scale::fitting(map, ways, MAX_COST / 2, Scale::FINE);
        let guide = scale.times(map.lightest());
        let dearest_step = scale.times(map.heaviest()).diagonal;
        let cells = (usize::from(map.height()) + 2) * usize::from(map.width()) + 2;
        if cells > max_bytes / BYTES_PER_CELL {
            return None;
        }
        let ring = Ring::new(guide.straight / 2, dearest_step + guide.diagonal, guide.distance(start, goal))?;
        let mut marks = Vec::new();
        marks.try_reserve_exact(cells).ok()?;
        marks.resize(cells, UNREACHED);
        let mut search = Self { map, ways, scale, guide, start, goal, marks, ring };
        search.reach(start, 0).ok()?;
        Some(search)
    }

    /// Searches until it has the answer or `budget` ends. It cannot go on from there.
    pub fn run(&mut self, budget: &mut Budget) -> Outcome {
        let spent = budget.spent();
        let ending =
            if self.ways == Ways::Four { self.search::<4>(budget) } else { self.search::<8>(budget) };
        let cost = (ending == Ending::Solved).then(|| self.scale.in_steps(self.cost(self.goal)));
        let lower_bound = cost.unwrap_or_else(|| self.scale.in_steps(self.ring.floor()));
        Outcome { ending, cost, lower_bound, expanded: budget.spent() - spent }
    }

    /// Once it is solved, every cell of the path from the goal back to the start.
    pub fn path_back(&self) -> impl Iterator<Item = Cell> {
        core::iter::successors(Some(self.goal), |&cell| {
            let weight = u64::from(self.map.weight(cell));
            let steps = Step::ALL.into_iter().zip(weights_around(self.map, cell, self.ways));
            let mut allowed = steps.filter(|&(_, weight)| weight != 0 && cell != self.start);
            let leads_here = |&(step, _): &(Step, u32)| {
                self.cost(cell.after(step)) + weight * self.scale.length(step) <= self.cost(cell)
            };
            allowed.find(leads_here).map(|(step, _)| cell.after(step))
        })
    }

    #[inline(never)]
    fn search<const WAYS: usize>(&mut self, budget: &mut Budget) -> Ending {
        let width = self.map.width() as isize;
        let offsets = Step::ALL.map(|step| isize::from(step.y) * width + isize::from(step.x));
        let goal = self.place(self.goal);
        // As a constant, it spares four ways the rule of corners.
        let ways = if WAYS == 4 { Ways::Four } else { self.ways };
        while let Some(cell) = self.ring.pop() {
            let place = self.place(cell);
            let mark = self.marks[place];
            if mark & WAITING == 0 {
                continue;
            }
            if self.marks[goal] != UNREACHED {
                let least_cost = self.marks[goal] / 2;
                // A cheaper way may still wait among the keys of this bucket.
                if self.ring.floor() >= least_cost {
                    break;
                } else if mark / 2 + self.guide.distance(cell, self.goal) >= least_cost {
                    continue;
                }
            }
            if mark / 2 > MAX_COST {
                return Ending::OutOfStorage;
            }
            if !budget.spend() {
                return Ending::OutOfBudget;
            }
            self.marks[place] = mark & !WAITING;

            // First all neighbours are tested without a branch, since no processor can guess which pass.
            let weights = weights_around(self.map, cell, ways);
            let mut costs = [0; WAYS];
            let mut cheaper = 0;
            for way in 0..WAYS {
                costs[way] = mark / 2 + u64::from(weights[way]) * self.scale.length(Step::ALL[way]);
                let known = self.marks[place.wrapping_add_signed(offsets[way])] / 2;
                cheaper |= u64::from((weights[way] != 0) & (costs[way] < known)) << way;
            }
            for way in ones(cheaper).map(|way| usize::from(way) % WAYS) {
                if self.reach(cell.after(Step::ALL[way]), costs[way]).is_err() {
                    return Ending::OutOfStorage;
                }
            }
        }
        if self.marks[goal] == UNREACHED { Ending::NoSolution } else { Ending::Solved }
    }

    #[inline(always)]
    fn reach(&mut self, cell: Cell, cost: u64) -> Result<(), Full> {
        let place = self.place(cell);
        self.marks[place] = 2 * cost + WAITING;
        self.ring.push(cost + self.guide.distance(cell, self.goal), cell)
    }

    fn cost(&self, cell: Cell) -> u64 {
        self.marks[self.place(cell)] / 2
    }

    #[inline(always)]
    fn place(&self, cell: Cell) -> usize {
        (usize::from(cell.y()) + 1) * usize::from(self.map.width()) + usize::from(cell.x()) + 1
    }
}

impl Ring {
    /// Keys that are `tolerance` or more apart come out in order. None is below `first`, or more than
    /// `most_rise` above one that has come out.
    fn new(tolerance: u64, most_rise: u64, first: u64) -> Option<Self> {
        let low_bits = (tolerance | 1).ilog2();
        let buckets = ((most_rise >> low_bits) + 2).next_power_of_two().max(64);
        (buckets <= MOST_BUCKETS).then(|| Self {
            buckets: alloc::vec![Vec::new(); buckets as usize],
            in_use: alloc::vec![0; buckets as usize / 64],
            low_bits,
            least_rank: first >> low_bits,
        })
    }

    /// No waiting key is less.
    #[inline(always)]
    fn floor(&self) -> u64 {
        self.least_rank << self.low_bits
    }

    #[inline(always)]
    fn push(&mut self, key: u64, cell: Cell) -> Result<(), Full> {
        let bucket = self.bucket(key >> self.low_bits);
        self.in_use[bucket / 64] |= 1 << (bucket % 64);
        self.buckets[bucket].try_push(cell)
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Cell> {
        let bucket = self.bucket(self.least_rank);
        self.buckets[bucket].pop().or_else(|| self.pop_from_next_bucket())
    }

    #[inline(never)]
    fn pop_from_next_bucket(&mut self) -> Option<Cell> {
        let emptied = self.bucket(self.least_rank);
        self.in_use[emptied / 64] &= !(1 << (emptied % 64));
        for _ in 0..=self.in_use.len() {
            let bucket = self.bucket(self.least_rank);
            let ahead = self.in_use[bucket / 64] >> (bucket % 64);
            if ahead != 0 {
                let skipped = ahead.trailing_zeros() as usize;
                self.least_rank += skipped as u64;
                return self.buckets[bucket + skipped].pop();
            }
            self.least_rank += 64 - bucket as u64 % 64;
        }
        None
    }

    #[inline(always)]
    fn bucket(&self, rank: u64) -> usize {
        rank as usize & (self.buckets.len() - 1)
    }
}
