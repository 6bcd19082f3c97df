//! Whoever can play in a match: an agent, another program, or a function.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::{Agent, Basis, Session, Thinker, Thought, TimedThought};
use crate::engine::{Limit, Limits};
use crate::quoted::Quoted;
use crate::{Ending, Random};

/// A player of many games, which may run side by side. Each [`Agent`] is one.
///
/// ```
/// use thimble_core::engine::game::{Agent, Contestant, Forfeit, Match, Seat, Session, TimedThought, open};
/// use thimble_core::{Random, engine::Limits};
///
/// struct Greedy;
///
/// impl Contestant for Greedy {
///     fn sit_down(&self) -> Box<dyn Seat> {
///         Box::new(Greedy)
///     }
/// }
///
/// impl Seat for Greedy {
///     fn reply(&mut self, game: &dyn Session, _: &mut Random, _: Limits) -> Result<TimedThought, Forfeit> {
///         TimedThought::of_answer(game, "9", 0.0)
///     }
/// }
///
/// let nim = open("nim", &Default::default())?;
/// let played = Match::new(&*nim, [&Greedy as &dyn Contestant, &Agent::RANDOM], 1).play(0, Limits::default());
/// assert!(played.forfeit.unwrap().reason.starts_with("answered '9'"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Contestant: Send + Sync {
    /// Its place at a new game.
    fn sit_down(&self) -> Box<dyn Seat>;
}

/// A contestant at one game, with what it keeps from move to move. It is dropped when the game ends.
pub trait Seat {
    /// The move for the side to move in `game`, which is not over. It has none if a limit has struck.
    fn reply(
        &mut self,
        game: &dyn Session,
        random: &mut Random,
        limits: Limits,
    ) -> Result<TimedThought, Forfeit>;

    /// The same, with the line of play that it expects, if it can tell.
    fn reply_with_line(
        &mut self,
        game: &dyn Session,
        random: &mut Random,
        limits: Limits,
    ) -> Result<TimedThought, Forfeit> {
        self.reply(game, random, limits)
    }
}

/// Why a contestant has lost a game away from the board. Its texts have no control codes but line ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// What it did, as in "gave no move within 2 s".
    pub reason: String,
    /// Its own last lines of diagnostics, such as a traceback.
    pub last_words: Vec<String>,
}

impl Forfeit {
    /// A forfeit for `reason`.
    pub fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), last_words: Vec::new() }
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl core::error::Error for Forfeit {}

impl TimedThought {
    /// The `answer` that a contestant from outside gave after `seconds`, if it is a legal move in `game`.
    #[inline]
    pub fn of_answer(game: &dyn Session, answer: &str, seconds: f64) -> Result<Self, Forfeit> {
        let mut after = game.duplicate();
        if let Err(error) = after.play(answer) {
            return Err(Forfeit::new(format!("answered {}: {error}", Quoted(answer))));
        }
        let choice = after.recorded(game.played());
        let thought = Thought { choice, ending: Ending::Solved, basis: Basis::Outside, ..Thought::NONE };
        Ok(Self { line: choice.into_iter().collect(), ..Self::bare(thought, seconds) })
    }

    /// That of a contestant from outside whom `limit` stopped after `seconds`, before it had a move.
    pub fn stopped_by(limit: Limit, seconds: f64) -> Self {
        let thought = Thought { ending: Ending::OutOfBudget, basis: Basis::Outside, ..Thought::NONE };
        Self { stopped_by: Some(limit), ..Self::bare(thought, seconds) }
    }

    fn bare(thought: Thought, seconds: f64) -> Self {
        Self { thought, line: Vec::new(), statistics: Vec::new(), seconds, stopped_by: None }
    }
}

impl<C: Contestant + ?Sized> Contestant for &C {
    fn sit_down(&self) -> Box<dyn Seat> {
        (**self).sit_down()
    }
}

impl Contestant for Agent {
    fn sit_down(&self) -> Box<dyn Seat> {
        Box::new(Thinker::new(*self))
    }
}

impl Seat for Thinker {
    fn reply(
        &mut self,
        game: &dyn Session,
        random: &mut Random,
        limits: Limits,
    ) -> Result<TimedThought, Forfeit> {
        Ok(self.think(game, random, limits))
    }

    fn reply_with_line(
        &mut self,
        game: &dyn Session,
        random: &mut Random,
        limits: Limits,
    ) -> Result<TimedThought, Forfeit> {
        Ok(self.think_with_line(game, random, limits))
    }
}
