//! A map with a weight for each cell.

use core::marker::PhantomData;

use super::map::{check_size, is_on, one_by_one};
use super::{Cell, Error, Map};

/// The cost of entering each cell, row by row, as `u8`, `u16` or `u32`. A weight of 0 is a wall.
///
/// ```
/// use thimble_core::problems::grid::{self, Cell, Terrain, Ways};
///
/// let mut map = Terrain::new(3, 2, [1u8, 9, 1, 1, 2, 1])?;
/// let cost = |map: &_| grid::find(map, Cell::new(0, 0), Cell::new(2, 0), Ways::Four).unwrap().unwrap().cost;
/// assert_eq!(cost(&map), 5.0);
/// map.set_weight(Cell::new(1, 1), 0)?;
/// assert_eq!(cost(&map), 10.0);
/// # Ok::<(), grid::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Terrain<W, S> {
    width: u16,
    height: u16,
    weights: S,
    lightest: u32,
    heaviest: u32,
    weight_type: PhantomData<W>,
}

impl<W: Copy + Into<u32>, S: AsRef<[W]>> Terrain<W, S> {
    /// The map in the first `width` × `height` of `weights`, which it reads through once.
    pub fn new(width: u16, height: u16, weights: S) -> Result<Self, Error> {
        check_size(width, height)?;
        let cells = usize::from(width) * usize::from(height);
        // One is taken off, so that a wall wraps round and is never the lightest.
        let mut below_lightest = u32::MAX;
        let mut heaviest = 0;
        for &weight in weights.as_ref().get(..cells).ok_or(Error::ShortStorage)? {
            below_lightest = below_lightest.min(weight.into().wrapping_sub(1));
            heaviest = heaviest.max(weight.into());
        }
        let lightest = below_lightest.saturating_add(1);
        Ok(Self { width, height, weights, lightest, heaviest, weight_type: PhantomData })
    }

    /// Changes the weight of `cell`.
    pub fn set_weight(&mut self, cell: Cell, weight: W) -> Result<(), Error>
    where
        S: AsMut<[W]>,
    {
        let place = self.place(cell).ok_or(Error::OffMap(cell))?;
        *self.weights.as_mut().get_mut(place).ok_or(Error::ShortStorage)? = weight;
        if weight.into() != 0 {
            self.lightest = self.lightest.min(weight.into());
            self.heaviest = self.heaviest.max(weight.into());
        }
        Ok(())
    }

    /// The weights of row `y`, or none if it is off the map.
    #[cfg(feature = "std")]
    pub(crate) fn row(&self, y: u16) -> &[W] {
        self.weights.as_ref().chunks(self.width.into()).nth(y.into()).unwrap_or_default()
    }

    /// None on the edge of the map.
    #[inline(always)]
    fn inner_neighbours(&self, cell: Cell) -> Option<[u32; 8]> {
        if cell.x() >= self.width - 1 || cell.y() >= self.height - 1 {
            return None;
        }
        let width = usize::from(self.width);
        let corner = usize::from(cell.y().checked_sub(1)?) * width + usize::from(cell.x().checked_sub(1)?);
        let three = |rows_down: usize| self.weights.as_ref().get(corner + rows_down * width..)?.first_chunk();
        let &[north_west, north, north_east] = three(0)?;
        let &[west, _, east] = three(1)?;
        let &[south_west, south, south_east] = three(2)?;
        Some([east, south, west, north, south_east, south_west, north_west, north_east].map(W::into))
    }

    #[inline]
    fn place(&self, cell: Cell) -> Option<usize> {
        is_on(self, cell).then(|| usize::from(cell.y()) * usize::from(self.width) + usize::from(cell.x()))
    }
}

impl<W: Copy + Into<u32>, S: AsRef<[W]>> Map for Terrain<W, S> {
    #[inline]
    fn width(&self) -> u16 {
        self.width
    }

    #[inline]
    fn height(&self) -> u16 {
        self.height
    }

    #[inline]
    fn weight(&self, cell: Cell) -> u32 {
        self.place(cell).and_then(|place| self.weights.as_ref().get(place)).map_or(0, |&weight| weight.into())
    }

    #[inline(always)]
    fn neighbours(&self, cell: Cell) -> [u32; 8] {
        self.inner_neighbours(cell).unwrap_or_else(|| one_by_one(self, cell))
    }

    #[inline]
    fn lightest(&self) -> u32 {
        self.lightest
    }

    #[inline]
    fn heaviest(&self) -> u32 {
        self.heaviest
    }
}
