//! Relevance zones for the strong game, where the loser's stones can also make threats.

use super::layout::Layout;
use super::sets::{Cell, Cells, Windows};

/// The most spare room that is told apart. A window with more counts as having this much.
const MOST_SLACK: usize = 4;

/// Limits on the further stones that windows may take: no window in set `n` may get more than `n`.
/// Each set holds the one before it.
#[derive(Clone, Copy, Debug)]
pub struct Slack([Windows; MOST_SLACK + 1]);

impl Slack {
    const UNLIMITED: Self = Self([Windows::EMPTY; _]);

    /// The limits that keep each of `live` from being filled.
    #[inline]
    pub fn of(layout: &Layout, live: Windows, empty: Cells) -> Self {
        let mut sets = [Windows::EMPTY; MOST_SLACK + 1];
        for window in live.iter() {
            let lacks = (layout.cells(window) & empty).len() as usize;
            sets[lacks.saturating_sub(1).min(MOST_SLACK)].insert(window);
        }
        for n in 1..sets.len() {
            sets[n] |= sets[n - 1];
        }
        Self(sets)
    }

    /// The cells of the windows that may take no stone.
    #[inline]
    pub fn filling_cells(&self, layout: &Layout) -> Cells {
        layout.union(self.0[0])
    }

    /// The limits that are left once each of `windows` has taken a stone: it moves down one set.
    #[inline]
    fn after_a_stone_in(mut self, windows: Windows) -> Self {
        for n in 0..MOST_SLACK {
            self.0[n] |= self.0[n + 1] & windows;
        }
        self
    }

    /// Keeps to the limits of `other` as well.
    #[inline]
    fn tighten(&mut self, other: Self) {
        for (set, more) in self.0.iter_mut().zip(other.0) {
            *set |= more;
        }
    }
}

/// Which further stones of the loser's a proof can bear: any that lie outside `cells`, as long as
/// they keep within `slack`.
#[derive(Clone, Copy, Debug)]
pub struct Zone {
    pub cells: Cells,
    slack: Slack,
}

impl Zone {
    pub const EMPTY: Self = Self::of(Cells::EMPTY);

    /// For a proof to which the loser's threats do not matter.
    pub const fn of(cells: Cells) -> Self {
        Self { cells, slack: Slack::UNLIMITED }
    }

    /// For a win at once on `cell`. The loser, whose windows have `slack`, must not have filled one
    /// before; and cannot have filled one through `cell`.
    pub fn of_win(layout: &Layout, cell: Cell, slack: Slack) -> Self {
        Self { cells: Cells::of(cell), slack: Slack(slack.0.map(|windows| windows - layout.through(cell))) }
    }

    /// Takes in `proof`, which refutes one of the loser's moves. Returns those of `untried` that it
    /// refutes as well.
    #[inline]
    pub fn absorb(&mut self, layout: &Layout, proof: &Self, untried: Cells) -> Cells {
        // 1. The proof stands with a further stone on any of these. A stone never hurts its owner,
        //    so it also stands if the loser plays there instead.
        let refuted = untried - proof.cells - proof.slack.filling_cells(layout);
        // 2. Such a move uses up one stone of the slack of each window through it.
        let slack_left = proof.slack.after_a_stone_in(layout.meeting(refuted));
        // 3. The whole refutation bears only what each of its parts does.
        self.cells |= proof.cells;
        self.slack.tighten(slack_left);
        refuted
    }
}
