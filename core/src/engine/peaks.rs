//! With `std`: one trial of the experiment on peaks.

use super::Limits;
use crate::Random;
use crate::problems::peaks::{Grid, Strategy, Trial};

/// Runs `strategy` on a random 8x8 grid. With the same `random`, every strategy gets the same grid and
/// the same first squares.
pub fn trial(strategy: Strategy, mut random: Random, limits: Limits) -> Trial {
    let mut heights = [0; 64];
    let grid = Grid::random(&mut heights, &mut random);
    limits.run(|budget| strategy.run(grid, random, budget, |_| {})).value
}
