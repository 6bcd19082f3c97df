use proptest::prelude::*;
use proptest::sample::select;
use thimble_core::path::Problem;
use thimble_core::problems::puzzle::{
    Board, Custom, Fixed, Heuristic, LinearConflict, Manhattan, Misplaced, Move, Patterns, Puzzle, TableSize,
};
use thimble_models::puzzle::{Grid, check_walk, tables};

use super::{board, puzzles};
use crate::seeded;

/// The estimate of an 8-puzzle, after checking that no move changes it by more than one.
fn consistent_estimate(board: &Board, heuristic: impl Heuristic) -> u32 {
    let puzzle =
        Puzzle::new(Fixed::<3, 3>::new(), board, &Board::blank_last(3, 3).unwrap(), heuristic).unwrap();
    let estimate = puzzle.estimate(&puzzle.start());
    puzzle.successors(&puzzle.start(), |_, next, _| assert!(puzzle.estimate(&next).abs_diff(estimate) <= 1));
    estimate
}

#[test]
fn no_heuristic_counts_the_blank() {
    assert_eq!(consistent_estimate(&board("1 2 4/3 0 6/7 8 5"), Misplaced), 3);
    assert_eq!(consistent_estimate(&board("1 2 4/3 0 6/7 8 5"), Manhattan), 8);
}

#[test]
fn every_heuristic_is_admissible_and_consistent_on_all_8_puzzles() {
    let goal = Board::blank_last(3, 3).unwrap();
    let image = tables(&goal, TableSize::Standard);
    let patterns = Patterns::new(&image).unwrap();
    let mut boards_at = [0; 32];
    for (grid, depth) in Grid::of(&goal).depths() {
        let board = grid.board();
        let misplaced = consistent_estimate(&board, Misplaced);
        let manhattan = consistent_estimate(&board, Manhattan);
        assert!(
            [misplaced, manhattan, consistent_estimate(&board, LinearConflict), depth].is_sorted(),
            "{board}"
        );
        assert!([manhattan, consistent_estimate(&board, patterns.clone()), depth].is_sorted(), "{board}");
        boards_at[depth as usize] += 1;
    }
    let published = [
        1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878,
        16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
    ];
    assert_eq!(boards_at, published);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn moves_and_updated_estimates_equal_the_models(
        (board, goal) in puzzles(prop_oneof![select(&[(3, 3), (4, 3), (4, 4), (5, 5)]), (2..=10u8, 2..=10u8)]),
        steps in prop::collection::vec(select(&Move::ALL), 60),
        from_goal: bool,
    ) {
        let image = (goal.tiles().len() <= 12).then(|| tables(&goal, TableSize::Standard));
        check_walk(if from_goal { &goal } else { &board }, &goal, &steps, image.as_deref());
    }
}

/// The estimates of the successors of each position along a walk, whose moves `choices` picks.
fn estimates_along(board: &Board, goal: &Board, heuristic: impl Heuristic, choices: &[usize]) -> Vec<u32> {
    let puzzle = Puzzle::new(board.shape(), board, goal, heuristic).unwrap();
    let mut position = puzzle.start();
    let mut estimates = vec![puzzle.estimate(&position)];
    for choice in choices {
        let mut successors = Vec::new();
        puzzle.successors(&position, |_, next, _| successors.push(next));
        estimates.extend(successors.iter().map(|next| puzzle.estimate(next)));
        position = successors[choice % successors.len()];
    }
    estimates
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_custom_heuristic_equals_the_built_in_one(
        (board, goal) in puzzles((2..=10u8, 2..=10u8)),
        choices in prop::collection::vec(0..12usize, 0..30),
    ) {
        let whole = Custom::new(|board, goal| {
            board.tiles().iter().zip(goal.tiles()).filter(|&(tile, home)| *tile != 0 && tile != home).count() as u32
        });
        let updated = whole.clone().with_update(|estimate, moved| {
            assert_eq!(moved.tile, goal.tiles()[usize::from(moved.home)]);
            estimate + u32::from(moved.from == moved.home) - u32::from(moved.to == moved.home)
        });
        let recounted = whole.clone().with_update(|_, moved| {
            (0..=u8::MAX).filter(|&cell| moved.home_at(cell).is_some_and(|home| home != cell)).count() as u32
        });
        let expected = estimates_along(&board, &goal, Misplaced, &choices);
        prop_assert_eq!(&estimates_along(&board, &goal, whole, &choices), &expected);
        prop_assert_eq!(&estimates_along(&board, &goal, updated, &choices), &expected);
        prop_assert_eq!(&estimates_along(&board, &goal, recounted, &choices), &expected);
    }
}
