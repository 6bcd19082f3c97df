//! Opponents for people.

use core::fmt;
use core::str::FromStr;

use super::{AlphaBeta, Decision, Entry, Evaluator, Game, Outcome, WIN, after_by_call};
use crate::{Budget, Ending, ParseError, Random, parse};

/// How hard an opponent tries. A game may play the levels [in its own way](super::Expertise::decide).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win in one. Otherwise it moves at random half of the time, and else looks one ply ahead.
    Easy,
    /// Looks three plies ahead.
    Medium,
    /// [`AlphaBeta::best`], until the budget ends.
    Hard,
    /// Weaker than easy: three of its moves in four are random.
    Beginner,
    /// Between medium and hard: [`AlphaBeta::best`] on 3,000 nodes.
    Strong,
}

const STRONG_NODES: u64 = 3_000;

impl Level {
    /// The levels, weakest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Strong, Self::Hard];

    /// Such as `easy`: what [`str::parse`] reads, in any letter case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Strong => "strong",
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
    #[cfg_attr(feature = "std", inline(never))]
    pub fn decide_with<G: Game, E: Evaluator<G>>(
        self,
        searcher: &mut AlphaBeta<G, E>,
        game: &G,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Decision<G::Move> {
        let slip = self.random_slip(game, random);
        self.decide_by(searcher, game, slip, budget, AlphaBeta::best)
    }

    /// Plays `slip` if there is one, and else searches. The strongest levels search by `best`.
    #[inline]
    pub(crate) fn decide_by<'t, G: Game, E: Evaluator<G>>(
        self,
        searcher: &mut AlphaBeta<'t, G, E>,
        game: &G,
        slip: Option<G::Move>,
        budget: &mut Budget,
        mut best: impl FnMut(&mut AlphaBeta<'t, G, E>, &G, &mut Budget) -> Decision<G::Move>,
    ) -> Decision<G::Move> {
        if let Some(over) = Decision::if_over(game) {
            return over;
        }
        if slip.is_some() {
            return Decision::unsearched(slip);
        }
        let mut decision = match self {
            Self::Beginner | Self::Easy => searcher.search(game, 1, budget),
            Self::Medium => searcher.search(game, 3, budget),
            Self::Strong | Self::Hard => self.within_nodes(budget, &mut |share| best(searcher, game, share)),
        };
        // Where every move loses at once, a person still tries the likeliest: a block, say.
        let is_lost_at_once = G::QUICK_WINS && G::SOONER_IS_BETTER && decision.score == 2 - WIN;
        if decision.choice.is_none() || is_lost_at_once {
            let likeliest = game
                .candidates(2)
                .find(|&choice| after_by_call(game, choice).outcome() != Some(Outcome::Win));
            decision.choice =
                game.winning_move().or(likeliest).or(decision.choice).or_else(|| game.moves().next());
        }
        decision
    }

    /// Whether its next move is made without a search. It never misses a win in one.
    #[inline]
    pub(crate) fn slips<G: Game>(self, game: &G, random: &mut Random) -> bool {
        let may_slip = || game.outcome().is_none() && game.winning_move().is_none();
        match self {
            Self::Beginner | Self::Easy if may_slip() => {
                if self == Self::Easy {
                    random.below(2) == 0
                } else {
                    random.below(4) != 0
                }
            }
            _ => false,
        }
    }

    #[inline]
    pub(crate) fn random_slip<G: Game>(self, game: &G, random: &mut Random) -> Option<G::Move> {
        if self.slips(game, random) { game.random_move(random) } else { None }
    }

    /// Runs `search` on the nodes that this level allows itself. Using those up is how it is meant to end.
    pub(crate) fn within_nodes<M>(
        self,
        budget: &mut Budget,
        search: &mut dyn FnMut(&mut Budget) -> Decision<M>,
    ) -> Decision<M> {
        if self != Self::Strong {
            return search(budget);
        }
        let mut decision = budget.lend(STRONG_NODES, search);
        if decision.nodes == STRONG_NODES {
            decision.ending = Ending::Solved;
        }
        decision
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::ALL
            .iter()
            .copied()
            .find(|level| parse::is_name(text, level.name()))
            .ok_or(ParseError::new("expected beginner, easy, medium, strong or hard"))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
