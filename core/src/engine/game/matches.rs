//! Games between two agents.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Agent, Session, TimedThought};
use crate::Random;
use crate::engine::{Limit, Limits};
use crate::game::{Outcome, Side};

const OPENING_PLIES: usize = 2;

/// Two agents, and the position from which they play any number of games.
///
/// ```
/// use thimble_core::engine::game::{Agent, Match, open};
/// use thimble_core::engine::Limits;
/// use thimble_core::game::{Outcome, Setup};
///
/// let start = open("gomoku", &Setup::default())?;
/// let games = Match::new(&*start, ["alphabeta".parse()?, "reflex".parse()?], 1);
/// assert_eq!(games.play(0, Limits::default()).outcome(), Some(Outcome::Win));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Match<'a> {
    start: &'a dyn Session,
    agents: [Agent; 2],
    seed: u64,
}

/// A game that was played to its end, or until an agent had no move within the limits.
#[derive(Debug)]
#[non_exhaustive]
pub struct Played {
    /// The last position, and all moves.
    pub session: Box<dyn Session>,
    /// Beside each move; none for those of the opening.
    pub thoughts: Vec<Option<TimedThought>>,
    /// The side of the agent named first.
    pub first_side: Side,
    /// What kept the game from its end.
    pub stopped_by: Option<Limit>,
}

impl<'a> Match<'a> {
    /// A match whose random choices all follow from `seed`.
    pub const fn new(start: &'a dyn Session, agents: [Agent; 2], seed: u64) -> Self {
        Self { start, agents, seed }
    }

    /// Plays the game `number`, from 0, with `limits` for each move. The agents change sides from game
    /// to game. After the first game, each two share a random opening.
    pub fn play(&self, number: u64, limits: Limits) -> Played {
        let mut session = self.start.duplicate();
        if number > 0 {
            open_at_random(&mut *session, &mut Random::stream(!self.seed, number.div_ceil(2)));
        }
        let mut played = Played {
            thoughts: alloc::vec![None; session.played()],
            session,
            first_side: if number.is_multiple_of(2) { Side::First } else { Side::Second },
            stopped_by: None,
        };
        let mut random = Random::stream(self.seed, number);
        while played.session.outcome().is_none() {
            let agent = &self.agents[usize::from(played.session.turn() != played.first_side)];
            let timed = played.session.think(agent, &mut random, limits);
            let choice = timed.thought.choice.filter(|_| !(limits.is_interrupted)());
            if choice.is_none_or(|choice| played.session.play(choice.as_str()).is_err()) {
                played.stopped_by = timed.limit.or(Some(Limit::Interrupt));
                break;
            }
            played.thoughts.push(Some(timed));
        }
        played
    }
}

/// An opening never ends the game.
fn open_at_random(session: &mut dyn Session, random: &mut Random) {
    for _ in 0..OPENING_PLIES {
        let choice = session.think(&Agent::RANDOM, random, Limits::default()).thought.choice;
        if choice.is_none_or(|choice| session.play(choice.as_str()).is_err()) {
            return;
        }
        if session.outcome().is_some() {
            session.undo();
            return;
        }
    }
}

impl Played {
    /// For the agent named first.
    pub fn outcome(&self) -> Option<Outcome> {
        let for_mover = self.session.outcome()?;
        Some(if self.session.turn() == self.first_side { for_mover } else { for_mover.reversed() })
    }
}

/// One agent's games against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
    /// Games that a limit kept from their end.
    pub stopped: u32,
}

impl Tally {
    /// Counts a game for its agent named first.
    pub fn add(&mut self, game: &Played) {
        match game.outcome() {
            Some(Outcome::Win) => self.wins += 1,
            Some(Outcome::Draw) => self.draws += 1,
            Some(Outcome::Loss) => self.losses += 1,
            None => self.stopped += 1,
        }
    }

    /// The games that came to their end.
    pub const fn finished(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// 1 for each win, and a half for each draw.
    pub fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The mean points of a finished game, and their standard error.
    pub fn score(&self) -> Option<(f64, f64)> {
        if self.finished() == 0 {
            return None;
        }
        let games = f64::from(self.finished());
        let mean = self.points() / games;
        let mean_square = (f64::from(self.wins) + f64::from(self.draws) / 4.0) / games;
        let variance = (mean_square - mean * mean).max(0.0);
        Some((mean, (variance / games).sqrt()))
    }
}
