//! How a game of the caller's own begins, and what the other game calls must do for it.

use core::ffi::c_void;

use thimble_core::Arena;
use thimble_core::engine::game::{Session, SessionOf};
use thimble_core::engine::opaque::{self, Move, Trouble};
use thimble_core::game::Entry;
use thimble_core::store::SliceStore;

use crate::budget::Budget;
use crate::game::{GameHandle, Playing};
use crate::memory::Handle;
use crate::pointer;
use crate::rules::GameRules;
use crate::status::*;

pub(crate) type OwnPosition = opaque::Position<GameRules>;

/// The memory for a game by `rules` with a transposition table of `entries`; 0 if the sizes in `rules` are
/// not valid, or if no memory can be that large. Any number will do, also 0; more let THIMBLE_HARD see further.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_own_game_bytes(rules: *const GameRules, entries: u32) -> usize {
    // SAFETY: by contract.
    let Ok(layout) = unsafe { pointer::growable(rules) }.and_then(GameRules::layout) else { return 0 };
    GameHandle::bytes(&[
        OwnPosition::bytes(layout),
        Arena::bytes_for::<SessionOf<OwnPosition, SliceStore<Move>>>(1),
        Arena::bytes_for::<Move>(layout.max_plies.into()),
        Arena::bytes_for::<Entry<Move>>(entries as usize),
    ])
}

/// Copies `rules` and begins their game, for all the thimble_game_ functions. Unless the result is
/// THIMBLE_OK, `*game` becomes null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_own_game_begin(
    memory: *mut c_void,
    bytes: usize,
    rules: *const GameRules,
    game: *mut *mut GameHandle,
) -> Status {
    // SAFETY: by contract, which also lets only one thread at a time use the handle, and so the positions.
    unsafe {
        GameHandle::begin(memory, bytes, game, |mut arena| {
            let rules = pointer::growable(rules)?;
            let layout = rules.layout()?;
            let (start, turn) = rules.checked_start()?;
            if !(1..=bytes).contains(&thimble_own_game_bytes(rules, 0)) {
                return Err(THIMBLE_ERROR_SHORT_BUFFER);
            }
            let position = OwnPosition::begin(&mut arena, *rules, layout, start, turn).map_err(too_short)?;
            let session = SessionOf::open_in(&mut arena, position).map_err(|_| THIMBLE_ERROR_SHORT_BUFFER)?;
            check_rules(session)?;
            Ok(Playing { session, memory: arena.into_rest() })
        })
    }
}

/// Copies the state in which a game of your own stands to `state`, which has room for `bytes`. A built-in
/// game gives THIMBLE_ERROR_HANDLE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_own_game_get_position(
    game: *mut GameHandle,
    state: *mut c_void,
    bytes: usize,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        GameHandle::with(game, |game| {
            let current = game.session.game::<OwnPosition>().ok_or(THIMBLE_ERROR_HANDLE)?.state();
            pointer::fill(pointer::outputs(state.cast(), bytes, current.len())?, current.iter().copied());
            Ok(())
        })
    }
}

/// An error if the caller's functions have broken the rules since this was last asked.
pub(crate) fn check_rules(session: &dyn Session) -> Result<(), Status> {
    is_too_deep(session).map(drop)
}

fn is_too_deep(session: &dyn Session) -> Result<bool, Status> {
    match session.game().and_then(OwnPosition::take_trouble) {
        Some(Trouble::BrokenRules) => Err(THIMBLE_ERROR_CALLBACK),
        Some(Trouble::TooDeep) => Ok(true),
        None => Ok(false),
    }
}

/// What `search` makes of `budget` in any game, and whether it was stopped at the `max_depth` of the rules.
pub(crate) fn watched<T>(
    session: &dyn Session,
    budget: &Budget,
    search: impl FnOnce(&mut thimble_core::Budget) -> T,
) -> Result<(T, bool), Status> {
    let found = budget.spend(|budget| match session.game::<OwnPosition>() {
        Some(position) => position.watch(budget, search),
        None => search(budget),
    });
    Ok((found, is_too_deep(session)?))
}
