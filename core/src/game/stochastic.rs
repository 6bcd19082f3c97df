//! Alpha-beta to depth 2, whose leaves are valued by simulated games.

use core::cell::Cell;
use core::fmt;
use core::str::FromStr;

use super::decision::{clamped, is_forced};
use super::minimax::Tree;
use super::{Decision, Game, MAX_EVALUATION, Outcome, Score, after};
use crate::{Budget, ParseError, Random, parse};

/// How the moves of a simulated game are picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Policy {
    /// Any legal move.
    Uniform,
    /// A move that wins at once; else any move, replaced by a block if it would let the other side
    /// win at once and there is one.
    WinAndBlock,
}

impl Policy {
    /// `uniform` or `block`: what [`str::parse`] reads, in any letter case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::WinAndBlock => "block",
        }
    }
}

impl FromStr for Policy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        [Self::Uniform, Self::WinAndBlock]
            .into_iter()
            .find(|policy| parse::is_name(text, policy.name()))
            .ok_or(ParseError::new("expected uniform or block"))
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The stochastic agent's settings. A node of its budget is a position visited or a move simulated.
///
/// ```
/// use thimble_core::game::Stochastic;
/// use thimble_core::{Budget, Random, problems::nim::Nim};
///
/// let mut agent = Stochastic::default();
/// agent.breadth = 10;
/// let (decision, _simulated) = agent.decide(&Nim::new(3), &mut Random::new(1), &mut Budget::unlimited());
/// assert_eq!((decision.choice, decision.win_chance()), (Some(2), 1.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias = "Monte Carlo")]
pub struct Stochastic {
    /// How simulated moves are picked.
    pub policy: Policy,
    /// Games a leaf, at least 1.
    pub breadth: u32,
    /// The moves after which a simulated game is abandoned.
    pub cutoff: u32,
    /// What a draw is worth to the agent, from 0 (a loss) to 1 (a win).
    pub draw: f32,
    /// What an abandoned game is worth, likewise.
    pub abandoned: f32,
}

impl Default for Stochastic {
    fn default() -> Self {
        Self { policy: Policy::WinAndBlock, breadth: 50, cutoff: 49, draw: 0.5, abandoned: 0.5 }
    }
}

/// What came of a simulated game, for the side that began it.
enum Simulation {
    Ended(Outcome),
    Abandoned,
}

/// A position's score for the agent, and the share of the games from there that it won.
#[derive(Clone, Copy)]
struct Prospect {
    score: Score,
    win_share: f32,
}

impl Prospect {
    /// Better than any leaf's. The optimiser would compare the unset score of a `None`, which valgrind reports.
    const NO_LEAF: Self = Self { score: Score::MAX, win_share: 0.0 };
}

/// The stochastic agent's move, and the simulated games behind it.
pub(crate) struct Sampled<M> {
    pub decision: Decision<M>,
    /// The moves of all those games.
    pub simulated: u64,
    /// The share that it won of the games after its move and the reply that is worst for it.
    pub win_share: f32,
}

impl Stochastic {
    /// The agent's move, and the number of moves that it simulated. See [`Decision::win_chance`].
    /// A proven draw scores 0, whatever it is worth to the agent.
    pub fn decide<G: Game>(
        &self,
        game: &G,
        random: &mut Random,
        budget: &mut Budget,
    ) -> (Decision<G::Move>, u64) {
        let Sampled { decision, simulated, .. } = self.sample(game, random, budget);
        (decision, simulated)
    }

    #[cfg_attr(feature = "std", inline(never))]
    pub(crate) fn sample<G: Game>(
        &self,
        game: &G,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Sampled<G::Move> {
        let mut simulated = 0;
        // Of the leaves below the move that is being searched.
        let worst_leaf = Cell::new(Prospect::NO_LEAF);
        // Two plies down it is the agent's turn again, so a leaf's value is the agent's.
        let leaf = |game: &G, budget: &mut Budget| {
            let prospect = self.prospect(game, random, budget, &mut simulated)?;
            if prospect.score < worst_leaf.get().score {
                worst_leaf.set(prospect);
            }
            Some(prospect.score)
        };
        let mut best = None::<Prospect>;
        let on_move = |score: Score| {
            // A score that is no leaf's is that of a finished game.
            let finished = Prospect { score, win_share: if score > MAX_EVALUATION { 1.0 } else { 0.0 } };
            let leaf = worst_leaf.replace(Prospect::NO_LEAF);
            let prospect = if leaf.score == score { leaf } else { finished };
            if best.is_none_or(|best| score > best.score) {
                best = Some(prospect);
            }
        };
        let mut decision =
            Tree::<_, true>::new(2, true, score_for(self.draw), leaf, budget).decide(game, on_move);
        if decision.proven && !is_forced(decision.score) {
            decision.draw = decision.score as i16;
            decision.score = 0;
        }
        Sampled { decision, simulated, win_share: best.map_or(0.0, |best| best.win_share) }
    }

    /// Plays the games of one leaf. `None` if the budget ran out.
    #[inline(never)]
    fn prospect<G: Game>(
        &self,
        leaf: &G,
        random: &mut Random,
        budget: &mut Budget,
        simulated: &mut u64,
    ) -> Option<Prospect> {
        let games = self.breadth.max(1);
        let mut sum = 0i64;
        let mut wins = 0u32;
        for _ in 0..games {
            let simulation = self.simulate(leaf, random, budget, simulated)?;
            wins += u32::from(matches!(simulation, Simulation::Ended(Outcome::Win)));
            sum += i64::from(match simulation {
                Simulation::Ended(Outcome::Win) => MAX_EVALUATION,
                Simulation::Ended(Outcome::Loss) => -MAX_EVALUATION,
                Simulation::Ended(Outcome::Draw) => score_for(self.draw),
                Simulation::Abandoned => score_for(self.abandoned),
            });
        }
        let score = sum.checked_div(games.into())? as Score;
        Some(Prospect { score, win_share: wins as f32 / games as f32 })
    }

    /// `None` if the budget ran out.
    #[inline(always)]
    fn simulate<G: Game>(
        &self,
        start: &G,
        random: &mut Random,
        budget: &mut Budget,
        simulated: &mut u64,
    ) -> Option<Simulation> {
        // A game of no moves pays too, so that no breadth outlasts the budget.
        if self.cutoff == 0 && !budget.spend() {
            return None;
        }
        let mut game = start.clone();
        for ply in 0..self.cutoff {
            if !budget.spend() {
                return None;
            }
            let Some(next) = self.step(&game, random) else { break };
            game = next;
            *simulated += 1;
            if let Some(outcome) = game.outcome() {
                return Some(Simulation::Ended(if ply % 2 == 0 { outcome.reversed() } else { outcome }));
            }
        }
        Some(Simulation::Abandoned)
    }

    #[inline(always)]
    fn step<G: Game>(&self, game: &G, random: &mut Random) -> Option<G> {
        if self.policy == Policy::Uniform {
            return Some(after(game, game.random_move(random)?));
        }
        if let Some(win) = game.winning_move() {
            return Some(after(game, win));
        }
        let next = after(game, game.random_move(random)?);
        if !is_given_away(&next) {
            return Some(next);
        }
        game.candidates(2).map(|choice| after(game, choice)).find(|next| !is_given_away(next)).or(Some(next))
    }
}

/// Whether the side to move has won, or can at once.
#[inline]
pub(super) fn is_given_away<G: Game>(game: &G) -> bool {
    game.outcome().map_or_else(|| game.winning_move().is_some(), |outcome| outcome == Outcome::Win)
}

pub(super) fn score_for(chance: f32) -> Score {
    (((2.0 * chance - 1.0) * MAX_EVALUATION as f32) as Score).clamp(-MAX_EVALUATION, MAX_EVALUATION)
}

impl<M> Decision<M> {
    /// The score of [`Stochastic`] or [`Mcts`](super::Mcts) as an expected result, from 0 for a loss to 1
    /// for a win. A draw counts as [`Stochastic::draw`] says, and as a half for `Mcts`.
    pub fn win_chance(&self) -> f32 {
        let worth = if self.score == 0 { self.draw.into() } else { clamped(self.score) };
        (worth + MAX_EVALUATION) as f32 / (2 * MAX_EVALUATION) as f32
    }
}
