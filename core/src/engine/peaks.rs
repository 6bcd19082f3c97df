//! With `std`: the experiment on peaks.

use alloc::vec::Vec;

use super::Limits;
use crate::Random;
use crate::problems::peaks::{Error, Grid, Strategy, Trial, randomize};

/// Walks on random grids. The default is the course's: 20 steps on 8 by 8 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Experiment {
    /// The columns of a grid.
    pub width: u8,
    /// Its rows.
    pub height: u8,
    /// See [`Strategy::run_for`].
    pub steps: u32,
}

impl Default for Experiment {
    fn default() -> Self {
        Self { width: 8, height: 8, steps: Strategy::STEPS }
    }
}

impl Experiment {
    /// A grid whose heights are drawn as those of [`Grid::random`] are, and kept in `heights`.
    pub fn grid<'a>(&self, heights: &'a mut Vec<u8>, random: &mut Random) -> Result<Grid<'a>, Error> {
        heights.resize(usize::from(self.width) * usize::from(self.height), 0);
        randomize(heights, random);
        Grid::new(heights, self.width.into())
    }

    /// Runs `strategy` on a random grid. With the same `random`, every strategy gets the same grid and
    /// the same first square.
    pub fn trial(&self, strategy: Strategy, mut random: Random, limits: Limits) -> Result<Trial, Error> {
        let mut heights = Vec::new();
        let grid = self.grid(&mut heights, &mut random)?;
        Ok(limits.run(|budget| strategy.run_for(self.steps, grid, random, budget, |_| {})).value)
    }
}
