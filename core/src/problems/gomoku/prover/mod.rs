//! Proves the value of a position far beyond the reach of alpha-beta.

mod blockade;
mod duel;
mod field;
mod layout;
mod memo;
mod pairing;
mod sets;
#[cfg(test)]
mod tests;
mod zone;

use super::{Gomoku, Shape};
use crate::bitboard::Cell;
use crate::game::{AlphaBeta, Decision, Evaluator, Game, Outcome, Score, Solution, WIN};
use crate::{Budget, Ending};
use duel::Duel;
use layout::Layout;
pub use memo::Memo;
use memo::Table;

/// Alpha-beta's first turn: enough for short wins, and for a move that gives chances in a draw.
const FIRST_TURN: u64 = 200_000;
/// The prover's first turn, whose nodes take about ten times as long. Later turns double.
const FIRST_PROOF: u64 = 2_000_000;
/// What alpha-beta may spend on the distance to an end that is proven.
const DISTANCE_NODES: u64 = 8_000_000;
/// What may be spent on showing that alpha-beta's move is as safe as the prover's.
const CHECK_NODES: u64 = 200_000;

/// Proves who wins a position, by pairing strategies and relevance zones.
///
/// It takes any position with at most 128 windows that can still be won and 64 empty cells in them,
/// such as every one on 7x7, or on 8x8 with runs of five. A node of its budget is a position visited.
/// A call that runs out leaves its work in the table for the next. It recurses once a ply, 64 deep at
/// most, with under 1 KiB a frame and 4 KiB at the tip, and is itself 3 KiB. Nothing of it is linked
/// unless it is named.
///
/// ```
/// use thimble_core::problems::gomoku::{Gomoku, Memo, Prover, Standard};
/// use thimble_core::{Budget, game::Outcome};
///
/// let mut table = vec![Memo::EMPTY; 1024];
/// let solution = Prover::new(&Gomoku::new(Standard), &mut table).prove(&mut Budget::unlimited());
/// assert_eq!(solution.value, Some(Outcome::Draw));
/// ```
pub struct Prover<'t, S: Shape> {
    game: Gomoku<S>,
    layout: Option<Layout>,
    table: Table<'t>,
    /// A move that is proven not to lose.
    safe: Option<Cell>,
}

impl<S: Shape> core::fmt::Debug for Prover<'_, S> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Prover").field("game", &self.game).finish_non_exhaustive()
    }
}

struct Search<'a, 'b, 't> {
    layout: &'a Layout,
    table: &'a mut Table<'t>,
    budget: &'a mut Budget<'b>,
}

impl<'t, S: Shape> Prover<'t, S> {
    /// A prover for `game`. It clears `table`, which may be empty.
    pub fn new(game: &Gomoku<S>, table: &'t mut [Memo]) -> Self {
        let layout = game.outcome().is_none().then(|| Layout::new(game)).flatten();
        Self { game: *game, layout, table: Table::new(table), safe: None }
    }

    /// Whether `game` is unfinished, and small enough for the prover.
    pub fn takes(game: &Gomoku<S>) -> bool {
        Prover::new(game, &mut []).layout.is_some()
    }

    /// The value and a move that keeps it, without the distance to the end. A position that is too
    /// large ends as `OutOfStorage`.
    pub fn prove(&mut self, budget: &mut Budget) -> Solution<Cell> {
        let start = budget.spent();
        let found = self.value(budget);
        let ending = match found {
            Some(_) => Ending::Solved,
            None if self.game.outcome().is_some() => Ending::NoSolution,
            None if self.layout.is_none() => Ending::OutOfStorage,
            None => Ending::OutOfBudget,
        };
        let (value, choice) =
            (found.map(|found| found.0).or(self.game.outcome()), found.map(|found| found.1));
        Solution { value, choice, nodes: budget.spent() - start, ..Solution::unknown(ending) }
    }

    /// [`prove`](Self::prove) and [`AlphaBeta::solve`] in turns, for a position of any size. A win
    /// or loss has `plies`, and the soonest or latest move, if alpha-beta finds them in 8 million nodes.
    pub fn solve<E: Evaluator<Gomoku<S>>>(
        &mut self,
        searcher: &mut AlphaBeta<Gomoku<S>, E>,
        budget: &mut Budget,
    ) -> Solution<Cell> {
        let (game, start) = (self.game, budget.spent());
        let mut search =
            |nodes, budget: &mut Budget| budget.lend(nodes, |share| searcher.solve(&game, share));
        let mut solution = search(if self.layout.is_some() { FIRST_TURN / 10 } else { u64::MAX }, budget);
        let mut turn = FIRST_PROOF;
        while solution.value.is_none() && self.layout.is_some() && budget.remaining() > 0 {
            let proof = budget.lend(turn, |share| self.prove(share));
            let searched = match proof.value {
                Some(Outcome::Draw) => solution,
                Some(_) => search(DISTANCE_NODES, budget),
                None => search(turn, budget),
            };
            let undecided_for = searched.undecided_for.max(solution.undecided_for);
            solution = Solution { undecided_for, ..if searched.value.is_some() { searched } else { proof } };
            turn = turn.saturating_mul(2);
        }
        Solution { nodes: budget.spent() - start, ..solution }
    }

    /// [`AlphaBeta::best`], checked by the prover. It looks first for a move that cannot lose, and
    /// then for one that wins; and returns once the value is proven. Where only the prover sees a
    /// win or loss, the score puts it on the last empty cell, which is further than `depth`.
    pub fn best<E: Evaluator<Gomoku<S>>>(
        &mut self,
        searcher: &mut AlphaBeta<Gomoku<S>, E>,
        budget: &mut Budget,
    ) -> Decision<Cell> {
        let (game, start) = (self.game, budget.spent());
        let mut search = |nodes, budget: &mut Budget| budget.lend(nodes, |share| searcher.best(&game, share));
        let first_turn = match self.layout {
            // Some move is in hand before the proof of safety, and a good one only after it.
            Some(_) => FIRST_TURN / 100,
            // One ply picks the centre. More would shun it, to spoil a reply by the edge.
            None if game.empty() == game.shape().cells() => game.plies_left().into(),
            None => u64::MAX,
        };
        let mut decision = search(first_turn, budget);
        let mut deepen = |decision: &mut Decision<Cell>, nodes, budget: &mut Budget| {
            let deeper = search(nodes, budget);
            if deeper.proven || deeper.depth > decision.depth {
                *decision = deeper;
            }
        };
        let (mut turn, mut value) = (1u64, None);
        while !decision.proven && value.is_none() && self.layout.is_some() && budget.remaining() > 0 {
            budget.lend(CHECK_NODES, |share| self.can_hold(share));
            deepen(&mut decision, FIRST_TURN.saturating_mul(turn), budget);
            if !decision.proven {
                budget.lend(CHECK_NODES, |share| self.prefer(decision.choice?, share));
                value = budget.lend(FIRST_PROOF.saturating_mul(turn), |share| self.value(share));
            }
            turn = turn.saturating_mul(2);
        }
        if value.is_some_and(|(value, _)| value != Outcome::Draw) {
            deepen(&mut decision, DISTANCE_NODES, budget);
        }
        match value {
            _ if decision.proven => {}
            Some((value, choice)) => {
                decision.choice = if value == Outcome::Loss { decision.choice } else { Some(choice) };
                decision.score = (value as Score - 1) * (WIN - game.plies_left() as Score);
                (decision.ending, decision.proven) = (Ending::Solved, true);
            }
            None => decision.choice = self.safe.or(decision.choice),
        }
        Decision { nodes: budget.spent() - start, ..decision }
    }

    fn value(&mut self, budget: &mut Budget) -> Option<(Outcome, Cell)> {
        if !self.can_hold(budget)? {
            return Some((Outcome::Loss, self.game.candidates(2).next()?));
        }
        self.success(true, budget)?.map(|win| (Outcome::Win, win)).or(Some((Outcome::Draw, self.safe?)))
    }

    fn can_hold(&mut self, budget: &mut Budget) -> Option<bool> {
        if self.safe.is_none() {
            self.safe = self.success(false, budget)?;
        }
        Some(self.safe.is_some())
    }

    /// The move with which the side to move succeeds as attacker or as defender, if there is one.
    fn success(&mut self, attacks: bool, budget: &mut Budget) -> Option<Option<Cell>> {
        let layout = self.layout.as_ref()?;
        let result = Search { layout, table: &mut self.table, budget }.duel(Duel::new(layout, attacks))?;
        Some(
            layout
                .place(result.choice)
                .or_else(|| self.game.candidates(2).next())
                .filter(|_| result.succeeds),
        )
    }

    /// Makes `choice` the safe move, if it is one.
    fn prefer(&mut self, choice: Cell, budget: &mut Budget) -> Option<()> {
        let layout = self.layout.as_ref().filter(|_| self.safe != Some(choice))?;
        let next = Duel::new(layout, false).after(layout, layout.number(choice)?);
        let loses = Search { layout, table: &mut self.table, budget }.duel(next)?.succeeds;
        (!loses).then(|| self.safe = Some(choice))
    }
}
