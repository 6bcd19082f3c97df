//! A heuristic with its tables.

use super::Heuristic;
use super::exploration::{Exploration, UNREACHED};
use super::ff::Ff;
use super::landmarks::NO_LANDMARKS;
use super::lm_cut::LmCut;
use super::rules::Rules;
use crate::Arena;
use crate::plan::Cost;
use crate::store::Full;

#[derive(Debug)]
pub enum Estimator<'a> {
    Blind,
    HMax(&'a mut Exploration<'a>),
    LmCut(&'a mut LmCut<'a>),
    Ff(&'a mut Ff<'a>),
}

impl<'a> Estimator<'a> {
    pub fn new(heuristic: Heuristic, rules: &Rules<'a>, arena: &mut Arena<'a>) -> Result<Self, Full> {
        Ok(match heuristic {
            Heuristic::Blind => Self::Blind,
            Heuristic::HMax => Self::HMax(Exploration::new(rules, arena).and_then(|it| arena.place(it))?),
            Heuristic::LmCut => Self::LmCut(LmCut::new(rules, arena).and_then(|it| arena.place(it))?),
            Heuristic::Ff => Self::Ff(Ff::new(rules, arena).and_then(|it| arena.place(it))?),
        })
    }

    /// The estimate of the state with `facts`, from nothing but those. It is `UNREACHED` at a dead end.
    pub fn evaluate(&mut self, rules: &Rules, facts: &[u64]) -> Cost {
        match self {
            Self::Blind => 0,
            Self::HMax(exploration) => {
                exploration.begin(facts);
                // The goal costs as much as the last of its facts, so its first cost is final.
                exploration.explore_by_max(|_, goal_cost| goal_cost < UNREACHED);
                exploration.goal_cost()
            }
            Self::LmCut(lm_cut) => {
                lm_cut.inherit(rules, NO_LANDMARKS, None);
                lm_cut.probe(facts);
                let estimate = lm_cut.finish(rules);
                lm_cut.forget();
                estimate
            }
            Self::Ff(ff) => ff.evaluate(facts),
        }
    }
}
