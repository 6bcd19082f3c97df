//! Which tables to build for a job, in a given room.

use alloc::vec::Vec;

use super::tables::{MAX_GROUP, all_groups};
use super::{Job, Tables};
use crate::{Budget, Ending};

/// The most groups of the later, larger tables.
const LATER_GROUPS: usize = 16;

/// A table for each of some groups of widgets.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Grouping {
    /// The widgets in a group.
    pub size: usize,
    pub groups: usize,
    /// Of all the tables, at most.
    pub words: usize,
}

impl Grouping {
    /// As many groups of `size` as fit in `words`, up to `most`.
    fn within(job: &Job, size: usize, most: usize, words: usize) -> Self {
        let size = size.min(job.widgets.len());
        let mut states: Vec<usize> = job.widgets.iter().map(|widget| widget.len() + 1).collect();
        crate::sort::by(&mut states, usize::cmp);
        let lanes = if job.roads().is_some() { size } else { 1 };
        let each = states.iter().rev().take(size).fold(lanes, |words, &states| words.saturating_mul(states));
        let each = each.saturating_add(1 + 2 * size);
        let groups = all_groups(job.widgets.len(), size).min(most).min(words / each);
        Self { size, groups, words: groups * each }
    }

    /// All triples if they are few; else pairs, or single widgets, enough to have each in several.
    pub fn first(job: &Job, words: usize) -> Self {
        let count = job.widgets.len();
        let triples = Self::within(job, 3, 128, words / 2);
        if triples.groups == all_groups(count, triples.size) {
            return triples;
        }
        let pairs = Self::within(job, 2, 8 * count, words);
        if 2 * pairs.groups >= count { pairs } else { Self::within(job, 1, count, words) }
    }

    /// The largest groups of which a fair number fit.
    pub fn later(job: &Job, words: usize) -> Option<Self> {
        let mut sizes = (1..=MAX_GROUP).rev().map(|size| Self::within(job, size, LATER_GROUPS, words));
        sizes.find(|it| it.groups >= all_groups(job.widgets.len(), it.size).min(LATER_GROUPS / 2))
    }

    pub fn build<'a>(self, job: Job<'a>, budget: &mut Budget) -> Result<Tables<'a, Vec<u32>>, Ending> {
        Tables::build(job, self.size, self.groups, Vec::new(), budget)
    }
}
