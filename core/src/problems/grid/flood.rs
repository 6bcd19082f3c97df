//! Dijkstra's algorithm in 17 bits a cell.

use super::lines::ones;
use super::map::{check_ends, steps_from};
use super::scale::Scale;
use super::{BitMap, Cell, Error, Map, Query, Ways, layer_words};
use crate::{Budget, Ending};

const SCALE: Scale = Scale::COARSE;
const UNREACHED: u16 = u16::MAX;

/// A path in eight ways that costs at most 0.2% more than the least, in storage that no map can outgrow.
///
/// A straight step counts 12 and a diagonal one 17, so that a cost fits in 16 bits. Costs spread from the
/// goals, and a bit for each cell stands in for the queue. A node of the budget is one pass over those bits,
/// which settles all cells within one straight step of the cheapest.
///
/// A path of over 3,854 steps may overflow, which ends the search with [`Ending::OutOfStorage`]. That cannot
/// happen up to 64 × 64: a cheapest path never takes all four cells of a square, so it has at most 3,072.
///
/// ```
/// use thimble_core::problems::grid::{self, BitMap, Cell, Flood, Query, Ways};
/// use thimble_core::{Budget, Ending};
///
/// let map = BitMap::new(64, 64, [0; grid::bit_map_words(64, 64)])?;
/// let mut costs = [0; 64 * 64];
/// let mut open = [0; grid::layer_words(64, 64)];
/// let goals = [Cell::new(63, 60)];
/// let mut flood = Flood::new(&map, Query::new(Cell::new(0, 0), &goals, Ways::Eight), &mut costs, &mut open)?;
/// assert_eq!(flood.run(&mut Budget::unlimited()), Ending::Solved);
/// assert_eq!(flood.path().count(), 64);
/// # Ok::<(), grid::Error>(())
/// ```
#[derive(Debug)]
pub struct Flood<'a> {
    map: BitMap<&'a [u64]>,
    /// From each cell to the nearest goal, row by row.
    costs: &'a mut [u16],
    /// The cells that are reached and not yet expanded, laid out as the map's rows are.
    open: &'a mut [u64],
    start: Cell,
    ways: Ways,
    /// All cells that cost less are expanded.
    settled_below: u32,
    has_overflowed: bool,
}

impl<'a> Flood<'a> {
    /// A search for `query`. It needs one of `costs` for each cell and [`layer_words`] of `open`, and clears them.
    pub fn new(
        map: &'a BitMap<impl AsRef<[u64]>>,
        query: Query,
        costs: &'a mut [u16],
        open: &'a mut [u64],
    ) -> Result<Self, Error> {
        let map = map.borrowed();
        check_ends(&map, query.start, query.goals)?;
        let cells = usize::from(map.width()) * usize::from(map.height());
        let costs = costs.get_mut(..cells).ok_or(Error::ShortStorage)?;
        let open = open.get_mut(..layer_words(map.width(), map.height())).ok_or(Error::ShortStorage)?;
        costs.fill(UNREACHED);
        open.fill(0);
        let Query { start, ways, .. } = query;
        let mut flood = Self { map, costs, open, start, ways, settled_below: 0, has_overflowed: false };
        for &goal in query.goals {
            flood.reach(goal, 0);
        }
        Ok(flood)
    }

    /// Searches until it has the answer or `budget` ends, and can go on from there.
    pub fn run(&mut self, budget: &mut Budget) -> Ending {
        while !self.is_solved() {
            if self.open.iter().all(|&word| word == 0) {
                return if self.has_overflowed { Ending::OutOfStorage } else { Ending::NoSolution };
            }
            if !budget.spend() {
                return Ending::OutOfBudget;
            }
            self.settle_band();
        }
        Ending::Solved
    }

    /// Every cell of the path, from the start. There are none until it is found.
    pub fn path(&self) -> impl Iterator<Item = Cell> {
        core::iter::successors(Some(self.start).filter(|_| self.is_solved()), |&cell| {
            let is_nearer = |step| self.cost(cell.after(step)) + SCALE.length(step) as u32 == self.cost(cell);
            let (step, _) = steps_from(&self.map, cell, self.ways).find(|&(step, _)| is_nearer(step))?;
            Some(cell.after(step))
        })
    }

    fn is_solved(&self) -> bool {
        self.cost(self.start) < self.settled_below.min(UNREACHED.into())
    }

    /// No step is shorter than the band is wide, so the cells in it cannot lower each other's costs.
    fn settle_band(&mut self) {
        self.settled_below += SCALE.straight as u32;
        let stride = self.map.rows().stride;
        for y in 0..self.map.height() {
            for index in 0..stride {
                let place = usize::from(y) * stride + index;
                for bit in ones(self.open.get(place).copied().unwrap_or(0)) {
                    let cell = Cell::new(index as u16 * 64 + bit, y);
                    if self.cost(cell) < self.settled_below {
                        self.expand(cell);
                    }
                }
            }
        }
    }

    fn expand(&mut self, cell: Cell) {
        self.flip_open(cell);
        let cost = self.cost(cell);
        for (step, _) in steps_from(&self.map, cell, self.ways) {
            self.reach(cell.after(step), cost + SCALE.length(step) as u32);
        }
    }

    fn reach(&mut self, cell: Cell, cost: u32) {
        let place = self.place(cell);
        let Some(known) = self.costs.get_mut(place) else { return };
        let is_new = *known == UNREACHED;
        if cost < u32::from(*known) {
            *known = cost as u16;
            if is_new {
                self.flip_open(cell);
            }
        } else if is_new {
            self.has_overflowed = true;
        }
    }

    fn flip_open(&mut self, cell: Cell) {
        let place = usize::from(cell.y()) * self.map.rows().stride + usize::from(cell.x() / 64);
        if let Some(word) = self.open.get_mut(place) {
            *word ^= 1 << (cell.x() % 64);
        }
    }

    fn cost(&self, cell: Cell) -> u32 {
        self.costs.get(self.place(cell)).copied().unwrap_or(UNREACHED).into()
    }

    fn place(&self, cell: Cell) -> usize {
        usize::from(cell.y()) * usize::from(self.map.width()) + usize::from(cell.x())
    }
}
