//! Forward search on STRIPS and on PDDL, against the naive models.

use std::mem::MaybeUninit;

use thimble_core::plan::{Action, Forward, Heuristic, Method, Task};
use thimble_models::routes::pddl;
use thimble_models::routes::plans::{Act, World, forward};

use super::for_each_seed;

#[test]
fn heuristics_and_plans_match_the_model() {
    for_each_seed(1000, forward::check);
}

#[test]
fn a_block_that_fills_up_gives_the_right_answer_or_none() {
    for_each_seed(80, |bytes| forward::dials(bytes).check_forward((0..20_000).step_by(499)));
}

/// In a full block the cheaper way to the dead end overwrites the dearer one, which is still queued.
#[test]
fn a_stale_entry_of_the_queue_does_not_raise_the_bound() {
    let actions =
        vec![Act::new(0, 0, 1, 2), Act::new(1, 2, 1, 0), Act::new(0, 0, 1, 0), Act::new(2, 3, 2, 2)];
    World::new(1, 3, actions).check_forward(0..3000);
}

/// Each cell has to be entered. A cut that is wider than one cell uses up the landmarks of others.
#[test]
fn lm_cut_counts_every_cell_that_is_still_to_be_visited() {
    const SIDE: u32 = 7;
    const CELLS: u32 = SIDE * SIDE;
    let visited = |cell| CELLS + cell;
    let distance = |a: u32, b: u32| (a / SIDE).abs_diff(b / SIDE) + (a % SIDE).abs_diff(b % SIDE);
    let pairs = (0..CELLS).flat_map(|from| (0..CELLS).map(move |to| (from, to)));
    let steps = pairs.filter(|&(from, to)| distance(from, to) == 1);
    let moves: Vec<_> = steps.map(|(from, to)| ([from], [to, visited(to)])).collect();
    let actions: Vec<_> = moves.iter().map(|(from, adds)| Action::new(from, adds, from, 1)).collect();
    let initial = [CELLS / 2, visited(CELLS / 2)];
    let goals: Vec<_> = (0..CELLS).map(visited).collect();
    let task = Task::new(2 * CELLS, &initial, &goals, &actions);

    let mut block = vec![MaybeUninit::uninit(); 1 << 16];
    let search = Forward::new(&task, Method::AStar(Heuristic::LmCut), &mut block).unwrap();
    assert_eq!(search.estimate(), CELLS - 1);
}

#[test]
fn repeated_fluents_are_harmless_and_unknown_ones_are_refused() {
    for_each_seed(1000, forward::check_untidy);
}

#[test]
fn every_search_of_a_pddl_task_matches_the_model() {
    for_each_seed(300, pddl::check_solving);
}
