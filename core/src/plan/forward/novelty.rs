//! The order of a greedy search.

use super::rules::Rules;
use super::tables::Table;
use crate::Arena;
use crate::plan::{Cost, bits};
use crate::store::Full;

#[derive(Debug)]
pub struct Novelty<'a> {
    best: Table<'a>,
}

impl<'a> Novelty<'a> {
    pub fn new(rules: &Rules<'a>, arena: &mut Arena<'a>) -> Result<Self, Full> {
        Ok(Self { best: Table::new(rules.facts.fluents, Cost::MAX, arena)? })
    }

    pub fn open(&mut self, _rules: &Rules, _facts: &[u64], _estimate: Cost) {}

    pub fn rank(&mut self, state: &[u64], estimate: Cost, is_preferred: bool) -> Cost {
        let mut is_novel = false;
        for fluent in bits::members(state) {
            if estimate < self.best.get(fluent as u32) {
                self.best.set(fluent as u32, estimate);
                is_novel = true;
            }
        }
        u32::from(!is_preferred) << 21 | u32::from(!is_novel) << 20 | estimate.min((1 << 20) - 1)
    }
}
