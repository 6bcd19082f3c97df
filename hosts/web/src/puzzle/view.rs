//! What the page shows of a board, its goal, and a list of moves of which some are played.

use serde::Serialize;
use thimble_core::engine::puzzle::Task;
use thimble_core::problems::puzzle::{Board, Move, TablePlan};

use super::notation::{self, Layout, NAMED_GOALS};
use super::solve::has_tables;
use crate::Result;
use crate::request::Request;

/// About twice the longest quick solution of the largest board.
pub const MOST_MOVES: usize = 20_000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The board after the moves that are played.
    shown: Layout,
    goal: Layout,
    /// For each move of the list, the tile that it slides.
    moved: Vec<u8>,
    /// The tile that each of U, D, L and R would slide next, or 0 if there is none.
    movable: Vec<u8>,
    is_solved: bool,
    /// Whether the whole list leads to the goal.
    ends_solved: bool,
    is_solvable: bool,
    /// The named goals that the board can reach.
    reachable: Vec<String>,
    /// Tells apart the pattern databases that goals need, if this one has any.
    tables: Option<Vec<u8>>,
}

impl View {
    /// Reads a board, its goal, the number of moves that are played, and the letters of all moves.
    pub fn read(mut request: Request) -> Result<Self> {
        let Task { board, goal, .. } = notation::task(&mut request)?;
        let played: usize = request.value()?;
        let letters = request.text();
        let (end, moved) = play(&board, letters)?;
        let (shown, _) = play(&board, letters.get(..played).ok_or("the step is past the last move")?)?;
        Ok(Self {
            shown: Layout::of(&shown),
            goal: Layout::of(&goal),
            moved,
            movable: Move::ALL.map(|step| slide(&mut shown.clone(), step).unwrap_or(0)).into(),
            is_solved: shown == goal,
            ends_solved: end == goal,
            is_solvable: board.can_reach(&goal),
            reachable: reachable_goals(&board)?,
            tables: has_tables(&goal).then(|| vec![goal.width(), goal.height(), TablePlan::blank_for(&goal)]),
        })
    }
}

/// The board after the moves, and the tile that each slides.
fn play(start: &Board, letters: &str) -> Result<(Board, Vec<u8>)> {
    if letters.len() > MOST_MOVES {
        return Err("there are more than 20,000 moves".into());
    }
    let mut board = start.clone();
    let mut moved = Vec::new();
    for letter in letters.chars() {
        let number = moved.len() + 1;
        let refusal = |cause: &str| format!("move {number} {cause}");
        let step = notation::move_of(letter).ok_or_else(|| refusal("is not U, D, L or R"))?;
        moved.push(slide(&mut board, step).ok_or_else(|| refusal("would take the blank off the board"))?);
    }
    Ok((board, moved))
}

/// Moves the blank, and returns the tile that has taken its place.
fn slide(board: &mut Board, step: Move) -> Option<u8> {
    let blank = board.tiles().iter().position(|&tile| tile == 0)?;
    board.slide(step).ok()?;
    board.tiles().get(blank).copied()
}

fn reachable_goals(board: &Board) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for (name, _) in NAMED_GOALS {
        if board.can_reach(&notation::goal(name, board)?) {
            names.push(name.into());
        }
    }
    Ok(names)
}
