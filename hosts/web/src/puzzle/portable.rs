//! The long searches of the WebAssembly module, which has one thread and no files. native.rs has the same
//! functions for `thimble web`.

use std::cell::RefCell;

use thimble_core::engine::puzzle::{AnyHeuristic, HeuristicName, Quick, Task};
use thimble_core::path::{Algorithm, Cost, QueueingFunction, Storage, general_search};
use thimble_core::problems::puzzle::{
    Board, Custom, Patterns, Piece, Puzzle, TableBuild, TablePlan, TableSize,
};

use super::solve::{Named, Solution, by_ida, has_tables};
use crate::{Host, Result};

/// It takes about 30 MB.
pub const QUICK: Quick = Quick::new(1000);
/// For a search that keeps every board. A phone may end a tab that takes much more.
const MOST_BYTES: usize = 256 << 20;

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

pub fn by_name(task: &Task, named: Named, milliseconds: f64, host: &Host) -> Result<Solution> {
    let deepening = |heuristic| by_ida(task, heuristic, milliseconds, host);
    let order = match (named.algorithm, named.heuristic) {
        (Algorithm::Ida, HeuristicName::Misplaced) => return deepening(AnyHeuristic::Misplaced),
        (Algorithm::Ida, HeuristicName::Manhattan) => return deepening(AnyHeuristic::Manhattan),
        (Algorithm::Ida, _) => return deepening(AnyHeuristic::LinearConflict),
        (Algorithm::Ucs, _) => QueueingFunction::UniformCost,
        (Algorithm::Greedy, _) => QueueingFunction::Greedy,
        _ => QueueingFunction::AStar,
    };
    best_first(task, order, named.heuristic, milliseconds, host)
}

/// Both heuristics are one type here, so that the module holds one copy of the search.
fn best_first(
    task: &Task,
    order: QueueingFunction,
    heuristic: HeuristicName,
    milliseconds: f64,
    host: &Host,
) -> Result<Solution> {
    let title = match (order, heuristic) {
        (QueueingFunction::UniformCost, _) => "Uniform-cost search",
        (QueueingFunction::Greedy, _) => "Greedy search with Manhattan distance",
        (_, HeuristicName::Misplaced) => "A* with misplaced tiles",
        _ => "A* with Manhattan distance",
    };
    let width = task.board.width();
    let cost_of_tile = move |cell: u8, home: u8| match heuristic {
        HeuristicName::Misplaced => Cost::from(cell != home),
        _ => Cost::from((cell / width).abs_diff(home / width) + (cell % width).abs_diff(home % width)),
    };
    let sum = Custom::new(move |board, goal| {
        let cell_in =
            |board: &Board, tile| board.tiles().iter().position(|&other| other == tile).unwrap_or(0);
        let tiles = 1..board.tiles().len() as u8;
        tiles.map(|tile| cost_of_tile(cell_in(board, tile) as u8, cell_in(goal, tile) as u8)).sum()
    });
    let estimate = sum.with_update(move |sum, moved| {
        sum + cost_of_tile(moved.to, moved.home) - cost_of_tile(moved.from, moved.home)
    });
    Solution::of(title, host, &mut |moves| {
        let puzzle = Puzzle::new(task.board.shape(), &task.board, &task.goal, estimate.clone())?;
        let storage = Storage::growable().limited_to(MOST_BYTES.min(host.memory));
        let mut search = general_search(puzzle, order).on(storage);
        let outcome = host.within(milliseconds, |budget| search.run(budget));
        search.path().actions_into(moves).map_err(|_| "the search ran out of memory")?;
        Ok(outcome)
    })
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
