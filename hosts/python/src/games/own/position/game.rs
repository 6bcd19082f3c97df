//! The traits by which the engine plays and searches a position.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use pyo3::prelude::*;
use thimble_core::game::{
    Effect, Expertise, Game, MoveError, MoveName, Outcome, Playable, Score, Side, Style, View,
};

use super::{FEW_PLIES, Phase, Position};
use crate::games::own::hints;
use crate::games::own::labels::Label;
use crate::run;

impl Game for Position {
    type Move = Label;

    fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Moving => self.path.node.outcome,
            Phase::Waiting => self.path.node.outcome.map(Outcome::reversed),
            Phase::Failed => Some(Outcome::Draw),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Label> {
        let pass = self.is_waiting().then_some(Label::PASS);
        pass.into_iter().chain(self.edges().iter().map(|edge| edge.label))
    }

    fn play(&mut self, choice: Label) {
        if self.is_waiting() {
            self.phase = Phase::Moving;
            return;
        }
        let edges = self.edges();
        if let Some(path) = run::catch(|| self.path_after(edges, choice)) {
            self.phase = if path.node.side == self.path.node.side { Phase::Waiting } else { Phase::Moving };
            self.path = Arc::new(path);
        } else {
            self.phase = Phase::Failed;
        }
    }

    /// The table holds one depth for a key. A small game may have each position at many depths, and then
    /// needs a key for each, or the search would be exponential.
    fn key(&self) -> u64 {
        let is_crowded = self.shared.is_horizon_crowded.load(Ordering::Relaxed);
        let ply = if is_crowded { self.path.length as u64 } else { 0 };
        ply << 48 | self.path.node.number << 1 | u64::from(self.is_waiting())
    }

    fn candidates(&self, depth: u32) -> impl Iterator<Item = Label> {
        // The other searches look ahead before they choose, and so do not show which move cut them off.
        let depth = if self.plies_left() == FEW_PLIES { depth } else { 0 };
        self.shared.history.order(self.moves().collect(), self.turn(), depth)
    }

    fn next_depth(&self, finished: u32, goal: u32) -> u32 {
        self.shared.is_horizon_crowded.store(false, Ordering::Relaxed);
        let takes_a_step = finished == 0 || self.graph().rewards_deepening();
        if takes_a_step { hints::step(finished, goal) } else { hints::leap(finished, goal) }
    }

    fn plies_left(&self) -> u32 {
        self.shared.plies_left.load(Ordering::Relaxed)
    }

    fn evaluate(&self) -> Score {
        if self.plies_left() == FEW_PLIES && self.graph().is_small() {
            self.shared.is_horizon_crowded.store(true, Ordering::Relaxed);
        }
        if !self.shared.rules.get().has_evaluation() {
            return 0;
        }
        let ask = || run::catch(|| Python::attach(|py| self.graph().ask_evaluation(py, &self.path)));
        let score = *self.path.node.evaluation.get_or_init(|| ask().unwrap_or(0));
        if self.is_waiting() { -score } else { score }
    }
}

impl Playable for Position {
    const SIDE_NAMES: [&'static str; 2] = ["First", "Second"];

    fn turn(&self) -> Side {
        if self.is_waiting() { self.path.node.side.other() } else { self.path.node.side }
    }

    fn check(&self, choice: Label) -> Result<(), MoveError> {
        match self.outcome() {
            Some(_) => Err(MoveError::GameOver),
            None if self.is_legal(choice) => Ok(()),
            None => Err(MoveError::Malformed),
        }
    }

    fn parse_move(&self, name: &str) -> Result<Label, MoveError> {
        let choice = Label::parse(name).ok_or(MoveError::Malformed)?;
        self.check(choice).map(|()| choice)
    }

    fn move_name(&self, choice: Label) -> MoveName {
        choice.name()
    }

    fn undo(&mut self, last: Label) {
        if last == Label::PASS {
            self.phase = Phase::Waiting;
        } else if let Some((earlier, _)) = &self.path.from {
            self.path = earlier.clone();
            self.phase = Phase::Moving;
        }
    }
}

/// The package draws the user's object itself.
impl View for Position {
    const STYLE: &'static Style = &Style::PLAIN;

    fn effect(&self, _: Label) -> Effect {
        Effect::default()
    }

    fn move_help(&self, _: &mut dyn FnMut(&str)) {}
}

impl Expertise for Position {
    /// More would take longer to clear than a small game takes to solve. A position that drops out of the
    /// table is still in the graph, and is searched again without Python.
    const MOST_TABLE_ENTRIES: usize = 1 << 17;
}
