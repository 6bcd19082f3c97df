//! Cachex. A board is the course's JSON here.

use pyo3::prelude::*;
use thimble_core::engine::check::Cells;
use thimble_core::engine::text::cachex::{self as text, Report, Task};
use thimble_core::engine::text::tidy;
use thimble_core::problems::cachex::{Cell, Colour, Heuristic, MAX_SIDE, board_bytes};

use super::algorithm_named;
use crate::convert::{decoded, invalid, plain};
use crate::limits::{Limits, ensure_memory};
use crate::run;

/// The report, and whether the heuristic was admissible.
#[pyfunction]
pub fn cachex_path<'py>(
    py: Python<'py>,
    board: &[u8],
    own: Option<&str>,
    algorithm: Option<&str>,
    heuristic: &str,
    limits: Limits,
) -> PyResult<(Bound<'py, PyAny>, bool)> {
    let algorithm = algorithm.map(algorithm_named).transpose()?;
    let heuristic = match heuristic {
        "none" => Heuristic::None,
        "hex" => Heuristic::HexDistance,
        _ => Heuristic::OwnColour,
    };
    let task = read(py, board)?;
    let own = colour(own)?;
    let report = run::released(py, limits, |limits| Report::search(task, own, algorithm, heuristic, limits))?
        .map_err(invalid)?;
    Ok((plain(py, &report.to_json())?, report.is_admissible))
}

/// `answer` is in the course's format, with or without the line of its cost.
#[pyfunction]
pub fn cachex_check<'py>(
    py: Python<'py>,
    board: &[u8],
    own: Option<&str>,
    answer: &str,
    has_cost: bool,
    limits: Limits,
) -> PyResult<Bound<'py, PyAny>> {
    let task = read(py, board)?;
    let own = colour(own)?;
    let read_cells = if has_cost { Cells::read } else { Cells::read_without_cost };
    let cells = read_cells(&tidy(answer)).map_err(|cause| invalid(format!("the answer: {cause}")))?;
    let best =
        run::released(py, limits, |limits| Report::search(task, own, None, Heuristic::OwnColour, limits))?
            .map_err(invalid)?;
    plain(py, &cells.judge(&best.task, own, &best.run).to_json())
}

#[pyfunction]
pub fn cachex_svg(py: Python<'_>, board: &[u8], path: Vec<(u16, u16)>) -> PyResult<String> {
    let path: Vec<Cell> = path.into_iter().map(|(r, q)| Cell::new(r, q)).collect();
    Ok(text::svg(&read(py, board)?, &path))
}

fn read(py: Python<'_>, board: &[u8]) -> PyResult<Task> {
    ensure_memory(board_bytes(MAX_SIDE) as u64)?;
    py.detach(|| text::read(&decoded(board)?).map_err(invalid))
}

fn colour(name: Option<&str>) -> PyResult<Option<Colour>> {
    name.map(text::colour).transpose().map_err(invalid)
}
