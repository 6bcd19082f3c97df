//! The planning graph: fluent and action levels with their mutexes.

use super::bits::{self, members, part_mut, split};
use super::layout::{Layout, Relation, View};
use super::levels::NewLevel;
use super::{Error, Level, Role, Strips};
use crate::store::{Full, Store};
use crate::{Budget, Ending};

/// A level of a large problem takes a good part of a second to clear, and so many words a millisecond.
const WORDS_PER_POLL: usize = 1 << 17;

#[derive(Debug)]
pub struct Graph<S> {
    words: S,
    pub layout: Layout,
    /// The last level that is stored.
    pub top: u32,
    /// Whether the fluents and mutexes of `top` are those of the level before, and so of all later.
    pub has_levelled_off: bool,
    /// The row to go on with, if a pause has left the level after `top` half built.
    next_row: Option<usize>,
}

impl<S: Store<u64>> Graph<S> {
    pub fn new(layout: Layout, mut words: S) -> Self {
        words.keep_first(0);
        Self { words, layout, top: 0, has_levelled_off: false, next_row: None }
    }

    pub fn into_store(self) -> S {
        self.words
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.words.items())
    }

    /// Appends zeros up to the end of `level`, if the whole then takes at most `max_bytes`. If `budget`
    /// ends first, the next call goes on.
    pub fn make_room(&mut self, level: u32, max_bytes: usize, budget: &mut Budget) -> Result<(), Ending> {
        if self.layout.bytes_up_to(level) > max_bytes as u64 {
            return Err(Ending::OutOfStorage);
        }
        let len = self.layout.scratch_len() + self.layout.level_at(level + 1);
        for word in self.words.items().len()..len {
            self.words.try_push(0).map_err(|Full| Ending::OutOfStorage)?;
            // Firmware has no level that large, and no flash for the test.
            if cfg!(feature = "alloc") && (word + 1).is_multiple_of(WORDS_PER_POLL) && budget.has_ended() {
                return Err(Ending::OutOfBudget);
            }
        }
        Ok(())
    }

    pub fn view(&self) -> View<'_> {
        View {
            layout: self.layout,
            words: self.words.items().get(self.layout.scratch_len()..).unwrap_or_default(),
        }
    }

    #[inline]
    pub fn scratch_and_view(&mut self) -> (&mut [u64], View<'_>) {
        let (scratch, words) = split(self.words.items_mut(), self.layout.scratch_len());
        (scratch, View { layout: self.layout, words })
    }

    /// Writes the problem and level 0, for which there must be room.
    pub fn load(&mut self, problem: &dyn Strips) -> Result<(), Error> {
        load(self.layout, split(self.words.items_mut(), self.layout.scratch_len()).1, problem)
    }

    /// Adds a level. If `budget` ends first, the next call goes on with it.
    #[inline(never)]
    pub fn grow(&mut self, max_bytes: usize, budget: &mut Budget) -> Result<(), Ending> {
        self.make_room(self.top + 1, max_bytes, budget)?;
        let layout = self.layout;
        let (scratch, words) = split(self.words.items_mut(), layout.scratch_len());
        let (words, new) = split(words, layout.level_at(self.top + 1));
        let (fluents, actions) = split(new, layout.fluent_level_len());
        let view = View { layout, words };
        let mut level = NewLevel { view, last: view.fluent_level(self.top), actions, fluents, scratch };
        let next_row = self.next_row.get_or_insert_with(|| {
            level.mark_members();
            0
        });
        level.fill_rows(next_row, budget)?;
        self.has_levelled_off = bits::same(level.fluents, level.last.words);
        self.next_row = None;
        self.top += 1;
        Ok(())
    }

    /// The stored level that is the same as `level`, if the graph has come so far.
    #[inline]
    pub fn stored(&self, level: u32) -> Option<u32> {
        let stored = level.min(self.top);
        let is_loaded = self.view().words.len() >= self.layout.level_at(stored + 1);
        (is_loaded && (level == stored || self.has_levelled_off)).then_some(stored)
    }

    pub fn level(&self, level: u32) -> Option<Level> {
        let view = self.view();
        let stored = self.stored(level)?;
        let fluents = view.fluent_level(stored);
        let actions = members(view.action_level(stored).present());
        Some(Level {
            fluents: bits::count(fluents.present()),
            mutexes: (bits::count(fluents.words) - bits::count(fluents.present())) / 2,
            actions: actions.filter(|&action| action >= self.layout.fluents).count() as u32,
            goals_free: can_hold(view.goals(), fluents),
        })
    }
}

/// Whether all of `set` is in `level`, and no two of them are mutex.
pub fn can_hold(set: &[u64], level: Relation) -> bool {
    bits::is_subset(set, level.present())
        && members(set).all(|fluent| bits::first_common(level.row(fluent), set).is_none())
}

#[inline(never)]
fn load(layout: Layout, words: &mut [u64], problem: &dyn Strips) -> Result<(), Error> {
    let mut result = Ok(());
    let mut mark = |words: &mut [u64], at: usize, fluent: u32| {
        if fluent as usize >= layout.fluents {
            result = Err(Error::UnknownFluent(fluent));
        }
        bits::put(part_mut(words, at, layout.fluent_words), fluent as usize, true);
    };
    problem.initial(&mut |fluent| [0, layout.level_at(0)].into_iter().for_each(|at| mark(words, at, fluent)));
    problem.goals(&mut |fluent| mark(words, layout.fluent_words, fluent));
    for action in 0..layout.actions {
        let mut visit = |role, fluent| mark(words, layout.fluents_of_at(action, role), fluent);
        let cost = match action.checked_sub(layout.fluents) {
            Some(number) => problem.describe(number as u32, &mut visit),
            None => {
                visit(Role::Needs, action as u32);
                visit(Role::Adds, action as u32);
                0
            }
        };
        bits::copy(part_mut(words, layout.cost_at(action), 1), &[cost.into()]);
        // What an action both adds and deletes, it adds.
        let effects = part_mut(words, layout.fluents_of_at(action, Role::Adds), 2 * layout.fluent_words);
        let (adds, deletes) = split(effects, layout.fluent_words);
        bits::remove_all(deletes, adds);

        // The same again by fluent: which actions need, add and delete it.
        let columns_at = layout.actions_that_at(Role::Needs, 0);
        let (rows, columns) = split(words, columns_at);
        for role in [Role::Needs, Role::Adds, Role::Deletes] {
            for fluent in members(View { layout, words: rows }.fluents_of(action, role)) {
                let at = layout.actions_that_at(role, fluent) - columns_at;
                bits::put(part_mut(columns, at, layout.action_words), action, true);
            }
        }
    }
    result
}
