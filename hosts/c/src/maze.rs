//! A grid of walls and free cells in four ways, by a wave: for the smallest machines.

use core::ffi::c_void;
use core::ptr;

use thimble_core::problems::grid::{Cell, Error, Wave, Ways, bit_map_words, layer_words};
use thimble_core::{Arena, Budget, Ending};

use crate::grid::{GridHandle, GridReport, NOT_FOUND, Router, Routing};
use crate::grid_map::{Bits, GridMap};
use crate::memory::Handle;
use crate::pointer;
use crate::status::*;

struct Maze {
    bits: &'static Bits,
    /// Each wave borrows them in turn.
    labels: *mut [[u64; 2]],
    wave: Option<Wave<'static>>,
    rings: u32,
}

impl Router for Maze {
    fn begin(&mut self, start: Cell, goals: &[Cell]) -> Result<(), Error> {
        self.wave = None;
        self.rings = 0;
        // SAFETY: they are the job's own, and the last wave that borrowed them is gone.
        let labels = unsafe { &mut *self.labels };
        self.wave = Some(Wave::new(self.bits, start, goals, labels)?);
        Ok(())
    }

    fn run(&mut self, budget: &mut Budget) -> (Ending, GridReport) {
        let ending = self.wave.as_mut().map_or(Ending::NoSolution, |wave| wave.run(budget));
        self.rings += budget.spent() as u32;
        let lower_bound = self.rings.into();
        let cost = if ending == Ending::Solved { lower_bound } else { NOT_FOUND };
        (ending, GridReport { expanded: self.rings.into(), cost, lower_bound })
    }

    fn path(&self, visit: &mut dyn FnMut(Cell)) {
        if let Some(wave) = &self.wave {
            wave.path().for_each(visit);
        }
    }

    fn is_backwards(&self) -> bool {
        false
    }
}

/// The memory for thimble_maze_begin, which no query can outgrow: about 4 bits a cell, with each side
/// rounded up to 64. It is 0 if the map's size is not valid. `weights` is not read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_maze_bytes(map: *const GridMap) -> usize {
    // SAFETY: by contract.
    let Ok(map) = (unsafe { pointer::growable(map) }) else { return 0 };
    let Ok((width, height)) = map.size() else { return 0 };
    GridHandle::bytes(&[
        Arena::bytes_for::<Maze>(1),
        Arena::bytes_for::<Bits>(1),
        Arena::bytes_for::<u64>(bit_map_words(width, height)),
        Arena::bytes_for::<[u64; 2]>(layer_words(width, height)),
        map.goal_bytes(),
    ])
}

/// As thimble_grid_begin in far less memory and code, for 4 ways and weights of only 0 and 1. The search is
/// a breadth-first wave, and a node of its budget is one ring. Unless the result is THIMBLE_OK, `*grid`
/// becomes null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_maze_begin(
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
            if map.ways()? != Ways::Four {
                return Err(THIMBLE_ERROR_RANGE);
            }
            let weights = map.weights()?;
            if !(1..=bytes).contains(&thimble_maze_bytes(map)) {
                return Err(THIMBLE_ERROR_SHORT_BUFFER);
            }
            let words = arena.filled(bit_map_words(width, height), 0).map_err(too_short)?;
            let bits = weights.to_bits((width, height), words).ok_or(THIMBLE_ERROR_BOARD)?;
            let bits = arena.place(bits).map_err(too_short)?;
            let labels = ptr::from_mut(arena.filled(layer_words(width, height), [0; 2]).map_err(too_short)?);
            let maze = arena.place(Maze { bits, labels, wave: None, rings: 0 }).map_err(too_short)?;
            Routing::new(&mut arena, map, maze)
        })
    }
}
