//! The user's object, which is moved only as far as a question needs.

use pyo3::prelude::*;

use super::node::Path;
use super::rules::Rules;

/// A position on the line that the object has been taken along.
struct Stop {
    number: u64,
    object: Py<PyAny>,
    reached_by: Py<PyAny>,
    way: u64,
}

impl Stop {
    fn is_end_of(&self, path: &Path) -> bool {
        self.number == path.node.number && self.way == path.way
    }
}

pub struct Cursor {
    /// In the position at which all paths begin.
    root: Py<PyAny>,
    line: Vec<Stop>,
}

impl Cursor {
    pub fn new(root: Py<PyAny>) -> Self {
        Self { root, line: Vec::new() }
    }

    /// Notes that the last move of `path` has been played, and has led to `object`.
    pub fn push(&mut self, path: &Path, choice: &Py<PyAny>, object: Bound<'_, PyAny>) {
        let reached_by = choice.clone_ref(object.py());
        self.line.push(Stop { number: path.node.number, way: path.way, object: object.unbind(), reached_by });
    }

    /// The object, in the position at the end of `path`.
    pub fn go_to<'py>(&mut self, py: Python<'py>, rules: &Rules, path: &Path) -> PyResult<Bound<'py, PyAny>> {
        let mut ahead = Vec::new();
        let mut shared = path;
        while let Some((earlier, _)) = &shared.from
            && !self.line.get(earlier.length).is_some_and(|stop| stop.is_end_of(shared))
        {
            ahead.extend(shared.last_move().map(|edge| (shared, &edge.value)));
            shared = earlier;
        }
        for Stop { object, reached_by, .. } in self.line.drain(shared.length..).rev() {
            rules.retreat(object.bind(py), reached_by.bind(py))?;
        }
        for (step, choice) in ahead.into_iter().rev() {
            let object = rules.advance(self.object().bind(py), choice.bind(py))?;
            self.push(step, choice, object);
        }
        Ok(self.object().bind(py).clone())
    }

    fn object(&self) -> &Py<PyAny> {
        self.line.last().map_or(&self.root, |stop| &stop.object)
    }
}
