//! A bipartite matching of cells to groups, grown by augmenting paths (Kuhn's algorithm).

use super::sets::{Cell, Cells, Group, Groups, PerCell, PerGroup};

/// Which group holds which cell. No cell has two holders.
#[derive(Clone, Copy)]
pub struct Holdings {
    pub taken: Cells,
    /// Of the cells in `taken`.
    holders: PerCell<Group>,
}

pub struct Matching {
    /// The cells that each group may hold.
    pub options: PerGroup<Cells>,
    pub holdings: Holdings,
    /// Cells that are taken last.
    spared: Cells,
}

impl Matching {
    #[inline(always)]
    pub fn new(spared: Cells) -> Self {
        let holdings = Holdings { taken: Cells::EMPTY, holders: PerCell::filled(Group::FIRST) };
        Self { options: PerGroup::filled(Cells::EMPTY), holdings, spared }
    }

    /// The group that holds `cell`, or held it last.
    #[inline]
    pub fn holder(&self, cell: Cell) -> Group {
        self.holdings.holders[cell]
    }

    pub fn holders(&self, cells: Cells) -> Groups {
        cells.iter().map(|cell| self.holder(cell)).collect()
    }

    pub fn held_by(&self, group: Group) -> Cells {
        (self.holdings.taken & self.options[group])
            .iter()
            .filter(|&cell| self.holder(cell) == group)
            .collect()
    }

    #[inline]
    pub fn release(&mut self, cells: Cells) {
        self.holdings.taken -= cells;
    }

    /// Gives `group` one more cell, if one of its options is free.
    #[inline]
    pub fn take_free(&mut self, group: Group) -> bool {
        self.take_one_of(group, self.options[group])
    }

    /// Gives `group` one more cell outside `seen`, moving other groups on if need be.
    ///
    /// If that fails nothing has moved, and `seen` has gained a crowd: taken cells whose holders
    /// have nowhere else to go.
    pub fn augment(&mut self, group: Group, seen: &mut Cells) -> bool {
        let options = self.options[group] - *seen;
        if self.take_one_of(group, options) {
            return true;
        }
        *seen |= options;
        for cell in options.iter() {
            let holder = self.holder(cell);
            if holder != group && self.augment(holder, seen) {
                self.holdings.holders[cell] = group;
                return true;
            }
        }
        false
    }

    #[inline]
    fn take_one_of(&mut self, group: Group, options: Cells) -> bool {
        let free = options - self.holdings.taken;
        let preferred = free - self.spared;
        let choice = if preferred.is_empty() { free } else { preferred }.only_first();
        let Some(cell) = choice.first() else { return false };
        self.holdings.taken |= choice;
        self.holdings.holders[cell] = group;
        true
    }
}
