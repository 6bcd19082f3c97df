use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;
use thimble_core::path::{IdaStar, Problem};
use thimble_core::problems::puzzle::{
    Board, Error, Move, Patterns, Puzzle, TableBuild, TablePlan, TableSize,
};
use thimble_core::{Budget, Random};
use thimble_models::puzzle::{Grid, check_walk, tables};

use super::{board, puzzles};
use crate::seeded;

fn estimate(board: &Board, goal: &Board, image: &[u8]) -> Result<u32, Error> {
    let puzzle = Puzzle::new(board.shape(), board, goal, Patterns::new(image)?)?;
    Ok(puzzle.estimate(&puzzle.start()))
}

#[test]
fn the_estimate_is_the_larger_sum_of_the_board_and_its_mirror_image() {
    let goal = Board::blank_last(3, 3).unwrap();
    let image = tables(&goal, TableSize::Standard);
    let mut random = Random::new(3);
    let patterns = [[1, 2, 3, 4], [5, 6, 7, 8], [1, 4, 7, 2], [5, 8, 3, 6]];
    let distances = patterns.map(|pattern| Grid::of(&goal).pattern_distances(&pattern));
    for board in (0..3000).map(|_| goal.shuffled(&mut random)) {
        let [a, b, c, d] = std::array::from_fn(|at| distances[at][&Grid::of(&board).seen_by(&patterns[at])]);
        assert_eq!(estimate(&board, &goal, &image), Ok((a + b).max(c + d)), "{board}");
    }
}

#[test]
fn three_patterns_follow_a_walk() {
    let goal = Board::blank_first(5, 3).unwrap();
    let mut random = Random::new(4);
    let steps: Vec<Move> = (0..500).map(|_| Move::ALL[random.below(4) as usize]).collect();
    check_walk(&goal.shuffled(&mut random), &goal, &steps, Some(&tables(&goal, TableSize::Standard)));
}

#[test]
fn a_build_fills_every_entry_and_opens_only_when_finished() {
    let plan = TablePlan::new(&Board::spiral(4, 3).unwrap(), TableSize::Large).unwrap();
    let mut image = vec![0; plan.image_bytes()];
    let mut scratch = vec![0; plan.scratch_bytes()];
    assert_eq!(TableBuild::new(plan, &mut image[1..], &mut scratch).err(), Some(Error::ShortStorage));
    assert_eq!(TableBuild::new(plan, &mut image, &mut scratch[1..]).err(), Some(Error::ShortStorage));

    let mut build = TableBuild::new(plan, &mut image, &mut scratch).unwrap();
    let mut filled = 0;
    while let Some(pieces) = build.next_round() {
        filled += pieces.map(|piece| piece.run()).sum::<u64>();
    }
    assert_eq!((filled, Patterns::new(&image).err()), (plan.entries(), None));
    assert!(TableBuild::new(plan, &mut image, &mut scratch).unwrap().next_round().is_some());
    assert_eq!(Patterns::new(&image).err(), Some(Error::DamagedTables));
}

#[test]
fn tables_are_refused_for_other_boards_and_goals() {
    let image = tables(&Board::blank_last(3, 3).unwrap(), TableSize::Standard);
    for goal in [Board::spiral(3, 3).unwrap(), Board::blank_last(4, 4).unwrap()] {
        assert_eq!(estimate(&goal, &goal, &image), Err(Error::OtherTables));
    }
    assert_eq!(TablePlan::new(&Board::spiral(5, 5).unwrap(), TableSize::Standard), Err(Error::NoTables));
    assert_eq!(TablePlan::new(&Board::spiral(6, 5).unwrap(), TableSize::Large), Err(Error::NoTables));
}

/// Users keep images in flash and on disk, so those of format 1 must always open.
#[test]
fn a_stored_image_of_format_1_opens() {
    let stored = include_bytes!("tables-3x2-format-1.bin");
    let goal = Board::blank_last(3, 2).unwrap();
    let fresh = tables(&goal, TableSize::Standard);
    for board in Grid::of(&goal).depths().keys().map(Grid::board) {
        assert_eq!(estimate(&board, &goal, stored), Ok(estimate(&board, &goal, &fresh).unwrap()));
    }
}

#[test]
fn a_damaged_image_never_panics() {
    let board = board("4 5 0/1 2 3");
    let goal = Board::blank_last(3, 2).unwrap();
    let image = tables(&goal, TableSize::Standard);
    for at in 0..image.len() {
        assert_eq!(Patterns::new(&image[..at]).err(), Some(Error::DamagedTables));
        for flip in [1, 0x10, 0xff] {
            let mut image = image.clone();
            image[at] ^= flip;
            let puzzle =
                Patterns::new(&image).and_then(|tables| Puzzle::new(goal.shape(), &board, &goal, tables));
            assert!(at >= 12 || puzzle.is_err(), "byte {at} of the header is not checked");
            if let Ok(puzzle) = puzzle {
                IdaStar::new(puzzle, Vec::new(), Vec::new()).run(&mut Budget::nodes(200));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn tables_never_overestimate_for_any_goal((_, goal) in puzzles(select(&[(2, 2), (2, 3), (3, 2), (4, 2), (2, 4)]))) {
        let image = tables(&goal, TableSize::Standard);
        let mut depths: Vec<_> = Grid::of(&goal).depths().into_iter().map(|(grid, depth)| (depth, grid.board())).collect();
        depths.sort_by(|a, b| a.1.tiles().cmp(b.1.tiles()));
        for (depth, board) in depths.iter().step_by(1 + depths.len() / 500) {
            prop_assert!(estimate(board, &goal, &image).unwrap() <= *depth, "{board}");
        }
    }
}

/// IDA* skips repeated move sequences, and must still reach every board in its fewest moves.
#[test]
fn skipping_repeats_loses_no_board() {
    const DEPTH: u32 = 15;
    for (width, height) in [(4, 3), (2, 7), (9, 2), (6, 3)] {
        let goal = Board::blank_last(width, height).unwrap();
        let image = tables(&goal, TableSize::Standard);
        let board = goal.shuffled(&mut Random::new(width.into()));
        let puzzle = Puzzle::new(goal.shape(), &board, &goal, Patterns::new(&image).unwrap()).unwrap();
        let mut all = vec![(Grid::of(&board), None)];
        let mut kept = vec![(puzzle.start(), None)];
        let mut reachable = HashSet::new();
        let mut reached = HashSet::new();
        for _ in 0..DEPTH {
            let onward = |(grid, last): (Grid, Option<Move>)| {
                let steps = Move::ALL.into_iter().filter(move |step| Some(step.opposite()) != last);
                steps.filter_map(move |step| Some((grid.after(step)?, Some(step))))
            };
            all = all.into_iter().flat_map(onward).collect();
            for (position, last) in std::mem::take(&mut kept) {
                puzzle.drafts_after(&position, last, |step, mut next, _| {
                    puzzle.complete(&mut next);
                    kept.push((next, Some(step)));
                });
            }
            reachable.extend(all.iter().map(|(grid, _)| grid.board()));
            reached.extend(kept.iter().map(|(position, _)| puzzle.board(position)));
            // Only a circle leads back to the start.
            reachable.remove(&board);
            reached.remove(&board);
            assert!(reached == reachable, "{width}x{height}");
        }
        assert!(kept.len() < all.len(), "{width}x{height}");
    }
}
