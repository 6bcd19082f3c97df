//! Paths on a hex board. Cell (r, q) has the number r × size + q; red is 0 and blue 1.

use serde::Serialize;
use thimble_core::Budget;
use thimble_core::path::{QueueingFunction, Storage, general_search};
use thimble_core::problems::cachex::{Board, Cell, Colour, Crossing};

use crate::request::{Request, UNKNOWN, parse_unless_null};
use crate::{Host, Result, json};

pub fn answer(mut request: Request, _host: &Host) -> Result<Vec<u8>> {
    match request.word()? {
        "hex" => json(&Drawing::read(request)?.search()?),
        _ => Err(UNKNOWN.into()),
    }
}

pub struct Drawing {
    start: u16,
    goal: u16,
    own: Option<u8>,
    /// A*, or else uniform-cost search.
    guided: bool,
    /// One for each cell, of a square number of cells.
    stones: Vec<Option<u8>>,
}

#[derive(Serialize)]
pub struct Way {
    cost: Option<u32>,
    /// From the goal back to the start; empty if there is no path.
    path: Vec<u16>,
    /// In the order of the search.
    searched: Vec<u16>,
}

impl Drawing {
    pub fn read(mut request: Request) -> Result<Self> {
        Ok(Self {
            start: request.value()?,
            goal: request.value()?,
            own: parse_unless_null(request.word()?)?,
            guided: request.value()?,
            stones: request.rest().into_iter().map(parse_unless_null).collect::<Result<_>>()?,
        })
    }

    pub fn search(&self) -> Result<Way> {
        let size = u16::from(u8::try_from(self.stones.len().isqrt())?);
        let mut board = Board::on_heap(size)?;
        let cell = |number: u16| Cell::new(number / size, number % size);
        let number = |cell: &Cell| cell.r() * size + cell.q();
        for (stone, at) in self.stones.iter().zip(0..) {
            if let Some(side) = stone {
                board.place(cell(at), colour(*side))?;
            }
        }
        let mut crossing = Crossing::new(&board, cell(self.start), cell(self.goal))?;
        let mut own_stones = Vec::new();
        if let Some(side) = self.own {
            crossing = crossing.owning(colour(side)).surveyed(&mut own_stones);
        }
        let order = if self.guided { QueueingFunction::AStar } else { QueueingFunction::UniformCost };
        let mut search = general_search(crossing, order).on(Storage::growable());
        let mut searched = Vec::new();
        let cost =
            search.run_observed(&mut Budget::unlimited(), |visit| searched.push(number(visit.state))).cost;
        let path = search.path().states_back().filter(|_| cost.is_some()).map(number).collect();
        Ok(Way { cost: cost.map(Crossing::with_start), path, searched })
    }
}

fn colour(side: u8) -> Colour {
    if side == 0 { Colour::Red } else { Colour::Blue }
}
