//! Numbers for Python's states, which are told apart as a `dict` tells its keys apart.

use hashbrown::HashTable;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use thimble_core::store::{Full, Store};

use crate::convert::{brief, wrong_type};

/// The fraction of the golden ratio. Python's small numbers are their own hashes, and this spreads them.
pub const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
/// A state is weighed once in about so many bytes of states, since that takes microseconds.
const BYTES_TO_A_WEIGHING: usize = 1 << 16;
/// A state's place in the list and in the table, with the room that both keep to grow.
const OVERHEAD: usize = 32;

pub struct States<'py> {
    list: Vec<Bound<'py, PyAny>>,
    table: HashTable<Slot>,
    /// About what the states take.
    pub bytes: usize,
    bytes_per_state: usize,
    next_weighing: usize,
}

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    number: u32,
}

impl Slot {
    /// The table takes its place from the low bits, and its tag from the high ones.
    fn wide_hash(&self) -> u64 {
        u64::from(self.hash) << 32 | u64::from(self.hash)
    }
}

impl<'py> States<'py> {
    pub fn new() -> Self {
        Self { list: Vec::new(), table: HashTable::new(), bytes: 0, bytes_per_state: 64, next_weighing: 4 }
    }

    pub fn get(&self, number: u32) -> &Bound<'py, PyAny> {
        &self.list[number as usize]
    }

    /// The number of `state`, which is the next one if it is new. `hash` is from [`hash_of`].
    #[inline(always)]
    pub fn number(&mut self, state: &Bound<'py, PyAny>, hash: u32) -> PyResult<Result<u32, Full>> {
        let new = Slot { hash, number: self.list.len() as u32 };
        let mut failure = None;
        let is_same = |slot: &Slot| {
            // An exception ends the probing, as a match does.
            slot.hash == hash
                && are_equal(self.get(slot.number), state)
                    .map_err(|error| failure = Some(error))
                    .unwrap_or(true)
        };
        if let Some(slot) = self.table.find(new.wide_hash(), is_same) {
            return failure.map_or(Ok(Ok(slot.number)), Err);
        }
        if new.number == u32::MAX
            || self.table.try_reserve(1, Slot::wide_hash).is_err()
            || self.list.try_push(state.clone()).is_err()
        {
            return Ok(Err(Full));
        }
        self.table.insert_unique(new.wide_hash(), new, Slot::wide_hash);
        if self.list.len() == self.next_weighing {
            self.weigh()?;
        }
        self.bytes += self.bytes_per_state + OVERHEAD;
        Ok(Ok(new.number))
    }

    /// The state before the latest stands for those to come. The callback no longer holds its parts.
    #[cold]
    fn weigh(&mut self) -> PyResult<()> {
        let state = &self.list[self.list.len() - 2];
        self.bytes_per_state =
            state.py().import("thimble._sizes")?.call_method1("size_of", (state,))?.extract()?;
        let states = BYTES_TO_A_WEIGHING / self.bytes_per_state.max(1);
        self.next_weighing += states.clamp(1, 4 * self.list.len());
        Ok(())
    }
}

#[inline]
pub fn are_equal(one: &Bound<'_, PyAny>, other: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(one.is(other) || one.eq(other)?)
}

#[inline]
pub fn hash_of(state: &Bound<'_, PyAny>) -> PyResult<u32> {
    match state.hash() {
        Ok(hash) => Ok(((hash as u64).wrapping_mul(GOLDEN) >> 32) as u32),
        Err(error) => Err(explained(error, state)),
    }
}

/// An error that a `__hash__` in Python has raised has a traceback, and stays as it is.
#[cold]
fn explained(error: PyErr, state: &Bound<'_, PyAny>) -> PyErr {
    let py = state.py();
    if !error.is_instance_of::<PyTypeError>(py) || error.traceback(py).is_some() {
        return error;
    }
    wrong_type(format!(
        "a state must be hashable, and {} is not ({}); use tuples for lists and arrays, frozenset for sets, \
         and frozen=True on a dataclass",
        brief(state),
        error.value(py)
    ))
}
