//! What the solver hands back.

use crate::Ending;
use crate::game::{Outcome, Score};

/// The value of a position under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<M> {
    /// Why the solver returned. `NoSolution` means that the game is over.
    pub ending: Ending,
    /// The value for the side to move, once it is proven.
    pub value: Option<Outcome>,
    /// A move that keeps that value: the soonest win, the latest loss, or the best margin.
    pub choice: Option<M>,
    /// The plies until the game is won or lost, if a sooner win is better in this game.
    pub plies: Option<u32>,
    /// The game is won or lost within this many plies. A game's own prover may know that, and not `plies`.
    pub most_plies: Option<u32>,
    /// By how much the side to move wins, in a game with [margins](crate::game::Game::margin). It is
    /// proven after the value, so a solver that was stopped may have the value alone.
    pub margin: Option<Score>,
    /// Neither side can force a win within this many plies.
    pub undecided_for: u32,
    /// Positions visited.
    pub nodes: u64,
    /// Whether the solver went as deep as it goes, and the game went on.
    pub(crate) is_too_deep: bool,
}

impl<M> Solution<M> {
    /// Whether the budget ended the search, so that a larger one would take it further.
    ///
    /// It is false for a game that goes on past the solver's [depth](crate::game#depth), which no budget
    /// solves, though that ends as `OutOfBudget` too. A solver does not pause: it begins again, with
    /// what its table has kept.
    #[doc(alias = "is_paused")]
    pub const fn needs_more_budget(&self) -> bool {
        matches!(self.ending, Ending::OutOfBudget) && !self.is_too_deep
    }

    /// A solution that knows nothing but its ending.
    pub(crate) const fn unknown(ending: Ending) -> Self {
        Self {
            ending,
            value: None,
            choice: None,
            plies: None,
            most_plies: None,
            margin: None,
            undecided_for: 0,
            nodes: 0,
            is_too_deep: false,
        }
    }

    /// The same solution, with its move in another form.
    pub(crate) fn map_choice<N>(self, convert: impl FnOnce(M) -> N) -> Solution<N> {
        let Self { ending, value, choice, plies, most_plies, margin, undecided_for, nodes, is_too_deep } =
            self;
        Solution {
            ending,
            value,
            choice: choice.map(convert),
            plies,
            most_plies,
            margin,
            undecided_for,
            nodes,
            is_too_deep,
        }
    }
}
