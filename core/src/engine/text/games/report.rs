//! The records of thoughts, analysed moves and solutions.

use std::prelude::v1::*;

use serde_json::Value;

use crate::engine::Run;
use crate::engine::game::{AnalysedMove, Basis, Session, Thought, TimedThought, Worth};
use crate::engine::text::{Status, json};
use crate::game::{MAX_EVALUATION, MoveName, MoveStatistics, Outcome, Score, Solution};

/// The moves as text.
pub fn names(moves: impl IntoIterator<Item = MoveName>) -> Vec<String> {
    moves.into_iter().map(|name| name.to_string()).collect()
}

/// `win`, `draw` or `loss`.
pub const fn value_name(value: Outcome) -> &'static str {
    match value {
        Outcome::Loss => "loss",
        Outcome::Draw => "draw",
        Outcome::Win => "win",
    }
}

impl TimedThought {
    /// With `text`: the nodes, if there was a search.
    pub fn nodes(&self) -> Option<u64> {
        self.thought.is_searched().then_some(self.thought.nodes)
    }

    /// With `text`: the score as it is reported. Where all wins are equal, a win is 1 and a loss -1.
    pub fn score(&self) -> Option<Score> {
        let Thought { score, sooner_is_better, .. } = self.thought;
        self.thought.has_score().then_some(if sooner_is_better { score } else { score / MAX_EVALUATION })
    }

    /// With `text`: [`Thought::win_chance`] to four decimals: the expected score, to which draws add.
    pub fn win_chance(&self) -> Option<f64> {
        self.thought.win_chance.map(to_four_decimals)
    }

    /// With `text`: the share of wins among the games that gave the stochastic agent's move its score.
    pub fn win_share(&self) -> Option<f64> {
        match self.thought.basis {
            Basis::Simulation { win_share, .. } if self.thought.has_score() => {
                Some(to_four_decimals(win_share))
            }
            _ => None,
        }
    }

    /// With `text`: the moves that the stochastic agent simulated.
    pub const fn simulated(&self) -> Option<u64> {
        match self.thought.basis {
            Basis::Simulation { moves, .. } => Some(moves),
            _ => None,
        }
    }

    /// With `text`: the record of `thimble GAME move`.
    #[inline]
    pub fn to_json(&self) -> Value {
        let thought = &self.thought;
        let mut record = json::object(&[
            ("status", &Status::solved_if(thought.choice.is_some())),
            ("move", &thought.choice.map(|choice| choice.to_string())),
            ("score", &self.score()),
            ("depth", &thought.has_score().then_some(thought.depth)),
            ("optimal", &thought.choice.map(|_| thought.proven)),
            ("line", &thought.choice.map(|_| names(self.line.iter().copied()))),
            ("nodes", &self.nodes()),
            ("stopped_by", &self.stopped_by),
            ("seconds", &self.seconds),
        ]);
        if let Basis::Rule(rule) = thought.basis {
            json::add(&mut record, &[("rule", &rule)]);
        }
        if let Some(simulated) = self.simulated() {
            json::add(&mut record, &[("simulated", &simulated), ("win_share", &self.win_share())]);
        }
        if thought.is_sampled() {
            json::add(&mut record, &[("win_chance", &self.win_chance())]);
        }
        if thought.basis == Basis::Rollouts {
            let statistics: Vec<Value> = self.statistics.iter().map(statistics_json).collect();
            json::add(&mut record, &[("statistics", &statistics)]);
        }
        record
    }
}

fn statistics_json(known: &MoveStatistics<MoveName>) -> Value {
    json::object(&[
        ("move", &known.choice.as_str()),
        ("visits", &known.visits),
        ("mean", &known.mean.map(to_four_decimals)),
        ("value", &known.value.map(value_name)),
    ])
}

/// A widened `f32` prints digits that mean nothing.
fn to_four_decimals(share: f32) -> f64 {
    (f64::from(share) * 1e4).round() / 1e4
}

/// The record of `thimble GAME solve`.
pub fn solution_json(session: &dyn Session, run: &Run<Solution<MoveName>>) -> Value {
    let solution = &run.value;
    let plies = plies_to_end(session, solution.value, solution.plies);
    json::object(&[
        ("status", &Status::solved_if(solution.value.is_some())),
        ("value", &solution.value.map(value_name)),
        ("move", &solution.choice.map(|choice| choice.to_string())),
        ("plies", &plies),
        ("most_plies", &plies.or(solution.most_plies)),
        ("undecided_for", &solution.undecided_for),
        ("nodes", &solution.nodes),
        ("stopped_by", &run.stopped_by(solution.ending)),
        ("seconds", &run.seconds),
    ])
}

/// A drawn game goes on until the board is full.
fn plies_to_end(session: &dyn Session, value: Option<Outcome>, plies: Option<u32>) -> Option<u32> {
    if value == Some(Outcome::Draw) { Some(session.plies_left()) } else { plies }
}

/// The record of one move of `thimble GAME analyse`.
pub fn analysis_json(session: &dyn Session, analysed: &AnalysedMove) -> Value {
    let mut record = json::object(&[
        ("status", &Status::Solved),
        ("move", &analysed.choice.as_str()),
        ("value", &Value::Null),
        ("plies", &Value::Null),
        ("score", &Value::Null),
        ("depth", &Value::Null),
        ("nodes", &analysed.nodes),
        ("stopped_by", &analysed.stopped_by),
        ("seconds", &analysed.seconds),
    ]);
    match analysed.worth {
        Worth::Proven { value, plies } => {
            let plies = plies_to_end(session, Some(value), plies);
            json::add(&mut record, &[("value", &value_name(value)), ("plies", &plies)]);
        }
        Worth::Estimated { score, depth } => {
            json::add(&mut record, &[("score", &score), ("depth", &depth)]);
        }
    }
    record
}
