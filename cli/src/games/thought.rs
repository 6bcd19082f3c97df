//! Why an agent chose its move, for people.

use thimble_core::engine::game::{Basis, Thought, TimedThought};
use thimble_core::engine::text::games::{names, value_name};
use thimble_core::engine::text::numbers;
use thimble_core::game::Outcome;

use super::solution::in_plies;
use crate::shell::table::Table;

/// The moves whose statistics people are shown.
const MOST_MOVES_SHOWN: usize = 10;

/// One line, such as "Depth 3, score 22, line 4,4 5,5 1,2; 1,234 nodes in 1.20 ms."
pub fn reasons(timed: &TimedThought) -> String {
    let nodes = numbers::count(timed.thought.nodes);
    let work = match timed.thought.basis {
        Basis::Chance => return "Chosen at random.".into(),
        Basis::Rule(rule) => return format!("By rule {rule}."),
        Basis::Outside => return format!("Answered in {}.", numbers::duration(timed.seconds)),
        Basis::Rollouts => format!("{nodes} rollouts"),
        Basis::Simulation { moves, .. } => {
            format!("{nodes} nodes and {} simulated moves", numbers::count(moves))
        }
        _ => numbers::counted(timed.thought.nodes, "node"),
    };
    let mut text = format!("Depth {}", timed.thought.depth);
    if let Some(share) = timed.win_share() {
        text += &format!(", chance of winning {share:.2}");
    }
    if let Some(expected) = timed.win_chance() {
        text += &format!(", expected score {expected:.2}");
    } else if let Some(score) = timed.score() {
        text += &format!(", score {score}{}", meaning(&timed.thought));
    }
    if timed.line.len() > 1 {
        text += &format!(", line {}", names(timed.line.iter().copied()).join(" "));
    }
    text += &format!("; {work} in {}.", numbers::duration(timed.seconds));
    if let Some(limit) = timed.stopped_by {
        text += &format!(" Stopped by {limit}.");
    }
    text
}

fn meaning(thought: &Thought) -> String {
    let distance = thought.plies_to_end().map(in_plies).unwrap_or_default();
    match thought.value() {
        Some(Outcome::Win) => format!(" (wins{distance})"),
        Some(Outcome::Loss) => format!(" (loses{distance})"),
        Some(Outcome::Draw) => " (a draw)".into(),
        None => String::new(),
    }
}

/// A table of the moves that `mcts` visited most, if it has any.
pub fn statistics(timed: &TimedThought) -> Option<String> {
    let title = match timed.statistics.len() {
        0 => return None,
        all if all > MOST_MOVES_SHOWN => format!("The {MOST_MOVES_SHOWN} most visited of {all} moves"),
        _ => "The moves searched".into(),
    };
    let mut table = Table::new(&title, ["move", "visits", "mean score", "proven"]);
    for known in timed.statistics.iter().take(MOST_MOVES_SHOWN) {
        table.row([
            known.choice.to_string().into(),
            u64::from(known.visits).into(),
            known.mean.map_or("-".into(), |mean| format!("{mean:.3}")).into(),
            known.value.map_or("-", value_name).into(),
        ]);
    }
    Some(table.to_text())
}
