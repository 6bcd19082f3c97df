//! A* on the heap, set up so that time and memory follow the cells searched.

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::crossing::OwnStones;
use super::stone_tree::StoneTree;
use super::{Cell, Colour, Crossing, Heuristic};
use crate::path::{Algorithm, Cost, Outcome, QueueingFunction, Storage, general_search};
use crate::turns::{Share, Step, Turn, take_turns};
use crate::{Budget, Ending};

/// Cells are numbered in square tiles of this side, so that neighbours share a page of the index.
const TILE: usize = 32;
/// The nodes of one turn, once the search runs from both ends.
const TURN: u64 = 1 << 14;
/// So many own stones are surveyed on any board, before the search begins.
const FEW_STONES: u64 = 4096;
/// More are surveyed if there are this many cells to each; else that costs more than it saves.
const CELLS_PER_STONE: u64 = 256;

/// The answer of [`solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Why the search returned.
    pub ending: Ending,
    /// The empty cells of the path, both ends included.
    pub cost: Option<Cost>,
    /// No path costs less, if the heuristic is admissible.
    pub lower_bound: Cost,
    /// From the start to the goal; empty if none was found.
    pub path: Vec<Cell>,
    /// The cells that were expanded.
    pub expanded: u64,
}

impl Solution {
    /// Whether the budget ended the search, so that a larger one would take it further. [`solve`]
    /// does not pause: it begins again.
    #[doc(alias = "is_paused")]
    pub const fn needs_more_budget(&self) -> bool {
        matches!(self.ending, Ending::OutOfBudget)
    }
}

/// With `alloc`: solves `crossing` within `budget` and `max_bytes` of memory, by A* on a bucket
/// queue and an index that grows by tiles. It cannot be resumed.
///
/// On a nearly empty board a few stones around the goal can make A* flood millions of cells,
/// though it would be done at once from the other end. So when a guided search has expanded far
/// more cells than the stones and the board's width explain, a second one starts from the goal.
/// They take turns, and the first to end answers.
pub fn solve(crossing: Crossing, max_bytes: usize, budget: &mut Budget) -> Solution {
    let head_start = head_start(crossing);
    let surveyed = stones_to_survey(crossing, max_bytes);
    let max_bytes = max_bytes - 2 * surveyed as usize * StoneTree::BYTES_PER_STONE;
    // The search from the goal is there for quick answers, so it gets little room.
    let backward_bytes = if head_start.is_some() { max_bytes / 8 } else { 0 };
    let forward_bytes = max_bytes - backward_bytes;
    let number = tiled_numbering(crossing.board.size());
    let begin = |crossing, bytes| {
        general_search(crossing, QueueingFunction::AStar).on(Storage::paged(number).limited_to(bytes))
    };
    let forward_stones = OnceCell::new();
    let backward_stones = OnceCell::new();

    // Ends that are close together are joined sooner than many stones are surveyed, so try that first.
    let mut forward = begin(crossing, forward_bytes);
    let trial = budget.lend(if surveyed > FEW_STONES { 4 * surveyed } else { 0 }, |part| forward.run(part));
    let mut also_expanded = 0;
    if !is_answer(&trial) && surveyed > 0 && budget.remaining() > 0 {
        forward = begin(survey(crossing, &forward_stones, budget), forward_bytes);
        also_expanded = trial.expanded;
    }

    let mut outcome = budget.lend(head_start.unwrap_or(u64::MAX), |part| forward.run(part));
    if head_start.is_some() && !is_answer(&outcome) && budget.remaining() > 0 {
        let reversed = crossing.reversed();
        let reversed = if surveyed > 0 { survey(reversed, &backward_stones, budget) } else { reversed };
        let mut backward = begin(reversed, backward_bytes);
        let ending = from_both_ends(&mut |part| forward.run(part), &mut |part| backward.run(part), budget);
        if is_answer(&backward.outcome()) {
            let path = backward.path().states_back().copied().collect();
            return solution(backward.outcome(), also_expanded + forward.outcome().expanded, path);
        }
        outcome = Outcome { ending, ..forward.outcome() };
        also_expanded += backward.outcome().expanded;
    }
    let mut path: Vec<Cell> = forward.path().states_back().copied().collect();
    path.reverse();
    solution(outcome, also_expanded, path)
}

/// With `alloc`: as [`solve`], but by `algorithm` and from the start alone, so that its counts can be
/// compared. The path is proven cheapest if its cost is the lower bound.
pub fn solve_by(algorithm: Algorithm, crossing: Crossing, max_bytes: usize, budget: &mut Budget) -> Solution {
    let crossing = if algorithm.is_informed() { crossing } else { crossing.guided_by(Heuristic::None) };
    let surveyed = stones_to_survey(crossing, max_bytes);
    let max_bytes = max_bytes - surveyed as usize * StoneTree::BYTES_PER_STONE;
    let stones = OnceCell::new();
    let crossing = if surveyed > 0 { survey(crossing, &stones, budget) } else { crossing };
    let storage = Storage::paged(tiled_numbering(crossing.board.size())).limited_to(max_bytes);
    let mut search = algorithm.search(crossing, storage);
    let outcome = search.run(budget);
    let mut path: Vec<Cell> = search.path().states_back().copied().collect();
    path.reverse();
    solution(outcome, 0, path)
}

/// A search that goes on for a budget.
type Run<'a> = &'a mut dyn FnMut(&mut Budget) -> Outcome;

/// Runs both searches in turns, until one has the answer.
fn from_both_ends<'a>(forward: Run<'a>, backward: Run<'a>, budget: &mut Budget) -> Ending {
    struct Searches<'a> {
        forward: Run<'a>,
        backward: Run<'a>,
    }
    fn step(outcome: Outcome) -> Step<Ending> {
        match outcome.ending {
            Ending::Solved | Ending::NoSolution => Step::Answer(outcome.ending),
            _ if outcome.is_paused() => Step::Pause,
            _ => Step::Retire,
        }
    }
    let turns = [
        Turn::new(|searches: &mut Searches, part| step((searches.backward)(part)), Share::Fixed(TURN)),
        Turn::new(|searches: &mut Searches, part| step((searches.forward)(part)), Share::Fixed(TURN)),
    ];
    take_turns(&mut Searches { forward, backward }, turns, budget).unwrap_or_else(|ending| ending)
}

/// The nodes that the search from the start has to itself, if one from the goal could help.
fn head_start(crossing: Crossing) -> Option<u64> {
    let board = crossing.board;
    let side = u64::from(board.size());
    let stones = board.count(Colour::Red) + board.count(Colour::Blue);
    let nodes = (1 << 16) + 8 * (side + u64::from(stones));
    (crossing.heuristic != Heuristic::None && nodes < side * side).then_some(nodes)
}

/// Numbers the cells of a board tile by tile.
fn tiled_numbering(side: u16) -> impl Fn(&Cell) -> usize + Copy {
    let tiles_a_row = usize::from(side).div_ceil(TILE);
    move |cell| {
        let r = usize::from(cell.r());
        let q = usize::from(cell.q());
        let tile = r / TILE * tiles_a_row + q / TILE;
        (tile * TILE + r % TILE) * TILE + q % TILE
    }
}

/// All of the own stones, or none.
fn stones_to_survey(crossing: Crossing, max_bytes: usize) -> u64 {
    let Crossing { board, own, heuristic, .. } = crossing;
    let count = own.filter(|_| heuristic == Heuristic::OwnColour).map_or(0, |own| board.count(own).into());
    let worthwhile = FEW_STONES.max(u64::from(board.size()).pow(2) / CELLS_PER_STONE);
    let room = max_bytes / 4 / StoneTree::BYTES_PER_STONE;
    if count <= worthwhile.min(room as u64) { count } else { 0 }
}

fn is_answer(outcome: &Outcome) -> bool {
    matches!(outcome.ending, Ending::Solved | Ending::NoSolution)
}

/// `crossing` with the sharper estimate, kept in `home`, unless `budget` ends first.
fn survey<'a>(crossing: Crossing<'a>, home: &'a OnceCell<StoneTree>, budget: &mut Budget) -> Crossing<'a> {
    let stones = crossing.own.into_iter().flat_map(|own| crossing.board.stones(own)).collect();
    let Some(tree) = StoneTree::survey(stones, crossing.goal, budget) else { return crossing };
    Crossing { own_stones: OwnStones::Tree(home.get_or_init(|| tree)), ..crossing }
}

fn solution(outcome: Outcome, also_expanded: u64, path: Vec<Cell>) -> Solution {
    Solution {
        ending: outcome.ending,
        cost: outcome.cost.map(Crossing::with_start),
        lower_bound: Crossing::with_start(outcome.lower_bound),
        path: if outcome.cost.is_some() { path } else { Vec::new() },
        expanded: outcome.expanded + also_expanded,
    }
}
