//! The textbook's searches on a map whose costs add up to more than a [`Walk`]'s 32 bits.

use std::collections::HashMap;
use std::prelude::v1::*;

use crate::engine::space::{Number, Space, Visit};
use crate::path::Problem;
use crate::problems::grid::{Cell, Walk};
use crate::store::{Full, Store};

/// A cell in the list and in the table, with the room that both keep to grow.
const BYTES_PER_CELL: usize = 32;

pub(super) struct HeavyWalk<'a> {
    walk: &'a Walk<'a>,
    cells: Vec<Cell>,
    numbers: HashMap<Cell, u32>,
    searched: &'a mut dyn FnMut(Cell),
}

impl<'a> HeavyWalk<'a> {
    /// `searched` is shown each cell that is expanded.
    pub fn new(walk: &'a Walk<'a>, start: Cell, searched: &'a mut dyn FnMut(Cell)) -> Self {
        Self { walk, cells: std::vec![start], numbers: HashMap::from([(start, 0)]), searched }
    }

    pub fn cell(&self, state: u32) -> Cell {
        self.cells[state as usize]
    }

    fn number(&mut self, cell: Cell) -> Result<u32, Full> {
        self.numbers.try_reserve(1).map_err(|_| Full)?;
        let next = self.cells.len() as u32;
        let number = *self.numbers.entry(cell).or_insert(next);
        if number == next {
            self.cells.try_push(cell)?;
        }
        Ok(number)
    }
}

impl Space for HeavyWalk<'_> {
    fn successors(&mut self, state: u32, visit: Visit) -> Result<(), Full> {
        let cell = self.cell(state);
        (self.searched)(cell);
        for (next, cost) in self.walk.wide_steps(cell) {
            if !visit(self.number(next)?, Number::Whole(cost.into()), self.cells.len() * BYTES_PER_CELL) {
                break;
            }
        }
        Ok(())
    }

    fn estimate(&mut self, state: u32) -> Number {
        Number::Whole(self.walk.wide_estimate(self.cell(state)).into())
    }

    fn is_goal(&mut self, state: u32) -> bool {
        self.walk.is_goal(&self.cell(state))
    }
}
