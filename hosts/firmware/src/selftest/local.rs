//! Queens and peaks. Their node counts depend on every random number that is drawn.

use thimble_core::problems::peaks::{Grid, Strategy};
use thimble_core::problems::queens::{MinConflicts, conflicts};
use thimble_core::{Budget, Random};

use super::Answer;

pub const QUEENS: u32 = 1000;
pub const WALKS: u32 = 200;

#[inline(never)]
pub fn queens(budget: &mut Budget) -> Answer {
    let mut words = [0; MinConflicts::words(QUEENS)];
    let mut search = MinConflicts::new(QUEENS, &mut words, Random::new(1)).ok()?;
    search.run(budget);
    let columns = search.best();
    (conflicts(columns, &mut [0; QUEENS as usize / 8]) == Ok(0)).then_some(columns.len() as u32)
}

/// The four strategies in turn. A walk counts if its verdict agrees with the squares that it showed.
#[inline(never)]
pub fn peaks(budget: &mut Budget) -> Answer {
    let mut heights = [0; 64];
    let mut checked = 0;
    for (walk, strategy) in (0..WALKS).zip(Strategy::ALL.into_iter().cycle()) {
        let mut random = Random::stream(1, walk.into());
        let grid = Grid::random(&mut heights, &mut random);
        let mut highest = 0;
        let trial =
            strategy.run(grid, random, budget, |stand| highest = grid.height(stand.square).max(highest));
        checked += u32::from(trial.reached_peak == (highest == grid.peak()));
    }
    Some(checked)
}
