//! The rules of a game of the caller's own.

use core::ffi::c_void;

use thimble_core::engine::opaque::{self, GameLayout, Move, MoveList, Trouble};
use thimble_core::game::{Outcome, Score, Side};

use crate::game::{THIMBLE_DRAW, THIMBLE_FIRST, THIMBLE_SECOND, THIMBLE_UNFINISHED, side_code};
use crate::pointer;
use crate::status::*;

/// The legal moves of one position. It is valid only during the call of `moves` that is given it.
pub struct MovesHandle;

/// A game for two who see everything and strictly take turns. Where a side moves twice in a row, or cannot
/// move, give the one that waits a single move that changes nothing.
///
/// A move is a number up to 65,535, and is named by that in decimal. A state is plain bytes, which the
/// search copies. Those that it shows you are aligned for any type of their size, up to 64, and valid only
/// during the call. `turn` is the side to move in `state`, THIMBLE_FIRST or THIMBLE_SECOND, so a state need
/// not hold that. Each function is called with `context`, must always give the same answer for the same
/// state and turn, and is never called while another runs.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GameRules {
    /// `sizeof(thimble_game_rules)`.
    pub struct_bytes: u32,
    /// The size of a state: at least 1.
    pub state_bytes: u32,
    /// No position has more moves: from 1 to 65,535.
    pub max_moves: u32,
    /// The most moves that the game lasts, both sides counted: from 1 to 65,535. The closer it is, the
    /// sooner THIMBLE_HARD proves a draw. To play one more gives THIMBLE_OUT_OF_STORAGE. A game that can go on
    /// for ever gives any number, and a `max_depth` below that.
    pub max_plies: u32,
    /// How many plies a search can look ahead, which bounds its memory and its stack; 0 means `max_plies`,
    /// and less than 4 means 4. It may try a move or two more.
    pub max_depth: u32,
    /// The side to move in `start`; 0 means THIMBLE_FIRST.
    pub turn: u32,
    /// The state to begin in, which is copied.
    pub start: *const c_void,
    /// Anything of yours, or null. It must last as long as the game.
    pub context: *mut c_void,
    /// Calls thimble_add_move for each legal move of an unfinished game: at least one, the likeliest first.
    pub moves: Option<
        unsafe extern "C" fn(context: *mut c_void, state: *const c_void, turn: u32, list: *mut MovesHandle),
    >,
    /// Makes one of those moves, by changing `state`.
    pub play: Option<unsafe extern "C" fn(context: *mut c_void, state: *mut c_void, turn: u32, r#move: u32)>,
    /// THIMBLE_UNFINISHED, THIMBLE_DRAW, or the side that has won.
    pub result: Option<unsafe extern "C" fn(context: *mut c_void, state: *const c_void, turn: u32) -> u32>,
    /// How good an unfinished game looks for `turn`. It is cut to +-20,000. Null stands for 0.
    pub evaluate: Option<unsafe extern "C" fn(context: *mut c_void, state: *const c_void, turn: u32) -> i32>,
    /// A number for all in `state` that decides the rest of the game: states with one key count as one. Null
    /// stands for a hash of all the bytes. Padding that differs then makes searches slower, and not wrong.
    pub key: Option<unsafe extern "C" fn(context: *mut c_void, state: *const c_void) -> u64>,
}

impl GameRules {
    pub(crate) fn layout(&self) -> Result<GameLayout, Status> {
        if self.state_bytes == 0 || self.max_moves == 0 || self.max_plies == 0 {
            return Err(THIMBLE_ERROR_RANGE);
        }
        Ok(GameLayout {
            state_bytes: self.state_bytes as usize,
            max_moves: narrow(self.max_moves)?,
            max_plies: narrow(self.max_plies)?,
            max_depth: narrow(if self.max_depth == 0 { self.max_plies } else { self.max_depth })?,
        })
    }

    /// The start and the side to move there, if no function is missing.
    pub(crate) unsafe fn checked_start(&self) -> Result<(&[u8], Side), Status> {
        if self.moves.is_none() || self.play.is_none() || self.result.is_none() {
            return Err(THIMBLE_ERROR_NULL);
        }
        let turn = match narrow(self.turn)? {
            0 | THIMBLE_FIRST => Side::First,
            THIMBLE_SECOND => Side::Second,
            _ => return Err(THIMBLE_ERROR_RANGE),
        };
        // SAFETY: by the contract of the caller's caller.
        Ok((unsafe { pointer::inputs(self.start.cast(), self.state_bytes as usize) }?, turn))
    }
}

impl opaque::Rules for GameRules {
    fn moves(&self, state: &[u8], turn: Side, list: &mut MoveList) {
        let list = core::ptr::from_mut(list).cast();
        if let Some(moves) = self.moves {
            // SAFETY: `GameRules` only come from the caller, who vouches for their functions.
            unsafe { moves(self.context, state.as_ptr().cast(), side_code(turn).into(), list) }
        }
    }

    fn play(&self, state: &mut [u8], turn: Side, choice: Move) {
        if let Some(play) = self.play {
            // SAFETY: as in `moves`.
            unsafe { play(self.context, state.as_mut_ptr().cast(), side_code(turn).into(), choice.number()) }
        }
    }

    fn outcome(&self, state: &[u8], turn: Side) -> Result<Option<Outcome>, Trouble> {
        let result = self.result.ok_or(Trouble::BrokenRules)?;
        // SAFETY: as in `moves`.
        let code = unsafe { result(self.context, state.as_ptr().cast(), side_code(turn).into()) };
        match u8::try_from(code) {
            Ok(THIMBLE_UNFINISHED) => Ok(None),
            Ok(THIMBLE_DRAW) => Ok(Some(Outcome::Draw)),
            Ok(winner) if winner == side_code(turn) => Ok(Some(Outcome::Win)),
            Ok(THIMBLE_FIRST | THIMBLE_SECOND) => Ok(Some(Outcome::Loss)),
            _ => Err(Trouble::BrokenRules),
        }
    }

    fn evaluate(&self, state: &[u8], turn: Side) -> Score {
        let Some(evaluate) = self.evaluate else { return 0 };
        // SAFETY: as in `moves`.
        unsafe { evaluate(self.context, state.as_ptr().cast(), side_code(turn).into()) }
    }

    fn key(&self, state: &[u8]) -> u64 {
        match self.key {
            // SAFETY: as in `moves`.
            Some(key) => unsafe { key(self.context, state.as_ptr().cast()) },
            None => opaque::key(state),
        }
    }
}

/// Adds `move` to `list`. One beyond `max_moves`, or above 65,535, gives false and makes the call that
/// asked for it return THIMBLE_ERROR_CALLBACK, so you need not look at the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_add_move(list: *mut MovesHandle, r#move: u32) -> bool {
    let list = list.cast::<MoveList>();
    // SAFETY: by contract, `list` is what `moves` was given.
    pointer::check(list).is_ok() && unsafe { (*list).add(r#move) }.is_ok()
}
