//! The puzzle by IDA*, Cachex by A*, and widgets by GRAPHPLAN.

use core::mem::MaybeUninit;

use heapless::Vec;
use thimble_core::Budget;
use thimble_core::path::{QueueingFunction, Storage, general_search};
use thimble_core::plan::{self, Aim, Planner};
use thimble_core::problems::cachex::{self, Cell, Colour, Crossing, board_bytes};
use thimble_core::problems::puzzle::{Board, LinearConflict, Puzzle};
use thimble_core::problems::widgets::{CLASSIC_MILES, Encoding, Job, Objective, Roads};
use thimble_core::store::SliceStore;

use super::Answer;
use crate::puzzle::AnyRoom;

#[inline(never)]
pub fn hardest_eight_puzzle(budget: &mut Budget) -> Answer {
    let mut board = Board::new(3, 3, &[8, 6, 7, 2, 5, 4, 3, 0, 1]).ok()?;
    let goal = Board::blank_last(3, 3).ok()?;
    let puzzle = Puzzle::new(board.shape(), &board, &goal, LinearConflict).ok()?;
    let mut room = AnyRoom::EMPTY;
    let mut moves = Vec::<_, 31>::new();
    let mut search = room.begin(&puzzle);
    search.run(budget);
    search.actions_into(&mut moves).ok()?;
    moves.iter().try_for_each(|&step| board.slide(step)).ok()?;
    (board == goal).then_some(moves.len() as u32)
}

#[inline(never)]
pub fn cachex(budget: &mut Budget) -> Answer {
    let mut board = cachex::Board::new(5, [0; board_bytes(5)]).ok()?;
    for (r, q) in [(1, 0), (1, 1), (1, 3), (3, 2)] {
        board.place(Cell::new(r, q), Colour::Blue).ok()?;
    }
    let crossing = Crossing::new(&board, Cell::new(4, 2), Cell::new(0, 0)).ok()?;
    let mut nodes = [MaybeUninit::uninit(); 50];
    let mut queue = [MaybeUninit::uninit(); 50];
    let mut index = [0; 50];
    let storage = Storage::in_slices(&mut nodes, &mut queue, &mut index);
    general_search(crossing, QueueingFunction::AStar).on(storage).run(budget).cost.map(Crossing::with_start)
}

/// The fewest miles for the widgets AAB and BA.
#[inline(never)]
pub fn planned_widgets(budget: &mut Budget) -> Answer {
    let mut scratch = [0; 50];
    let roads = Roads::new(5, &CLASSIC_MILES, &mut scratch).ok()?;
    let job = Job::new(&[&[0, 0, 1], &[1, 0]], Objective::Miles(roads)).ok()?;
    let mut graph = [MaybeUninit::uninit(); 1000];
    let mut goal_sets = [MaybeUninit::uninit(); 450];
    let mut index = [MaybeUninit::uninit(); 64];
    let storage = plan::Storage::new(
        SliceStore::new(&mut graph),
        SliceStore::new(&mut goal_sets),
        SliceStore::new(&mut index),
    );
    let outcome = Planner::new(&Encoding::new(job), storage).ok()?.run(Aim::Cheapest, budget);
    outcome.cost.filter(|_| outcome.is_final)
}
