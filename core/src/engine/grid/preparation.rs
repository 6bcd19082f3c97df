//! When to build a subgoal graph and its landmarks: once the rest of a batch looks like paying for them.
//!
//! Work is counted in expansions and never in time, so that a batch is searched the same way on every run.

use super::ground::Bits;
use crate::engine::Limits;
use crate::problems::grid::{Map, Subgoals, layer_words};

/// In expansions, what a subgoal costs to join, and what a landmark must save on it.
const WORK_OF_A_SUBGOAL: u64 = 2;
/// So many words of the map are prepared in the time of one expansion.
const WORDS_TO_AN_EXPANSION: u64 = 8;
/// No forecast is trusted beyond this many times the work that has been seen.
const MOST_FORESIGHT: u64 = 16;

#[derive(Debug, Default)]
pub(super) struct Preparation<'a> {
    pub subgoals: Option<Subgoals<'a>>,
    subgoal_count: Option<u64>,
    /// A limit has struck, or there is nothing more to build.
    is_over: bool,
    queries_left: u64,
    work_so_far: u64,
    /// A mean that leans to the last few queries, since batches are often sorted by length.
    recent_work: u64,
}

impl<'a> Preparation<'a> {
    pub fn expect(&mut self, queries: usize) {
        self.queries_left = queries as u64;
    }

    pub fn record(&mut self, expanded: u64) {
        self.queries_left = self.queries_left.saturating_sub(1);
        self.recent_work =
            if self.work_so_far == 0 { expanded } else { (3 * self.recent_work + expanded) / 4 };
        self.work_so_far += expanded;
    }

    /// Takes the next step, if it pays. That has `limits` to itself, but for the nodes.
    pub fn advance(&mut self, land: &'a Bits, limits: Limits) {
        let forecast =
            self.queries_left.saturating_mul(self.recent_work).min(MOST_FORESIGHT * self.work_so_far);
        let reading_work = layer_words(land.width(), land.height()) as u64 / WORDS_TO_AN_EXPANSION;
        if self.is_over || forecast <= reading_work {
            return;
        }
        let subgoal_count = *self.subgoal_count.get_or_insert_with(|| Subgoals::count(land) as u64);
        if forecast < reading_work + WORK_OF_A_SUBGOAL * subgoal_count {
            return;
        }
        Limits { nodes: None, ..limits }.run(|budget| match &mut self.subgoals {
            Some(subgoals) => self.is_over = !subgoals.add_landmark(budget),
            None => {
                self.subgoals = Subgoals::new(land, limits.memory, budget).ok();
                self.is_over = self.subgoals.is_none();
            }
        });
    }

    /// Frees what it has built, for good. Says whether there was any.
    pub fn give_up(&mut self) -> bool {
        self.is_over = true;
        self.subgoals.take().is_some()
    }
}
