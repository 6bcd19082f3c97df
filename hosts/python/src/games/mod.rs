//! Games: those of the engine's registry, and those that are written in Python.

mod agent;
mod contest;
mod listed;
mod own;
mod session;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<listed::ListedGame>()?;
    module.add_class::<own::Rules>()?;
    module.add_class::<session::Session>()?;
    module.add_function(wrap_pyfunction!(listed::listed_games, module)?)?;
    module.add_function(wrap_pyfunction!(contest::play_match, module)?)?;
    module.add_function(wrap_pyfunction!(contest::play_tournament, module)?)
}
