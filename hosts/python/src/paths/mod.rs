//! Paths, puzzles and plans.

mod cachex;
mod costs;
mod graph;
mod grid;
mod number;
mod plan;
mod puzzle;
mod recent;
mod space;
mod states;
mod widgets;

use pyo3::prelude::*;
use thimble_core::engine::text::plan::MAX_FILE_BYTES;
use thimble_core::path::Algorithm;

use crate::convert::invalid;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_PDDL_BYTES", MAX_FILE_BYTES)?;
    module.add_class::<graph::Graph>()?;
    module.add_class::<grid::Grid>()?;
    module.add_class::<widgets::Widgets>()?;
    module.add_function(wrap_pyfunction!(cachex::cachex_check, module)?)?;
    module.add_function(wrap_pyfunction!(cachex::cachex_path, module)?)?;
    module.add_function(wrap_pyfunction!(cachex::cachex_svg, module)?)?;
    module.add_function(wrap_pyfunction!(plan::plan_check, module)?)?;
    module.add_function(wrap_pyfunction!(plan::plan_solve, module)?)?;
    module.add_function(wrap_pyfunction!(puzzle::puzzle_boards, module)?)?;
    module.add_function(wrap_pyfunction!(puzzle::puzzle_check, module)?)?;
    module.add_function(wrap_pyfunction!(puzzle::puzzle_random, module)?)?;
    module.add_function(wrap_pyfunction!(puzzle::puzzle_solve, module)?)?;
    module.add_function(wrap_pyfunction!(space::search_space, module)?)
}

fn algorithm_named(name: &str) -> PyResult<Algorithm> {
    name.parse().map_err(invalid)
}
