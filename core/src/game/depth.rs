//! How deep a search goes, and whether it saw every line to its end.
//!
//! Unless a game promises [`Game::PLIES_LEFT_IS_SURE`], its `plies_left` may be too small. A search
//! then cuts no line short on its word, and keeps its [`Reach`] to know when a result is exact.

use super::Game;

/// No search goes deeper. Ask for this depth to search to the end.
pub const MAX_DEPTH: u32 = 4_000;

/// How deep `best` and `solve` go in a game with no end in sight, which would else fill a small stack.
const ENDLESS_DEPTH: u32 = 64;
/// How far `best` and `solve` follow a game that outlasts its `plies_left`.
const OVERRUN: u32 = 64;

/// What the lines that a search has looked at came to. It is not kept for a game whose
/// `plies_left` is sure, and stays [`Reach::START`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    /// Each ended the game, within this many plies of the root.
    Ends(u32),
    /// One met the depth limit, so an evaluation went into the result.
    Horizon,
}

impl Reach {
    /// Before any line.
    pub const START: Self = Self::Ends(0);

    /// Takes in further lines.
    #[inline(always)]
    pub fn include<G: Game>(&mut self, lines: Self) {
        if !G::PLIES_LEFT_IS_SURE {
            *self = lines.max(*self);
        }
    }

    /// Starts afresh, to learn the reach of one subtree. Returns what to include again after it.
    #[inline(always)]
    pub fn begin_subtree<G: Game>(&mut self) -> Self {
        if G::PLIES_LEFT_IS_SURE { Self::START } else { core::mem::replace(self, Self::START) }
    }

    /// Whether a search of `depth` plies with this reach saw all that decides the game.
    #[inline]
    pub fn is_exhaustive<G: Game>(self, game: &G, depth: u32) -> bool {
        depth >= game.plies_left() && (G::PLIES_LEFT_IS_SURE || self != Self::Horizon)
    }

    /// How many of `depth` plies from `game`, which lies `ply` from the root, made a difference.
    #[inline]
    pub fn plies_needed<G: Game>(self, game: &G, ply: u32, depth: u32) -> u32 {
        match self {
            Self::Ends(last) if !G::PLIES_LEFT_IS_SURE => {
                last.saturating_sub(ply).max(game.plies_left()).max(1).min(depth)
            }
            _ => depth,
        }
    }
}

/// `depth`, less the plies that surely lie past the end of the game.
#[inline(always)]
pub(super) fn within_game<G: Game>(game: &G, depth: u32) -> u32 {
    if G::PLIES_LEFT_IS_SURE { depth.min(game.plies_left()) } else { depth }
}

/// The depth that a request for `depth` comes to.
pub(super) fn reachable(game: &impl Game, depth: u32) -> u32 {
    within_game(game, depth).clamp(1, MAX_DEPTH)
}

/// How deep a search goes when no depth is asked for.
pub(super) fn deepest(game: &impl Game) -> u32 {
    match game.plies_left() {
        plies @ ..=MAX_DEPTH => reachable(game, plies + OVERRUN),
        _ => ENDLESS_DEPTH,
    }
}
