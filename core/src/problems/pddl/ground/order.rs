//! Puts facts in the order of the declarations, so that it does not matter how they were found.

use alloc::vec::Vec;

use super::facts::FactId;
use super::lists::Lists;
use super::meter::{Meter, Result};

/// Sorts `facts` by their rows. It is a radix sort, which is fast and can be stopped.
pub(super) fn sort_by_rows(facts: &mut [FactId], rows: &Lists<u32>, meter: &mut Meter) -> Result<()> {
    let mut sorter = Sorter { rows, keyed: Vec::new(), places: Vec::new() };
    meter.reserve(&mut sorter.keyed, facts.len())?;
    sorter.sort_by_column(facts, 0, meter)?;
    for relation in facts.chunk_by_mut(|&one, &other| rows[one][0] == rows[other][0]) {
        for column in (1..rows[relation[0]].len()).rev() {
            sorter.sort_by_column(relation, column, meter)?;
        }
    }
    Ok(())
}

struct Sorter<'a> {
    rows: &'a Lists<u32>,
    /// The facts in hand, each after its key.
    keyed: Vec<(u32, FactId)>,
    /// For each key, where its next fact belongs.
    places: Vec<u32>,
}

impl Sorter<'_> {
    /// A stable counting sort.
    fn sort_by_column(&mut self, facts: &mut [FactId], column: usize, meter: &mut Meter) -> Result<()> {
        self.keyed.clear();
        self.keyed.extend(facts.iter().map(|&fact| (self.rows[fact][column], fact)));
        let keys = self.keyed.iter().map(|&(key, _)| key as usize + 1).max().unwrap_or(0);
        meter.work(facts.len() + keys)?;
        self.places.clear();
        meter.reserve(&mut self.places, keys)?;
        self.places.resize(keys, 0);
        self.keyed.iter().for_each(|&(key, _)| self.places[key as usize] += 1);
        let mut before = 0;
        for place in &mut self.places {
            before += core::mem::replace(place, before);
        }
        for &(key, fact) in &self.keyed {
            facts[self.places[key as usize] as usize] = fact;
            self.places[key as usize] += 1;
        }
        Ok(())
    }
}
