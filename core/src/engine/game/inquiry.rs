//! Several positions to prove, within limits that they share.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::allowance::Allowance;
use super::{Session, Solvers};
use crate::engine::{Limit, batch};
use crate::game::{MoveName, Outcome};

/// What is known of a position, for its side to move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Finding {
    pub value: Option<Outcome>,
    /// A move that keeps the value.
    pub choice: Option<MoveName>,
    /// Until the game is won or lost.
    pub plies: Option<u32>,
    /// What stopped the last search.
    pub limit: Option<Limit>,
    /// Whether the game goes on past the solver's depth, so that no limit is to blame.
    pub is_too_deep: bool,
    /// Of all searches of this position.
    pub nodes: u64,
    pub seconds: f64,
}

impl Finding {
    /// The limit that has kept it from being proven.
    pub fn stopped_by(&self, allowance: &Allowance) -> Option<Limit> {
        (!self.is_too_deep).then(|| self.limit.unwrap_or(allowance.limit()))
    }
}

/// How much each position gets of what is left.
#[derive(Clone, Copy)]
pub(super) enum Sharing {
    /// As much as each one after it.
    Equal,
    /// As much as all after it.
    Halving,
}

pub(super) struct Inquiry {
    positions: Vec<Box<dyn Session>>,
    findings: Mutex<Vec<Finding>>,
    solvers: Solvers,
    threads: usize,
}

impl Inquiry {
    #[inline]
    pub fn new(positions: Vec<Box<dyn Session>>, threads: usize) -> Self {
        let at_sight = |position: &dyn Session| Finding {
            value: position.outcome(),
            plies: position.outcome().map(|_| 0),
            ..Finding::default()
        };
        let findings = positions.iter().map(|position| at_sight(&**position)).collect();
        let threads = threads.clamp(1, positions.len().max(1));
        Self { positions, findings: Mutex::new(findings), solvers: Solvers::default(), threads }
    }

    pub fn findings(&self) -> MutexGuard<'_, Vec<Finding>> {
        self.findings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Those of `indices` that have no value yet.
    #[inline]
    pub fn unproven(&self, indices: Range<usize>) -> Vec<usize> {
        let findings = self.findings();
        indices.filter(|&index| findings[index].value.is_none()).collect()
    }

    /// Tries the positions of `indices` in that order. After each proof, `deduce` may fill in what
    /// follows from it, which is then not searched.
    #[inline]
    pub fn prove(
        &self,
        indices: &[usize],
        allowance: &Allowance,
        sharing: Sharing,
        deduce: &(dyn Fn(&mut [Finding], usize) + Sync),
    ) {
        let work = |place: usize| {
            let index = indices[place];
            if allowance.has_ended() || self.findings()[index].value.is_some() {
                return;
            }
            let left = indices.len() - place;
            let parts = match sharing {
                Sharing::Equal => left,
                Sharing::Halving => left.min(self.threads + 1),
            };
            self.solve(index, allowance, 1.0 / parts as f64);
            deduce(&mut self.findings(), index);
        };
        let threads = self.threads.min(indices.len());
        let _: Result<(), ()> = batch::in_order(&mut (0..indices.len()), threads, &work, &mut Ok);
    }

    fn solve(&self, index: usize, allowance: &Allowance, fraction: f64) {
        allowance.spend(fraction, self.threads, &mut |limits| {
            let run = self.solvers.solve(&*self.positions[index], limits);
            let solution = run.value;
            let finding = &mut self.findings()[index];
            finding.limit = run.stopped_by(solution.ending);
            finding.is_too_deep = solution.is_too_deep;
            finding.nodes += solution.nodes;
            finding.seconds += run.seconds;
            if solution.value.is_some() {
                finding.value = solution.value;
                finding.choice = solution.choice;
                finding.plies = solution.plies;
            }
            solution.nodes
        });
    }

    /// Frees the solvers' tables.
    #[inline]
    pub fn into_parts(self) -> (Vec<Box<dyn Session>>, Vec<Finding>) {
        (self.positions, self.findings.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}
