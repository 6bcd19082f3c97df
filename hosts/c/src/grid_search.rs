//! Any grid, by A* or by jump points.

use core::ffi::c_void;

use thimble_core::problems::grid::{
    BitMap, Cell, Entry, Error, Map, Query, Search, Terrain, Tile, Ways, bit_map_words, tiles,
};
use thimble_core::store::{Full, SliceStore};
use thimble_core::{Arena, Budget, Ending};

use crate::grid::{GridHandle, GridReport, NOT_FOUND, Router, Routing};
use crate::grid_map::{Bits, GridMap, Weights};
use crate::memory::{Handle, most_that_fit};
use crate::pointer;
use crate::status::*;

/// A search has tiles for this many cells for each that can wait in its queue.
const REACHED_PER_WAITING: usize = 8;

/// One type for every kind of map, so that the search is compiled once.
enum Ground {
    Bits(Bits),
    Bytes(Terrain<u8, &'static [u8]>),
    Halves(Terrain<u16, &'static [u16]>),
    Words(Terrain<u32, &'static [u32]>),
}

/// The value of `$body` for the map in `$ground`, whatever its type.
macro_rules! with_map {
    ($ground:expr, $map:ident => $body:expr) => {
        match $ground {
            Ground::Bits($map) => $body,
            Ground::Bytes($map) => $body,
            Ground::Halves($map) => $body,
            Ground::Words($map) => $body,
        }
    };
}

impl Ground {
    fn new(weights: Weights, (width, height): (u16, u16), words: &'static mut [u64]) -> Result<Self, Error> {
        if let Some(bits) = weights.to_bits((width, height), words) {
            return Ok(Self::Bits(bits));
        }
        match weights {
            Weights::Bytes(weights) => Terrain::new(width, height, weights).map(Self::Bytes),
            Weights::Halves(weights) => Terrain::new(width, height, weights).map(Self::Halves),
            Weights::Words(weights) => Terrain::new(width, height, weights).map(Self::Words),
        }
    }
}

impl Map for Ground {
    fn width(&self) -> u16 {
        with_map!(self, map => map.width())
    }

    fn height(&self) -> u16 {
        with_map!(self, map => map.height())
    }

    fn weight(&self, cell: Cell) -> u32 {
        with_map!(self, map => map.weight(cell))
    }

    fn lightest(&self) -> u32 {
        with_map!(self, map => map.lightest())
    }

    fn heaviest(&self) -> u32 {
        with_map!(self, map => map.heaviest())
    }

    // Reading them together is faster, and takes more flash.
    #[cfg(not(target_os = "none"))]
    #[inline(always)]
    fn neighbours(&self, cell: Cell) -> [u32; 8] {
        with_map!(self, map => map.neighbours(cell))
    }

    fn bits(&self) -> Option<BitMap<&[u64]>> {
        with_map!(self, map => map.bits())
    }
}

type GridSearch = Search<SliceStore<'static, Tile>, SliceStore<'static, Entry>, SliceStore<'static, u32>>;

struct Searcher {
    ground: Ground,
    ways: Ways,
    search: &'static mut GridSearch,
}

impl Router for Searcher {
    fn begin(&mut self, start: Cell, goals: &[Cell]) -> Result<(), Error> {
        self.search.begin(&self.ground, Query::new(start, goals, self.ways))
    }

    fn run(&mut self, budget: &mut Budget) -> (Ending, GridReport) {
        let outcome = self.search.run(&self.ground, budget);
        let cost = outcome.cost.unwrap_or(NOT_FOUND);
        (outcome.ending, GridReport { expanded: outcome.expanded, cost, lower_bound: outcome.lower_bound })
    }

    fn path(&self, visit: &mut dyn FnMut(Cell)) {
        self.search.path_back().for_each(visit);
    }

    fn is_backwards(&self) -> bool {
        true
    }
}

/// The counts of the parts of a search's memory.
struct Parts {
    tiles: usize,
    entries: usize,
    directory: usize,
}

impl Parts {
    fn new((width, height): (u16, u16), nodes: u32) -> Self {
        let cells = usize::from(width) * usize::from(height);
        let directory = tiles(width, height);
        // A cell waits once for each neighbour that it is reached from, at the most.
        let entries = (nodes as usize).min(8 * cells).max(1);
        // The tiles at the edges may hold fewer cells than 64.
        let cells_per_tile = (cells / directory.max(1)).max(1);
        let tiles = entries.saturating_mul(REACHED_PER_WAITING).div_ceil(cells_per_tile).min(directory);
        Self { tiles, entries, directory }
    }

    // Not inlined, since the search is made on the stack, and has 3 KiB.
    #[inline(never)]
    fn search(&self, arena: &mut Arena<'static>) -> Result<&'static mut GridSearch, Full> {
        let tiles = arena.store(self.tiles)?;
        let entries = arena.store(self.entries)?;
        let directory = arena.store(self.directory)?;
        let place = arena.slots(1)?.first_mut().ok_or(Full)?;
        Ok(place.write(Search::new(tiles, entries, directory)))
    }
}

/// The memory for a search of `map` in which `nodes` cells can wait, and eight times as many be reached; 0
/// if the map's size is not valid, or if no memory can be that large. As many nodes as the map has cells
/// are ample, and an eighth of that does for most maps. `weights` is not read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_grid_bytes(map: *const GridMap, nodes: u32) -> usize {
    // SAFETY: by contract.
    let Ok(map) = (unsafe { pointer::growable(map) }) else { return 0 };
    let Ok((width, height)) = map.size() else { return 0 };
    let Parts { tiles, entries, directory } = Parts::new((width, height), nodes);
    GridHandle::bytes(&[
        Arena::bytes_for::<Searcher>(1),
        Arena::bytes_for::<GridSearch>(1),
        Arena::bytes_for::<u64>(bit_map_words(width, height)),
        Arena::bytes_for::<Tile>(tiles),
        Arena::bytes_for::<Entry>(entries),
        Arena::bytes_for::<u32>(directory),
        map.goal_bytes(),
    ])
}

/// Reads `map` through once, and makes ready for thimble_grid_query. The search is A*, and where no cell
/// weighs more than 1 it jumps. Unless the result is THIMBLE_OK, `*grid` becomes null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_grid_begin(
    memory: *mut c_void,
    bytes: usize,
    map: *const GridMap,
    grid: *mut *mut GridHandle,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        GridHandle::begin(memory, bytes, grid, |mut arena| {
            let map = pointer::growable(map)?;
            let (width, height) = map.size()?;
            let ways = map.ways()?;
            let weights = map.weights()?;
            let nodes = most_that_fit(bytes, &|nodes| thimble_grid_bytes(map, nodes))?;
            let words = arena.filled(bit_map_words(width, height), 0).map_err(too_short)?;
            let ground = Ground::new(weights, (width, height), words).map_err(|_| THIMBLE_ERROR_RANGE)?;
            let search = Parts::new((width, height), nodes).search(&mut arena).map_err(too_short)?;
            let searcher = arena.place(Searcher { ground, ways, search }).map_err(too_short)?;
            Routing::new(&mut arena, map, searcher)
        })
    }
}
