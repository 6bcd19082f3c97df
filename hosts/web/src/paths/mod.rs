//! Path searches on a hex board or a square grid, stopped at any step.
//!
//! Cells are numbered row by row. Each request runs the core's search from its beginning, so its answer
//! is one picture, however long the search is.

mod drawing;
mod frame;
mod hex;
mod problem;
mod square;
mod stepper;
#[cfg(all(test, feature = "native"))]
mod tests;

use self::drawing::Drawing;
use self::frame::Frame;
use crate::request::{Request, UNKNOWN};
use crate::{Host, Result, json};

/// A search is cut off after so many expansions. Only those that deepen come near it.
const MOST_STEPS: u32 = 100_000;
const MOST_MILLISECONDS: f64 = 10_000.0;
const NO_SUCH_ALGORITHM: &str = "there is no such algorithm";

/// What is asked of a search.
struct Question<'a> {
    /// As the command names it.
    algorithm: &'a str,
    /// The expansion to stop at, from 1. Any step past the last shows the end.
    step: u32,
    drawing: Drawing<'a>,
}

pub fn answer(request: Request, host: &Host) -> Result<Vec<u8>> {
    json(&frame(request, host)?)
}

fn frame(mut request: Request, host: &Host) -> Result<Frame> {
    let search = match request.word()? {
        "hex" => hex::search,
        "grid" => square::search,
        _ => return Err(UNKNOWN.into()),
    };
    let algorithm = request.word()?;
    let step = request.value()?;
    let drawing = Drawing::read(&mut request)?;
    search(&Question { algorithm, step, drawing }, request, host)
}
