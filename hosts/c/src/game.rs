//! The handle of a game in progress, and how the built-in games begin.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use thimble_core::Arena;
use thimble_core::bitboard::Cell;
use thimble_core::engine::game::{Session, SessionOf, open_in};
use thimble_core::game::{Entry, Setup, SetupError, Side};
use thimble_core::problems::connect4::{self, Connect4};
use thimble_core::problems::gomoku::{AnyShape, Gomoku, MAX_SIDE, Standard};
use thimble_core::problems::nim::Nim;
use thimble_core::problems::spin::Spin;
use thimble_core::store::SliceStore;

use crate::memory::Handle;
use crate::pointer;
use crate::status::*;

/// The result of a game that goes on.
pub const THIMBLE_UNFINISHED: u8 = 0;
/// The side that begins (red, or Max); its piece; the result that it has won.
pub const THIMBLE_FIRST: u8 = 1;
/// The same for the other side (blue, yellow, or Min).
pub const THIMBLE_SECOND: u8 = 2;
/// The result that nobody has won.
pub const THIMBLE_DRAW: u8 = 3;

/// A game in progress.
pub struct GameHandle;

pub(crate) struct Playing {
    pub session: &'static mut dyn Session,
    /// What the computer thinks in.
    pub memory: &'static mut [MaybeUninit<u8>],
}

impl Handle for GameHandle {
    type Job = Playing;
    const KIND: usize = 0x6761_6d65;
}

/// The options of thimble_game_begin. 0 stands for the game's usual value.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GameSetup {
    /// `sizeof(thimble_game_setup)`.
    pub struct_bytes: u32,
    /// The columns of the board. Give both sides or neither.
    pub width: u32,
    /// The rows of the board.
    pub height: u32,
    /// The pieces in a row that win.
    pub run: u32,
    /// The matches at the start.
    pub pile: u32,
    /// In gomoku "freestyle", or "standard" if only exactly the run wins. It may be null.
    pub rule: *const c_char,
}

pub(crate) fn side_code(side: Side) -> u8 {
    if side == Side::First { THIMBLE_FIRST } else { THIMBLE_SECOND }
}

/// The memory for any built-in game with a transposition table of `entries`; 0 if no memory can be
/// that large. Any number will do, also 0; more let THIMBLE_HARD see further. In gomoku, the prover
/// takes up to half of them. For a board above 18 x 18, thimble_game_begin takes the room of up to 8.
///
/// Except on bare metal, five in a row on more than 64 cells has a much stronger player. It takes about
/// 26 KiB of stack and 5 KiB a ply, to 64 plies. Give 20,000 entries or more to have it, or at most
/// 12,000 not to.
#[unsafe(no_mangle)]
pub extern "C" fn thimble_game_bytes(entries: u32) -> usize {
    GameHandle::bytes(&[
        // The largest position and the longest record of thimble_gomoku_begin. Programs may have set
        // aside just this much, so it must not grow.
        Arena::bytes_for::<SessionOf<Gomoku<AnyShape>, SliceStore<Cell>>>(1),
        Arena::bytes_for::<Cell>(usize::from(MAX_SIDE).pow(2)),
        Arena::bytes_for::<Entry<Cell>>(entries as usize),
    ])
}

unsafe fn begin(
    memory: *mut c_void,
    bytes: usize,
    game: *mut *mut GameHandle,
    open: impl FnOnce(&mut Arena<'static>) -> Result<&'static mut dyn Session, Status>,
) -> Status {
    let build = |mut arena| {
        if bytes < thimble_game_bytes(0) {
            return Err(THIMBLE_ERROR_SHORT_BUFFER);
        }
        let session = open(&mut arena)?;
        Ok(Playing { session, memory: arena.into_rest() })
    };
    // SAFETY: by the contract of the caller's caller.
    unsafe { GameHandle::begin(memory, bytes, game, build) }
}

fn refusal(error: SetupError) -> Status {
    match error {
        SetupError::ShortStorage => THIMBLE_ERROR_SHORT_BUFFER,
        _ => THIMBLE_ERROR_RANGE,
    }
}

/// Begins the game that the `thimble` command calls `name`: "gomoku", "connect4" and so on. `setup` may be
/// null. This links every game; the four functions that follow link one each. Unless the result is
/// THIMBLE_OK, `*game` becomes null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_game_begin(
    memory: *mut c_void,
    bytes: usize,
    name: *const c_char,
    setup: *const GameSetup,
    game: *mut *mut GameHandle,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        begin(memory, bytes, game, |arena| {
            pointer::check(name)?;
            let name = pointer::name(name).map_err(|_| THIMBLE_ERROR_RANGE)?;
            if setup.is_null() {
                return open_in(arena, name, &Setup::default()).map_err(refusal);
            }
            let given = pointer::growable(setup)?;
            let mut setup = given.narrowed()?;
            if !given.rule.is_null() {
                setup.rule = Some(pointer::name(given.rule).map_err(|_| THIMBLE_ERROR_RANGE)?);
            }
            open_in(arena, name, &setup).map_err(refusal)
        })
    }
}

impl GameSetup {
    fn narrowed<'a>(self) -> Result<Setup<'a>, Status> {
        let mut setup = Setup::default();
        setup.size = Some((narrow(self.width)?, narrow(self.height)?)).filter(|&size| size != (0, 0));
        setup.run = Some(narrow(self.run)?).filter(|&run| run != 0);
        setup.pile = Some(narrow(self.pile)?).filter(|&pile| pile != 0);
        Ok(setup)
    }
}

/// Begins gomoku on a board of up to 19 x 19, where `run` in a row win. 7, 7, 5 is the fastest. A
/// move is "x,y", from "0,0" at the bottom left, or letters from "a1". thimble_game_begin also has
/// 20 x 20 and the standard rule. Unless the result is THIMBLE_OK, `*game` becomes null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_gomoku_begin(
    memory: *mut c_void,
    bytes: usize,
    width: u32,
    height: u32,
    run: u32,
    game: *mut *mut GameHandle,
) -> Status {
    let open = |arena: &mut Arena<'static>| {
        if (width, height, run) == (7, 7, 5) {
            return SessionOf::open_in(arena, Gomoku::new(Standard)).map_err(refusal);
        }
        let shape =
            AnyShape::new(narrow(width)?, narrow(height)?, narrow(run)?).map_err(|_| THIMBLE_ERROR_RANGE)?;
        SessionOf::open_in(arena, Gomoku::new(shape)).map_err(refusal)
    };
    // SAFETY: by contract.
    unsafe { begin(memory, bytes, game, open) }
}

/// Begins Connect Four on a board from 4 x 4 to 9 x 7; the usual one is 7 x 6. A move is a column from
/// "1". Unless the result is THIMBLE_OK, `*game` becomes null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_connect4_begin(
    memory: *mut c_void,
    bytes: usize,
    width: u32,
    height: u32,
    game: *mut *mut GameHandle,
) -> Status {
    let open = |arena: &mut Arena<'static>| {
        // The fixed size is faster, but would be a second copy of every search in flash.
        if cfg!(not(target_os = "none")) && (width, height) == (7, 6) {
            return SessionOf::open_in(arena, Connect4::new(connect4::Fixed::<7, 6>)).map_err(refusal);
        }
        let shape = connect4::AnyShape::new(narrow(width)?, narrow(height)?).ok_or(THIMBLE_ERROR_RANGE)?;
        SessionOf::open_in(arena, Connect4::new(shape)).map_err(refusal)
    };
    // SAFETY: by contract.
    unsafe { begin(memory, bytes, game, open) }
}

/// Begins Connect 4 Spin. A move is a row from a at the top, a column from 1, and the column to flip
/// or n for none: "d-4-n", "e-4-3". Unless the result is THIMBLE_OK, `*game` becomes null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_spin_begin(
    memory: *mut c_void,
    bytes: usize,
    game: *mut *mut GameHandle,
) -> Status {
    // SAFETY: by contract.
    unsafe { begin(memory, bytes, game, |arena| SessionOf::open_in(arena, Spin::new()).map_err(refusal)) }
}

/// Begins Nim on a pile of 1 to 255 matches. A move is "1", "2" or "3", and whoever takes the last
/// loses. Unless the result is THIMBLE_OK, `*game` becomes null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_nim_begin(
    memory: *mut c_void,
    bytes: usize,
    pile: u32,
    game: *mut *mut GameHandle,
) -> Status {
    let open = |arena: &mut Arena<'static>| match narrow::<u8>(pile)? {
        0 => Err(THIMBLE_ERROR_RANGE),
        pile => SessionOf::open_in(arena, Nim::new(pile.into())).map_err(refusal),
    };
    // SAFETY: by contract.
    unsafe { begin(memory, bytes, game, open) }
}
