//! What a search knows of each cell, in tiles that it takes as it reaches them.
//!
//! So memory follows the area searched, and so does the time to clear it for the next query.

use super::Cell;
use super::cell::Step;
use super::lines::ones;
use crate::store::{Full, Store};

const SIDE: u16 = 8;
/// In the directory, a square of the map that has no tile.
const NO_TILE: u32 = u32::MAX;
pub(super) const UNREACHED: u64 = u64::MAX;

/// The squares of 8 × 8 cells that cover a map.
pub const fn tiles(width: u16, height: u16) -> usize {
    width.div_ceil(SIDE) as usize * height.div_ceil(SIDE) as usize
}

/// What a [`Search`](super::Search) knows of 8 × 8 cells. Only its size matters to a caller.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub(super) costs: [u64; 64],
    pub(super) parents: [Cell; 64],
    /// A bit for each cell.
    pub(super) expanded: u64,
    pub(super) goals: u64,
    top_left: Cell,
}

impl Tile {
    const BLANK: Self = Self {
        costs: [UNREACHED; 64],
        parents: [Cell::new(0, 0); 64],
        expanded: 0,
        goals: 0,
        top_left: Cell::new(0, 0),
    };

    /// Where its tile keeps `cell`.
    #[inline(always)]
    pub(super) fn slot(cell: Cell) -> usize {
        usize::from(cell.y() % SIDE * SIDE + cell.x() % SIDE)
    }

    /// The cells whose bits are set in `slots`.
    pub(super) fn cells(&self, slots: u64) -> impl Iterator<Item = Cell> + use<> {
        let corner = self.top_left;
        ones(slots).map(move |slot| Cell::new(corner.x() + slot % SIDE, corner.y() + slot / SIDE))
    }

    /// A bit for each cell that has a cost.
    pub(super) fn reached(&self) -> u64 {
        self.costs.iter().rev().fold(0, |slots, &cost| slots << 1 | u64::from(cost != UNREACHED))
    }
}

/// The bytes by which the stores of a search may still grow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room(pub usize);

impl Room {
    #[inline]
    pub fn take(&mut self, bytes: usize) -> Result<(), Full> {
        self.0 = self.0.checked_sub(bytes).ok_or(Full)?;
        Ok(())
    }

    #[inline]
    pub fn push<T>(&mut self, store: &mut impl Store<T>, item: T) -> Result<(), Full> {
        self.take(size_of::<T>())?;
        store.try_push(item)
    }
}

#[derive(Debug)]
pub(super) struct Marks<T, D> {
    tiles: T,
    /// The tiles from here on are left over from earlier queries.
    used: usize,
    /// The number of the tile for each square of the map, row by row.
    directory: D,
    squares_in_a_row: usize,
}

impl<T, D> Marks<T, D> {
    pub const fn new(tiles: T, directory: D) -> Self {
        Self { tiles, used: 0, directory, squares_in_a_row: 0 }
    }
}

impl<T: Store<Tile>, D: Store<u32>> Marks<T, D> {
    /// Forgets all cells, and makes ready for a map of this size.
    pub fn reset(&mut self, width: u16, height: u16, room: &mut Room) -> Result<(), Full> {
        if self.squares_in_a_row == 0 {
            // The caller's store may come with anything in it.
            self.directory.keep_first(0);
        }
        for tile in self.tiles.items().iter().take(self.used) {
            let square = self.square(tile.top_left);
            if let Some(number) = self.directory.items_mut().get_mut(square) {
                *number = NO_TILE;
            }
        }
        self.used = 0;
        self.squares_in_a_row = width.div_ceil(SIDE).into();
        for _ in self.directory.items().len()..tiles(width, height) {
            room.push(&mut self.directory, NO_TILE)?;
        }
        Ok(())
    }

    pub fn in_use(&self) -> &[Tile] {
        self.tiles.items().get(..self.used).unwrap_or_default()
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.items().get(*self.directory.items().get(self.square(cell))? as usize)
    }

    /// The costs of the neighbours of `cell`, by the first `WAYS` of [`Step::ALL`].
    #[inline(always)]
    pub fn costs_around<const WAYS: usize>(&self, cell: Cell) -> [u64; WAYS] {
        let is_inner = |place: u16| (1..SIDE - 1).contains(&(place % SIDE));
        let mut costs = [UNREACHED; WAYS];
        if is_inner(cell.x()) & is_inner(cell.y())
            && let Some(tile) = self.get(cell)
        {
            for (cost, step) in costs.iter_mut().zip(&Step::ALL) {
                let offset = step.y * SIDE as i16 + step.x;
                *cost = tile.costs[Tile::slot(cell).wrapping_add_signed(offset.into()) % 64];
            }
        } else {
            // A neighbour off the map has the cost of some other cell, but no step leads to it.
            let directory = self.directory.items();
            let tiles = self.tiles.items();
            let parts = |place: u16| [place.wrapping_sub(1), place, place.wrapping_add(1)].map(usize::from);
            let side = usize::from(SIDE);
            let columns = parts(cell.x()).map(|x| (x / side, x % side));
            let rows = parts(cell.y()).map(|y| (y / side * self.squares_in_a_row, y % side * side));
            for (cost, step) in costs.iter_mut().zip(&Step::ALL) {
                let (column_square, column_slot) = columns[(step.x + 1) as usize % 3];
                let (row_square, row_slot) = rows[(step.y + 1) as usize % 3];
                let tile =
                    directory.get(row_square + column_square).and_then(|&number| tiles.get(number as usize));
                *cost = tile.map_or(UNREACHED, |tile| tile.costs[(row_slot + column_slot) % 64]);
            }
        }
        costs
    }

    /// The tile of `cell`, which is taken now if it has none.
    #[inline(always)]
    pub fn claim(&mut self, cell: Cell, room: &mut Room) -> Result<&mut Tile, Full> {
        let mut number = *self.directory.items().get(self.square(cell)).ok_or(Full)? as usize;
        if number >= self.tiles.items().len() {
            number = self.take_tile(cell, room)?;
        }
        self.tiles.items_mut().get_mut(number).ok_or(Full)
    }

    #[cold]
    fn take_tile(&mut self, cell: Cell, room: &mut Room) -> Result<usize, Full> {
        let number = self.used;
        if number == self.tiles.items().len() {
            room.push(&mut self.tiles, Tile::BLANK)?;
        }
        let square = self.square(cell);
        let tile = self.tiles.items_mut().get_mut(number).ok_or(Full)?;
        tile.costs = [UNREACHED; 64];
        tile.expanded = 0;
        tile.goals = 0;
        tile.top_left = Cell::new(cell.x() / SIDE * SIDE, cell.y() / SIDE * SIDE);
        *self.directory.items_mut().get_mut(square).ok_or(Full)? = number as u32;
        self.used += 1;
        Ok(number)
    }

    #[inline(always)]
    fn square(&self, cell: Cell) -> usize {
        usize::from(cell.y() / SIDE) * self.squares_in_a_row + usize::from(cell.x() / SIDE)
    }
}
