//! The states of a planning problem, as a problem for the path search.

use core::cell::RefCell;

use super::exploration::UNREACHED;
use super::guide::Guide;
use super::records::{Record, Stage};
use super::registry::{Registry, StateId};
use super::rules::Rules;
use super::scale::Scale;
use super::tables::NONE;
use crate::Arena;
use crate::path::{Cost, Problem};
use crate::plan::bits;
use crate::store::{Full, SliceStore, Store};

/// The path search asks for estimates while it is shown successors, so the records have a cell of their
/// own. Neither cell is ever borrowed twice.
#[derive(Debug)]
pub struct Space<'a> {
    pub rules: Rules<'a>,
    scale: Scale,
    workspace: RefCell<Workspace<'a>>,
    /// By state.
    records: RefCell<SliceStore<'a, Record>>,
}

#[derive(Debug)]
struct Workspace<'a> {
    registry: Registry<'a>,
    guide: Guide<'a>,
    /// The state that `facts` belong to.
    focus: StateId,
    facts: &'a mut [u64],
    successor: &'a mut [u64],
}

impl<'a> Space<'a> {
    /// Takes the room for as many states as fit in `arena`, if the caller needs `other_bytes` for each.
    pub fn new(
        rules: Rules<'a>,
        mut guide: Guide<'a>,
        scale: Scale,
        other_bytes: usize,
        arena: &mut Arena<'a>,
    ) -> Result<Self, Full> {
        const PADDING: usize = 64;
        let width = rules.initial.len();
        let facts = arena.filled(rules.facts.words(), 0)?;
        let successor = arena.filled(width, 0)?;
        let bytes_per_state = Registry::bytes_per_state(width) + size_of::<Record>() + other_bytes;
        let capacity = arena.bytes_left().saturating_sub(PADDING).checked_div(bytes_per_state).ok_or(Full)?;
        let capacity = capacity.min(super::MAX_ITEMS);

        let mut registry = Registry::new(width, capacity, arena)?;
        let mut records = arena.store(capacity)?;
        let focus = registry.insert(rules.initial)?;
        rules.derive(rules.initial, facts);
        records.try_push(guide.first_record(&rules, facts))?;
        let workspace = Workspace { registry, guide, focus, facts, successor };
        Ok(Self { rules, scale, workspace: RefCell::new(workspace), records: RefCell::new(records) })
    }

    /// How many states it can hold.
    pub fn capacity(&mut self) -> usize {
        self.workspace.get_mut().registry.capacity()
    }

    pub fn first_estimate(&mut self) -> Cost {
        self.workspace.get_mut().guide.first_estimate
    }

    #[inline(always)]
    fn record(&self, state: StateId) -> Record {
        let records = self.records.try_borrow();
        let record = records.ok().and_then(|records| records.items().get(state as usize).copied());
        record.unwrap_or(Record::finished(UNREACHED))
    }
}

impl Workspace<'_> {
    #[inline]
    fn focus_on(&mut self, state: StateId, rules: &Rules) {
        if self.focus != state {
            self.focus = state;
            rules.derive(self.registry.get(state), self.facts);
        }
    }
}

impl Problem for Space<'_> {
    type State = StateId;
    type Action = u32;

    fn start(&self) -> StateId {
        0
    }

    fn is_goal(&self, &state: &StateId) -> bool {
        self.workspace.try_borrow_mut().is_ok_and(|mut workspace| {
            workspace.focus_on(state, &self.rules);
            self.rules.is_goal(workspace.facts)
        })
    }

    #[inline(always)]
    fn successors(&self, &state: &StateId, mut visit: impl FnMut(u32, StateId, Cost)) {
        let rules = &self.rules;
        let Ok(mut workspace) = self.workspace.try_borrow_mut() else { return };
        workspace.focus_on(state, rules);
        let Workspace { registry, guide, facts, successor, .. } = &mut *workspace;
        let Some(parent) = guide.open(rules, facts, self.record(state)) else { return };
        rules.for_each_applicable(facts, |action| {
            bits::copy(successor, registry.get(state));
            rules.apply(action, facts, successor);
            // The index has no slot for `NONE`, so the search ends as out of storage.
            let next = registry.insert(successor).unwrap_or(NONE);
            if let Ok(mut records) = self.records.try_borrow_mut() {
                match records.items_mut().get_mut(next as usize) {
                    Some(known) => guide.meet_again(rules, parent, action, known),
                    None => _ = records.try_push(guide.meet(rules, parent, facts, action, successor)),
                }
            }
            visit(action, next, self.scale.step(rules.costs.get(action)));
        });
    }

    #[inline]
    fn estimate(&self, &state: &StateId) -> Cost {
        self.scale.estimate(self.record(state).estimate)
    }

    #[inline]
    fn is_provisional(&self, &state: &StateId) -> bool {
        self.record(state).stage != Stage::Final
    }

    fn refine(&self, &state: &StateId) {
        if let Ok(mut workspace) = self.workspace.try_borrow_mut()
            && let Ok(mut records) = self.records.try_borrow_mut()
        {
            workspace.focus_on(state, &self.rules);
            let Workspace { guide, facts, .. } = &mut *workspace;
            guide.refine(&self.rules, facts, state, records.items_mut());
        }
    }
}
