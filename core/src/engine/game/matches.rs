//! Games between two contestants.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use super::{Agent, Contestant, Forfeit, Session, TimedThought};
use crate::Random;
use crate::engine::{Limit, Limits};
use crate::game::{MoveName, Outcome, Side};

const OPENING_PLIES: usize = 2;

/// Two contestants, and the position from which they play any number of games.
///
/// Games come in pairs: 0 and 1, 2 and 3, and so on. The two of a pair begin alike, with the sides swapped.
///
/// ```
/// use thimble_core::engine::game::{Agent, Match, open};
/// use thimble_core::engine::Limits;
/// use thimble_core::game::{Outcome, Setup};
///
/// let start = open("gomoku", &Setup::default())?;
/// let agents: [Agent; 2] = ["alphabeta".parse()?, "reflex".parse()?];
/// let games = Match::new(&*start, agents, 1);
/// assert_eq!(games.play(0, Limits::default()).outcome(), Some(Outcome::Win));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Match<'a> {
    start: &'a dyn Session,
    contestants: [Box<dyn Contestant + 'a>; 2],
    openings: &'a [Vec<MoveName>],
    seed: u64,
    /// The random stream of game 0.
    first_stream: u64,
}

/// A game that was played to its end, or to a forfeit, or until a limit left a contestant without a move.
#[derive(Debug)]
#[non_exhaustive]
pub struct Played {
    /// The last position, and all moves.
    pub session: Box<dyn Session>,
    /// Beside each move; none for those of the opening.
    pub thoughts: Vec<Option<TimedThought>>,
    /// The side of the contestant named first.
    pub first_side: Side,
    /// What kept the game from its end.
    pub stopped_by: Option<Limit>,
    /// Why the side to move has lost, if not by the rules.
    pub forfeit: Option<Forfeit>,
}

impl<'a> Match<'a> {
    /// A match whose random choices all follow from `seed`. Its first pair of games begins at `start`, and
    /// each later pair two random moves on.
    pub fn new(start: &'a dyn Session, contestants: [impl Contestant + 'a; 2], seed: u64) -> Self {
        let [first, second] = contestants;
        Self { start, contestants: [Box::new(first), Box::new(second)], openings: &[], seed, first_stream: 0 }
    }

    /// The same match, with each pair of games beginning after the next of `openings`, round and round.
    /// An opening is played from the start for as long as it is legal. An empty list changes nothing.
    #[must_use]
    pub fn with_openings(self, openings: &'a [Vec<MoveName>]) -> Self {
        Self { openings, ..self }
    }

    /// The same match with the same openings, as part of a larger event in which `games` came before it.
    /// Its contestants do not repeat the random choices of those.
    pub(super) fn after(self, games: u64) -> Self {
        Self { first_stream: games, ..self }
    }

    /// Plays the game `number`, from 0, with `limits` for each move. The two sides share the memory.
    pub fn play(&self, number: u64, limits: Limits) -> Played {
        let session = self.opened(number / 2);
        let mut played = Played {
            thoughts: alloc::vec![None; session.played()],
            session,
            first_side: if number.is_multiple_of(2) { Side::First } else { Side::Second },
            stopped_by: None,
            forfeit: None,
        };
        let mut seats = self.contestants.each_ref().map(|contestant| contestant.sit_down());
        let mut random = Random::stream(self.seed, self.first_stream + number);
        while played.goes_on() {
            let seat = &mut seats[usize::from(played.session.turn() != played.first_side)];
            match seat.reply(&*played.session, &mut random, limits.shared_by(2)) {
                _ if (limits.is_interrupted)() => played.stopped_by = Some(Limit::Interrupt),
                Ok(timed) => played.make(timed),
                Err(forfeit) => played.forfeit = Some(forfeit),
            }
        }
        played
    }

    /// The position at which both games of `pair` begin.
    fn opened(&self, pair: u64) -> Box<dyn Session> {
        let mut session = self.start.duplicate();
        if let Some(index) = pair.checked_rem(self.openings.len() as u64) {
            let _ = self.openings[index as usize].iter().try_for_each(|name| session.play(name.as_str()));
        } else if pair > 0 {
            open_at_random(&mut *session, &mut Random::stream(!self.seed, pair));
        }
        session
    }
}

impl fmt::Debug for Match<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match").field("seed", &self.seed).finish_non_exhaustive()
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
    /// For the contestant named first.
    pub fn outcome(&self) -> Option<Outcome> {
        let for_mover = if self.forfeit.is_some() { Outcome::Loss } else { self.session.outcome()? };
        Some(if self.session.turn() == self.first_side { for_mover } else { for_mover.reversed() })
    }

    /// The side that has won, on the board or by a forfeit.
    pub fn winner(&self) -> Option<Side> {
        if self.forfeit.is_some() { Some(self.session.turn().other()) } else { self.session.winner() }
    }

    fn goes_on(&self) -> bool {
        self.outcome().is_none() && self.stopped_by.is_none()
    }

    fn make(&mut self, timed: TimedThought) {
        let Some(choice) = timed.thought.choice else {
            self.stopped_by = timed.stopped_by.or(Some(Limit::Interrupt));
            return;
        };
        match self.session.play(choice.as_str()) {
            Ok(()) => self.thoughts.push(Some(timed)),
            Err(error) => self.forfeit = Some(Forfeit::new(alloc::format!("answered '{choice}': {error}"))),
        }
    }
}
