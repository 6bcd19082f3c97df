use proptest::prelude::*;
use proptest::sample::select;
use thimble_core::path::{IdaStar, QueueingFunction, Storage, general_search};
use thimble_core::problems::puzzle::{
    Board, Heuristic, LinearConflict, Manhattan, Move, Patterns, Puzzle, Stages, TableSize,
};
use thimble_core::{Budget, Ending, Random};
use thimble_models::puzzle::{Grid, solves, tables};

use super::{board, puzzles};
use crate::seeded;

fn shortest(board: &Board, goal: &Board, heuristic: impl Heuristic) -> Vec<Move> {
    let puzzle = Puzzle::new(board.shape(), board, goal, heuristic).unwrap();
    let mut search = IdaStar::new(puzzle, Vec::new(), Vec::new()).with_lanes(64);
    let mut moves = Vec::new();
    assert_eq!(search.run(&mut Budget::unlimited()).ending, Ending::Solved);
    search.actions_into(&mut moves).unwrap();
    assert!(solves(board, &moves, goal));
    moves
}

#[test]
fn known_depths() {
    for (text, depth) in [("8 7 1/6 0 2/5 4 3", 22), ("8 6 7/2 5 4/3 0 1", 31), ("4 6/2 5/0 1/7 3", 18)] {
        let board = board(text);
        assert_eq!(
            shortest(&board, &Board::blank_last(board.width(), board.height()).unwrap(), Manhattan).len(),
            depth
        );
    }
}

#[test]
fn a_scramble_is_exactly_as_deep_as_asked() {
    let goal = Board::spiral(4, 2).unwrap();
    let mut random = Random::new(5);
    let depths = Grid::of(&goal).depths();
    let puzzle = Puzzle::new(goal.shape(), &goal, &goal, LinearConflict).unwrap();
    let mut scramble =
        |depth, nodes| puzzle.clone().scramble(depth, vec![], vec![], &mut random, &mut Budget::nodes(nodes));
    for depth in 0..=33 {
        assert_eq!(depths[&Grid::of(&scramble(depth, u64::MAX).unwrap())], depth);
    }
    assert_eq!(scramble(33, 10), Err(Ending::OutOfBudget));
}

#[test]
fn a_seed_keeps_its_scramble() {
    let scramble = |side, depth, seed| {
        let goal = Board::blank_last(side, side).unwrap();
        let puzzle = Puzzle::new(goal.shape(), &goal, &goal, LinearConflict).unwrap();
        let board = puzzle.scramble(depth, vec![], vec![], &mut Random::new(seed), &mut Budget::unlimited());
        board.unwrap().to_string()
    };
    assert_eq!(scramble(3, 27, 1), "3 2 5/0 7 1/6 8 4");
    assert_eq!(
        scramble(6, 120, 1),
        "8 15 7 24 2 17/13 1 20 21 14 5/10 33 0 25 31 22/3 12 35 6 4 11/32 34 16 19 9 28/26 27 23 18 30 29"
    );
    assert_eq!(scramble(5, 80, 3), "8 9 15 17 5/3 14 20 22 18/2 4 0 21 16/13 1 7 10 24/12 11 6 23 19");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_mirror_look_up_yields_legal_and_shortest_solutions((board, goal) in puzzles(select(&[(3, 3), (3, 3), (4, 2)]))) {
        let image = tables(&goal, TableSize::Standard);
        let by_tables = shortest(&board, &goal, Patterns::new(&image).unwrap());
        prop_assert_eq!(by_tables.len(), shortest(&board, &goal, Manhattan).len());
    }

    #[test]
    fn stages_solve_any_size_and_goal((board, goal) in puzzles((2..=10u8, 2..=10u8)), cells in 0..=9u8) {
        let mut stages = Stages::new(&board, &goal).unwrap();
        let mut moves = Vec::new();
        while let Some(stage) = stages.next_stage(cells) {
            let mut search = general_search(stage, QueueingFunction::AStar).on(Storage::growable());
            let before = moves.len();
            prop_assert_eq!(search.run(&mut Budget::nodes(200_000)).ending, Ending::Solved);
            search.path().actions_into(&mut moves).unwrap();
            stages.play(&moves[before..]).unwrap();
        }
        let (rest, its_goal) = stages.rest();
        prop_assert!(rest.tiles().len() <= cells.max(4).into());
        moves.extend(shortest(&rest, &its_goal, LinearConflict));
        prop_assert!(solves(&board, &moves, &goal));
    }
}

#[test]
fn a_scramble_deeper_than_any_board_ends_at_once() {
    for (width, height) in [(2, 2), (3, 2), (2, 4)] {
        let goal = Board::blank_first(width, height).unwrap();
        let greatest = Grid::of(&goal).depths().into_values().max().unwrap();
        assert_eq!(goal.greatest_depth(), Some(greatest));
        let puzzle = Puzzle::new(goal.shape(), &goal, &goal, Manhattan).unwrap();
        let too_deep =
            puzzle.scramble(greatest + 1, vec![], vec![], &mut Random::new(1), &mut Budget::nodes(1000));
        assert_eq!(too_deep, Err(Ending::NoSolution));
    }
}
