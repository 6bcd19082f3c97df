//! The stones as the manager has given them: in any order, and in any numbers.

use std::prelude::v1::*;

use super::brain::read_cell;
use crate::bitboard::Cell;
use crate::engine::game::{Session, open};
use crate::engine::text::quoted;
use crate::game::{Setup, Side};
use crate::problems::gomoku::Variant;

const LEAST_SIDE: u8 = 5;
const MAX_SIDE: u8 = Variant::MAX_SIDE;

#[derive(Clone, Debug)]
pub(super) struct Board {
    width: u8,
    height: u8,
    stones: Vec<(Cell, Owner)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Brain,
    Opponent,
}

impl Board {
    pub fn of_size(width: &str, height: &str) -> Result<Self, String> {
        let side = |text: &str| match text.trim().parse() {
            Ok(side @ LEAST_SIDE..=MAX_SIDE) => Ok(side),
            _ => Err(format!("the size is {}; give one from {LEAST_SIDE} to {MAX_SIDE}", quoted(text))),
        };
        Ok(Self { width: side(width)?, height: side(height)?, stones: Vec::new() })
    }

    pub fn cleared(self) -> Self {
        Self { stones: Vec::new(), ..self }
    }

    pub const fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub fn place(&mut self, cell: Cell, owner: Owner) -> Result<(), String> {
        let Cell { x, y } = cell;
        if x >= self.width || y >= self.height {
            return Err(format!("{x},{y} is off the board of {}x{}", self.width, self.height));
        }
        if self.index_of(cell).is_some() {
            return Err(format!("{x},{y} is taken"));
        }
        self.stones.push((cell, owner));
        Ok(())
    }

    pub fn remove(&mut self, cell: Cell) -> Result<(), String> {
        let index =
            self.index_of(cell).ok_or_else(|| format!("there is no stone on {},{}", cell.x, cell.y))?;
        self.stones.remove(index);
        Ok(())
    }

    /// Places the stone of a line of `BOARD`.
    pub fn read_stone(&mut self, line: &str) -> Result<(), String> {
        match line.rsplit_once(',').map(|(cell, field)| (cell, field.trim())) {
            Some((cell, "1")) if cell.contains(',') => self.place(read_cell(cell)?, Owner::Brain),
            Some((cell, "2")) if cell.contains(',') => self.place(read_cell(cell)?, Owner::Opponent),
            _ => Err(format!("{} is no stone; give X,Y,1 or X,Y,2", quoted(line.trim()))),
        }
    }

    /// The game under `rule` with the brain to move, unless it is over.
    #[inline]
    pub fn open(&self, rule: &str) -> Result<Box<dyn Session>, String> {
        // The protocol names no colours. The brain's is the same at each move of a game, as its table needs.
        let own_stones = self.stones.iter().filter(|&&(_, owner)| owner == Owner::Brain).count();
        let own_side = if 2 * own_stones < self.stones.len() { Side::Second } else { Side::First };
        let side = |owner| if owner == Owner::Brain { own_side } else { own_side.other() };
        let pieces: Vec<_> = self.stones.iter().map(|&(cell, owner)| (cell, side(owner))).collect();
        let setup = Setup {
            size: Some((self.width, self.height)),
            rule: Some(rule),
            pieces: &pieces,
            turn: Some(own_side),
            ..Setup::default()
        };
        let game = open("gomoku", &setup).map_err(|error| error.to_string())?;
        match (game.outcome(), game.winner()) {
            (None, _) => Ok(game),
            (_, Some(_)) => Err("the game is over: there are five in a row".into()),
            (_, None) => Err("the game is over: the board is full".into()),
        }
    }

    fn index_of(&self, cell: Cell) -> Option<usize> {
        self.stones.iter().position(|&(taken, _)| taken == cell)
    }
}
