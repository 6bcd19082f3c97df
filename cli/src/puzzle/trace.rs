//! Boards as the course prints them: in a trace, and after each move.

use std::collections::VecDeque;

use thimble_core::engine::text::numbers;
use thimble_core::path::Cost;
use thimble_core::problems::puzzle::{Board, Move};

/// An abridged trace has so many nodes from each end.
const ENDS: usize = 15;

/// A row a line, as `[1, 2, 3]`.
pub fn rows(board: &Board) -> String {
    board.tiles().chunks(board.width().into()).map(|row| format!("{row:?}")).collect::<Vec<_>>().join("\n")
}

/// The board at the start and after every move.
pub fn steps(board: &Board, moves: &[Move]) -> String {
    let mut text = format!("\nStart\n{}", rows(board));
    let mut board = board.clone();
    for (number, &step) in (1..).zip(moves) {
        if board.slide(step).is_ok() {
            text += &format!("\n\n{number}. {step:?}\n{}", rows(&board));
        }
    }
    text
}

/// A board that is expanded, with its g(n) and h(n).
pub fn trace_of_node(board: &Board, cost: Cost, estimate: Cost) -> String {
    format!("The best state to expand with a g(n) = {cost} and h(n) = {estimate} is...\n{}", rows(board))
}

/// Keeps the first and the last nodes of a trace.
#[derive(Debug, Default)]
pub struct AbridgedTrace {
    first: Vec<String>,
    last: VecDeque<(Board, Cost, Cost)>,
    left_out: u64,
}

impl AbridgedTrace {
    /// Takes the next node.
    pub fn add(&mut self, board: &Board, cost: Cost, estimate: Cost) {
        if self.first.len() < ENDS {
            return self.first.push(trace_of_node(board, cost, estimate));
        }
        if self.last.len() == ENDS {
            self.last.pop_front();
            self.left_out += 1;
        }
        self.last.push_back((board.clone(), cost, estimate));
    }

    /// The nodes that were kept, with a line for those between them.
    pub fn into_parts(self) -> impl Iterator<Item = String> {
        let gap = (self.left_out > 0).then(|| {
            let count = numbers::count(self.left_out);
            format!("... {count} nodes are left out here; thimble puzzle solve --trace prints them all ...")
        });
        let last = self.last.into_iter().map(|(board, cost, estimate)| trace_of_node(&board, cost, estimate));
        self.first.into_iter().chain(gap).chain(last)
    }
}
