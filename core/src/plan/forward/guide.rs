//! When a state is evaluated, and what stands for its estimate until then.
//!
//! Evaluation takes nearly all of a planner's time, and most states never reach the front of the queue.
//! So a state is queued by what its parent's evaluation says of it.

use super::estimator::Estimator;
use super::exploration::UNREACHED;
use super::landmarks::NO_LANDMARKS;
use super::lm_cut::LmCut;
use super::ranking::{Ranking, Successor};
use super::records::{Record, Stage};
use super::registry::StateId;
use super::rules::Rules;
use super::{Heuristic, Method};
use crate::Arena;
use crate::plan::Cost;
use crate::store::Full;

#[derive(Debug)]
pub struct Guide<'a> {
    estimator: Estimator<'a>,
    /// Only a greedy search has it.
    ranking: Option<Ranking<'a>>,
    /// That of the first state.
    pub first_estimate: Cost,
}

impl<'a> Guide<'a> {
    #[cfg_attr(feature = "std", inline(never))]
    pub fn new(method: Method, rules: &Rules<'a>, arena: &mut Arena<'a>) -> Result<Self, Full> {
        let (heuristic, ranking) = match method {
            Method::AStar(heuristic) => (heuristic, None),
            Method::Greedy(heuristic) => (heuristic, Some(Ranking::new(rules, arena)?)),
            Method::Bfs => (Heuristic::Blind, None),
        };
        let mut estimator = Estimator::new(heuristic, rules, arena)?;
        if let Estimator::Ff(ff) = &mut estimator
            && ranking.is_some()
        {
            ff.count_steps(rules);
        }
        Ok(Self { estimator, ranking, first_estimate: 0 })
    }

    /// Evaluates the first state, which has `facts`, in full.
    pub fn first_record(&mut self, rules: &Rules, facts: &[u64]) -> Record {
        // From the last provisional stage, one refinement is final.
        let mut records = [Record { stage: Stage::Probed, ..Record::finished(0) }];
        self.refine(rules, facts, 0, &mut records);
        let [record] = records;
        self.first_estimate = record.estimate;
        match &mut self.ranking {
            Some(ranking) if record.estimate < UNREACHED => {
                ranking.fit_to(record.estimate);
                Record::finished(Ranking::LAST)
            }
            _ => record,
        }
    }

    /// Takes the record of `state`, which has `facts`, a stage further.
    pub fn refine(&mut self, rules: &Rules, facts: &[u64], state: StateId, records: &mut [Record]) {
        let Some(&known) = records.get(state as usize) else { return };
        let refined = match &mut self.estimator {
            // It only has to be queued again, by the estimate that it has now.
            _ if known.stage == Stage::Raised => Record { stage: Stage::Inherited, ..known },
            Estimator::LmCut(lm_cut) => refine_by_landmarks(lm_cut, rules, facts, known, records),
            estimator => Record::finished(estimator.evaluate(rules, facts)),
        };
        if let Some(record) = records.get_mut(state as usize) {
            *record = refined;
        }
    }

    /// Prepares for the successors of the state with `facts` and `record`, and returns what they inherit
    /// from. A dead end has none.
    #[inline]
    pub fn open(&mut self, rules: &Rules, facts: &[u64], record: Record) -> Option<Record> {
        if self.ranking.is_some() {
            let estimate = self.estimator.evaluate(rules, facts);
            return (estimate < UNREACHED).then_some(Record { estimate, ..record });
        }
        if let Estimator::LmCut(lm_cut) = &mut self.estimator {
            lm_cut.inherit(rules, record.landmarks, None);
        }
        Some(record)
    }

    /// The record of a new `state`, to which `action` leads from the one that is open and has `parent_facts`.
    #[inline]
    pub fn meet(
        &mut self,
        rules: &Rules,
        parent: Record,
        parent_facts: &[u64],
        action: u32,
        state: &[u64],
    ) -> Record {
        match (&mut self.ranking, &self.estimator) {
            (Some(ranking), estimator) => {
                let depth = parent.depth.saturating_add(1);
                let is_preferred = matches!(estimator, Estimator::Ff(ff) if ff.prefers(action));
                let successor =
                    Successor { state, parent_facts, parent_estimate: parent.estimate, depth, is_preferred };
                Record { depth, ..Record::finished(ranking.priority(rules, &successor)) }
            }
            (None, Estimator::Blind) => Record::finished(0),
            (None, _) => self.inherited(rules, parent, action),
        }
    }

    /// Lets a state that still waits for its evaluation inherit from the better of its parents.
    #[inline]
    pub fn meet_again(&self, rules: &Rules, parent: Record, action: u32, known: &mut Record) {
        if known.stage != Stage::Final {
            let inherited = self.inherited(rules, parent, action);
            if inherited.estimate > known.estimate {
                *known = Record { stage: Stage::Raised, ..inherited };
            }
        }
    }

    #[inline]
    fn inherited(&self, rules: &Rules, parent: Record, action: u32) -> Record {
        let mut estimate = parent.estimate.saturating_sub(rules.costs.get(action));
        if let Estimator::LmCut(lm_cut) = &self.estimator {
            estimate = estimate.max(lm_cut.total_after(rules, action));
        }
        Record { estimate, stage: Stage::Inherited, action, ..parent }
    }
}

/// A probe is often enough to send a state back into the queue, so the cuts wait for its next turn.
fn refine_by_landmarks(
    lm_cut: &mut LmCut,
    rules: &Rules,
    facts: &[u64],
    known: Record,
    records: &mut [Record],
) -> Record {
    lm_cut.inherit(rules, known.landmarks, Some(known.action));
    let bound = lm_cut.probe(facts);
    if known.stage == Stage::Inherited && bound > known.estimate {
        return Record { estimate: bound, stage: Stage::Probed, ..known };
    }
    let estimate = lm_cut.finish(rules).max(known.estimate);
    if estimate == UNREACHED {
        return Record::finished(UNREACHED);
    }
    let landmarks = lm_cut.keep().unwrap_or_else(|Full| {
        records.iter_mut().for_each(|record| record.landmarks = NO_LANDMARKS);
        NO_LANDMARKS
    });
    Record { landmarks, ..Record::finished(estimate) }
}
