//! Any bytes are refused, or read as a grid that reads back the same and that every strategy walks.
#![no_main]

use thimble_core::engine::text::{decode, peaks};
use thimble_core::problems::peaks::{Grid, Strategy};
use thimble_core::{Budget, Random};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(reading) = decode(bytes).and_then(|text| peaks::read(&text)) else { return };
    let heights = reading.value;
    let rows: Vec<&[u8]> = heights.values.chunks(heights.columns).collect();
    assert_eq!(peaks::read(&format!("{rows:?}")).unwrap().value, heights);
    let grid = Grid::new(&heights.values, heights.columns).unwrap();
    for strategy in Strategy::ALL {
        let trial = strategy.run(grid, Random::new(1), &mut Budget::unlimited(), |stand| {
            assert!(stand.square.row() < grid.rows() && stand.square.column() < grid.columns());
        });
        assert!(trial.reached_peak || !trial.ended_on_peak);
    }
});
