//! A board and its goal.

use crate::problems::puzzle::Board;

/// A board, and the goal to bring it to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task {
    /// Where the tiles are.
    pub board: Board,
    /// Where they belong.
    pub goal: Board,
}

impl Task {
    /// Towards the usual goal: the tiles in order, and then the blank.
    #[inline]
    pub fn new(board: Board) -> Self {
        // The size is a board's, so it is never refused.
        let goal = Board::blank_last(board.width(), board.height()).unwrap_or_else(|_| board.clone());
        Self { board, goal }
    }

    /// Towards `goal`.
    pub const fn towards(board: Board, goal: Board) -> Self {
        Self { board, goal }
    }
}
