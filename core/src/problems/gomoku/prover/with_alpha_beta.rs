//! The prover and alpha-beta in turns. The prover sees further; alpha-beta knows how far off the end
//! is, and which of the safe moves gives most chances.

use super::super::{Gomoku, Shape};
use super::{Proven, Prover};
use crate::bitboard::Cell;
use crate::game::{AlphaBeta, Decision, Evaluator, Game, Outcome, Solution, WIN, after_by_call};
use crate::turns::{Share, Step, Turn, take_turns};
use crate::{Budget, Ending};

/// Alpha-beta's first turn in `best`: enough for short wins, and for a move that gives chances in a draw.
const FIRST_SEARCH: u64 = 80_000;
/// The prover's first turn, and in `solve` alpha-beta's too.
const FIRST_PROOF: u64 = 2_000_000;
/// What `solve` spends on a short win before the prover begins.
const SHORT_WIN_NODES: u64 = 20_000;
/// What `best` spends on having some move in hand before the prover begins.
const SOME_MOVE_NODES: u64 = 2_000;
/// What alpha-beta may spend on the distance to an end that is proven.
const DISTANCE_NODES: u64 = 8_000_000;
/// What a turn may spend on showing that a move is safe.
const SAFETY_NODES: u64 = 200_000;

/// Which search knows the value.
enum Found {
    ByAlphaBeta,
    ByProver(Proven),
}

/// Both searches, and alpha-beta's best `result` so far.
struct Team<'a, 'p, 's, S: Shape, E, R> {
    prover: &'a mut Prover<'p, S>,
    searcher: &'a mut AlphaBeta<'s, Gomoku<S>, E>,
    result: R,
}

impl<S: Shape> Prover<'_, S> {
    /// [`prove`](Self::prove) and [`AlphaBeta::solve`] in turns, for a position of any size. A win
    /// or loss has `plies`, and the soonest or latest move, if alpha-beta finds them in 8 million nodes.
    #[cfg_attr(feature = "std", inline(never))]
    pub fn solve<E: Evaluator<Gomoku<S>>>(
        &mut self,
        searcher: &mut AlphaBeta<Gomoku<S>, E>,
        budget: &mut Budget,
    ) -> Solution<Cell> {
        if self.layout.is_none() {
            return searcher.solve(&self.game, budget);
        }
        let start = budget.spent();
        let result = budget.lend(SHORT_WIN_NODES, |share| searcher.solve(&self.game, share));
        let mut team = Team { prover: self, searcher, result };
        if result.value.is_none() {
            let turns = [
                Turn::new(Team::prove, Share::Doubling(FIRST_PROOF)),
                Turn::new(Team::solve, Share::Doubling(FIRST_PROOF)),
            ];
            if let Ok(Found::ByProver(proven)) = take_turns(&mut team, turns, budget) {
                team.conclude_solution(proven, budget);
            }
        }
        Solution { nodes: budget.spent() - start, ..team.result }
    }

    /// [`AlphaBeta::best`], checked by the prover. It looks first for a move that cannot lose, and
    /// then for one that wins; and returns once the value is proven. Where only the prover sees a
    /// win or loss, the score puts it on the last empty cell, which is further than `depth`.
    #[cfg_attr(feature = "std", inline(never))]
    pub fn best<E: Evaluator<Gomoku<S>>>(
        &mut self,
        searcher: &mut AlphaBeta<Gomoku<S>, E>,
        budget: &mut Budget,
    ) -> Decision<Cell> {
        if self.layout.is_none() {
            return best_without_proof(&self.game, searcher, budget);
        }
        let start = budget.spent();
        let result = budget.lend(SOME_MOVE_NODES, |share| searcher.best(&self.game, share));
        let mut team = Team { prover: self, searcher, result };
        if !result.proven {
            let turns = [
                Turn::new(Team::find_safe_move, Share::Fixed(SAFETY_NODES)),
                Turn::new(Team::deepen, Share::Doubling(FIRST_SEARCH)),
                Turn::new(Team::check_choice, Share::Fixed(SAFETY_NODES)),
                Turn::new(Team::prove, Share::Doubling(FIRST_PROOF)),
            ];
            match take_turns(&mut team, turns, budget) {
                Ok(Found::ByAlphaBeta) => {}
                Ok(Found::ByProver(proven)) => team.conclude_decision(proven, budget),
                Err(_) => team.result.choice = team.prover.safe.or(team.result.choice),
            }
        }
        Decision { nodes: budget.spent() - start, ..team.result }
    }
}

/// For a position that the prover does not take.
#[cfg_attr(feature = "std", inline(never))]
fn best_without_proof<S: Shape, E: Evaluator<Gomoku<S>>>(
    game: &Gomoku<S>,
    searcher: &mut AlphaBeta<Gomoku<S>, E>,
    budget: &mut Budget,
) -> Decision<Cell> {
    if game.empty() != game.shape().cells() {
        return searcher.best(game, budget);
    }
    // A search would shun the centre, to spoil a reply by the edge. So it counts only if it proves the
    // value, as it does where the run is very short.
    let start = budget.spent();
    let deeper = budget.lend(SOME_MOVE_NODES, |share| searcher.best(game, share));
    let centre = Cell { x: game.shape().width() / 2, y: game.shape().height() / 2 };
    let opening = Decision {
        score: -after_by_call(game, centre).evaluate(),
        depth: 1,
        ..Decision::unsearched(Some(centre))
    };
    let decision = if deeper.proven { deeper } else { opening };
    let ending = if deeper.proven || budget.remaining() > 0 { Ending::Solved } else { Ending::OutOfBudget };
    Decision { ending, nodes: budget.spent() - start, ..decision }
}

impl<S: Shape, E, R> Team<'_, '_, '_, S, E, R> {
    fn prove(&mut self, budget: &mut Budget) -> Step<Found> {
        self.prover.value(budget).map_or(Step::Pause, |proven| Step::Answer(Found::ByProver(proven)))
    }
}

impl<S: Shape, E: Evaluator<Gomoku<S>>> Team<'_, '_, '_, S, E, Solution<Cell>> {
    fn solve(&mut self, budget: &mut Budget) -> Step<Found> {
        let solution = self.searcher.solve(&self.prover.game, budget);
        let undecided_for = solution.undecided_for.max(self.result.undecided_for);
        self.result = Solution { undecided_for, ..solution };
        if solution.value.is_some() { Step::Answer(Found::ByAlphaBeta) } else { Step::Pause }
    }

    /// Takes the prover's value, unless alpha-beta can find the distance to the end as well.
    fn conclude_solution(&mut self, proven: Proven, budget: &mut Budget) {
        if proven.value != Outcome::Draw {
            budget.lend(DISTANCE_NODES, |share| self.solve(share));
        }
        if self.result.value.is_none() {
            self.result = Solution { undecided_for: self.result.undecided_for, ..proven.solution() };
        }
    }
}

impl<S: Shape, E: Evaluator<Gomoku<S>>> Team<'_, '_, '_, S, E, Decision<Cell>> {
    fn find_safe_move(&mut self, budget: &mut Budget) -> Step<Found> {
        // The prover keeps the move.
        _ = self.prover.safe_move(budget);
        Step::Pause
    }

    fn deepen(&mut self, budget: &mut Budget) -> Step<Found> {
        let decision = self.searcher.best(&self.prover.game, budget);
        if decision.proven || decision.depth > self.result.depth {
            self.result = decision;
        }
        if decision.proven { Step::Answer(Found::ByAlphaBeta) } else { Step::Pause }
    }

    /// Alpha-beta's move gives more chances than the prover's, so it is played if it is as safe.
    fn check_choice(&mut self, budget: &mut Budget) -> Step<Found> {
        if let Some(choice) = self.result.choice {
            self.prover.prefer(choice, budget);
        }
        Step::Pause
    }

    /// Takes the prover's value, unless alpha-beta can find the distance to the end as well.
    fn conclude_decision(&mut self, proven: Proven, budget: &mut Budget) {
        if proven.value != Outcome::Draw {
            budget.lend(DISTANCE_NODES, |share| self.deepen(share));
        }
        if self.result.proven {
            return;
        }
        let win_on_last_cell = WIN - self.prover.game.plies_left() as i32;
        let (choice, score) = match proven.value {
            Outcome::Win => (Some(proven.choice), win_on_last_cell),
            Outcome::Draw => (Some(proven.choice), 0),
            // Alpha-beta's move holds out longer.
            Outcome::Loss => (self.result.choice, -win_on_last_cell),
        };
        self.result = Decision { ending: Ending::Solved, choice, score, proven: true, ..self.result };
    }
}
