//! The heuristic: the exact cost of small groups of widgets, from every state of theirs.
//!
//! A route for all widgets is one for each group, so the dearest group never overestimates. Each
//! table is a true distance in a problem with fewer widgets and the shortest ways as its roads, so
//! it is consistent, and so is their maximum.

use super::job::NOWHERE;
use super::{Job, MAX_WIDGETS, Roads};
use crate::path::Cost;
use crate::store::{Full, Store};
use crate::{Budget, Ending, Random};

pub(super) const MAX_GROUP: usize = 8;
const STATES_PER_POLL: usize = 1 << 14;

/// Pattern databases for a [`Job`], in the store `S`.
///
/// A group's table has a word for each state: the product of its widgets' lengths plus one. For
/// miles it has one for each state and widget. It needs two more words a widget, and one.
#[derive(Debug)]
pub struct Tables<'a, S> {
    pub(super) job: Job<'a>,
    /// A head for each group (where its table begins; each widget and its stride), then the tables.
    words: S,
    size: usize,
    groups: usize,
}

impl<'a, S: Store<u32>> Tables<'a, S> {
    /// Tables for groups of `size` widgets, from 1 to 8: for all such groups if they are at most
    /// `groups`, and else for that many, the longest widgets among them. Building spends no nodes,
    /// but fails if `budget` ends or `store` fills.
    pub fn build(
        job: Job<'a>,
        size: usize,
        groups: usize,
        mut store: S,
        budget: &mut Budget,
    ) -> Result<Self, Ending> {
        let size = size.clamp(1, MAX_GROUP).min(job.widgets.len());
        store.keep_first(0);
        let groups = write_heads(&job, size, groups, &mut store).map_err(|_| Ending::OutOfStorage)?;
        for group in 0..groups {
            let head = group * (1 + 2 * size);
            let mut members = [Member::default(); MAX_GROUP];
            let members = members.get_mut(..size).unwrap_or_default();
            let base = store.items().len();
            let len = lay_out(&job, store.items_mut().get_mut(head..).unwrap_or_default(), base, members);
            let len = len.ok_or(Ending::OutOfStorage)?;
            (0..len).try_for_each(|_| store.try_push(0)).map_err(|_| Ending::OutOfStorage)?;
            fill(job.roads(), members, store.items_mut().get_mut(base..).unwrap_or_default(), budget)
                .ok_or(Ending::OutOfBudget)?;
        }
        Ok(Self { job, words: store, size, groups })
    }

    /// The states of all groups, whose costs were worked out to build the tables.
    pub fn states(&self) -> usize {
        let heads = self.groups * (1 + 2 * self.size);
        let words_per_state = if self.job.roads().is_some() { self.size } else { 1 };
        self.words.items().len().saturating_sub(heads) / words_per_state.max(1)
    }

    pub(super) fn lookup(&self) -> Lookup<'_> {
        let words = self.words.items();
        Lookup {
            heads: words.get(..self.groups * (1 + 2 * self.size)).unwrap_or_default(),
            words,
            size: self.size,
        }
    }
}

/// How many groups of `size` there are among `widgets`, or more than any store holds.
pub(super) fn all_groups(widgets: usize, size: usize) -> usize {
    let step = |count: usize, taken: usize| count.checked_mul(widgets - taken)?.checked_div(taken + 1);
    (0..size).try_fold(1, step).filter(|&count| count < 1 << 24).unwrap_or(usize::MAX)
}

/// Chooses the groups, and returns how many.
#[cfg_attr(feature = "std", inline(never))]
fn write_heads(job: &Job, size: usize, most: usize, store: &mut impl Store<u32>) -> Result<usize, Full> {
    let count = job.widgets.len();
    let all = all_groups(count, size);
    let mut random = Random::new(0);
    let mut unused = 0u64;
    let mut group = (1u64 << size) - 1;
    for number in 0..all.min(most) {
        if all > most {
            // Each widget is drawn once before any is drawn again.
            group = 0;
            for _ in 0..size {
                if unused & !group == 0 {
                    unused = (0..count).fold(0, |all, widget| all | 1 << (widget % MAX_WIDGETS));
                }
                let mut choices = widgets_in(unused & !group);
                let drawn = match number {
                    0 => choices.max_by_key(|&widget| job.widget(widget).len()),
                    _ => choices.nth(random.below((unused & !group).count_ones()) as usize),
                };
                group |= 1 << drawn.unwrap_or(0);
                unused &= !group;
            }
        }
        store.try_push(0)?;
        widgets_in(group).try_for_each(|widget| store.try_push(widget as u32).and(store.try_push(0)))?;
        // Gosper's step to the next set of as many members.
        let raised = group.wrapping_add(group & group.wrapping_neg());
        group = raised | ((group ^ raised) >> 2).wrapping_shr(group.trailing_zeros());
    }
    Ok(all.min(most))
}

fn widgets_in(group: u64) -> impl Iterator<Item = usize> {
    (0..MAX_WIDGETS).filter(move |widget| group >> widget & 1 != 0)
}

#[derive(Clone, Copy, Default)]
struct Member<'a> {
    widget: &'a [u8],
    stride: usize,
    done: usize,
    next: u8,
}

impl Member<'_> {
    #[inline]
    fn factory(&self, done: usize) -> u8 {
        self.widget.get(done).copied().unwrap_or(NOWHERE)
    }
}

/// Completes the head of a table that begins at `base`, and returns the table's length.
fn lay_out<'a>(job: &Job<'a>, head: &mut [u32], base: usize, members: &mut [Member<'a>]) -> Option<usize> {
    let (first, pairs) = head.split_first_mut()?;
    *first = base.try_into().ok()?;
    let mut len = if job.roads().is_some() { members.len() as u32 } else { 1 };
    for (member, [widget, stride]) in members.iter_mut().zip(pairs.as_chunks_mut().0) {
        let widget = job.widget(*widget as usize);
        *member = Member { widget, stride: len as usize, done: widget.len(), next: NOWHERE };
        *stride = len;
        len = len.checked_mul(widget.len() as u32 + 1)?;
    }
    first.checked_add(len).map(|_| len as usize)
}

/// Works back from the last state, in which all are finished and nothing is left to pay. For miles,
/// a state's word for a widget is the cost from arriving at that widget's next factory.
fn fill(
    roads: Option<&Roads>,
    members: &mut [Member],
    table: &mut [Cost],
    budget: &mut Budget,
) -> Option<()> {
    let lanes = members.first().map_or(1, |member| member.stride);
    let mut state = table.len().saturating_sub(lanes);
    let mut until_poll = 0;
    while let Some(earlier) = state.checked_sub(lanes) {
        if until_poll == 0 {
            if budget.has_ended() {
                return None;
            }
            until_poll = STATES_PER_POLL;
        }
        until_poll -= 1;
        state = earlier;
        // Count the widgets' progress down by one, like the digits of a number.
        for member in members.iter_mut() {
            let borrows = member.done == 0;
            member.done = if borrows { member.widget.len() } else { member.done - 1 };
            member.next = member.factory(member.done);
            if !borrows {
                break;
            }
        }
        let mut fewest = Cost::MAX;
        for (lane, &Member { next: factory, .. }) in members.iter().enumerate() {
            let mut least = Cost::MAX;
            if factory != NOWHERE {
                let served = |member: &Member| usize::from(member.next == factory);
                let after =
                    state + members.iter().map(|member| served(member) * member.stride).sum::<usize>();
                let Some(roads) = roads else {
                    fewest = fewest.min(table.get(after)? + 1);
                    continue;
                };
                for (member, onwards) in members.iter().zip(table.get(after..)?) {
                    let next = member.factory(member.done + served(member));
                    let approach = if next == NOWHERE { 0 } else { roads.shortest(factory, next) };
                    least = least.min(approach.saturating_add(*onwards));
                }
            }
            if roads.is_some() {
                *table.get_mut(state + lane)? = least;
            }
        }
        if roads.is_none() {
            *table.get_mut(state)? = fewest;
        }
    }
    Some(())
}

/// Reads finished [`Tables`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Lookup<'a> {
    heads: &'a [u32],
    words: &'a [u32],
    size: usize,
}

impl Lookup<'_> {
    pub const NONE: Self = Self { heads: &[], words: &[], size: 0 };

    #[inline]
    pub fn stops(&self, done: &[u8], mut visit: impl FnMut(Cost)) {
        self.each_group(done, |at, _| visit(self.words.get(at).copied().unwrap_or(0)));
    }

    /// `approach` has the miles from the truck to each widget's next factory.
    #[inline]
    pub fn miles(&self, done: &[u8], approach: &[Cost], mut visit: impl FnMut(Cost)) {
        self.each_group(done, |at, members| {
            let ways =
                members.iter().zip(self.words.get(at..).unwrap_or_default()).map(|([widget, _], onwards)| {
                    approach.get(*widget as usize).map_or(0, |miles| miles.saturating_add(*onwards))
                });
            visit(ways.min().unwrap_or(0));
        });
    }

    #[inline(always)]
    fn each_group(&self, done: &[u8], mut visit: impl FnMut(usize, &[[u32; 2]])) {
        let mut heads = self.heads;
        while let Some(([base, members @ ..], rest)) = heads.split_at_checked(1 + 2 * self.size) {
            let members = members.as_chunks().0;
            let offset = |&[widget, stride]: &[u32; 2]| {
                done.get(widget as usize).map_or(0, |&done| u32::from(done) * stride)
            };
            visit(members.iter().fold(*base, |at, member| at + offset(member)) as usize, members);
            heads = rest;
        }
    }
}
