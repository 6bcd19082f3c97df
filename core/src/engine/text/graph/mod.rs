//! Graphs as people write them, and their paths as text and JSON.

mod dimacs;
mod estimates;
mod list;
mod matrix;
mod naming;
mod numbers;
mod other_forms;
mod report;
mod sheet;

use std::prelude::v1::*;

use super::Reading;
use crate::problems::graph::{Direction, Graph};
pub use estimates::read_estimates;
pub use matrix::Zero;
pub use naming::{node, shown};
pub use report::Report;
use sheet::Sheet;

/// What the text does not say itself.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Whether the edges of a list are one-way. Those of a matrix and of DIMACS always are.
    pub directed: bool,
    /// What 0 means in a matrix.
    pub zero: Option<Zero>,
}

/// The graph in a list of edges, a labelled matrix or a DIMACS file. An error names the place, the
/// cause and the mend.
pub fn read(text: &str, options: Options) -> Result<Reading<Graph>, String> {
    if dimacs::is_dimacs(text) {
        return dimacs::read(text);
    }
    let sheet = Sheet::new(text, 2);
    other_forms::check_colons(&sheet)?;
    match matrix::header(&sheet)? {
        Some(header) => matrix::read(&sheet, header, options.zero),
        None => {
            list::read(&sheet, if options.directed { Direction::Directed } else { Direction::Undirected })
        }
    }
}
