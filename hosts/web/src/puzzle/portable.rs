//! The long searches of the WebAssembly module, which has one thread and no files. native.rs has the same
//! functions for `thimble web`.

use std::cell::RefCell;

use thimble_core::engine::puzzle::{AnyHeuristic, Quick, Task};
use thimble_core::problems::puzzle::{Board, Patterns, Piece, Puzzle, TableBuild, TablePlan, TableSize};

pub use super::solve::by_ida as by_name;
use super::solve::{Solution, by_ida, has_tables};
use crate::{Host, Result};

/// It takes about 30 MB.
pub const QUICK: Quick = Quick::new(1000);
/// A search with a queue would add 10 KB to the module.
pub const METHODS: [(&str, AnyHeuristic); 3] = [
    ("ida misplaced", AnyHeuristic::Misplaced),
    ("ida manhattan", AnyHeuristic::Manhattan),
    ("ida conflict", AnyHeuristic::LinearConflict),
];

thread_local! {
    /// The pattern databases that were last needed.
    static TABLES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

pub fn prepare_tables(goal: &Board, _: &Host) -> Result<()> {
    TABLES.with_borrow_mut(|image| {
        let serves_goal = |patterns| Puzzle::new(goal.shape(), goal, goal, patterns).is_ok();
        if has_tables(goal) && !Patterns::new(image).is_ok_and(serves_goal) {
            // The old ones make room first.
            *image = Vec::new();
            *image = build_tables(goal)?;
        }
        Ok(())
    })
}

pub fn shortest(task: &Task, milliseconds: f64, host: &Host) -> Result<Solution> {
    if !has_tables(&task.goal) {
        return by_ida(task, AnyHeuristic::LinearConflict, milliseconds, host);
    }
    prepare_tables(&task.goal, host)?;
    TABLES.with_borrow(|image| by_ida(task, AnyHeuristic::Patterns(image), milliseconds, host))
}

fn build_tables(goal: &Board) -> Result<Vec<u8>> {
    let plan = TablePlan::new(goal, TableSize::Standard)?;
    let mut image = vec![0; plan.image_bytes()];
    let mut scratch = vec![0; plan.scratch_bytes()];
    let mut build = TableBuild::new(plan, &mut image, &mut scratch)?;
    while let Some(pieces) = build.next_round() {
        pieces.for_each(run_piece);
    }
    Ok(image)
}

/// Browsers optimise a hot function for its next call, not for the one that is running.
#[inline(never)]
fn run_piece(piece: Piece) {
    piece.run();
}
