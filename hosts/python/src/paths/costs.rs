//! A table of costs from an array, or from lists.

use pyo3::buffer::{Element, ElementType, PyUntypedBuffer};
use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyInt;
use thimble_core::engine::grid::Costs;
use thimble_core::problems::grid::{Error, MAX_SIDE};

use crate::convert::{brief, invalid, wrong_type};
use crate::limits::ensure_memory;

/// What a cell takes whose cost is not whole: that cost, its weight, and its mark in a search.
const BYTES_PER_REAL: u64 = 20;

#[derive(Clone, Copy)]
struct Size {
    width: u16,
    height: u16,
}

/// An array's type of number.
trait Cost: Element {
    fn real(self) -> f64;

    /// As a weight, and whether that is all of it.
    #[inline(always)]
    fn whole(self) -> (u32, bool) {
        // Other libraries write a wall as infinity.
        Costs::whole(if self.real() == f64::INFINITY { 0.0 } else { self.real() })
    }
}

impl Cost for f32 {
    #[inline(always)]
    fn real(self) -> f64 {
        self.into()
    }
}

impl Cost for f64 {
    #[inline(always)]
    fn real(self) -> f64 {
        self
    }
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Cost for $integer {
            #[inline(always)]
            fn real(self) -> f64 {
                self as f64
            }

            #[inline(always)]
            fn whole(self) -> (u32, bool) {
                (self as u32, (self as i64) >> 32 == 0)
            }
        }
    )*};
}

integers!(u8 i32 i64);

/// `array` has two dimensions in C's order, and one of the types that `_grid.py` leaves or casts to.
pub fn from_array(array: &Bound<'_, PyAny>) -> PyResult<Costs> {
    let buffer = PyUntypedBuffer::get(array)?;
    let &[height, width] = buffer.shape() else { return Err(invalid("the costs must have two dimensions")) };
    let size = Size::new(width, height)?;
    match ElementType::from_format(buffer.format()) {
        ElementType::UnsignedInteger { bytes: 1 } => from_buffer::<u8>(&buffer, size),
        ElementType::SignedInteger { bytes: 4 } => from_buffer::<i32>(&buffer, size),
        ElementType::SignedInteger { bytes: 8 } => from_buffer::<i64>(&buffer, size),
        ElementType::Float { bytes: 4 } => from_buffer::<f32>(&buffer, size),
        _ => from_buffer::<f64>(&buffer, size),
    }
}

/// Each of `rows` is a sequence of numbers.
pub fn from_rows(rows: &[Bound<'_, PyAny>]) -> PyResult<Costs> {
    let width = rows.first().map_or(Ok(0), |row| row.len())?;
    let size = Size::new(width, rows.len())?;
    let mut reals = size.room()?;
    for (y, row) in rows.iter().enumerate() {
        row.py().check_signals()?;
        for (x, cost) in row.try_iter()?.take(width).enumerate() {
            let cost = cost?;
            reals.push(real_of(&cost).map_err(|error| not_a_cost(error, &cost, x, y))?);
        }
        if row.len()? != width || reals.len() != (y + 1) * width {
            return Err(invalid(format!("row {y} has {} costs, but row 0 has {width}", row.len()?)));
        }
    }
    from_cells(&reals, size)
}

#[allow(unsafe_code)]
fn from_buffer<T: Cost>(buffer: &PyUntypedBuffer, size: Size) -> PyResult<Costs> {
    let cells =
        buffer.as_typed::<T>()?.as_slice_ptr().ok_or_else(|| invalid("the costs must be contiguous"))?;
    // SAFETY: `buffer` keeps the memory in place, and `as_typed` has checked its type and alignment. No
    // Python code runs to change it while the slice is read, since this thread holds the GIL.
    from_cells(unsafe { cells.as_ref() }, size)
}

fn from_cells<T: Cost>(cells: &[T], size: Size) -> PyResult<Costs> {
    let mut wholes = size.room()?;
    // Row by row, so that other costs are given up on soon.
    let is_whole_table = cells.chunks(size.width.into()).all(|row| {
        wholes.extend(row.iter().map(|cell| cell.whole().0));
        row.iter().fold(true, |so_far, cell| so_far & cell.whole().1)
    });
    if is_whole_table {
        return Costs::of_wholes(size.width, size.height, wholes).map_err(refusal);
    }
    drop(wholes);

    // Once it has seen a block of this size, glibc also keeps the call's pages for the next call.
    ensure_memory(BYTES_PER_REAL * cells.len() as u64)?;
    let mut reals = size.room()?;
    // Adding 0 turns -0 into 0.
    let walled = |real: f64| if real == f64::INFINITY { 0.0 } else { real + 0.0 };
    reals.extend(cells.iter().map(|cell| walled(cell.real())));
    let is_cost = |real: &f64| *real >= 0.0;
    // A test that never stops early is vectorised.
    if !reals.iter().fold(true, |so_far, real| so_far & is_cost(real)) {
        let place = reals.iter().take_while(|real| is_cost(real)).count();
        let width = usize::from(size.width);
        return Err(invalid(format!(
            "costs[{}][{}] is {}, but a cost must be above 0, or 0 or inf for a wall",
            place / width,
            place % width,
            reals[place]
        )));
    }
    Costs::of_reals(size.width, size.height, reals).map_err(refusal)
}

#[inline]
fn real_of(cost: &Bound<'_, PyAny>) -> PyResult<f64> {
    // Asking an int for a float would make an object of it.
    if cost.is_exact_instance_of::<PyInt>()
        && let Ok(whole) = cost.extract::<i64>()
    {
        return Ok(whole as f64);
    }
    cost.extract()
}

#[cold]
fn not_a_cost(error: PyErr, cost: &Bound<'_, PyAny>, x: usize, y: usize) -> PyErr {
    if error.is_instance_of::<PyTypeError>(cost.py()) {
        wrong_type(format!("costs[{y}][{x}] must be a number, not {}", brief(cost)))
    } else if error.is_instance_of::<PyOverflowError>(cost.py()) {
        invalid(format!("costs[{y}][{x}] is more than a float holds"))
    } else {
        error
    }
}

pub fn refusal(error: Error) -> PyErr {
    match error {
        Error::ShortStorage => PyMemoryError::new_err(error.to_string()),
        _ => invalid(error),
    }
}

impl Size {
    fn new(width: usize, height: usize) -> PyResult<Self> {
        let side = |cells| u16::try_from(cells).ok().filter(|side| (1..=MAX_SIDE).contains(side));
        match (side(width), side(height)) {
            (Some(width), Some(height)) => Ok(Self { width, height }),
            _ => Err(invalid(format!("the map is {width} x {height}, but {}", Error::Size))),
        }
    }

    /// An empty list that can take a value for each cell.
    fn room<T>(self) -> PyResult<Vec<T>> {
        let mut list = Vec::new();
        let cells = usize::from(self.width) * usize::from(self.height);
        list.try_reserve_exact(cells).map_err(|_| refusal(Error::ShortStorage))?;
        Ok(list)
    }
}
