//! The inner loop of IDA*: from the nodes on top of the stack to their children.

use super::{Frame, IdaStar, Link, Nearest};
use crate::path::{Cost, Problem};
use crate::processor::with_best_instructions_if;
use crate::store::{Full, Store};

impl<P, F, L> IdaStar<P, F, L>
where
    P: Problem,
    F: Store<Frame<P::State, P::Action>>,
    L: Store<Link<P::Action>>,
{
    /// Adds spare slots to the store that `expand` found too short.
    #[cold]
    pub(super) fn make_room(&mut self, depth: u16) -> Result<(), Full> {
        let lanes = usize::from(self.lanes);
        let links = usize::from(depth.checked_add(1).ok_or(Full)?) * lanes;
        if self.trail.items().len() < links {
            while self.trail.items().len() < links {
                self.trail.try_push(Self::NO_LINK)?;
            }
            return Ok(());
        }
        self.frames.try_push(self.root())?;
        // One frame is progress. One for each lane saves attempts.
        for _ in 1..lanes {
            if self.frames.try_push(self.root()).is_err() {
                break;
            }
        }
        Ok(())
    }

    /// Expands the frames from `first_parent` up. It writes their children that are within the bound
    /// into the spare slots above the stack, and counts them. `None` asks for more room.
    // Not inlined, so that the loop that takes all the time gets all the registers.
    #[inline(never)]
    pub(super) fn expand(&mut self, first_parent: usize, depth: u16) -> Option<usize> {
        // A small state is most likely packed, and BMI2 has cheaper shifts.
        if const { cfg!(feature = "std") && size_of::<P::State>() <= 16 && !P::CHECK_CYCLES } {
            with_best_instructions_if(
                self.lanes > 1,
                self,
                #[inline(always)]
                move |search| search.write_children(first_parent, depth),
            )
        } else {
            self.write_children(first_parent, depth)
        }
    }

    #[inline(always)]
    fn write_children(&mut self, first_parent: usize, depth: u16) -> Option<usize> {
        let Self { problem, nearest, .. } = self;
        let (waiting, spare) = self.frames.items_mut().split_at_mut_checked(self.height)?;
        let parents = waiting.get(first_parent..)?;
        let lanes = usize::from(self.lanes);
        let links = self.trail.items_mut().get_mut(usize::from(depth) * lanes..)?.get_mut(..parents.len())?;
        let depth = depth.checked_add(1)?;
        let room = spare.len();
        let mut cutoff = Cutoff { bound: self.outcome.lower_bound, least_excess: Cost::MAX, nearest };
        let mut kept = 0;
        let mut generated = 0;
        for (lane, (parent, link)) in parents.iter().zip(links).enumerate() {
            *link = parent.link;
            let is_ancestor = |state: &P::State| {
                *state == parent.state
                    || waiting.iter().any(|frame| frame.is_ancestor() && frame.state == *state)
            };
            let cost = parent.cost;
            problem.drafts_after(
                &parent.state,
                parent.link.action,
                #[inline(always)]
                |action, state, step| {
                    generated += 1;
                    if step == Cost::MAX || P::CHECK_CYCLES && is_ancestor(&state) {
                        return;
                    }
                    let Some(slot) = spare.get_mut(kept) else {
                        core::hint::cold_path();
                        kept = usize::MAX;
                        return;
                    };
                    let link = Link { action: Some(action), parent_lane: lane as u8 };
                    *slot = Frame { state, link, cost: cost.saturating_add(step), depth };
                    // Which children survive is unpredictable, so it is arithmetic and not a branch.
                    kept += usize::from(P::DRAFTS || cutoff.admits(problem, slot));
                },
            );
        }
        if kept > room {
            return None;
        }
        if P::DRAFTS {
            for at in 0..core::mem::take(&mut kept) {
                let draft = spare.get_mut(at)?;
                problem.complete(&mut draft.state);
                let is_within = cutoff.admits(problem, draft);
                *spare.get_mut(kept)? = spare.get(at)?.clone();
                kept += usize::from(is_within);
            }
        }
        if let Some(least) = cutoff.least_cut_off() {
            self.next_bound = self.next_bound.min(least);
            self.outcome.has_overflowed |= least == Cost::MAX;
        }
        self.outcome.expanded += parents.len() as u64;
        self.outcome.generated += generated;
        Some(kept)
    }

    /// As [`adopt`](Self::adopt) of all the `children`, where no parent must stay. It moves as many
    /// frames at once as there are parents, and not each field of each.
    #[inline(always)]
    pub(super) fn adopt_all(&mut self, first_parent: usize, children: usize) {
        let parents = (self.height - first_parent).max(1);
        let mut rest =
            self.frames.items_mut().get_mut(first_parent..self.height + children).unwrap_or_default();
        while let Some((free, later)) = rest.split_at_mut_checked(parents) {
            let count = parents.min(later.len());
            free[..count].swap_with_slice(&mut later[..count]);
            rest = later;
        }
        self.height = first_parent + children;
        self.outcome.max_queue = self.outcome.max_queue.max(self.height as u64);
    }

    /// Puts the `children` that are `wanted` on the stack, in place of their parents unless those
    /// must stay as ancestors.
    #[inline(always)]
    pub(super) fn adopt(&mut self, first_parent: usize, children: usize, mut wanted: impl FnMut() -> bool) {
        let frames = self.frames.items_mut();
        let first_child = self.height;
        let mut height = first_parent;
        if P::CHECK_CYCLES
            && let Some(parent) = frames.get_mut(first_parent)
        {
            parent.become_ancestor();
            height = first_child;
        }
        for at in first_child..first_child + children {
            let child = frames.get(at).filter(|_| wanted()).cloned();
            if let Some((child, slot)) = child.zip(frames.get_mut(height)) {
                *slot = child;
                height += 1;
            }
        }
        self.height = height;
        self.outcome.max_queue = self.outcome.max_queue.max(height as u64);
    }
}

/// The test of each child against the iteration's bound, and what that teaches on the way.
struct Cutoff<'a, S> {
    bound: Cost,
    /// The least g(n) + h(n) - (bound + 1). For a child within the bound that wraps round to a huge
    /// number, so only those that are cut off count, and no branch is needed.
    least_excess: Cost,
    nearest: &'a mut Nearest<S>,
}

impl<S: Clone> Cutoff<'_, S> {
    /// Whether `child` is within the bound.
    #[inline(always)]
    fn admits<P: Problem<State = S>>(&mut self, problem: &P, child: &Frame<S, P::Action>) -> bool {
        let estimate = problem.estimate(&child.state);
        if estimate < self.nearest.estimate {
            core::hint::cold_path();
            *self.nearest = Nearest { state: child.state.clone(), estimate };
        }
        if estimate == Cost::MAX {
            return false;
        }
        let total = child.cost.saturating_add(estimate);
        // Adding `!bound` subtracts `bound + 1`.
        let excess = total.wrapping_add(!self.bound);
        self.least_excess = self.least_excess.min(excess);
        total <= self.bound
    }

    /// The least g(n) + h(n) that was cut off, but for dead ends. `Cost::MAX` is one that overflowed.
    fn least_cut_off(&self) -> Option<Cost> {
        // The bound is below `Cost::MAX`. An excess that has wrapped round makes the sum overflow.
        self.least_excess.checked_add(self.bound.wrapping_add(1))
    }
}
