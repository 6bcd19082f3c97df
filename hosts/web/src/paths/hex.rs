//! The hex board, as `thimble cachex path --algorithm` searches it.

use thimble_core::path::Algorithm;
use thimble_core::problems::cachex::{Board, Colour, Crossing, Heuristic};

use super::drawing::{BAD_CELL, BAD_END};
use super::frame::Frame;
use super::problem::{Numbered, Space, hex_cell};
use super::{NO_SUCH_ALGORITHM, Question, stepper};
use crate::request::Request;
use crate::{Host, Result};

const NO_RHOMBUS: &str = "a hex board has as many rows as columns";

/// `options` names the colour that is free to cross: `r`, `b`, or `.` for neither. Cells have the same signs.
pub fn search(question: &Question, mut options: Request, host: &Host) -> Result<Frame> {
    let drawing = &question.drawing;
    let algorithm: Algorithm = question.algorithm.parse().map_err(|_| NO_SUCH_ALGORITHM)?;
    let own = colour(options.word()?.as_bytes())?;
    let side = drawing.width;
    let mut board = Board::on_heap(side).ok().filter(|_| drawing.height == side).ok_or(NO_RHOMBUS)?;
    for (number, &sign) in (0..).zip(drawing.cells) {
        if let Some(colour) = colour(&[sign])? {
            board.place(hex_cell(number, side), colour).map_err(|_| BAD_CELL)?;
        }
    }

    let start = hex_cell(drawing.start, side);
    let goal = hex_cell(drawing.goal, side);
    let mut crossing = Crossing::new(&board, start, goal).map_err(|_| BAD_END)?;
    if !algorithm.is_informed() {
        crossing = crossing.guided_by(Heuristic::None);
    }
    let mut own_stones = Vec::new();
    if let Some(colour) = own {
        crossing = crossing.owning(colour).surveyed(&mut own_stones);
    }
    let problem = Numbered { space: Space::Hex(crossing), drawing };
    Ok(stepper::by_textbook(algorithm, &problem, question.step, host))
}

fn colour(sign: &[u8]) -> Result<Option<Colour>> {
    match sign {
        b"." => Ok(None),
        b"r" => Ok(Some(Colour::Red)),
        b"b" => Ok(Some(Colour::Blue)),
        _ => Err(BAD_CELL.into()),
    }
}
