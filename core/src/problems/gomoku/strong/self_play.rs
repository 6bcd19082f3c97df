//! The games that a network learns from.

use alloc::vec;
use alloc::vec::Vec;

use super::PatternBoard;
use super::model::{Target, logistic};
use super::network::SCORE_PER_LOGIT;
use super::player::Own;
use crate::bitboard::Cell;
use crate::game::{AlphaBeta, Entry, Game, MAX_EVALUATION, Score, Tension};
use crate::{Budget, Random};

/// The random stones of an opening.
const LEAST_OPENING: u32 = 2;
const MOST_OPENING: u32 = 8;
/// The most even of so many openings is played.
const OPENINGS_TRIED: u32 = 6;
const OPENING_NODES: u64 = 60;
/// One move in so many is a slip, so that the network also sees the poor positions that a search meets.
const SLIP_ODDS: u32 = 16;
/// A slip is any of so many likeliest moves.
const SLIPS: u32 = 10;
/// A position's target is its search's score, blended with the next position's target at this weight.
const LOOK_AHEAD: f32 = 0.7;
/// A longer game is mostly a dead draw, and is left there.
const LONGEST_GAME: usize = 90;
const TABLE_ENTRIES: usize = 1 << 14;

/// With `alloc`: a game of a network against itself, with what its searches found.
#[derive(Clone, Debug)]
pub struct SelfPlay {
    moves: Vec<Cell>,
    /// Each with the number of moves before it.
    targets: Vec<(usize, Target)>,
}

/// What the search made of one position of a game.
struct Step {
    score: Score,
    best: Cell,
    has_slipped: bool,
    /// Whether a search would ask the network about the position.
    is_evaluated: bool,
}

impl SelfPlay {
    /// Plays from `empty`, with `nodes` for each move. `None` if the budget ends first.
    #[inline(never)]
    pub(super) fn play(
        empty: &PatternBoard,
        nodes: u64,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Self> {
        let mut searcher = AlphaBeta::with_table(Own, vec![Entry::EMPTY; TABLE_ENTRIES]);
        let openings = (0..OPENINGS_TRIED).map(|_| random_opening(empty, random));
        let (mut board, mut moves) = openings.min_by_key(|(board, _)| {
            budget.lend(OPENING_NODES, |share| searcher.best(board, share)).score.abs()
        })?;
        let opening = moves.len();
        let mut steps = Vec::new();
        while board.outcome().is_none() && board.forced_win().is_none() && moves.len() < LONGEST_GAME {
            let is_evaluated = board.tension() != Tension::Check;
            // A forced block needs no choice, only a score.
            let share = if is_evaluated { nodes } else { nodes / 4 };
            let decision = budget.lend(share, |share| searcher.best(&board, share));
            if budget.remaining() == 0 {
                return None;
            }
            let best = decision.choice?;
            let choice = slip(&board, random).unwrap_or(best);
            steps.push(Step { score: decision.score, best, has_slipped: choice != best, is_evaluated });
            moves.push(choice);
            board.play(choice);
        }
        Some(Self { moves, targets: targets(opening, &steps) })
    }

    /// The positions to learn from.
    pub(super) fn positions<'n>(&self, empty: &PatternBoard<'n>) -> Vec<(PatternBoard<'n>, Target)> {
        let mut board = empty.clone();
        let mut positions = Vec::new();
        for (played, &choice) in self.moves.iter().enumerate() {
            if let Some(&(_, target)) = self.targets.iter().find(|target| target.0 == played) {
                positions.push((board.clone(), target));
            }
            board.play(choice);
        }
        positions
    }
}

/// Now and then, a move that may not be the best.
fn slip(board: &PatternBoard, random: &mut Random) -> Option<Cell> {
    if random.below(SLIP_ODDS) != 0 {
        return None;
    }
    board.candidates(2).nth(random.below(SLIPS) as usize)
}

/// Stones in a square of random size, anywhere on the board.
#[inline(never)]
fn random_opening<'n>(empty: &PatternBoard<'n>, random: &mut Random) -> (PatternBoard<'n>, Vec<Cell>) {
    let mut board = empty.clone();
    let mut moves = Vec::new();
    let Some(centre) = empty.random_move(random) else { return (board, moves) };
    let radius = 2 + random.below(3) as u8;
    let mut cells: Vec<Cell> = empty
        .moves()
        .filter(|cell| cell.x.abs_diff(centre.x).max(cell.y.abs_diff(centre.y)) <= radius)
        .collect();
    random.shuffle(&mut cells);
    cells.truncate((LEAST_OPENING + random.below(MOST_OPENING - LEAST_OPENING + 1)) as usize);
    for cell in cells {
        board.play(cell);
        moves.push(cell);
    }
    (board, moves)
}

/// Temporal-difference targets, from the last position back.
fn targets(opening: usize, steps: &[Step]) -> Vec<(usize, Target)> {
    let mut targets = Vec::new();
    let mut next: Option<f32> = None;
    for (number, step) in steps.iter().enumerate().rev() {
        let searched = logistic(step.score as f32 / SCORE_PER_LOGIT);
        let is_decided = step.score.abs() >= MAX_EVALUATION;
        let value = match next {
            Some(next) if !step.has_slipped && !is_decided => searched + LOOK_AHEAD * (1.0 - next - searched),
            _ => searched,
        };
        next = Some(value);
        if step.is_evaluated {
            let choice = Some(step.best).filter(|_| step.score > -MAX_EVALUATION);
            targets.push((opening + number, Target { value, choice }));
        }
    }
    targets
}
