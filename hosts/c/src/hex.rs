//! Cachex paths, by A*.

use core::ffi::c_void;

use thimble_core::Arena;
use thimble_core::path::{BestFirst, Heap, Node, QueueingFunction, SliceIndex, Storage, general_search};
use thimble_core::problems::cachex::{
    Board, Cell, Colour, Crossing, Direction, Heuristic, MAX_SIDE, SteppingStone, board_bytes,
};
use thimble_core::store::{Full, SliceStore};

use crate::budget::{Budget, Report};
use crate::memory::{Handle, most_that_fit};
use crate::pointer;
use crate::status::*;

/// A cell without a stone or token; for `own`, no colour.
pub const THIMBLE_EMPTY: u8 = 0;
/// A red stone on a hex board.
pub const THIMBLE_RED: u8 = 1;
/// A blue stone on a hex board.
pub const THIMBLE_BLUE: u8 = 2;

/// The heuristic for an own colour compares each pair of its stones; with more, the search is blind.
const MOST_SURVEYED: usize = 1024;

/// A hexagon, by row and column from 0. Neighbours differ by (+-1,0), (0,+-1), (1,-1) or (-1,1).
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HexCell {
    /// The row.
    pub r: u32,
    /// The column.
    pub q: u32,
}

/// An n x n rhombus of hexagons, and the ends of a path across it.
#[repr(C)]
pub struct HexBoard {
    /// From 1 to 10,000.
    pub n: u32,
    /// THIMBLE_EMPTY, THIMBLE_RED or THIMBLE_BLUE for each cell, at r * n + q.
    pub cells: *const u8,
    /// An empty cell.
    pub start: HexCell,
    /// An empty cell.
    pub goal: HexCell,
    /// The colour whose stones are crossed for free, or THIMBLE_EMPTY if all stones block.
    pub own: u32,
}

/// A search for a cheapest path on a hex board.
pub struct HexHandle;

type HexNode = Node<Cell, Direction>;
type HexSearch = BestFirst<
    Crossing<'static>,
    SliceStore<'static, HexNode>,
    Heap<SliceStore<'static, u64>>,
    SliceIndex<'static>,
>;
type Stones = Board<&'static mut [u8]>;
type Survey = SliceStore<'static, SteppingStone>;

impl Handle for HexHandle {
    type Job = &'static mut HexSearch;
    const KIND: usize = 0x6865_7821;
}

/// The counts of the parts of a search's memory.
struct Parts {
    surveyed: usize,
    nodes: usize,
    index: usize,
}

impl Parts {
    fn new(n: u16, nodes: u32) -> Self {
        let cells = usize::from(n) * usize::from(n);
        // A full store reuses superseded nodes, which takes time. The heuristic is consistent, so
        // no cell is reached more than three times.
        let nodes = (nodes as usize).min(3 * cells).max(1);
        Self { surveyed: cells.min(MOST_SURVEYED), nodes, index: 2 * nodes.min(cells) + 2 }
    }
}

fn side(n: u32) -> Result<u16, Status> {
    narrow(n).ok().filter(|n| (1..=MAX_SIDE).contains(n)).ok_or(THIMBLE_ERROR_RANGE)
}

fn colour(code: u32) -> Result<Option<Colour>, Status> {
    match narrow(code)? {
        THIMBLE_EMPTY => Ok(None),
        THIMBLE_RED => Ok(Some(Colour::Red)),
        THIMBLE_BLUE => Ok(Some(Colour::Blue)),
        _ => Err(THIMBLE_ERROR_RANGE),
    }
}

/// The memory for a search of up to `nodes` nodes; 0 if `n` is out of range, or if no memory can be
/// that large. n * n nodes are always enough, and an open board needs far fewer.
#[unsafe(no_mangle)]
pub extern "C" fn thimble_hex_bytes(n: u32, nodes: u32) -> usize {
    let Ok(n) = side(n) else { return 0 };
    let Parts { surveyed, nodes, index } = Parts::new(n, nodes);
    HexHandle::bytes(&[
        Arena::bytes_for::<HexSearch>(1),
        Arena::bytes_for::<Stones>(1),
        Arena::bytes_for::<Survey>(1),
        board_bytes(n),
        Arena::bytes_for::<SteppingStone>(surveyed),
        Arena::bytes_for::<HexNode>(nodes),
        Arena::bytes_for::<u64>(nodes),
        Arena::bytes_for::<u32>(index),
    ])
}

/// Copies `board` and begins the search. Unless the result is THIMBLE_OK, `*hex` becomes null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_hex_begin(
    memory: *mut c_void,
    bytes: usize,
    board: *const HexBoard,
    hex: *mut *mut HexHandle,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        HexHandle::begin(memory, bytes, hex, |mut arena| {
            let board = pointer::input(board)?;
            let n = side(board.n)?;
            let cells = pointer::inputs(board.cells, usize::from(n) * usize::from(n))?;
            let parts = Parts::new(n, most_that_fit(bytes, &|nodes| thimble_hex_bytes(board.n, nodes))?);
            let stones = copy_stones(&mut arena, n, cells)?;
            let crossing = crossing(&mut arena, board, stones, parts.surveyed)?;
            search(&mut arena, crossing, &parts).map_err(too_short)
        })
    }
}

fn copy_stones(arena: &mut Arena<'static>, n: u16, cells: &[u8]) -> Result<&'static Stones, Status> {
    let bits = arena.filled(board_bytes(n), 0).map_err(too_short)?;
    let stones = arena.place(Board::new(n, bits).map_err(|_| THIMBLE_ERROR_RANGE)?).map_err(too_short)?;
    for (cell, &code) in (0..n).flat_map(|r| (0..n).map(move |q| Cell::new(r, q))).zip(cells) {
        if let Some(colour) = colour(code.into())? {
            stones.place(cell, colour).map_err(|_| THIMBLE_ERROR_BOARD)?;
        }
    }
    Ok(stones)
}

fn crossing(
    arena: &mut Arena<'static>,
    board: &HexBoard,
    stones: &'static Stones,
    surveyed: usize,
) -> Result<Crossing<'static>, Status> {
    let end = |HexCell { r, q }| Some(Cell::new(r.try_into().ok()?, q.try_into().ok()?));
    let start = end(board.start).ok_or(THIMBLE_ERROR_BOARD)?;
    let goal = end(board.goal).ok_or(THIMBLE_ERROR_BOARD)?;
    let crossing = Crossing::new(stones, start, goal).map_err(|_| THIMBLE_ERROR_BOARD)?;
    let survey: Survey = arena.store(surveyed).map_err(too_short)?;
    let survey = arena.place(survey).map_err(too_short)?;
    Ok(match colour(board.own)? {
        None => crossing,
        Some(own) if stones.count(own) as usize <= surveyed => crossing.owning(own).surveyed(survey),
        Some(own) => crossing.owning(own).guided_by(Heuristic::None),
    })
}

fn search(
    arena: &mut Arena<'static>,
    crossing: Crossing<'static>,
    parts: &Parts,
) -> Result<&'static mut HexSearch, Full> {
    let nodes = arena.slots(parts.nodes)?;
    let queue = arena.slots(parts.nodes)?;
    let storage = Storage::in_slices(nodes, queue, arena.filled(parts.index, 0)?);
    arena.place(general_search(crossing, QueueingFunction::AStar).on(storage))
}

/// Searches until it ends or `budget` does, and fills `report`. A path's cost is the number of its
/// empty cells, both ends included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_hex_run(
    hex: *mut HexHandle,
    budget: *const Budget,
    report: *mut Report,
) -> Status {
    let run = |search: &mut HexSearch, budget: &mut thimble_core::Budget| {
        let mut outcome = search.run(budget);
        outcome.cost = outcome.cost.map(Crossing::with_start);
        outcome.lower_bound = Crossing::with_start(outcome.lower_bound);
        Ok(outcome)
    };
    // SAFETY: by contract.
    unsafe { HexHandle::with(hex, |search| Report::of_run(budget, report, |budget| run(search, budget))) }
}

/// Writes the cells of the path, from the start to the goal, and their number to `*length`. If they
/// are more than `capacity` it gives THIMBLE_ERROR_SHORT_BUFFER, and still sets `*length`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_hex_path(
    hex: *mut HexHandle,
    path: *mut HexCell,
    capacity: usize,
    length: *mut usize,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        HexHandle::with(hex, |search| {
            let length = pointer::output(length)?;
            search.outcome().cost.ok_or(THIMBLE_ERROR_NOT_SOLVED)?;
            let cells = || search.path().states_back();
            let places = pointer::outputs(path, capacity, *length.write(cells().count()))?;
            for (place, cell) in places.iter_mut().rev().zip(cells()) {
                place.write(HexCell { r: cell.r().into(), q: cell.q().into() });
            }
            Ok(())
        })
    }
}
