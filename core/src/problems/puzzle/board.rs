//! A board as people write it: the tiles' numbers, row by row.

use super::tiles::{MAX_CELLS, Tiles};
use super::{AnyShape, Error, Move, Shape};
use crate::Random;

/// The tiles 1 to N and the blank, 0, once each. It prints as `1 2 3/4 0 6/7 5 8`, and
/// [reads](Self::from_ascii) that too.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    shape: AnyShape,
    tiles: [u8; MAX_CELLS],
}

impl Board {
    /// The board of `tiles`, given row by row.
    #[inline]
    pub fn new(width: u8, height: u8, tiles: &[u8]) -> Result<Self, Error> {
        let shape = AnyShape::new(width, height)?;
        if tiles.len() != usize::from(shape.cells()) {
            return Err(Error::TileCount);
        }
        for (cell, tile) in tiles.iter().enumerate() {
            if *tile >= shape.cells() {
                return Err(Error::TileTooLarge { cell: cell as u8 });
            }
            if tiles.iter().take(cell).any(|earlier| earlier == tile) {
                return Err(Error::Duplicate { cell: cell as u8 });
            }
        }
        Ok(Self::filled(shape, |cell| tiles.get(usize::from(cell)).copied().unwrap_or(0)))
    }

    /// The usual goal: the tiles in order, then the blank.
    #[inline]
    pub fn blank_last(width: u8, height: u8) -> Result<Self, Error> {
        let shape = AnyShape::new(width, height)?;
        Ok(Self::filled(shape, |cell| if cell + 1 == shape.cells() { 0 } else { cell + 1 }))
    }

    /// The blank, then the tiles in order.
    pub fn blank_first(width: u8, height: u8) -> Result<Self, Error> {
        Ok(Self::filled(AnyShape::new(width, height)?, |cell| cell))
    }

    /// The tiles winding clockwise from the top left, ending in the blank.
    #[doc(alias = "snail")]
    pub fn spiral(width: u8, height: u8) -> Result<Self, Error> {
        let mut board = Self::filled(AnyShape::new(width, height)?, |_| 0);
        let mut cell = 0;
        let mut heading = Move::Right;
        for tile in 1..board.shape.cells() {
            board.tiles.toggle(cell, tile);
            if board.shape.neighbour(cell, heading).is_none_or(|next| board.tile_at(next) != 0) {
                heading = match heading {
                    Move::Right => Move::Down,
                    Move::Down => Move::Left,
                    Move::Left => Move::Up,
                    Move::Up => Move::Right,
                };
            }
            cell = heading.from(cell, width);
        }
        Ok(board)
    }

    /// The number of columns.
    pub const fn width(&self) -> u8 {
        self.shape.width
    }

    /// The number of rows.
    pub const fn height(&self) -> u8 {
        self.shape.height
    }

    /// The run-time shape of this size.
    pub const fn shape(&self) -> AnyShape {
        self.shape
    }

    /// The tiles, row by row.
    pub fn tiles(&self) -> &[u8] {
        self.tiles.as_slice().get(..usize::from(self.shape.cells())).unwrap_or_default()
    }

    /// Moves the blank.
    pub fn slide(&mut self, step: Move) -> Result<(), Error> {
        let blank = self.cell_of(0);
        self.swap(blank, self.shape.neighbour(blank, step).ok_or(Error::IllegalMove)?);
        Ok(())
    }

    /// Whether moves lead from here to `goal`. Each move swaps two cells and takes the blank one
    /// step. So they do exactly if the permutation has the parity of the blank's distance.
    #[doc(alias = "is_solvable", alias = "solvable")]
    pub fn can_reach(&self, goal: &Self) -> bool {
        let is_odd = is_odd_permutation(self.tiles()) != is_odd_permutation(goal.tiles());
        let blank_distance = self.shape.distance(self.cell_of(0), goal.cell_of(0));
        self.shape == goal.shape && is_odd == (blank_distance % 2 == 1)
    }

    /// One of the boards that can reach this one, each as likely as any other.
    #[must_use]
    pub fn shuffled(&self, random: &mut Random) -> Self {
        let mut board = self.clone();
        random.shuffle(board.tiles.get_mut(..usize::from(self.shape.cells())).unwrap_or_default());
        if !board.can_reach(self) {
            board.swap(board.cell_of(1), board.cell_of(2));
        }
        board
    }

    /// `tile_at` must give each tile once.
    #[inline]
    pub(super) fn filled(shape: AnyShape, mut tile_at: impl FnMut(u8) -> u8) -> Self {
        let mut board = Self { shape, tiles: Tiles::ZEROS };
        for cell in 0..shape.cells() {
            board.tiles.toggle(cell, tile_at(cell));
        }
        board
    }

    pub(super) fn tile_at(&self, cell: u8) -> u8 {
        Tiles::get(&self.tiles, cell)
    }

    #[inline(never)]
    pub(super) fn cell_of(&self, tile: u8) -> u8 {
        self.tiles.iter().position(|&other| other == tile).unwrap_or(0) as u8
    }

    fn swap(&mut self, a: u8, b: u8) {
        let difference = self.tile_at(a) ^ self.tile_at(b);
        self.tiles.toggle(a, difference);
        self.tiles.toggle(b, difference);
    }
}

fn is_odd_permutation(mut tiles: &[u8]) -> bool {
    let mut is_odd = false;
    while let [tile, later @ ..] = tiles {
        is_odd = later.iter().fold(is_odd, |is_odd, other| is_odd ^ (other < tile));
        tiles = later;
    }
    is_odd
}
