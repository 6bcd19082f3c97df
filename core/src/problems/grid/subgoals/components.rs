//! Which subgoals are joined by any path at all, by union and find.

use alloc::vec::Vec;

use super::{filled, reserved};
use crate::Ending;
use crate::problems::grid::marks::Room;

/// For each subgoal, the first one of its component.
#[derive(Debug)]
pub(super) struct Components {
    firsts: Vec<u32>,
    /// The first subgoal of the component that has the most.
    pub largest: Option<u32>,
}

impl Components {
    #[inline(never)]
    pub fn new(subgoals: usize, pairs: &[[u32; 2]], room: &mut Room) -> Result<Self, Ending> {
        let mut firsts = reserved(subgoals, room)?;
        firsts.extend(0..subgoals as u32);
        for &[one, other] in pairs {
            let one = root(&mut firsts, one);
            let other = root(&mut firsts, other);
            firsts[one.max(other) as usize] = one.min(other);
        }
        // Each points to an earlier one, which by then points to its root.
        let mut sizes = filled(0u32, subgoals, room)?;
        for subgoal in 0..subgoals {
            firsts[subgoal] = firsts[firsts[subgoal] as usize];
            sizes[firsts[subgoal] as usize] += 1;
        }
        let largest = (0..).zip(sizes).max_by_key(|&(_, size)| size).map(|(first, _)| first);
        Ok(Self { firsts, largest })
    }

    pub fn are_joined(&self, one: u32, other: u32) -> bool {
        self.firsts[one as usize] == self.firsts[other as usize]
    }
}

/// It halves the way for the next time.
#[inline(always)]
fn root(parents: &mut [u32], mut subgoal: u32) -> u32 {
    loop {
        let grandparent = parents[parents[subgoal as usize] as usize];
        parents[subgoal as usize] = grandparent;
        if parents[grandparent as usize] == grandparent {
            return grandparent;
        }
        subgoal = grandparent;
    }
}
