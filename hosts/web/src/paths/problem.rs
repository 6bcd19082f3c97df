//! Both kinds of board as one problem, so that the module holds one copy of the textbook's searches.

use thimble_core::path::{Cost, Problem};
use thimble_core::problems::cachex::{self, Crossing, Direction};
use thimble_core::problems::grid::{self, Walk};

use super::drawing::Drawing;

pub enum Space<'a> {
    Hex(Crossing<'a>),
    Square(Walk<'a>),
}

/// The problem whose states are the numbers of cells.
pub struct Numbered<'a> {
    pub space: Space<'a>,
    pub drawing: &'a Drawing<'a>,
}

pub fn hex_cell(number: u16, width: u16) -> cachex::Cell {
    cachex::Cell::new(number / width, number % width)
}

pub fn square_cell(number: u16, width: u16) -> grid::Cell {
    grid::Cell::new(number % width, number / width)
}

pub fn square_number(cell: grid::Cell, width: u16) -> u16 {
    cell.y() * width + cell.x()
}

impl Numbered<'_> {
    /// The cost of a straight step into a plain cell.
    pub fn unit(&self) -> Cost {
        match &self.space {
            Space::Hex(_) => 1,
            Space::Square(walk) => walk.unit(),
        }
    }

    /// A search's cost as the rules count it.
    pub fn by_the_rules(&self, cost: Cost) -> Cost {
        match self.space {
            Space::Hex(_) => Crossing::with_start(cost),
            Space::Square(_) => cost,
        }
    }

    fn steps(&self, from: u16, last: Option<Direction>, visit: &mut dyn FnMut(Option<Direction>, u16, Cost)) {
        let width = self.drawing.width;
        match &self.space {
            Space::Hex(crossing) => {
                crossing.successors_after(&hex_cell(from, width), last, |way, cell, cost| {
                    visit(Some(way), cell.r() * width + cell.q(), cost);
                })
            }
            Space::Square(walk) => walk.successors(&square_cell(from, width), |(), cell, cost| {
                visit(None, square_number(cell, width), cost);
            }),
        }
    }
}

impl Problem for Numbered<'_> {
    type State = u16;
    /// Only the hex board asks which way a step went.
    type Action = Option<Direction>;

    fn start(&self) -> u16 {
        self.drawing.start
    }

    fn is_goal(&self, &number: &u16) -> bool {
        number == self.drawing.goal
    }

    fn successors(&self, &number: &u16, mut visit: impl FnMut(Self::Action, u16, Cost)) {
        self.steps(number, None, &mut visit);
    }

    fn successors_after(
        &self,
        &number: &u16,
        last: Option<Self::Action>,
        mut visit: impl FnMut(Self::Action, u16, Cost),
    ) {
        self.steps(number, last.flatten(), &mut visit);
    }

    fn estimate(&self, &number: &u16) -> Cost {
        match &self.space {
            Space::Hex(crossing) => crossing.estimate(&hex_cell(number, self.drawing.width)),
            Space::Square(walk) => walk.estimate(&square_cell(number, self.drawing.width)),
        }
    }
}
