//! The searches that take one node at a time: those with a queue, iterative deepening, and IDA* for a trace.

use alloc::vec::Vec;

use super::blocks::Blocks;
use super::meter::Meter;
use super::{Algorithm, Answer, Tracer};
use crate::Budget;
use crate::engine::puzzle::dispatch::{
    Copies, EIGHT, FIFTEEN, FIFTEEN_BY_PATTERNS, Job, PATTERNS, TWENTY_FOUR, dispatch,
};
use crate::engine::puzzle::search::{longest_solution, one_lane};
use crate::engine::puzzle::{AnyHeuristic, Task};
use crate::path::{
    Buckets, HashIndex, IdaStar, Node, QueueingFunction, Storage, UnitSteps, Visit, general_search,
};
use crate::problems::puzzle::{AnyCount, Error, Heuristic, Move, Position, Puzzle, Shape};

pub struct Textbook<'a, 'b, 't> {
    pub task: &'a Task,
    pub algorithm: Algorithm,
    pub blocks: &'a Blocks,
    pub memory: usize,
    pub tracer: Option<&'a mut Tracer<'t>>,
    pub meter: &'a Meter,
    pub budget: &'a mut Budget<'b>,
}

impl Textbook<'_, '_, '_> {
    #[inline(never)]
    pub fn search(self, heuristic: AnyHeuristic) -> Result<Answer, Error> {
        let shape = self.task.board.shape();
        match self.algorithm {
            Algorithm::Ida => dispatch(shape, heuristic, Deepening(self)),
            Algorithm::Iddfs => self.deepen_blindly(),
            _ => dispatch(shape, heuristic, BestFirst(self)),
        }
    }

    /// It is there to be compared and not to be fast, so one copy serves all sizes.
    #[inline(never)]
    fn deepen_blindly(self) -> Result<Answer, Error> {
        let Self { task, mut tracer, meter, budget, .. } = self;
        let puzzle = Puzzle::new(task.board.shape(), &task.board, &task.goal, AnyCount::Misplaced)?;
        let mut search = IdaStar::new(UnitSteps(&puzzle), Vec::new(), Vec::new());
        let mut run =
            |slice: &mut Budget| search.run_observed(slice, |visit| show(&mut tracer, &puzzle, visit));
        let outcome = meter.watch(budget, &mut run, &mut |_| false);
        let mut moves = Vec::new();
        let is_solved = outcome.cost.is_some() && search.actions_into(&mut moves).is_ok();
        Ok(Answer::of(&outcome, is_solved.then_some(moves)))
    }
}

fn show<S: Shape, H: Heuristic>(
    tracer: &mut Option<&mut Tracer>,
    puzzle: &Puzzle<S, H>,
    visit: Visit<Position<S, H>>,
) {
    if let Some(tracer) = tracer {
        tracer(&puzzle.board(visit.state), visit.cost, visit.estimate);
    }
}

struct BestFirst<'a, 'b, 't>(Textbook<'a, 'b, 't>);

impl<'h> Job<'h> for BestFirst<'_, '_, '_> {
    type Output = Result<Answer, Error>;
    const COPIES: Copies = EIGHT | FIFTEEN | TWENTY_FOUR | PATTERNS | FIFTEEN_BY_PATTERNS;

    fn run<S: Shape + 'h, H: Heuristic + 'h>(self, shape: S, heuristic: Result<H, Error>) -> Self::Output {
        let Textbook { task, algorithm, blocks, memory, mut tracer, meter, budget } = self.0;
        let puzzle = Puzzle::new(shape, &task.board, &task.goal, heuristic?)?;
        let order = match algorithm {
            Algorithm::Bfs => QueueingFunction::BreadthFirst,
            Algorithm::Dfs => QueueingFunction::DepthFirst,
            Algorithm::Greedy => QueueingFunction::Greedy,
            Algorithm::Ucs => QueueingFunction::UniformCost,
            _ => QueueingFunction::AStar,
        };
        // Only the pages that nodes come to take any memory.
        Ok(blocks.lend(memory, |mut block| {
            let mut block = block.lend();
            let Ok(nodes) = block.store(block.room_for::<Node<Position<S, H>, Move>>()) else {
                return Answer::OUT_OF_MEMORY;
            };
            let storage = Storage::new(nodes, Buckets::new(Vec::new(), Vec::new()), HashIndex::new());
            let mut search = general_search(puzzle.clone(), order).on(storage.limited_to(memory));
            let mut run =
                |slice: &mut Budget| search.run_observed(slice, |visit| show(&mut tracer, &puzzle, visit));
            let outcome = meter.watch(budget, &mut run, &mut |_| false);
            let mut moves = Vec::new();
            let is_solved = outcome.cost.is_some() && search.path().actions_into(&mut moves).is_ok();
            Answer::of(&outcome, is_solved.then_some(moves))
        }))
    }
}

struct Deepening<'a, 'b, 't>(Textbook<'a, 'b, 't>);

impl<'h> Job<'h> for Deepening<'_, '_, '_> {
    type Output = Result<Answer, Error>;
    /// Printing the trace takes longer than any shape.
    const COPIES: Copies = PATTERNS;

    #[inline(never)]
    fn run<S: Shape + 'h, H: Heuristic + 'h>(self, shape: S, heuristic: Result<H, Error>) -> Self::Output {
        let Textbook { task, mut tracer, budget, .. } = self.0;
        let puzzle = Puzzle::new(shape, &task.board, &task.goal, heuristic?)?;
        let mut block = Vec::new();
        let Ok((frames, trail)) = one_lane(&mut block, longest_solution(task.board.shape())) else {
            return Ok(Answer::OUT_OF_MEMORY);
        };
        let mut search = IdaStar::new(puzzle.clone(), frames, trail);
        let outcome = search.run_observed(budget, |visit| show(&mut tracer, &puzzle, visit));
        let mut moves = Vec::new();
        let is_solved = outcome.cost.is_some() && search.actions_into(&mut moves).is_ok();
        Ok(Answer::of(&outcome, is_solved.then_some(moves)))
    }
}
