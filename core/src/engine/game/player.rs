//! An agent with the memory that it thinks in.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::mem::MaybeUninit;

use super::searches::Means;
use super::storage::Storage;
use super::{Agent, Session, Thought};
#[cfg(feature = "alloc")]
use crate::arena::block_on_heap;
use crate::game::{MoveName, Solution};
use crate::{Arena, Budget, Random};

/// An [`Agent`] and its memory `M`: an array, a slice or a vector of bytes, for its tables.
///
/// Any amount will do, and more lets `best` see further. Only Monte-Carlo search needs some: room for
/// the first moves. Each search begins afresh.
#[derive(Debug)]
pub struct Player<M> {
    agent: Agent,
    memory: M,
}

impl<M: AsMut<[MaybeUninit<u8>]>> Player<M> {
    /// A player that owns or borrows `memory`.
    pub const fn new(agent: Agent, memory: M) -> Self {
        Self { agent, memory }
    }

    /// Gives the memory back.
    pub fn into_memory(self) -> M {
        self.memory
    }

    /// The move for the side to move, which is not played. The levels have one on any budget.
    #[inline]
    pub fn think(&mut self, session: &dyn Session, random: &mut Random, budget: &mut Budget) -> Thought {
        let storage = Storage::in_block(Arena::new(self.memory.as_mut()));
        session.think_with(&self.agent, &mut Means { storage, random, budget, line: None })
    }

    /// Proves the game's value in this player's memory, whatever its agent. `None` if the session's
    /// roster has no solver.
    pub fn solve(&mut self, session: &dyn Session, budget: &mut Budget) -> Option<Solution<MoveName>> {
        session.solve_in(Storage::in_block(Arena::new(self.memory.as_mut())), budget)
    }
}

#[cfg(feature = "alloc")]
impl Player<Vec<MaybeUninit<u8>>> {
    /// With `alloc`: a player with the memory that `agent` can use in this position, up to `most_bytes`.
    pub fn on_heap(agent: Agent, session: &dyn Session, most_bytes: usize) -> Self {
        let bytes = session.agent_bytes(&agent).unwrap_or(0);
        Self::new(agent, block_on_heap(bytes.min(most_bytes)))
    }
}
