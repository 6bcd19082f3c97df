//! Small numbers for moves, which may be any Python values.

use std::num::NonZeroU16;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use thimble_core::game::MoveName;

/// Of one position.
pub const MOST_MOVES: usize = 30_000;
const FIRST_BY_PLACE: usize = 2;
const FIRST_BY_VALUE: usize = FIRST_BY_PLACE + MOST_MOVES;

/// A move, as the engine knows it.
///
/// Equal values have one label in every position, so that a move that was good in one is tried early in
/// the next. Any other move is labelled by its place in its list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label(NonZeroU16);

impl Label {
    /// The only move of a side that waits while the other moves again.
    pub const PASS: Self = Self(NonZeroU16::MIN);

    fn new(number: usize) -> Option<Self> {
        NonZeroU16::new(number.try_into().ok()?).map(Self)
    }

    pub fn number(self) -> usize {
        self.0.get().into()
    }

    pub fn name(self) -> MoveName {
        self.0.to_string().bytes().fold(MoveName::default(), MoveName::with)
    }

    pub fn parse(name: &str) -> Option<Self> {
        name.parse().ok().map(Self)
    }
}

pub struct Labels {
    /// From each move to its label's number.
    by_value: Option<Py<PyDict>>,
}

impl Labels {
    pub fn new(py: Python<'_>, moves_are_values: bool) -> Self {
        Self { by_value: moves_are_values.then(|| PyDict::new(py).unbind()) }
    }

    /// The label of `choice`, which stands at `place` among no more than [`MOST_MOVES`].
    pub fn of(&self, choice: &Bound<'_, PyAny>, place: usize) -> PyResult<Label> {
        let by_value = match self.look_up(choice) {
            Err(error) if error.is_instance_of::<PyTypeError>(choice.py()) => None,
            found => found?,
        };
        Ok(by_value.or(Label::new(FIRST_BY_PLACE + place)).unwrap_or(Label::PASS))
    }

    fn look_up(&self, choice: &Bound<'_, PyAny>) -> PyResult<Option<Label>> {
        let Some(known) = self.by_value.as_ref().map(|known| known.bind(choice.py())) else {
            return Ok(None);
        };
        if let Some(number) = known.get_item(choice)? {
            return Ok(Label::new(number.extract()?));
        }
        let number = FIRST_BY_VALUE + known.len();
        let label = Label::new(number);
        if label.is_some() {
            known.set_item(choice, number)?;
        }
        Ok(label)
    }
}
