//! Builds the next level of the planning graph a row at a time, so that it can pause.

use super::bits::{self, members, part_mut, split};
use super::graph::can_hold;
use super::layout::{Relation, View};
use super::{Cost, Role};
use crate::{Budget, Ending};

/// A level that is being built.
pub struct NewLevel<'a> {
    /// The problem, and the levels so far.
    pub view: View<'a>,
    /// The fluent level that the new one follows.
    pub last: Relation<'a>,
    pub actions: &'a mut [u64],
    pub fluents: &'a mut [u64],
    pub scratch: &'a mut [u64],
}

// What is not inlined here and in `Graph` takes a microcontroller less flash that way.
impl NewLevel<'_> {
    /// Marks the actions whose preconditions can hold, and the fluents that they add.
    pub fn mark_members(&mut self) {
        let view = self.view;
        for action in 0..view.layout.actions {
            if view.cost(action) < Cost::MAX && can_hold(view.fluents_of(action, Role::Needs), self.last) {
                // Each half of a level begins with the set of its members.
                bits::put(self.actions, action, true);
                bits::add_all(self.fluents, view.fluents_of(action, Role::Adds));
            }
        }
    }

    /// Fills the members' rows from `next_row` on, which it moves along. The actions' rows come first,
    /// and the fluents' rows are counted after them.
    pub fn fill_rows(&mut self, next_row: &mut usize, budget: &mut Budget) -> Result<(), Ending> {
        let layout = self.view.layout;
        while *next_row < layout.actions + layout.fluents {
            match next_row.checked_sub(layout.actions) {
                None if !bits::has(self.actions, *next_row) => {}
                Some(fluent) if !bits::has(self.fluents, fluent) => {}
                _ if budget.has_ended() => return Err(Ending::OutOfBudget),
                None => self.fill_action_row(*next_row),
                Some(fluent) => self.fill_fluent_row(fluent),
            }
            *next_row += 1;
        }
        Ok(())
    }

    /// Finds the actions that are not mutex with `action`.
    #[inline(never)]
    fn fill_action_row(&mut self, action: usize) {
        let view = self.view;
        let width = view.layout.action_words;
        let (present, rows) = split(self.actions, width);
        let row = part_mut(rows, action * width, width);
        bits::copy(row, present);
        let mut exclude = |role, fluents| {
            members(fluents).for_each(|fluent| bits::remove_all(row, view.actions_that(role, fluent)));
        };
        // Inconsistent effects: one deletes what the other adds.
        exclude(Role::Adds, view.fluents_of(action, Role::Deletes));
        exclude(Role::Deletes, view.fluents_of(action, Role::Adds));
        // Interference: one deletes what the other needs.
        exclude(Role::Needs, view.fluents_of(action, Role::Deletes));
        exclude(Role::Deletes, view.fluents_of(action, Role::Needs));
        // Competing needs: they need fluents that are mutex.
        let rivals = part_mut(self.scratch, 0, view.layout.fluent_words);
        rivals.fill(0);
        for need in members(view.fluents_of(action, Role::Needs)) {
            bits::add_all(rivals, self.last.row(need));
        }
        exclude(Role::Needs, rivals);
        bits::put(row, action, true);
    }

    /// Finds the fluents that are mutex with `fluent` by inconsistent support: every way to add the
    /// one is mutex with every way to add the other.
    #[inline(never)]
    fn fill_fluent_row(&mut self, fluent: usize) {
        let view = self.view;
        let actions = Relation { words: self.actions, width: view.layout.action_words };
        // The actions that go with some way to add `fluent`. The row of an absent action is empty.
        let partners = part_mut(self.scratch, 0, actions.width);
        partners.fill(0);
        for adder in members(view.actions_that(Role::Adds, fluent)) {
            bits::add_all(partners, actions.row(adder));
        }
        let width = view.layout.fluent_words;
        let (present, rows) = split(self.fluents, width);
        let row = part_mut(rows, fluent * width, width);
        bits::copy(row, present);
        members(partners).for_each(|partner| bits::remove_all(row, view.fluents_of(partner, Role::Adds)));
    }
}
