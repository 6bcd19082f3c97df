//! Hex paths, widget routes and plans.

mod cachex;
mod graphs;
mod plans;
mod storage;
mod widgets;

use proptest::collection::vec;
use proptest::prelude::*;
use thimble_models::routes;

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
