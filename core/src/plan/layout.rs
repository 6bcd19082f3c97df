//! Where each bitset lies in the graph's store:
//!
//! | part | holds |
//! |---|---|
//! | scratch | the frames of [`Covers`](super::covers::Covers) |
//! | problem | initial fluents; goals; each action's three sets and cost; each fluent's three sets of actions |
//! | each level | fluents; each one's mutexes; the actions that lead here; each one's compatible actions |
//!
//! Action f, below the number of fluents, is the no-op that keeps fluent f. The problem's follow.

use super::bits::part;
use super::covers::FRAME_HEADER;
use super::{Cost, Error, Role};

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub fluents: usize,
    /// With the no-ops.
    pub actions: usize,
    pub fluent_words: usize,
    pub action_words: usize,
}

impl Layout {
    /// The limit keeps every offset within 32 bits.
    pub fn new(fluents: u32, actions: u32) -> Result<Self, Error> {
        let actions =
            usize::from(u16::try_from(fluents.saturating_add(actions)).map_err(|_| Error::TooLarge)?);
        let fluents = fluents as usize;
        Ok(Self { fluents, actions, fluent_words: fluents.div_ceil(64), action_words: actions.div_ceil(64) })
    }

    /// The bytes of a graph from level 0 to `level`.
    pub fn bytes_up_to(&self, level: u32) -> u64 {
        let fixed = (self.scratch_len() + self.level_at(0)) as u64;
        (fixed + (u64::from(level) + 1) * self.level_len() as u64) * size_of::<u64>() as u64
    }

    #[inline]
    pub fn frame_len(&self) -> usize {
        FRAME_HEADER + 2 * self.fluent_words + self.action_words
    }

    #[inline]
    pub fn scratch_len(&self) -> usize {
        (self.fluents + 1) * self.frame_len()
    }

    #[inline]
    pub fn fluents_of_at(&self, action: usize, role: Role) -> usize {
        (2 + role as usize) * self.fluent_words + action * (3 * self.fluent_words + 1)
    }

    #[inline]
    pub fn cost_at(&self, action: usize) -> usize {
        self.fluents_of_at(action, Role::Deletes) + self.fluent_words
    }

    #[inline]
    pub fn actions_that_at(&self, role: Role, fluent: usize) -> usize {
        self.fluents_of_at(self.actions, Role::Needs) + (3 * fluent + role as usize) * self.action_words
    }

    #[inline]
    pub fn fluent_level_len(&self) -> usize {
        (1 + self.fluents) * self.fluent_words
    }

    #[inline]
    pub fn level_len(&self) -> usize {
        self.fluent_level_len() + (1 + self.actions) * self.action_words
    }

    #[inline]
    pub fn level_at(&self, level: u32) -> usize {
        self.actions_that_at(Role::Needs, self.fluents) + level as usize * self.level_len()
    }
}

/// Reads the words that follow the scratch.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub layout: Layout,
    pub words: &'a [u64],
}

impl<'a> View<'a> {
    #[inline]
    pub fn initial(&self) -> &'a [u64] {
        part(self.words, 0, self.layout.fluent_words)
    }

    pub fn goals(&self) -> &'a [u64] {
        part(self.words, self.layout.fluent_words, self.layout.fluent_words)
    }

    #[inline]
    pub fn fluents_of(&self, action: usize, role: Role) -> &'a [u64] {
        part(self.words, self.layout.fluents_of_at(action, role), self.layout.fluent_words)
    }

    #[inline]
    pub fn cost(&self, action: usize) -> Cost {
        self.words.get(self.layout.cost_at(action)).map_or(Cost::MAX, |&cost| cost as Cost)
    }

    #[inline]
    pub fn actions_that(&self, role: Role, fluent: usize) -> &'a [u64] {
        part(self.words, self.layout.actions_that_at(role, fluent), self.layout.action_words)
    }

    #[inline]
    pub fn fluent_level(&self, level: u32) -> Relation<'a> {
        let words = part(self.words, self.layout.level_at(level), self.layout.fluent_level_len());
        Relation { words, width: self.layout.fluent_words }
    }

    /// The actions between fluent level `level - 1` and `level`.
    #[inline]
    pub fn action_level(&self, level: u32) -> Relation<'a> {
        let level = part(self.words, self.layout.level_at(level), self.layout.level_len());
        let words = level.get(self.layout.fluent_level_len()..).unwrap_or_default();
        Relation { words, width: self.layout.action_words }
    }
}

/// A set, and a row for each member: a fluent's mutexes, or the actions that an action goes with.
#[derive(Clone, Copy)]
pub struct Relation<'a> {
    pub words: &'a [u64],
    pub width: usize,
}

impl<'a> Relation<'a> {
    #[inline]
    pub fn present(&self) -> &'a [u64] {
        part(self.words, 0, self.width)
    }

    #[inline]
    pub fn row(&self, member: usize) -> &'a [u64] {
        part(self.words, (1 + member) * self.width, self.width)
    }
}
