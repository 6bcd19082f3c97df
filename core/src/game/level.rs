//! Opponents for people.

use core::fmt;
use core::str::FromStr;

use super::{AlphaBeta, Decision, Entry, Evaluator, Game};
use crate::{Budget, Ending, ParseError, Random, parse};

/// How hard an opponent tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win in one. Otherwise it moves at random half of the time, and else looks one ply ahead.
    Easy,
    /// Looks three plies ahead.
    Medium,
    /// [`AlphaBeta::best`], until the budget ends.
    Hard,
}

impl Level {
    /// `easy`, `medium` or `hard`: what [`str::parse`] reads, in any letter case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// This level's move, with the game's own evaluation. An unfinished game always gets one,
    /// however small the budget. `table` is cleared, and may be empty.
    ///
    /// ```
    /// use thimble_core::{Budget, Random, game::Level, problems::nim::Nim};
    ///
    /// let decision = Level::Hard.decide(&Nim::new(8), &mut [], &mut Random::new(1), &mut Budget::nodes(10_000));
    /// assert_eq!(decision.choice, Some(3));
    /// ```
    pub fn decide<G: Game>(
        self,
        game: &G,
        table: &mut [Entry<G::Move>],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Decision<G::Move> {
        self.decide_with(&mut AlphaBeta::new(G::evaluate, table), game, random, budget)
    }

    /// As [`decide`](Self::decide), on a searcher that the caller keeps.
    pub fn decide_with<G: Game, E: Evaluator<G>>(
        self,
        searcher: &mut AlphaBeta<G, E>,
        game: &G,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Decision<G::Move> {
        let may_play_at_random = || game.outcome().is_none() && game.winning_move().is_none();
        let decision = match self {
            Self::Easy if may_play_at_random() && random.below(2) == 0 => {
                Decision { ending: Ending::Solved, choice: game.random_move(random), ..Decision::none() }
            }
            Self::Easy => searcher.search(game, 1, budget),
            Self::Medium => searcher.search(game, 3, budget),
            Self::Hard => searcher.best(game, budget),
        };
        match decision.choice {
            Some(_) => decision,
            None => Decision { nodes: decision.nodes, ..searcher.best(game, &mut Budget::nodes(0)) },
        }
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        [Self::Easy, Self::Medium, Self::Hard]
            .into_iter()
            .find(|level| parse::is_name(text, level.name()))
            .ok_or(ParseError::new("expected easy, medium or hard"))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
