//! The core against the naive models, through its public interface.

mod budget;
mod closures;
mod engine;
mod floors;
mod games;
mod grid;
mod local;
mod path;
mod path_limits;
mod pddl_files;
mod puzzle;
mod routes;

use proptest::test_runner::{Config, RngSeed};

/// The settings of every property test: a fixed seed, so that a failure repeats.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}
