//! Forward search on STRIPS and on PDDL, against the naive models.

use thimble_models::routes::pddl;
use thimble_models::routes::plans::forward;

use super::for_each_seed;

#[test]
fn heuristics_and_plans_match_the_model() {
    for_each_seed(1000, forward::check);
}

#[test]
fn a_block_of_any_size_gives_the_right_answer_or_none() {
    for_each_seed(2, |bytes| forward::check_every_size(bytes, 3000));
}

#[test]
fn repeated_fluents_are_harmless_and_unknown_ones_are_refused() {
    for_each_seed(1000, forward::check_untidy);
}

#[test]
fn every_search_of_a_pddl_task_matches_the_model() {
    for_each_seed(300, pddl::check_solving);
}
