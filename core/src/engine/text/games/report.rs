//! The records of thoughts, analysed moves and solutions, and a solution in words.

use std::prelude::v1::*;

use serde_json::{Value, json};

use crate::engine::game::{AnalysedMove, Basis, Session, Thought, TimedThought, Worth};
use crate::engine::text::{Status, numbers};
use crate::engine::{Limit, Run};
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

/// As in "Stopped by the time limit after 1,234 nodes and 1.00 s."
pub fn stopped(limit: Option<Limit>, nodes: u64, seconds: f64) -> String {
    let cause = limit.map_or(String::new(), |limit| format!(" by {limit}"));
    format!("Stopped{cause} after {} nodes and {}.", numbers::count(nodes), numbers::duration(seconds))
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
    pub fn to_json(&self) -> Value {
        let thought = &self.thought;
        let mut record = json!({
            "status": Status::solved_if(thought.choice.is_some()),
            "move": thought.choice.map(|choice| choice.to_string()),
            "score": self.score(),
            "depth": thought.has_score().then_some(thought.depth),
            "optimal": thought.choice.map(|_| thought.proven),
            "line": thought.choice.map(|_| names(self.line.iter().copied())),
            "nodes": self.nodes(),
            "stopped_by": self.stopped_by,
            "seconds": self.seconds,
        });
        if let Basis::Rule(rule) = thought.basis {
            record["rule"] = rule.into();
        }
        if let Some(simulated) = self.simulated() {
            record["simulated"] = simulated.into();
            record["win_share"] = self.win_share().into();
        }
        if thought.is_sampled() {
            record["win_chance"] = self.win_chance().into();
        }
        if thought.basis == Basis::Rollouts {
            record["statistics"] = self.statistics.iter().map(statistics_json).collect();
        }
        record
    }
}

fn statistics_json(known: &MoveStatistics<MoveName>) -> Value {
    json!({
        "move": known.choice.as_str(),
        "visits": known.visits,
        "mean": known.mean.map(to_four_decimals),
        "value": known.value.map(value_name),
    })
}

/// A widened `f32` prints digits that mean nothing.
fn to_four_decimals(share: f32) -> f64 {
    (f64::from(share) * 1e4).round() / 1e4
}

/// As in " in 3 plies".
pub fn in_plies(plies: u32) -> String {
    format!(" in {plies} {}", if plies == 1 { "ply" } else { "plies" })
}

/// The record of `thimble GAME solve`.
pub fn solution_json(session: &dyn Session, run: &Run<Solution<MoveName>>) -> Value {
    let solution = &run.value;
    // A drawn game goes on until the board is full.
    let plies =
        if solution.value == Some(Outcome::Draw) { Some(session.plies_left()) } else { solution.plies };
    json!({
        "status": Status::solved_if(solution.value.is_some()),
        "value": solution.value.map(value_name),
        "move": solution.choice.map(|choice| choice.to_string()),
        "plies": plies,
        "most_plies": plies.or(solution.most_plies),
        "undecided_for": solution.undecided_for,
        "nodes": solution.nodes,
        "stopped_by": run.stopped_by(solution.ending),
        "seconds": run.seconds,
    })
}

fn distance(solution: &Solution<MoveName>) -> String {
    match (solution.plies, solution.most_plies) {
        (Some(plies), _) => in_plies(plies),
        (None, Some(most)) => format!(" within {most} plies"),
        (None, None) => String::new(),
    }
}

/// The value and the best move, or how far the solver came.
pub fn solution_text(session: &dyn Session, run: &Run<Solution<MoveName>>) -> String {
    let solution = &run.value;
    let Some((value, choice)) = solution.value.zip(solution.choice) else {
        let mut text = stopped(run.stopped_by(solution.ending), solution.nodes, run.seconds);
        if solution.undecided_for > 0 {
            text += &format!("\nNeither side can force a win{}.", in_plies(solution.undecided_for));
        }
        return text;
    };
    let verb = match value {
        Outcome::Loss => "loses",
        Outcome::Draw => "draws",
        Outcome::Win => "wins",
    };
    format!(
        "{}, to move, {verb}{}. Best move: {choice}\n{} nodes in {}.",
        session.side_name(session.turn()),
        distance(solution),
        numbers::count(solution.nodes),
        numbers::duration(run.seconds)
    )
}

/// The record of one move of `thimble GAME analyse`.
pub fn analysis_json(session: &dyn Session, analysed: &AnalysedMove) -> Value {
    let mut record = json!({
        "status": Status::Solved,
        "move": analysed.choice.as_str(),
        "value": null,
        "plies": null,
        "score": null,
        "depth": null,
        "nodes": analysed.nodes,
        "stopped_by": analysed.stopped_by,
        "seconds": analysed.seconds,
    });
    match analysed.worth {
        Worth::Proven { value, plies } => {
            record["value"] = value_name(value).into();
            // A drawn game goes on until the board is full.
            record["plies"] = if value == Outcome::Draw { Some(session.plies_left()) } else { plies }.into();
        }
        Worth::Estimated { score, depth } => {
            record["score"] = score.into();
            record["depth"] = depth.into();
        }
    }
    record
}
