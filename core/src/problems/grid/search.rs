//! A* on a grid, by single steps or by jumps.

use arrayvec::ArrayVec;

use super::cell::Step;
use super::goals::Goals;
use super::jumps::{Jumps, last_step};
use super::lines::ones;
use super::map::{check_ends, weights_around};
use super::marks::{Marks, Room, Tile, UNREACHED};
use super::queue::{Entry, Queue};
use super::scale::Scale;
use super::{BitMap, Cell, Error, Map, Method, Outcome, Query, Ways};
use crate::store::{Full, Store};
use crate::{Budget, Ending};

/// The greatest cost that is expanded. A step and an estimate on top of it still fit in 64 bits.
pub(super) const MAX_COST: u64 = 1 << 62;

/// Finds cheapest paths, one query after another, in the same storage.
///
/// It needs a `u32` for each of the map's [`tiles`](super::tiles), a [`Tile`] for each of those that it
/// reaches, and an [`Entry`] for each way to a cell that waits in its queue. It borrows nothing, so the map
/// may change between queries. A node of the budget is one expansion.
///
/// ```
/// use thimble_core::Budget;
/// use thimble_core::problems::grid::{self, BitMap, Cell, FixedSearch, Query, Search, Ways};
///
/// let mut map = BitMap::new(16, 16, [0; grid::bit_map_words(16, 16)])?;
/// let mut search: FixedSearch<{ grid::tiles(16, 16) }, 64> = Search::fixed();
/// let doors = [Cell::new(5, 0), Cell::new(0, 6)];
/// for cost in [5.0, 6.0] {
///     search.begin(&map, Query::new(Cell::new(0, 0), &doors, Ways::Four))?;
///     assert_eq!(search.run(&map, &mut Budget::unlimited()).cost, Some(cost));
///     map.set_wall(Cell::new(3, 0), true)?;
/// }
/// assert_eq!(search.path_back().next(), Some(doors[1]));
/// # Ok::<(), grid::Error>(())
/// ```
#[derive(Debug)]
pub struct Search<T, E, D> {
    marks: Marks<T, D>,
    queue: Queue<E>,
    room: Room,
    goals: Goals,
    ways: Ways,
    is_jumping: bool,
    scale: Scale,
    /// The scale of the heuristic: that of the lightest cell, or nothing for uniform-cost search.
    guide: Scale,
    ending: Ending,
    expanded: u64,
    /// The goal with the cheapest way so far, and its cost.
    found: Option<Cell>,
    least_cost: u64,
}

/// The [`Search`] that holds its storage in itself, for maps of up to `TILES` [`tiles`](super::tiles).
pub type FixedSearch<const TILES: usize, const ENTRIES: usize> =
    Search<ArrayVec<Tile, TILES>, ArrayVec<Entry, ENTRIES>, ArrayVec<u32, TILES>>;

/// With `alloc`: the [`Search`] whose storage is on the heap.
#[cfg(feature = "alloc")]
pub type GrowableSearch = Search<alloc::vec::Vec<Tile>, alloc::vec::Vec<Entry>, alloc::vec::Vec<u32>>;

impl<const TILES: usize, const ENTRIES: usize> FixedSearch<TILES, ENTRIES> {
    /// A search that can live in a `static`, or in a field of a struct.
    pub const fn fixed() -> Self {
        Self::new(ArrayVec::new_const(), ArrayVec::new_const(), ArrayVec::new_const())
    }
}

#[cfg(feature = "alloc")]
impl GrowableSearch {
    /// With `alloc`: a search that grows until the allocator refuses or it meets its [limit](Self::limited_to).
    pub const fn growable() -> Self {
        Self::new(alloc::vec::Vec::new(), alloc::vec::Vec::new(), alloc::vec::Vec::new())
    }
}

impl<T, E, D> Search<T, E, D> {
    /// A search in any three [stores](crate::store).
    pub const fn new(tiles: T, entries: E, directory: D) -> Self {
        Self {
            marks: Marks::new(tiles, directory),
            queue: Queue::new(entries),
            room: Room(usize::MAX),
            goals: Goals::NONE,
            ways: Ways::Four,
            is_jumping: false,
            scale: Scale::FOUR_WAYS,
            guide: Scale::FOUR_WAYS,
            ending: Ending::NoSolution,
            expanded: 0,
            found: None,
            least_cost: UNREACHED,
        }
    }

    /// Counts as full before its stores have grown by more than `bytes`.
    #[must_use]
    pub const fn limited_to(mut self, bytes: usize) -> Self {
        self.room = Room(bytes);
        self
    }
}

impl<T: Store<Tile>, E: Store<Entry>, D: Store<u32>> Search<T, E, D> {
    /// Drops the last query and takes up this one, for [`run`](Self::run) to answer.
    pub fn begin(&mut self, map: &impl Map, query: Query) -> Result<(), Error> {
        self.ending = Ending::NoSolution;
        self.expanded = 0;
        self.found = None;
        self.least_cost = UNREACHED;
        check_ends(map, query.start, query.goals)?;
        self.goals = Goals::new(query.goals);
        self.ways = query.ways;
        self.is_jumping = query.method == Method::Jps && map.bits().is_some() && !self.goals.few().is_empty();
        self.scale = Scale::fitting(map, query.ways, MAX_COST / 2, Scale::FINE);
        self.guide = self.scale.times(if query.method == Method::Ucs { 0 } else { map.lightest() });
        // The textbook's searches keep the exact order, since that is what people watch them for.
        let tolerance =
            if query.method == Method::Jps { self.scale.times(map.lightest()).straight / 2 } else { 0 };
        self.queue.reset(tolerance);
        self.ending = match self.mark_ends(map.width(), map.height(), query) {
            Ok(()) if query.goals.is_empty() => Ending::NoSolution,
            Ok(()) => Ending::OutOfBudget,
            Err(Full) => Ending::OutOfStorage,
        };
        Ok(())
    }

    /// Searches until it has the answer or `budget` ends, and can go on from there. `map` must be as it was
    /// when the query began, or the answer means nothing.
    pub fn run(&mut self, map: &impl Map, budget: &mut Budget) -> Outcome {
        if self.ending == Ending::OutOfBudget {
            self.ending = match map.bits() {
                Some(bits) if self.is_jumping => self.run_by_jumps(bits, budget),
                _ if self.ways == Ways::Four => self.run_by_steps::<4>(map, budget),
                _ => self.run_by_steps::<8>(map, budget),
            };
        }
        let cost = self.goal().map(|_| self.scale.in_steps(self.least_cost));
        let lower_bound = cost.unwrap_or_else(|| self.scale.in_steps(self.queue.floor()));
        Outcome { ending: self.ending, cost, lower_bound, expanded: self.expanded }
    }

    /// Every cell of the path, from the goal back to the start. There are none until it is found.
    pub fn path_back(&self) -> impl Iterator<Item = Cell> {
        // Where the jump that is being retraced began.
        let mut parent = self.goal();
        core::iter::successors(self.goal(), move |&cell| {
            if parent == Some(cell) {
                parent = self.marks.get(cell).map(|tile| tile.parents[Tile::slot(cell)]);
            }
            let parent = parent.filter(|&parent| parent != cell)?;
            Some(cell.after(last_step(parent, cell, self.ways).reversed()))
        })
    }

    /// The cells that have been expanded, in no order.
    pub fn expanded_cells(&self) -> impl Iterator<Item = Cell> {
        self.marks.in_use().iter().flat_map(|tile| tile.cells(tile.expanded))
    }

    /// The cells that have been reached and not expanded, in no order.
    pub fn frontier(&self) -> impl Iterator<Item = Cell> {
        self.marks.in_use().iter().flat_map(|tile| tile.cells(tile.reached() & !tile.expanded))
    }

    /// The cell that will be expanded next, if the last [`run`](Self::run) paused.
    pub fn next_cell(&self) -> Option<Cell> {
        self.queue
            .peek()
            .filter(|_| self.ending == Ending::OutOfBudget)
            .map(|entry| Cell::unpacked(entry.item))
    }

    /// The cost of the cheapest way to `cell` so far, if the search has reached it.
    pub fn cost_to(&self, cell: Cell) -> Option<f64> {
        let cost = self.marks.get(cell)?.costs[Tile::slot(cell)];
        (cost != UNREACHED).then(|| self.scale.in_steps(cost))
    }

    fn goal(&self) -> Option<Cell> {
        self.found.filter(|_| self.ending == Ending::Solved)
    }

    fn mark_ends(&mut self, width: u16, height: u16, query: Query) -> Result<(), Full> {
        self.marks.reset(width, height, &mut self.room)?;
        for &goal in query.goals {
            self.marks.claim(goal, &mut self.room)?.goals |= 1 << Tile::slot(goal);
        }
        self.reach(query.start, query.start, 0)
    }

    #[cfg_attr(feature = "std", inline(never))]
    fn run_by_steps<const WAYS: usize>(&mut self, map: &impl Map, budget: &mut Budget) -> Ending {
        loop {
            let Expansion { cell, cost, .. } = match self.next_expansion(budget) {
                Ok(expansion) => expansion,
                Err(ending) => return ending,
            };
            // First all neighbours are tested without a branch, since no processor can guess which pass.
            let weights = weights_around(map, cell, self.ways);
            let known = self.marks.costs_around::<WAYS>(cell);
            let mut costs = [0; WAYS];
            let mut cheaper = 0;
            for way in 0..WAYS {
                costs[way] = cost + u64::from(weights[way % 8]) * self.scale.length(Step::ALL[way % 8]);
                cheaper |= u64::from((weights[way % 8] != 0) & (costs[way] < known[way])) << way;
            }
            for way in ones(cheaper).map(|way| usize::from(way) % WAYS) {
                if self.reach(cell.after(Step::ALL[way % 8]), cell, costs[way]).is_err() {
                    return Ending::OutOfStorage;
                }
            }
        }
    }

    fn run_by_jumps(&mut self, map: BitMap<&[u64]>, budget: &mut Budget) -> Ending {
        let goals = self.goals.clone();
        let jumps = Jumps { map, ways: self.ways, goals: goals.few() };
        loop {
            let Expansion { cell, parent, cost } = match self.next_expansion(budget) {
                Ok(expansion) => expansion,
                Err(ending) => return ending,
            };
            let mut is_full = false;
            jumps.successors(parent, cell, &mut |next| {
                is_full |= self.reach(next, cell, cost + self.scale.distance(cell, next)).is_err();
            });
            if is_full {
                return Ending::OutOfStorage;
            }
        }
    }

    /// Takes the best cell from the queue and pays for it, or says why the search must return.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn next_expansion(&mut self, budget: &mut Budget) -> Result<Expansion, Ending> {
        loop {
            let Some(entry) = self.queue.pop() else {
                return Err(if self.found.is_some() { Ending::Solved } else { Ending::NoSolution });
            };
            if entry.key >= self.least_cost {
                // A cheaper way may still wait among the keys of this rank.
                if self.queue.floor() >= self.least_cost {
                    return Err(Ending::Solved);
                }
                continue;
            }
            let cell = Cell::unpacked(entry.item);
            let tile = self.marks.claim(cell, &mut self.room).map_err(|Full| Ending::OutOfStorage)?;
            let slot = Tile::slot(cell);
            if tile.expanded >> slot & 1 != 0 {
                continue;
            }
            if tile.goals >> slot & 1 != 0 {
                self.found = Some(cell);
                self.least_cost = tile.costs[slot];
                continue;
            }
            if tile.costs[slot] > MAX_COST {
                return Err(Ending::OutOfStorage);
            }
            if !budget.spend() {
                // It will be the first to come out again.
                self.queue
                    .push(entry.key, entry.item, &mut self.room)
                    .map_err(|Full| Ending::OutOfStorage)?;
                return Err(Ending::OutOfBudget);
            }
            self.expanded += 1;
            tile.expanded |= 1 << slot;
            return Ok(Expansion { cell, parent: tile.parents[slot], cost: tile.costs[slot] });
        }
    }

    /// Queues `cell`, if this is the cheapest way to it so far.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn reach(&mut self, cell: Cell, parent: Cell, cost: u64) -> Result<(), Full> {
        let tile = self.marks.claim(cell, &mut self.room)?;
        let slot = Tile::slot(cell);
        if cost >= tile.costs[slot] {
            return Ok(());
        }
        tile.costs[slot] = cost;
        tile.parents[slot] = parent;
        tile.expanded &= !(1 << slot);
        self.queue.push(cost + self.goals.distance(cell, self.guide), cell.packed(), &mut self.room)
    }
}

struct Expansion {
    cell: Cell,
    parent: Cell,
    cost: u64,
}
