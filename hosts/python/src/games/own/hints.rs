//! What a built-in game tells the engine from its own knowledge: which moves to try first, and how to
//! deepen. For a game in Python, that is learned as the search goes. No answer depends on it.

use std::cmp::Reverse;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::vec;

use thimble_core::game::Side;

use super::labels::Label;

/// Labels share the slots beyond these.
const SLOTS: usize = 1 << 10;
/// Where shallow searches teach little, each is this many times as deep as the last.
const LEAP: u32 = 4;

/// The history heuristic: how often, and how far from the leaves, each side's moves have cut a search off.
pub struct History(Mutex<Vec<[u32; 2]>>);

impl History {
    pub fn new() -> Self {
        Self(Mutex::new(vec![[0; 2]; SLOTS]))
    }

    /// The `moves` of `side` for a search of `depth` plies, the likeliest first.
    pub fn order(&self, mut moves: Vec<Label>, side: Side, depth: u32) -> Candidates<'_> {
        let credits = self.credits();
        moves.sort_by_key(|label| Reverse(credits[label.number() % SLOTS][side as usize]));
        Candidates { history: self, rest: moves.into_iter(), last: None, side, credit: depth * depth }
    }

    fn credits(&self) -> MutexGuard<'_, Vec<[u32; 2]>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A search that drops this before its end was cut off by the last move.
pub struct Candidates<'a> {
    history: &'a History,
    rest: vec::IntoIter<Label>,
    last: Option<Label>,
    side: Side,
    credit: u32,
}

impl Iterator for Candidates<'_> {
    type Item = Label;

    fn next(&mut self) -> Option<Label> {
        self.last = self.rest.next();
        self.last
    }
}

impl Drop for Candidates<'_> {
    fn drop(&mut self) {
        if let Some(last) = self.last {
            let credit = &mut self.history.credits()[last.number() % SLOTS][self.side as usize];
            *credit = credit.saturating_add(self.credit);
        }
    }
}

/// Two plies on, so that the same side moves last at each depth.
pub fn step(finished: u32, goal: u32) -> u32 {
    finished + 2 - (goal - finished) % 2
}

/// The next of ... goal / 16, goal / 4, goal.
pub fn leap(finished: u32, goal: u32) -> u32 {
    let mut depth = goal;
    while depth / LEAP > finished {
        depth /= LEAP;
    }
    depth
}
