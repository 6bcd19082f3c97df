//! The strong player as the engine calls it: a move at each level, and proofs.

use super::super::{Gomoku, Shape};
use super::{Network, PatternBoard};
use crate::bitboard::Cell;
use crate::game::{AlphaBeta, Decision, Evaluator, Game, Level, Outcome, Solution, WIN};
use crate::turns::{Share, Step, Turn, take_turns};
use crate::{Budget, Ending, Random};

/// The memory that the engine must be able to spare for it. The player works on the stack, at about
/// 5 KiB a ply, and a host with less than this has no such stack.
pub const BYTES: usize = 128 << 10;

/// The first turns of `solve`.
const FIRST_EXACT_NODES: u64 = 2_000;
const FIRST_SELECTIVE_NODES: u64 = 16_000;
/// What `solve` spends on the distance to an end that is proven.
const DISTANCE_NODES: u64 = 60_000;

/// The evaluation of a board by its own network. All who search a board share this type, and so one
/// copy of the search.
pub(super) struct Own;

impl Evaluator<PatternBoard<'_>> for Own {
    #[inline]
    fn evaluate(&self, board: &PatternBoard) -> i32 {
        board.evaluate()
    }
}

type Searcher<'t, 'n> = AlphaBeta<'t, PatternBoard<'n>, Own>;

/// The move of `level`. `None` if the position or the network's `file` is not for this player.
// Not inlined, so that no other player has the network on its stack.
#[inline(never)]
pub fn decide<S: Shape, E: Evaluator<Gomoku<S>>>(
    game: &Gomoku<S>,
    file: &[u8],
    level: Level,
    searcher: &mut AlphaBeta<Gomoku<S>, E>,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Decision<Cell>> {
    let network = Network::from_bytes(file).ok()?;
    let board = PatternBoard::new(game, &network)?;
    // On the empty board, the only move that the policy offers is the centre.
    let level = if game.empty() == game.shape().cells() { Level::Medium } else { level };
    Some(searcher.lend_to(Own, |searcher| match board.at_a_glance(level, random) {
        Some(decision) => decision,
        None => level.within_nodes(budget, &mut |share| searcher.best(&board, share)),
    }))
}

/// Proves a win or a loss by the selective search, which finds long ones by fours and threes. The solver
/// takes turns with it, for short ones, for their distance, and for draws.
#[inline(never)]
pub fn solve<S: Shape, E: Evaluator<Gomoku<S>>>(
    game: &Gomoku<S>,
    searcher: &mut AlphaBeta<Gomoku<S>, E>,
    budget: &mut Budget,
) -> Option<Solution<Cell>> {
    let network = Network::built_in();
    let board = PatternBoard::new(game, &network)?;
    Some(searcher.lend_to(Own, |searcher| Proof::find(&board, searcher, budget)))
}

struct Proof<'a, 't, 'n> {
    board: &'a PatternBoard<'n>,
    searcher: &'a mut Searcher<'t, 'n>,
    /// The solver's, as far as it has come.
    solution: Solution<Cell>,
}

/// Which search has the value.
enum Found {
    Exactly,
    Selectively(Decision<Cell>),
}

impl<'a, 't, 'n> Proof<'a, 't, 'n> {
    fn find(
        board: &'a PatternBoard<'n>,
        searcher: &'a mut Searcher<'t, 'n>,
        budget: &mut Budget,
    ) -> Solution<Cell> {
        let start = budget.spent();
        let mut proof = Self { board, searcher, solution: Solution::unknown(Ending::OutOfBudget) };
        let turns = [
            Turn::new(Self::solve, Share::Doubling(FIRST_EXACT_NODES)),
            Turn::new(Self::search, Share::Doubling(FIRST_SELECTIVE_NODES)),
        ];
        if let Ok(Found::Selectively(decision)) = take_turns(&mut proof, turns, budget) {
            budget.lend(DISTANCE_NODES, |share| proof.solve(share));
            if proof.solution.value.is_none() {
                proof.take(decision);
            }
        }
        Solution { nodes: budget.spent() - start, ..proof.solution }
    }

    fn solve(&mut self, budget: &mut Budget) -> Step<Found> {
        let solution = self.searcher.solve(self.board, budget);
        let undecided_for = solution.undecided_for.max(self.solution.undecided_for);
        self.solution = Solution { undecided_for, ..solution };
        if solution.value.is_some() { Step::Answer(Found::Exactly) } else { Step::Pause }
    }

    fn search(&mut self, budget: &mut Budget) -> Step<Found> {
        let decision = self.searcher.best(self.board, budget);
        if decision.proven { Step::Answer(Found::Selectively(decision)) } else { Step::Pause }
    }

    fn take(&mut self, decision: Decision<Cell>) {
        let plies = WIN.abs_diff(decision.score.abs());
        let is_decided = decision.score != 0;
        self.solution = Solution {
            ending: Ending::Solved,
            value: Some(Outcome::by_sign(decision.score)),
            choice: decision.choice,
            plies: Some(plies).filter(|&plies| is_decided && plies <= decision.depth),
            most_plies: Some(plies).filter(|_| is_decided),
            ..self.solution
        };
    }
}
