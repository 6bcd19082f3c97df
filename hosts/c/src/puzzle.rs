//! Sliding puzzles: a shortest solution, or a quick one.

use core::ffi::{c_char, c_void};

use thimble_core::Arena;
use thimble_core::engine::puzzle::{AnyHeuristic, HeuristicName, Quick, Search, Task};
use thimble_core::problems::puzzle::{AnyShape, Board, Error, Move};
use thimble_core::store::{SliceStore, Store};

use crate::budget::{Budget, Report};
use crate::memory::{self, Handle};
use crate::pointer;
use crate::status::*;

/// A search for a shortest solution of a sliding puzzle.
pub struct PuzzleHandle;

impl Handle for PuzzleHandle {
    type Job = Search<'static>;
    const KIND: usize = 0x7075_7a7b;
}

pub(crate) fn refusal(error: Error) -> Status {
    match error {
        Error::Size | Error::NoTables => THIMBLE_ERROR_RANGE,
        Error::Unsolvable => THIMBLE_NO_SOLUTION,
        Error::ShortStorage => THIMBLE_ERROR_SHORT_BUFFER,
        Error::DamagedTables | Error::OtherTables => THIMBLE_ERROR_TABLES,
        _ => THIMBLE_ERROR_BOARD,
    }
}

fn shape(width: u32, height: u32) -> Result<AnyShape, Status> {
    AnyShape::new(narrow(width)?, narrow(height)?).map_err(refusal)
}

/// The board of `tiles`, or the usual goal if that is null.
pub(crate) unsafe fn board_or_goal(width: u32, height: u32, tiles: *const u8) -> Result<Board, Status> {
    let goal = Board::blank_last(narrow(width)?, narrow(height)?).map_err(refusal)?;
    if tiles.is_null() {
        return Ok(goal);
    }
    // SAFETY: by the contract of the caller's caller.
    let tiles = unsafe { pointer::inputs(tiles, goal.tiles().len()) }?;
    Board::new(goal.width(), goal.height(), tiles).map_err(refusal)
}

unsafe fn task(width: u32, height: u32, tiles: *const u8, goal: *const u8) -> Result<Task, Status> {
    // SAFETY: by the contract of the caller's caller.
    let board = unsafe { board_or_goal(width, height, tiles) }?;
    pointer::check(tiles)?;
    // SAFETY: the same.
    Ok(Task::towards(board, unsafe { board_or_goal(width, height, goal) }?))
}

/// The memory that is enough for a puzzle of this size whose solution has up to `moves` moves; 0 if
/// a side is not from 2 to 10. No 8-puzzle takes more than 31 moves, and no 15-puzzle more than 80.
#[unsafe(no_mangle)]
pub extern "C" fn thimble_puzzle_bytes(width: u32, height: u32, moves: u32) -> usize {
    let Ok(shape) = shape(width, height) else { return 0 };
    PuzzleHandle::bytes(&[Search::bytes(shape, HeuristicName::Conflict, moves)])
}

/// Begins the search from `tiles` to `goal`. Each is width * height numbers, row by row, with 0 for
/// the blank. `goal` may be null, for the tiles in order and the blank last. An unsolvable board
/// gives THIMBLE_NO_SOLUTION at once. Unless the result is THIMBLE_OK, `*puzzle` becomes null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_puzzle_begin(
    memory: *mut c_void,
    bytes: usize,
    width: u32,
    height: u32,
    tiles: *const u8,
    goal: *const u8,
    puzzle: *mut *mut PuzzleHandle,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        PuzzleHandle::begin(memory, bytes, puzzle, |arena| {
            let task = task(width, height, tiles, goal)?;
            Search::begin(&task, AnyHeuristic::LinearConflict, arena).map_err(refusal)
        })
    }
}

/// As thimble_puzzle_bytes, for thimble_puzzle_begin_with_tables. On a desktop processor, more memory
/// makes the search faster, up to a hundred times as much.
#[unsafe(no_mangle)]
pub extern "C" fn thimble_puzzle_bytes_with_tables(width: u32, height: u32, moves: u32) -> usize {
    let Ok(shape) = shape(width, height) else { return 0 };
    PuzzleHandle::bytes(&[Search::bytes(shape, HeuristicName::Pdb, moves)])
}

/// As thimble_puzzle_begin, guided by the pattern databases in `image`: what thimble_tables_run has
/// built, or a file of the `thimble` command's cache. The image is read in place, at any alignment,
/// while you use the handle; any number of searches may share it. Only its header and its length are
/// checked, so guard a stored image with a checksum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_puzzle_begin_with_tables(
    memory: *mut c_void,
    bytes: usize,
    width: u32,
    height: u32,
    tiles: *const u8,
    goal: *const u8,
    image: *const c_void,
    image_bytes: usize,
    puzzle: *mut *mut PuzzleHandle,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        PuzzleHandle::begin(memory, bytes, puzzle, |arena| {
            let task = task(width, height, tiles, goal)?;
            let image = pointer::inputs(image.cast(), image_bytes.min(isize::MAX as usize))?;
            Search::begin(&task, AnyHeuristic::Patterns(image), arena).map_err(refusal)
        })
    }
}

/// Searches until it ends or `budget` does, and fills `report`, whose costs are moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_puzzle_run(
    puzzle: *mut PuzzleHandle,
    budget: *const Budget,
    report: *mut Report,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        PuzzleHandle::with(puzzle, |search| Report::of_run(budget, report, |budget| Ok(search.run(budget))))
    }
}

/// Writes the solution as a string like "RDD": the ways that the blank goes. `capacity` must be
/// more than the report's cost.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_puzzle_moves(
    puzzle: *mut PuzzleHandle,
    moves: *mut c_char,
    capacity: usize,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        PuzzleHandle::with(puzzle, |search| {
            spell(search.moves().ok_or(THIMBLE_ERROR_NOT_SOLVED)?, moves, capacity)
        })
    }
}

unsafe fn spell(solution: &[Move], moves: *mut c_char, capacity: usize) -> Result<(), Status> {
    // SAFETY: by the contract of the caller's caller.
    let places = unsafe { pointer::outputs(moves, capacity, solution.len() + 1) }?;
    pointer::fill(places, solution.iter().map(|step| step.letter() as c_char).chain([0]));
    Ok(())
}

/// The memory for thimble_puzzle_quick; 0 if a side is not from 2 to 10, or if no memory can be that
/// large. Less often does: it ends the beam early, and few boards need all of it for their stages.
#[unsafe(no_mangle)]
pub extern "C" fn thimble_puzzle_quick_bytes(width: u32, height: u32, beam_width: u32) -> usize {
    let Ok(shape) = shape(width, height) else { return 0 };
    PuzzleHandle::bytes(&[Quick::most_moves(shape), Quick::new(beam_width).bytes(shape)])
}

/// Finds a good solution at once, on a board of any size, and writes it as thimble_puzzle_moves does.
/// It is proven shortest if the report's cost is its lower bound. A wider beam finds shorter solutions:
/// the `thimble` command takes 5,000, and 0 leaves the beam out. There is a solution on any budget. If
/// `capacity` is too short for it, the report is still filled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_puzzle_quick(
    memory: *mut c_void,
    bytes: usize,
    width: u32,
    height: u32,
    tiles: *const u8,
    goal: *const u8,
    beam_width: u32,
    budget: *const Budget,
    report: *mut Report,
    moves: *mut c_char,
    capacity: usize,
) -> Status {
    // SAFETY: by contract.
    status(|| unsafe {
        let mut arena: Arena = memory::arena(memory, bytes)?;
        let task = task(width, height, tiles, goal)?;
        pointer::check(moves)?;
        // This overwrites the seal of any job that was here.
        arena.filled(1, 0usize).map_err(too_short)?;
        let most_moves = Quick::most_moves(task.board.shape());
        let mut solution: SliceStore<Move> = arena.store(most_moves).map_err(too_short)?;
        Report::of_run(budget, report, |budget| {
            Quick::new(beam_width).solve(&task, arena, &mut solution, budget).map_err(refusal)
        })?;
        spell(solution.items(), moves, capacity)
    })
}
