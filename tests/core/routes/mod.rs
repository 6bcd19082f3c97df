//! Hex paths, widget routes and plans.

mod cachex;
mod forward;
mod graphs;
mod grounding;
mod plans;
mod storage;
mod widgets;

use proptest::collection::vec;
use proptest::prelude::*;
use thimble_core::Random;
use thimble_models::routes;

/// Runs `check` on the bytes of each seed below `cases`. Its problems take too many to shrink.
fn for_each_seed(cases: u64, check: impl Fn(&[u8])) {
    for seed in 0..cases {
        let mut random = Random::new(seed);
        let bytes: Vec<u8> = (0..routes::pddl::BYTES).map(|_| random.next_u64() as u8).collect();
        check(&bytes);
    }
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn hex_paths_match_the_model(bytes in vec(any::<u8>(), 110)) {
        routes::cachex::check(&bytes);
    }

    #[test]
    fn graph_paths_match_the_model(bytes in vec(any::<u8>(), 100)) {
        routes::graphs::check(&bytes);
    }

    #[test]
    fn widget_routes_match_the_model(bytes in vec(any::<u8>(), 48)) {
        routes::widgets::check(&bytes);
    }

    #[test]
    fn plans_match_forward_search(bytes in vec(any::<u8>(), 100)) {
        routes::plans::check(&bytes);
    }
}
