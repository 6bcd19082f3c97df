//! Nim on one pile: each side takes 1, 2 or 3 matches, and whoever takes the last loses.

mod hosting;

use crate::game::{Game, MoveError, MoveName, Outcome, Playable, Side, parse_number};
use crate::zobrist;

const LARGEST_TAKE: u8 = 3;

/// A pile and the side to move. A move is the number of matches taken.
///
/// A search to the end takes a stack frame for each match, and goes no deeper than
/// [`MAX_DEPTH`](crate::game::MAX_DEPTH).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nim {
    pile: u16,
    turn: Side,
}

impl Nim {
    /// A pile of `pile` matches, with Max to move.
    pub const fn new(pile: u16) -> Self {
        Self { pile, turn: Side::First }
    }

    /// The matches left.
    pub const fn pile(&self) -> u16 {
        self.pile
    }
}

impl Game for Nim {
    type Move = u8;

    const SOONER_IS_BETTER: bool = false;
    const KEYS_ARE_MIXED: bool = true;
    const PLIES_LEFT_IS_SURE: bool = true;

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        (self.pile == 0).then_some(Outcome::Win)
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = u8> {
        1..self.pile.min(LARGEST_TAKE.into()) as u8 + 1
    }

    #[inline]
    fn play(&mut self, take: u8) {
        *self = Self { pile: self.pile.saturating_sub(take.into()), turn: self.turn.other() };
    }

    /// Both sides have the same moves, so the turn is no part of it.
    #[inline]
    fn key(&self) -> u64 {
        zobrist::key(self.pile.into())
    }

    #[inline]
    fn plies_left(&self) -> u32 {
        self.pile.into()
    }

    /// A web page's levels play by plain alpha-beta, whose one search to the end costs less than further steps.
    #[cfg(target_family = "wasm")]
    fn next_depth(&self, finished: u32, goal: u32) -> u32 {
        if finished < 16 { finished + 1 } else { goal }
    }

    /// A game is only ever won by the other side's move.
    #[inline]
    fn winning_move(&self) -> Option<u8> {
        None
    }
}

impl Playable for Nim {
    const SIDE_NAMES: [&'static str; 2] = ["Max", "Min"];

    fn turn(&self) -> Side {
        self.turn
    }

    fn check(&self, take: u8) -> Result<(), MoveError> {
        match self.outcome() {
            Some(_) => Err(MoveError::GameOver),
            None if self.is_legal(take) => Ok(()),
            None => Err(MoveError::BadAmount),
        }
    }

    fn parse_move(&self, text: &str) -> Result<u8, MoveError> {
        let take = match text.as_bytes().trim_ascii() {
            [b't' | b'T', b'a', b'k', b'e', number @ ..] | number => parse_number(number)?,
        };
        self.check(take).map(|()| take)
    }

    fn move_name(&self, take: u8) -> MoveName {
        MoveName::default().with_number(take)
    }

    fn undo(&mut self, take: u8) {
        *self = Self { pile: self.pile.saturating_add(take.into()), turn: self.turn.other() };
    }
}
