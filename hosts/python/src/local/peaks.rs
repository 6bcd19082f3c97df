//! Peak finding.

use pyo3::prelude::*;
use thimble_core::Random;
use thimble_core::engine::peaks::Experiment;
use thimble_core::engine::text::peaks::Walk;
use thimble_core::problems::peaks::{Grid, Strategy};

use crate::convert::{invalid, plain};
use crate::limits::Limits;
use crate::run;

/// The report and the drawing of a walk over `heights`, or over a random grid of `size`.
#[pyfunction]
pub fn solve_peaks<'py>(
    py: Python<'py>,
    heights: Option<Vec<u8>>,
    size: (u8, u8),
    strategy: &str,
    steps: u32,
    seed: u64,
    limits: Limits,
) -> PyResult<(Bound<'py, PyAny>, String)> {
    let strategy: Strategy = strategy.parse().map_err(invalid)?;
    let mut experiment = Experiment::default();
    (experiment.width, experiment.height) = size;
    let mut random = Random::new(seed);
    let mut drawn = Vec::new();
    let grid = match &heights {
        Some(heights) => Grid::new(heights, experiment.width.into()),
        None => experiment.grid(&mut drawn, &mut random),
    };
    let grid = grid.map_err(invalid)?;
    let (report, text) = run::released(py, limits, |limits| {
        let walk = Walk::new(grid, strategy, steps, random, limits);
        (walk.to_json(), walk.to_text())
    })?;
    Ok((plain(py, &report)?, text))
}
