//! What a call returns.

use core::ffi::c_char;

use thimble_core::Ending;
use thimble_core::store::Full;

/// THIMBLE_OK, another ending of a search (above 0), or an error (below 0). After an error the job
/// is as it was, except that a `_begin` ends any earlier job in its memory, and that a path search
/// does not go on after THIMBLE_ERROR_CALLBACK or THIMBLE_ERROR_OVERFLOW.
pub type Status = i32;

/// Done; a search has its answer.
pub const THIMBLE_OK: Status = 0;
/// It is proven that there is no solution.
pub const THIMBLE_NO_SOLUTION: Status = 1;
/// The budget ended first. Run the search again to go on.
pub const THIMBLE_OUT_OF_BUDGET: Status = 2;
/// The search has filled its memory, or a game of your own has reached its `max_plies` or `max_depth`.
pub const THIMBLE_OUT_OF_STORAGE: Status = 3;
/// A pointer is null.
pub const THIMBLE_ERROR_NULL: Status = -1;
/// A pointer is not aligned for its type, or `memory` not to THIMBLE_ALIGN.
pub const THIMBLE_ERROR_MISALIGNED: Status = -2;
/// `memory` or a buffer for results is too short.
pub const THIMBLE_ERROR_SHORT_BUFFER: Status = -3;
/// The handle was not begun, was moved, is of another kind, or is in use by an unfinished call.
pub const THIMBLE_ERROR_HANDLE: Status = -4;
/// A size, a level or a colour is out of range, or no game has that name.
pub const THIMBLE_ERROR_RANGE: Status = -5;
/// A tile is twice on the board or too large, an end of a path is off the board or blocked, or a maze
/// has weights.
pub const THIMBLE_ERROR_BOARD: Status = -6;
/// The text does not have the form of a move.
pub const THIMBLE_ERROR_MALFORMED_MOVE: Status = -7;
/// The rules forbid the move, or there is none to take back.
pub const THIMBLE_ERROR_ILLEGAL_MOVE: Status = -8;
/// The game has ended.
pub const THIMBLE_ERROR_GAME_OVER: Status = -9;
/// The search has found no solution to hand out.
pub const THIMBLE_ERROR_NOT_SOLVED: Status = -10;
/// The pattern databases are unfinished, damaged, of a later format, or for another size or goal.
pub const THIMBLE_ERROR_TABLES: Status = -11;
/// A function of yours gave too many successors or moves, no move in a game that goes on, or a move or
/// a result that is out of range.
pub const THIMBLE_ERROR_CALLBACK: Status = -12;
/// No path was found, but some were left out because their cost does not fit in 32 bits.
pub const THIMBLE_ERROR_OVERFLOW: Status = -13;
/// `struct_bytes` is not the size of its struct, or the struct sets a field that this version lacks.
pub const THIMBLE_ERROR_STRUCT_BYTES: Status = -14;

/// A few words for `status`, in static memory. It is never null.
#[unsafe(no_mangle)]
pub extern "C" fn thimble_status_text(status: Status) -> *const c_char {
    let text = match status {
        THIMBLE_OK => c"done",
        THIMBLE_NO_SOLUTION => c"there is no solution",
        THIMBLE_OUT_OF_BUDGET => c"the budget has ended",
        THIMBLE_OUT_OF_STORAGE => c"the memory, or the room for plies, is full",
        THIMBLE_ERROR_NULL => c"a pointer is null",
        THIMBLE_ERROR_MISALIGNED => c"a pointer is misaligned",
        THIMBLE_ERROR_SHORT_BUFFER => c"a buffer is too short",
        THIMBLE_ERROR_HANDLE => c"that is no handle of this kind, or it is in use",
        THIMBLE_ERROR_RANGE => c"a number is out of range",
        THIMBLE_ERROR_BOARD => c"the board is not valid",
        THIMBLE_ERROR_MALFORMED_MOVE => c"that is not the form of a move",
        THIMBLE_ERROR_ILLEGAL_MOVE => c"that move is not legal",
        THIMBLE_ERROR_GAME_OVER => c"the game is already over",
        THIMBLE_ERROR_NOT_SOLVED => c"no solution has been found",
        THIMBLE_ERROR_TABLES => c"those are not whole tables for this size and goal",
        THIMBLE_ERROR_CALLBACK => c"a callback gave too much, nothing, or a value out of range",
        THIMBLE_ERROR_OVERFLOW => c"the cost of a path does not fit in 32 bits",
        THIMBLE_ERROR_STRUCT_BYTES => c"struct_bytes is not the size of its struct",
        _ => c"unknown status",
    };
    text.as_ptr()
}

/// Lets the body of a C function use `?`.
pub(crate) fn status(body: impl FnOnce() -> Result<(), Status>) -> Status {
    body().err().unwrap_or(THIMBLE_OK)
}

pub(crate) fn too_short(_: Full) -> Status {
    THIMBLE_ERROR_SHORT_BUFFER
}

pub(crate) fn solved(ending: Ending) -> Result<(), Status> {
    match ending {
        Ending::Solved => Ok(()),
        Ending::NoSolution => Err(THIMBLE_NO_SOLUTION),
        Ending::OutOfBudget => Err(THIMBLE_OUT_OF_BUDGET),
        Ending::OutOfStorage => Err(THIMBLE_OUT_OF_STORAGE),
    }
}

/// C would cut a large argument down to a narrow parameter in silence, so all are 32 bits wide.
pub(crate) fn narrow<T: TryFrom<u32>>(number: u32) -> Result<T, Status> {
    number.try_into().map_err(|_| THIMBLE_ERROR_RANGE)
}
