//! What is known of each state's estimate.

use super::landmarks::{NO_LANDMARKS, Place};
use super::tables::NONE;
use crate::plan::Cost;

/// How far a state's evaluation has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The estimate is what a parent's implies.
    Inherited,
    /// A second parent has raised it since the state was queued.
    Raised,
    /// A probe of LM-cut has raised it.
    Probed,
    Final,
}

#[derive(Clone, Copy, Debug)]
pub struct Record {
    /// In a greedy search, the state's priority.
    pub estimate: Cost,
    pub stage: Stage,
    /// Its own landmarks if the estimate is final, and until then its parent's.
    pub landmarks: Place,
    /// The action that leads here from that parent.
    pub action: u32,
    /// In a greedy search, the steps that lead here.
    pub depth: u16,
}

impl Record {
    pub const fn finished(estimate: Cost) -> Self {
        Self { estimate, stage: Stage::Final, landmarks: NO_LANDMARKS, action: NONE, depth: 0 }
    }
}
