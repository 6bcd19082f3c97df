//! What the solver's scores mean. Above 0 is a win for the side to move, and 0 is a draw.

use crate::game::{Game, MAX_EVALUATION, Outcome, Score, WIN};

/// What makes one win better than another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// It comes sooner. A score is [`win_in`] so many plies from the root.
    Distance,
    /// Nothing does. Scores still count plies, for that keeps a search within its depth.
    Outcome,
    /// It has a larger margin, which is the score.
    Margin,
}

impl Scale {
    #[inline(always)]
    pub const fn of<G: Game>() -> Self {
        match G::MOST_MARGIN {
            _ if G::SOONER_IS_BETTER => Self::Distance,
            ..=0 => Self::Outcome,
            1.. => Self::Margin,
        }
    }
}

#[inline(always)]
pub const fn win_in(plies: u32) -> Score {
    WIN - plies as Score
}

#[inline(always)]
pub fn most_margin<G: Game>() -> Score {
    G::MOST_MARGIN.clamp(1, MAX_EVALUATION)
}

/// The score of `game`, which has ended in `outcome`, `ply` plies from the root.
#[inline(always)]
pub fn of_ending<G: Game>(game: &G, outcome: Outcome, ply: u32) -> Score {
    let win = match Scale::of::<G>() {
        Scale::Margin => game.margin().saturating_abs().clamp(1, most_margin::<G>()),
        _ => win_in(ply),
    };
    match outcome {
        Outcome::Loss => -win,
        Outcome::Draw => 0,
        Outcome::Win => win,
    }
}

/// `score`, with its end `plies` nearer.
#[inline(always)]
pub fn nearer<G: Game>(score: Score, plies: Score) -> Score {
    if Scale::of::<G>() == Scale::Margin { score } else { score + score.signum() * plies }
}
