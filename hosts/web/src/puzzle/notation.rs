//! Boards, goals and moves in requests and answers. They are written as for the `thimble` command.

use serde::Serialize;
use thimble_core::engine::puzzle::Task;
use thimble_core::problems::puzzle::{Board, Error, Move};

use super::plain;
use crate::Result;
use crate::request::Request;

type GoalOfSize = fn(u8, u8) -> std::result::Result<Board, Error>;

pub const NAMED_GOALS: [(&str, GoalOfSize); 3] =
    [("last", Board::blank_last), ("first", Board::blank_first), ("spiral", Board::spiral)];

#[derive(Serialize)]
pub struct Layout {
    width: u8,
    /// Row by row, with 0 for the blank.
    tiles: Vec<u8>,
}

impl Layout {
    pub fn of(board: &Board) -> Self {
        Self { width: board.width(), tiles: board.tiles().into() }
    }
}

/// Reads two words: a board such as `1,2/0,3`, and its goal.
pub fn task(request: &mut Request) -> Result<Task> {
    let board = plain::board(request.word()?)?;
    let goal = goal(request.word()?, &board)?;
    Ok(Task::towards(board, goal))
}

/// The goal for `board` that `word` names or spells out.
pub fn goal(word: &str, board: &Board) -> Result<Board> {
    let (width, height) = (board.width(), board.height());
    let goal = match NAMED_GOALS.iter().find(|(name, _)| *name == word) {
        Some((_, goal_of_size)) => goal_of_size(width, height)?,
        None => plain::board(word)?,
    };
    if goal.shape() != board.shape() {
        let (goal_width, goal_height) = (goal.width(), goal.height());
        return Err(format!("it is {goal_width}x{goal_height}, but the board is {width}x{height}").into());
    }
    Ok(goal)
}

/// The move of the blank that has this letter.
pub fn move_of(letter: char) -> Option<Move> {
    Move::ALL.into_iter().find(|step| step.letter() == letter)
}

pub fn letters(moves: &[Move]) -> String {
    moves.iter().map(|step| step.letter()).collect()
}
