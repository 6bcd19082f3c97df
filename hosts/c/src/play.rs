//! Moves in a game in progress, and how it stands.

use core::ffi::c_char;

use thimble_core::bitboard::Cell;
use thimble_core::engine::game::Session;
use thimble_core::engine::opaque::decimal;
use thimble_core::game::MoveError;

use crate::game::{GameHandle, THIMBLE_DRAW, THIMBLE_UNFINISHED, side_code};
use crate::hex::THIMBLE_EMPTY;
use crate::memory::Handle;
use crate::own_game::check_rules;
use crate::pointer;
use crate::status::*;

/// How a game stands.
#[repr(C)]
pub struct GameState {
    /// The side to move: THIMBLE_FIRST or THIMBLE_SECOND.
    pub turn: u32,
    /// THIMBLE_UNFINISHED, THIMBLE_DRAW, or the side that has won.
    pub result: u32,
    /// The moves played.
    pub moves: u32,
    /// The columns of the board; 0 for Nim and for a game of your own.
    pub width: u32,
    /// The rows of the board; 0 for Nim and for a game of your own.
    pub height: u32,
    /// The matches left; 0 for the other games.
    pub pile: u32,
}

fn play(session: &mut dyn Session, name: &str) -> Result<(), Status> {
    let played = session.play(name);
    if let Err(broken) = check_rules(session) {
        if played.is_ok() {
            session.undo();
        }
        return check_rules(session).and(Err(broken));
    }
    played.map_err(|error| match error {
        MoveError::Malformed => THIMBLE_ERROR_MALFORMED_MOVE,
        MoveError::GameOver if session.outcome().is_none() => THIMBLE_OUT_OF_STORAGE,
        MoveError::GameOver => THIMBLE_ERROR_GAME_OVER,
        _ => THIMBLE_ERROR_ILLEGAL_MOVE,
    })
}

/// Makes the move that `name` stands for, if it is legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_game_play(game: *mut GameHandle, name: *const c_char) -> Status {
    // SAFETY: by contract.
    unsafe { GameHandle::with(game, |game| play(game.session, pointer::name(name)?)) }
}

/// The same for a move whose name is a number: in Connect Four, Nim, or a game of your own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_game_play_number(game: *mut GameHandle, number: u32) -> Status {
    // SAFETY: by contract.
    unsafe { GameHandle::with(game, |game| play(game.session, decimal(number).as_str())) }
}

/// Takes back the last move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_game_undo(game: *mut GameHandle) -> Status {
    // SAFETY: by contract.
    unsafe {
        GameHandle::with(game, |game| {
            game.session.undo().then_some(()).ok_or(THIMBLE_ERROR_ILLEGAL_MOVE)?;
            check_rules(game.session)
        })
    }
}

/// Fills `state`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_game_get_state(game: *mut GameHandle, state: *mut GameState) -> Status {
    // SAFETY: by contract.
    unsafe {
        GameHandle::with(game, |game| {
            pointer::output(state)?.write(GameState::of(game.session));
            Ok(())
        })
    }
}

impl GameState {
    fn of(session: &dyn Session) -> Self {
        let (width, height) = session.size();
        let result = session.outcome().map(|_| session.winner().map_or(THIMBLE_DRAW, side_code));
        Self {
            turn: side_code(session.turn()).into(),
            result: result.unwrap_or(THIMBLE_UNFINISHED).into(),
            moves: session.played() as u32,
            width: width.into(),
            height: height.into(),
            pile: session.pile().unwrap_or(0).into(),
        }
    }
}

/// Writes THIMBLE_EMPTY, THIMBLE_FIRST or THIMBLE_SECOND for each cell, at y * width + x. Row 0 is
/// the bottom one in gomoku and Connect Four, and row a in Spin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_game_get_cells(
    game: *mut GameHandle,
    cells: *mut u8,
    capacity: usize,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        GameHandle::with(game, |game| {
            let (width, height) = game.session.size();
            let board = (0..height).flat_map(|y| (0..width).map(move |x| Cell { x, y }));
            let places = pointer::outputs(cells, capacity, usize::from(width) * usize::from(height))?;
            pointer::fill(
                places,
                board.map(|cell| game.session.piece(cell).map_or(THIMBLE_EMPTY, side_code)),
            );
            Ok(())
        })
    }
}
