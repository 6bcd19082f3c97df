//! The levels that do not search. They play the moves that look good to the network, and overlook what a
//! person overlooks.

use arrayvec::ArrayVec;

use super::PatternBoard;
use super::lines::Points;
use super::policy::{Policy, chance};
use crate::Random;
use crate::bitboard::{Bits, Cell};
use crate::game::{Decision, Game, Level, Tension};

/// A move is drawn from so many likeliest.
const PLAUSIBLE_MOVES: usize = 10;

/// How a level plays. Each makes five when it can, and blocks a four.
struct Habits {
    /// In percent. At 100 it draws its move by the policy's chances; at more, the poorer ones gain.
    /// At 0 it takes the likeliest.
    temperature: u32,
    /// The percentage of open threes that it does not answer.
    overlooks: u32,
    /// The plies of the longest win by fours that it sees.
    longest_win: u32,
}

impl Habits {
    fn of(level: Level) -> Option<Self> {
        match level {
            Level::Beginner => Some(Self { temperature: 300, overlooks: 35, longest_win: 3 }),
            Level::Easy => Some(Self { temperature: 150, overlooks: 10, longest_win: 3 }),
            Level::Medium => Some(Self { temperature: 0, overlooks: 0, longest_win: 9 }),
            Level::Strong | Level::Hard => None,
        }
    }
}

impl PatternBoard<'_> {
    /// The move of `level`, unless that level searches.
    pub(super) fn at_a_glance(&self, level: Level, random: &mut Random) -> Option<Decision<Cell>> {
        let habits = Habits::of(level)?;
        if let Some(win) = self.forced_win().filter(|win| win.plies <= habits.longest_win) {
            // Only the shortest of them are sure to be the soonest.
            let depth = if win.plies <= 3 { win.plies } else { 1 };
            let score = win.score::<Self>(0);
            return Some(Decision {
                score,
                depth,
                nodes: 1,
                proven: true,
                ..Decision::unsearched(Some(win.choice))
            });
        }
        let mut policy = match self.overlooking(habits.overlooks, random) {
            Some(points) => Policy::among(self, points),
            None => Policy::of(self),
        };
        let choice = match habits.temperature {
            0 => policy.next().map(|prior| prior.choice),
            temperature => draw(&mut policy, temperature, random),
        };
        Some(Decision { score: self.evaluate(), depth: 1, nodes: 1, ..Decision::unsearched(choice) })
    }

    /// In `percent` of the positions under a threat: the moves nearby that do not answer it.
    fn overlooking(&self, percent: u32, random: &mut Random) -> Option<Points> {
        if self.tension() != Tension::Threat || percent == 0 || random.below(100) >= percent {
            return None;
        }
        let others = self.empty & self.near & !self.forced_replies()?;
        Some(others).filter(|others| !others.is_empty())
    }
}

fn draw(policy: &mut Policy, temperature: u32, random: &mut Random) -> Option<Cell> {
    let mut moves = ArrayVec::<_, PLAUSIBLE_MOVES>::new();
    let mut total = 0;
    for prior in policy.take(PLAUSIBLE_MOVES) {
        total += chance(u32::from(prior.surprise) * 100 / temperature).max(1);
        _ = moves.try_push((prior.choice, total));
    }
    let drawn = random.below(total);
    moves.iter().find(|&&(_, up_to)| drawn < up_to).map(|&(choice, _)| choice)
}
