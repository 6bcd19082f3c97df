//! Holds the core's puzzle against the array model.

use thimble_core::path::Problem;
use thimble_core::problems::puzzle::{
    Board, Fixed, Heuristic, LinearConflict, Manhattan, Misplaced, Move, Patterns, Puzzle, Shape, TableBuild,
    TablePlan, TableSize,
};

use super::Grid;

/// The image of the tables for `goal`, built in slices that are not clean.
pub fn tables(goal: &Board, size: TableSize) -> Vec<u8> {
    let plan = TablePlan::new(goal, size).unwrap();
    let mut image = vec![0xa5; plan.image_bytes()];
    let mut scratch = vec![0x5a; plan.scratch_bytes()];
    let mut build = TableBuild::new(plan, &mut image, &mut scratch).unwrap();
    while let Some(pieces) = build.next_round() {
        // Backwards, since pieces may run in any order.
        pieces.collect::<Vec<_>>().into_iter().rev().for_each(|piece| _ = piece.run());
    }
    image
}

/// Whether `moves` are legal, and lead from `board` to `goal`.
pub fn solves(board: &Board, moves: &[Move], goal: &Board) -> bool {
    moves.iter().try_fold(Grid::of(board), |grid, &step| grid.after(step)) == Some(Grid::of(goal))
}

/// Walks from `board`, with every shape that fits and every heuristic. At each step the moves, the
/// board and the goal test must be the model's, and the updated estimate must be the fresh one.
pub fn check_walk(board: &Board, goal: &Board, steps: &[Move], tables: Option<&[u8]>) {
    let walk = Walk { board, goal, steps, tables };
    walk.on(board.shape());
    match (board.width(), board.height()) {
        (3, 3) => walk.on(Fixed::<3, 3>::new()),
        (4, 3) => walk.on(Fixed::<4, 3>::new()),
        (4, 4) => walk.on(Fixed::<4, 4>::new()),
        (5, 5) => walk.on(Fixed::<5, 5, u128>::new()),
        _ => {}
    }
}

struct Walk<'a> {
    board: &'a Board,
    goal: &'a Board,
    steps: &'a [Move],
    tables: Option<&'a [u8]>,
}

impl Walk<'_> {
    fn on(&self, shape: impl Shape) {
        self.with(shape, Misplaced, &Grid::misplaced);
        self.with(shape, Manhattan, &Grid::manhattan);
        self.with(shape, LinearConflict, &Grid::linear_conflict);
        if let Some(image) = self.tables {
            let patterns = Patterns::new(image).unwrap();
            self.with(shape, patterns.clone(), &|grid, goal| {
                let fresh = Puzzle::new(shape, &grid.board(), self.goal, patterns.clone()).unwrap();
                assert!(fresh.estimate(&fresh.start()) >= grid.manhattan(goal));
                fresh.estimate(&fresh.start())
            });
        }
    }

    fn with(&self, shape: impl Shape, heuristic: impl Heuristic, fresh: &dyn Fn(&Grid, &Grid) -> u32) {
        let puzzle = Puzzle::new(shape, self.board, self.goal, heuristic).unwrap();
        let mut position = puzzle.start();
        let mut grid = Grid::of(self.board);
        let goal = Grid::of(self.goal);
        let mut board = self.board.clone();
        let mut last = None;
        for &step in self.steps {
            assert_eq!((&puzzle.board(&position), &board), (&grid.board(), &grid.board()));
            assert_eq!(puzzle.estimate(&position), fresh(&grid, &goal), "{board}");
            assert_eq!(puzzle.is_goal(&position), grid == goal);

            let mut all = Vec::new();
            let mut onward = Vec::new();
            puzzle.successors(&position, |step, next, cost| all.push((step, next, cost)));
            puzzle.successors_after(&position, last, |step, _, _| onward.push(step));
            let legal = Move::ALL.into_iter().filter(|&step| grid.after(step).is_some());
            assert!(all.iter().map(|&(step, _, cost)| (step, cost)).eq(legal.clone().map(|step| (step, 1))));
            assert!(onward.into_iter().eq(legal.filter(|step| Some(step.opposite()) != last)));

            assert_eq!(board.slide(step).is_ok(), grid.after(step).is_some());
            if let Some(&(_, next, _)) = all.iter().find(|successor| successor.0 == step) {
                position = next;
                grid = grid.after(step).unwrap();
                last = Some(step);
            }
        }
    }
}
