//! Square sliding puzzles with the blank last.

use std::cell::RefCell;

use serde::Serialize;
use thimble_core::engine::puzzle::{AnyHeuristic, HeuristicName, Quick, Search, Task};
use thimble_core::path::Outcome;
use thimble_core::problems::puzzle::{Board, Move, Piece, TableBuild, TablePlan, TableSize};
use thimble_core::{Arena, Budget, Random};

use crate::request::{Request, UNKNOWN, parse, parse_unless_null};
use crate::{Host, Result, json};

pub fn answer(mut request: Request, _host: &Host) -> Result<Vec<u8>> {
    match request.word()? {
        "tiles" => json(&Layout::read(request)?.view()?),
        "scramble" => json(&scramble(request.value()?, parse_unless_null(request.word()?)?)?),
        "tables" => json(&with_tables(|_| Ok(()))?),
        "solve" => json(&Layout::read(request)?.solve()?),
        _ => Err(UNKNOWN.into()),
    }
}

/// For boards larger than the 15-puzzle. It takes about 30 MB.
const QUICK: Quick = Quick::new(1000);

thread_local! {
    /// The 15-puzzle's pattern databases, built when they are first needed.
    static TABLES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// The tiles row by row, with 0 for the blank.
#[derive(Serialize)]
pub struct Layout(Vec<u8>);

#[derive(Serialize)]
pub struct View {
    solved: bool,
    /// Each legal move of the blank.
    steps: Vec<Step>,
}

#[derive(Serialize)]
pub struct Step {
    letter: char,
    after: Layout,
}

#[derive(Serialize)]
pub struct Solution {
    steps: Vec<Step>,
    optimal: bool,
    expanded: u64,
}

/// A uniformly random solvable puzzle or, without a seed, the goal.
pub fn scramble(side: u8, seed: Option<u32>) -> Result<Layout> {
    let goal = Board::blank_last(side, side)?;
    let shuffled = seed.map(|seed| goal.shuffled(&mut Random::new(seed.into())));
    Ok(Layout(shuffled.unwrap_or(goal).tiles().into()))
}

impl Layout {
    pub fn read(request: Request) -> Result<Self> {
        request.rest().into_iter().map(parse).collect::<Result<_>>().map(Self)
    }

    pub fn view(&self) -> Result<View> {
        let Task { board, goal, .. } = self.task()?;
        let steps = Move::ALL.into_iter().filter_map(|step| slide(&mut board.clone(), step).ok()).collect();
        Ok(View { solved: board == goal, steps })
    }

    pub fn solve(&self) -> Result<Solution> {
        let task = self.task()?;
        let mut moves = Vec::new();
        let outcome = if task.board.width() == 4 {
            with_tables(|image| shortest(&task, image, &mut moves))?
        } else {
            let mut memory = Box::new_uninit_slice(QUICK.bytes(task.board.shape()));
            QUICK.solve(&task, Arena::new(&mut memory), &mut moves, &mut Budget::unlimited())?
        };
        let mut board = task.board;
        let steps = moves.into_iter().map(|step| slide(&mut board, step)).collect::<Result<_>>()?;
        Ok(Solution { steps, optimal: outcome.cost == Some(outcome.lower_bound), expanded: outcome.expanded })
    }

    fn task(&self) -> Result<Task> {
        let side = self.0.len().isqrt().try_into()?;
        Ok(Task::new(Board::new(side, side, &self.0)?))
    }
}

fn slide(board: &mut Board, step: Move) -> Result<Step> {
    board.slide(step)?;
    Ok(Step { letter: step.letter(), after: Layout(board.tiles().into()) })
}

fn shortest(task: &Task, image: &[u8], moves: &mut Vec<Move>) -> Result<Outcome> {
    let mut memory = Box::new_uninit_slice(Search::bytes_for_speed(task.board.shape(), HeuristicName::Pdb));
    let mut search = Search::begin(task, AnyHeuristic::Patterns(image), Arena::new(&mut memory))?;
    let outcome = search.run(&mut Budget::unlimited());
    moves.extend(search.moves().ok_or("the search ran out of memory")?);
    Ok(outcome)
}

pub fn with_tables<T>(work: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    TABLES.with_borrow_mut(|tables| {
        if tables.is_empty() {
            *tables = build_tables()?;
        }
        work(tables)
    })
}

fn build_tables() -> Result<Vec<u8>> {
    let plan = TablePlan::new(&Board::blank_last(4, 4)?, TableSize::Standard)?;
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
