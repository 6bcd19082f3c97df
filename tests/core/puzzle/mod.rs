//! Sliding puzzles.

mod boards;
mod heuristics;
mod solving;
mod tables;
mod text;

use proptest::prelude::*;
use thimble_core::Random;
use thimble_core::problems::puzzle::Board;

/// A board and a goal that it can reach, with the goal's blank anywhere.
fn puzzles(sizes: impl Strategy<Value = (u8, u8)>) -> impl Strategy<Value = (Board, Board)> {
    (sizes, any::<u64>()).prop_map(|((width, height), seed)| {
        let mut random = Random::new(seed);
        let mut tiles: Vec<u8> = (0..width * height).collect();
        random.shuffle(&mut tiles);
        let goal = Board::new(width, height, &tiles).unwrap();
        (goal.shuffled(&mut random), goal)
    })
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}
