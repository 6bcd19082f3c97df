//! The ways to achieve a set of goals in one level: sets of actions of which no two are mutex.

use super::bits::{self, part};
use super::layout::{Relation, View};
use super::{Cost, Role};

/// What one try of an action came to.
pub enum Try {
    /// All goals are covered, at this cost.
    Cover(Cost),
    /// There is no new cover yet.
    Pending,
    /// Every cover has been tried.
    Exhausted,
}

/// The words of a frame before its sets.
pub const FRAME_HEADER: usize = 3;

/// Backtracks over the goals, on a stack of frames in the graph's scratch. A frame holds:
///
/// | words | hold |
/// |---|---|
/// | 3 | the action chosen in it, the cost so far, and the goal that it serves |
/// | a set of fluents | the goals not yet covered |
/// | a set of fluents | the preconditions so far |
/// | a set of actions | the actions still allowed |
pub struct Covers<'a> {
    frames: &'a mut [u64],
    view: View<'a>,
    actions: Relation<'a>,
    /// Where the top frame begins. With the frames, it is all that a pause has to keep.
    pub top: usize,
    /// Whether a cover was left out only because its cost does not fit a `Cost`.
    pub has_overflowed: bool,
}

impl<'a> Covers<'a> {
    #[inline]
    pub fn resume(frames: &'a mut [u64], view: View<'a>, level: u32, top: usize) -> Self {
        Self { frames, view, actions: view.action_level(level), top, has_overflowed: false }
    }

    /// Begins on `goals`, which is not empty. `cost` is that of the actions that follow them.
    #[inline]
    pub fn begin(&mut self, goals: &[u64], cost: Cost) {
        let width = self.view.layout.fluent_words;
        let goal = bits::members(goals).next().unwrap_or(0);
        let frame = bits::part_mut(self.frames, 0, self.view.layout.frame_len());
        frame.fill(0);
        bits::copy(frame, &[0, cost.into(), goal as u64]);
        bits::copy(bits::part_mut(frame, FRAME_HEADER, width), goals);
        bits::copy(
            bits::part_mut(frame, FRAME_HEADER + 2 * width, self.actions.width),
            self.actions.present(),
        );
        self.top = 0;
    }

    /// Tries the next action. Covers that cost `bound` or more are left out.
    #[inline]
    pub fn try_next(&mut self, bound: Cost) -> Try {
        self.advance(bound).unwrap_or(Try::Exhausted)
    }

    /// The preconditions of the cover just found.
    #[inline]
    pub fn needs(&self) -> &[u64] {
        let layout = self.view.layout;
        let child = self.top + layout.frame_len();
        part(self.frames, child + FRAME_HEADER + layout.fluent_words, layout.fluent_words)
    }

    /// Calls `visit` with the actions of the cover just found, but for the no-ops.
    pub fn chosen(&self, mut visit: impl FnMut(u32)) {
        let mut at = 0;
        while let Some(&action) = self.frames.get(at).filter(|_| at <= self.top) {
            if let Some(number) = (action as usize).checked_sub(self.view.layout.fluents) {
                visit(number as u32);
            }
            at += self.view.layout.frame_len();
        }
    }

    #[inline(always)]
    fn advance(&mut self, bound: Cost) -> Option<Try> {
        let view = self.view;
        let len = view.layout.frame_len();
        let width = view.layout.fluent_words;
        let (frame, child) = self.frames.get_mut(self.top..)?.split_at_mut_checked(len)?;
        let ([chosen, cost, goal], sets) = frame.split_first_chunk_mut()?;
        let (fluents, allowed) = sets.split_at_mut_checked(2 * width)?;
        let Some(action) = bits::first_common(view.actions_that(Role::Adds, *goal as usize), allowed) else {
            self.top = self.top.checked_sub(len)?;
            return Some(Try::Pending);
        };
        // Every cover with this action is found now, so the later tries of this frame go without.
        bits::put(allowed, action, false);
        *chosen = action as u64;
        let total = (*cost as Cost).saturating_add(view.cost(action));
        if total >= bound {
            self.has_overflowed |= bound == Cost::MAX;
            return Some(Try::Pending);
        }

        let ([_, next_cost, next_goal], next_sets) = child.split_first_chunk_mut()?;
        let (next_fluents, next_allowed) = next_sets.split_at_mut_checked(2 * width)?;
        let adds = view.fluents_of(action, Role::Adds);
        let needs = view.fluents_of(action, Role::Needs);
        let mut first_open = None;
        for at in (0..width).rev() {
            let open = fluents.get(at)? & !adds.get(at)?;
            *next_fluents.get_mut(at)? = open;
            *next_fluents.get_mut(width + at)? = fluents.get(width + at)? | needs.get(at)?;
            if open != 0 {
                first_open = Some(at as u64 * 64 + u64::from(open.trailing_zeros()));
            }
        }
        let Some(first_open) = first_open else { return Some(Try::Cover(total)) };
        for ((next, allowed), compatible) in
            next_allowed.iter_mut().zip(allowed).zip(self.actions.row(action))
        {
            *next = *allowed & compatible;
        }
        *next_cost = total.into();
        *next_goal = first_open;
        self.top += len;
        Some(Try::Pending)
    }
}
