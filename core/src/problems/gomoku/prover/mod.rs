//! Proves the value of a position far beyond the reach of alpha-beta.
//!
//! # The argument
//!
//! Gomoku is a positional game: its winning sets are the *windows*, the runs of cells that would win,
//! and a stone never hurts its owner. A position's value follows from two questions of one form: can
//! the *attacker* force a win, if a draw counts for the *defender*? The side to move loses if it fails
//! as the defender, wins if it succeeds as the attacker, and else draws.
//!
//! 1. **The strong game** ([`strong_game`]) is gomoku itself, in which the first to fill a window
//!    wins. It is searched depth first, and each node first tries an easier game.
//! 2. In **the Maker-Breaker game** ([`maker_breaker`]) only the attacker's windows count. Breaker's
//!    win there is the defender's win in the strong game, by the same moves. Maker's win proves nothing,
//!    since the defender may have threats that come first; it only shows where to look.
//! 3. Breaker wins without a search by **a pairing strategy** ([`pairing`], [`matching`]): disjoint
//!    pairs of cells, with a pair in every window. A pairing of some windows still helps, since those
//!    whose pairs touch no other window can be dropped.
//! 4. Breaker also wins by **the Erdős-Selfridge theorem** ([`hypergraph`]), if the sum over the windows
//!    of 2^-n, where n is the cells that a window lacks, is below a half. Each cell's share of that sum
//!    orders the moves.
//! 5. Every proof comes with **a relevance zone**: the cells on which it depends. A proof that refutes
//!    one move refutes all moves outside its zone, so those are never searched. In the strong game a
//!    stone outside the zone could make a threat, so a zone also limits the stones in each of the loser's
//!    windows ([`zone`]).
//!
//! [`layout`] numbers the cells and windows, [`sets`] makes words of them, and [`memo`] keeps results.
//! [`with_alpha_beta`] adds what a proof lacks: the distance to the end, and a good move in a draw.

mod hypergraph;
mod layout;
mod maker_breaker;
mod matching;
mod memo;
mod merits;
mod pairing;
mod sets;
mod strong_game;
#[cfg(test)]
mod tests;
mod with_alpha_beta;
mod zone;

use super::{Gomoku, Shape};
use crate::bitboard::Cell;
use crate::game::{Game, Outcome, Solution};
use crate::store::Slots;
use crate::{Budget, Ending};
use layout::Layout;
pub use memo::Memo;
use memo::Table;
use strong_game::Position;

/// Proves who wins a position, by pairing strategies and relevance zones.
///
/// It takes any freestyle position with at most 128 windows that can still be won and 64 empty cells in them,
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
#[doc(alias("Maker-Breaker", "pairing strategy", "relevance zone", "weak solution"))]
pub struct Prover<'t, S: Shape> {
    game: Gomoku<S>,
    /// `None` if the game is over, or too large.
    layout: Option<Layout>,
    table: Slots<'t, Memo>,
    /// A move that is proven not to lose.
    safe: Option<Cell>,
}

impl<S: Shape> core::fmt::Debug for Prover<'_, S> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Prover").field("game", &self.game).finish_non_exhaustive()
    }
}

/// The two sides of the question "can the attacker force a win?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    /// Wins by filling a window first.
    Attacker,
    /// Wins by any other ending.
    Defender,
}

impl Role {
    fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// A position's value, and a move that keeps it.
#[derive(Clone, Copy)]
struct Proven {
    value: Outcome,
    choice: Cell,
}

/// The budget has run out.
struct Stopped;

/// What the searches of both games work with.
struct Search<'a, 'b> {
    layout: &'a Layout,
    table: Table<'a>,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    /// Pays for a node.
    #[inline(always)]
    fn visit(&mut self) -> Result<(), Stopped> {
        if self.budget.spend() { Ok(()) } else { Err(Stopped) }
    }
}

impl<'t, S: Shape> Prover<'t, S> {
    /// A prover for `game`. It clears `table`, which may be empty.
    pub fn new(game: &Gomoku<S>, table: &'t mut [Memo]) -> Self {
        Self::with_table(game, table)
    }

    /// As [`new`](Self::new), on a table that is borrowed or owned.
    pub fn with_table(game: &Gomoku<S>, table: impl Into<Slots<'t, Memo>>) -> Self {
        let mut table = table.into();
        table.fill(Memo::EMPTY);
        let layout = if game.outcome().is_none() { Layout::new(game) } else { None };
        Self { game: *game, layout, table, safe: None }
    }

    /// Gives the table back.
    pub fn into_table(self) -> Slots<'t, Memo> {
        self.table
    }

    /// Whether `game` is unfinished, freestyle, and small enough for the prover.
    pub fn takes(game: &Gomoku<S>) -> bool {
        Prover::new(game, &mut []).layout.is_some()
    }

    /// The value and a move that keeps it, without the distance to the end. A position that it
    /// does not [take](Self::takes) ends as `OutOfStorage`.
    pub fn prove(&mut self, budget: &mut Budget) -> Solution<Cell> {
        if let Some(outcome) = self.game.outcome() {
            return Solution { value: Some(outcome), ..Solution::unknown(Ending::NoSolution) };
        }
        let start = budget.spent();
        let solution = self.value(budget).map_or_else(Solution::unknown, Proven::solution);
        Solution { nodes: budget.spent() - start, ..solution }
    }

    fn value(&mut self, budget: &mut Budget) -> Result<Proven, Ending> {
        let Some(safe) = self.safe_move(budget)? else {
            return Ok(Proven { value: Outcome::Loss, choice: self.likeliest_move()? });
        };
        Ok(match self.winning_move_as(Role::Attacker, budget)? {
            Some(win) => Proven { value: Outcome::Win, choice: win },
            None => Proven { value: Outcome::Draw, choice: safe },
        })
    }

    /// A move that does not lose, if there is one.
    fn safe_move(&mut self, budget: &mut Budget) -> Result<Option<Cell>, Ending> {
        if self.safe.is_none() {
            self.safe = self.winning_move_as(Role::Defender, budget)?;
        }
        Ok(self.safe)
    }

    /// A move with which the side to move wins in `role`, if there is one.
    fn winning_move_as(&mut self, role: Role, budget: &mut Budget) -> Result<Option<Cell>, Ending> {
        let layout = self.layout.as_ref().ok_or(Ending::OutOfStorage)?;
        let mut search = Search { layout, table: Table::new(&mut self.table), budget };
        let answer = search.solve(Position::new(layout, role)).map_err(|Stopped| Ending::OutOfBudget)?;
        if answer.proof.winner != role {
            return Ok(None);
        }
        match answer.choice {
            Some(cell) => Ok(Some(layout.place(cell))),
            None => self.likeliest_move().map(Some),
        }
    }

    /// Makes `choice` the safe move, if `budget` is enough to prove that it is one.
    fn prefer(&mut self, choice: Cell, budget: &mut Budget) {
        let Some(layout) = &self.layout else { return };
        let Some(cell) = layout.cell_at(choice).filter(|_| self.safe != Some(choice)) else { return };
        let mut search = Search { layout, table: Table::new(&mut self.table), budget };
        let answer = search.solve(Position::new(layout, Role::Defender).after(layout, cell));
        if answer.is_ok_and(|answer| answer.proof.winner == Role::Defender) {
            self.safe = Some(choice);
        }
    }

    /// For when all moves have the same value.
    fn likeliest_move(&self) -> Result<Cell, Ending> {
        self.game.candidates(2).next().ok_or(Ending::NoSolution)
    }
}

impl Proven {
    fn solution(self) -> Solution<Cell> {
        Solution { value: Some(self.value), choice: Some(self.choice), ..Solution::unknown(Ending::Solved) }
    }
}
