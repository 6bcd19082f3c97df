//! Pairing strategies. A window is safe if two of its cells form a pair, because the defender
//! answers either with the other. No two pairs may share a cell.
//!
//! A pairing is sought in three steps, and a fourth puts one that is not whole to use:
//!
//! 1. [Group](Pairing::form_groups) the neighbouring windows that one pair can serve.
//! 2. [Match](Pairing::match_groups) each group with two cells that lie in all its windows.
//! 3. [Split](Pairing::relieve_groups) groups where that leaves more room.
//! 4. Keep the pairs that cost nothing, and leave the search only the [kernel](Pairing::kernel).
//!
//! What a proof rests on is only this: a group that is not `unpaired` holds two of its options, and
//! its options lie in all its windows. A pairing that is missed costs time and no more.

use super::hypergraph::Hypergraph;
use super::layout::Layout;
use super::matching::Matching;
use super::sets::{Cells, Group, Groups, PerGroup, Window, Windows};

/// The live windows from `first` to `last`.
#[derive(Clone, Copy)]
struct Span {
    first: Window,
    last: Window,
}

impl Span {
    /// The windows up to number `cut`, and those after it.
    fn halves(self, cut: usize) -> Option<[Self; 2]> {
        Some([Self { last: Window::new(cut)?, ..self }, Self { first: Window::new(cut + 1)?, ..self }])
    }
}

/// As many pairs as were found for the windows of a hypergraph.
pub struct Pairing<'a> {
    layout: &'a Layout,
    live: Windows,
    empty: Cells,
    /// How many groups there are.
    groups: usize,
    spans: PerGroup<Span>,
    /// A group's options are the empty cells that lie in all its windows.
    matching: Matching,
    /// The groups that hold fewer than two cells.
    unpaired: Groups,
    /// The windows for which no group was left.
    ungrouped: Windows,
    lacking: u32,
}

/// A game split in two parts that share no cell. The defender holds one by pairs, so the whole has
/// the winner of the other.
pub struct Kernel {
    /// The windows that are left to fight over.
    pub windows: Windows,
    /// The pairs that make all others safe.
    pub paired: Cells,
}

impl<'a> Pairing<'a> {
    /// The cells in `spared` are taken last.
    #[inline(always)]
    pub fn new(layout: &'a Layout, graph: Hypergraph, spared: Cells) -> Self {
        let mut pairing = Self {
            layout,
            live: graph.live,
            empty: graph.empty,
            groups: 0,
            spans: PerGroup::filled(Span { first: Window::FIRST, last: Window::FIRST }),
            matching: Matching::new(spared),
            unpaired: Groups::EMPTY,
            ungrouped: Windows::EMPTY,
            lacking: 0,
        };
        pairing.form_groups();
        pairing.match_groups();
        pairing.relieve_groups();
        pairing
    }

    /// How many more cells a whole pairing would need.
    pub fn lacking(&self) -> u32 {
        self.lacking
    }

    pub fn paired(&self) -> Cells {
        self.matching.holdings.taken
    }

    /// Step 1. A window joins the group before it if two cells then lie in all their windows. Windows
    /// on different lines share one cell at most, so only neighbours on a line can join.
    #[inline]
    fn form_groups(&mut self) {
        let mut groups = 0;
        let mut first = Window::FIRST;
        let mut shared = Cells::EMPTY;
        for window in self.live.iter() {
            let cells = self.layout.cells(window) & self.empty;
            let joins = (shared & cells).has_two();
            let Some(group) = Group::new(groups - usize::from(joins)) else {
                self.ungrouped = self.live & Windows::between(window, Window::LAST);
                self.lacking = 1;
                break;
            };
            // Which way this goes is hard to predict, so it is written to compile without a branch.
            groups += usize::from(!joins);
            first = if joins { first } else { window };
            shared = if joins { shared & cells } else { cells };
            self.spans[group] = Span { first, last: window };
            self.matching.options[group] = shared;
        }
        self.groups = groups;
    }

    /// Step 2. Finds each group two cells, and counts those that cannot be found.
    #[inline]
    fn match_groups(&mut self) {
        // What a failed search has seen stays out of reach until a group is split.
        let mut crowd = Cells::EMPTY;
        for group in (0..self.groups).map_while(Group::new) {
            for _ in 0..2 {
                let mut seen = crowd;
                if !self.matching.take_free(group) && !self.matching.augment(group, &mut seen) {
                    crowd = seen;
                    self.lacking += 1;
                    self.unpaired.insert(group);
                }
            }
        }
    }

    /// Step 3. Finds the unpaired groups their missing cells, and gives up at the first failure.
    #[inline]
    fn relieve_groups(&mut self) {
        for group in self.unpaired.iter() {
            while !self.matching.held_by(group).has_two() {
                if !self.relieve(group) {
                    return;
                }
                self.lacking -= 1;
            }
            self.unpaired.remove(group);
        }
    }

    /// Finds `needy` one more cell, if need be by splitting a group that crowds it. The halves
    /// need two pairs, but those can lie further out.
    #[cfg_attr(feature = "std", inline(never))]
    fn relieve(&mut self, needy: Group) -> bool {
        let mut crowd = Cells::EMPTY;
        if self.matching.augment(needy, &mut crowd) {
            return true;
        }
        let mut crowding = self.matching.holders(crowd).without(needy);
        // Splitting `needy` itself gives it a whole pair, which is one more cell only if it has one.
        if !self.matching.held_by(needy).is_empty() {
            crowding.insert(needy);
        }
        crowding.iter().any(|group| {
            let span = self.spans[group];
            let cuts = span.first.number()..span.last.number();
            // The halves of two adjacent windows gain one cell each, which is too few.
            cuts.len() > 1
                && cuts
                    .filter_map(|cut| span.halves(cut))
                    .any(|halves| self.split(group, halves, needy, crowd))
        })
    }

    /// Splits `group` into `halves`, if both then get pairs and `needy` one more cell. If not,
    /// nothing changes.
    fn split(&mut self, group: Group, halves: [Span; 2], needy: Group, crowd: Cells) -> bool {
        let Some(new_group) = Group::new(self.groups) else { return false };
        let [front, back] = halves.map(|half| self.layout.intersection(self.windows_in(half)) & self.empty);
        if !frees_a_cell(front - crowd, back - crowd) {
            return false;
        }
        let old_holdings = self.matching.holdings;
        let old_options = self.matching.options[group];

        self.matching.release(self.matching.held_by(group));
        self.matching.options[group] = front;
        self.matching.options[new_group] = back;
        let mut add_cell = |group| self.matching.augment(group, &mut { Cells::EMPTY });
        let has_pairs = [group, group, new_group, new_group].into_iter().all(&mut add_cell);
        if has_pairs && (needy == group || add_cell(needy)) {
            self.spans[group] = halves[0];
            self.spans[new_group] = halves[1];
            self.groups += 1;
            return true;
        }

        self.matching.holdings = old_holdings;
        self.matching.options[group] = old_options;
        false
    }

    /// Step 4. The kernel begins as the windows without a pair. Each pair that touches it moves
    /// away, or else is given up and its windows join the kernel, until none touches it.
    pub fn kernel(&mut self) -> Kernel {
        let mut windows = Windows::EMPTY;
        let mut cells = Cells::EMPTY;
        let mut joining = self.ungrouped | self.windows_of(self.unpaired);
        while !joining.is_empty() {
            windows |= joining;
            cells |= self.layout.union(joining);
            let given_up = self.evict_from(cells);
            joining = self.windows_of(given_up);
        }
        Kernel { windows, paired: self.paired() }
    }

    /// Moves every pair off the `reserved` cells. Returns the groups that lose theirs by that.
    #[inline]
    fn evict_from(&mut self, reserved: Cells) -> Groups {
        let unpaired_before = self.unpaired;
        let evicted = self.paired() & reserved;
        self.matching.release(evicted);
        // Moving one group may hand another's cell on, but never one of those evicted.
        for cell in evicted.iter() {
            let group = self.matching.holder(cell);
            let mut seen = reserved;
            if !self.unpaired.contains(group) && !self.matching.augment(group, &mut seen) {
                // The groups that crowd it hold cells of its windows, so they would be next.
                self.unpaired |= self.matching.holders(seen - reserved).with(group);
            }
        }
        self.unpaired - unpaired_before
    }

    fn windows_in(&self, span: Span) -> Windows {
        self.live & Windows::between(span.first, span.last)
    }

    fn windows_of(&self, groups: Groups) -> Windows {
        groups.iter().fold(Windows::EMPTY, |windows, group| windows | self.windows_in(self.spans[group]))
    }
}

/// Whether two halves with these options outside a crowd can leave it a cell. Four cells replace
/// two, so three must lie outside.
#[inline]
fn frees_a_cell(front: Cells, back: Cells) -> bool {
    !front.is_empty() && !back.is_empty() && (front.has_two() || back.has_two())
}
