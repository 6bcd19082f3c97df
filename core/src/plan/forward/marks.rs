//! A set of facts or actions that is quick to list and to empty.

use crate::Arena;
use crate::store::{Full, SliceStore, Store};

#[derive(Debug)]
pub struct Marks<'a> {
    is_member: &'a mut [bool],
    members: SliceStore<'a, u32>,
}

impl<'a> Marks<'a> {
    /// An empty set of numbers below `len`.
    pub fn new(len: u32, arena: &mut Arena<'a>) -> Result<Self, Full> {
        Ok(Self { is_member: arena.filled(len as usize, false)?, members: arena.store(len as usize)? })
    }

    /// In the order of their coming.
    #[inline(always)]
    pub fn members(&self) -> &[u32] {
        self.members.items()
    }

    #[inline(always)]
    pub fn contains(&self, number: u32) -> bool {
        self.is_member.get(number as usize) == Some(&true)
    }

    #[inline(always)]
    pub fn insert(&mut self, number: u32) {
        if let Some(is_member @ false) = self.is_member.get_mut(number as usize) {
            *is_member = self.members.try_push(number).is_ok();
        }
    }

    #[inline]
    pub fn clear(&mut self) {
        for &number in self.members.items() {
            if let Some(is_member) = self.is_member.get_mut(number as usize) {
                *is_member = false;
            }
        }
        self.members.keep_first(0);
    }
}
