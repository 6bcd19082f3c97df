use std::collections::HashMap;

use thimble_core::Random;
use thimble_core::problems::puzzle::{Board, Error, Fixed, Manhattan, Puzzle};
use thimble_models::puzzle::Grid;

use super::board;

#[test]
fn the_named_goals() {
    assert_eq!(Board::blank_last(3, 2).unwrap().to_string(), "1 2 3/4 5 0");
    assert_eq!(Board::blank_first(2, 3).unwrap().to_string(), "0 1/2 3/4 5");
    assert_eq!(Board::spiral(3, 3), Ok(board("1 2 3/8 0 4/7 6 5")));
    assert_eq!(Board::spiral(4, 4), Ok(board("1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7")));
    assert_eq!(Board::spiral(2, 3), Ok(board("1 2/0 3/5 4")));
    for (width, height) in (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height))) {
        let spiral = Board::spiral(width, height).unwrap();
        assert_eq!(Board::new(width, height, spiral.tiles()), Ok(spiral));
    }
}

#[test]
fn bad_boards_are_values() {
    assert_eq!(Board::new(1, 4, &[0, 1, 2, 3]), Err(Error::Size));
    assert_eq!(Board::blank_last(11, 2), Err(Error::Size));
    assert_eq!(Board::new(2, 2, &[0, 1, 2]), Err(Error::TileCount));
    assert_eq!(Board::new(2, 2, &[0, 4, 2, 3]), Err(Error::TileTooLarge { cell: 1 }));
    assert_eq!(Board::new(2, 2, &[0, 2, 2, 3]), Err(Error::Duplicate { cell: 2 }));
    let goal = Board::blank_last(3, 3).unwrap();
    let error = |text| Puzzle::new(Fixed::<3, 3>::new(), &board(text), &goal, Manhattan).err();
    assert_eq!(error("1 2 3/4 5 6/8 7 0"), Some(Error::Unsolvable));
    assert_eq!(error("1 2/3 0"), Some(Error::SizesDiffer));
}

#[test]
fn parity_agrees_with_breadth_first_search_on_even_widths_and_rectangles() {
    let mut random = Random::new(1);
    for (width, height) in [(2, 2), (2, 3), (3, 2), (4, 2), (2, 4)] {
        for goal in
            [Board::blank_last, Board::blank_first, Board::spiral].map(|goal| goal(width, height).unwrap())
        {
            let reachable = Grid::of(&goal).depths();
            let mut tiles = goal.tiles().to_vec();
            for _ in 0..300 {
                random.shuffle(&mut tiles);
                let board = Board::new(width, height, &tiles).unwrap();
                assert_eq!(
                    board.can_reach(&goal),
                    reachable.contains_key(&Grid::of(&board)),
                    "{board} to {goal}"
                );
            }
        }
    }
}

#[test]
fn a_shuffle_yields_every_solvable_board_equally_and_no_other() {
    let goal = Board::blank_last(2, 2).unwrap();
    let mut random = Random::new(2);
    let mut counts = HashMap::new();
    for _ in 0..12_000 {
        *counts.entry(Grid::of(&goal.shuffled(&mut random))).or_insert(0) += 1;
    }
    let solvable = Grid::of(&goal).depths();
    assert_eq!(counts.len(), solvable.len());
    assert!(counts.iter().all(|(grid, count)| solvable.contains_key(grid) && (880..1120).contains(count)));
}
