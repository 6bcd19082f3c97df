//! The analysis of a position and the review of a game, for people and for scripts.

use serde_json::{Value, json};
use thimble_core::engine::Limit;
use thimble_core::engine::game::{AnalysedMove, ReviewedMove, Session, Worth};
use thimble_core::engine::text::games::{value_name, verdict};
use thimble_core::engine::text::{Status, numbers};
use thimble_core::game::{MoveName, Outcome, Side};

use super::solution::in_plies;

/// A line for each of the `moves` of `session`, and one on what is proven.
pub fn analysis_text(session: &dyn Session, moves: &[AnalysedMove]) -> String {
    let width = widest(moves.iter().map(|analysed| analysed.choice));
    let mut text = format!("For {}, to move:\n", session.side_name(session.turn()));
    let mut unproven = 0;
    let mut caveat = String::new();
    for AnalysedMove { choice, worth, stopped_by: limit, .. } in moves {
        let worth = match *worth {
            Worth::Proven { value, plies, .. } => {
                value_name(value).to_string() + &plies.map(in_plies).unwrap_or_default()
            }
            Worth::Estimated { score, depth, .. } => {
                unproven += 1;
                caveat = format!("{}. A score is an estimate", within(*limit));
                format!("score {score} at depth {depth}")
            }
            _ => "unknown".into(),
        };
        text += &format!("  {choice:width$}  {worth}\n");
    }
    let all = numbers::counted(moves.len() as u64, "move");
    text + &format!("Proven: {} of {all}{caveat}.", moves.len() - unproven)
}

/// The record of the move at `index` of `thimble GAME review`.
pub fn review_json(session: &dyn Session, index: usize, reviewed: &ReviewedMove) -> Value {
    json!({
        "status": Status::solved_if(reviewed.is_mistake().is_some()),
        "ply": index + 1,
        "side": session.side_name(reviewed.side).to_lowercase(),
        "move": reviewed.choice.as_str(),
        "before": reviewed.before.map(value_name),
        "after": reviewed.after.map(value_name),
        "mistake": reviewed.is_mistake(),
        "better": reviewed.better.map(|better| better.to_string()),
        "nodes": reviewed.nodes,
        "stopped_by": reviewed.stopped_by,
        "seconds": reviewed.seconds,
    })
}

/// A line for each of the `moves` that led to `session`, and a summary.
pub fn review_text(session: &dyn Session, moves: &[ReviewedMove]) -> String {
    let number_width = moves.len().to_string().len();
    let side_width = session.side_names().map(str::len).into_iter().max().unwrap_or(0);
    let move_width = widest(moves.iter().map(|reviewed| reviewed.choice));
    let mut text = String::new();
    for (number, reviewed) in (1..).zip(moves) {
        text += &format!(
            "{number:number_width$}. {:side_width$} {:move_width$} {:2} {}\n",
            session.side_name(reviewed.side),
            reviewed.choice,
            mark(reviewed),
            comment(reviewed)
        );
    }
    if let Some(verdict) = verdict(session) {
        text += &format!("{verdict}. ");
    }
    let [first, second] = [Side::First, Side::Second].map(|side| {
        let own = moves.iter().filter(|reviewed| reviewed.side == side);
        format!("{} {}", session.side_name(side), own.filter(|own| own.is_mistake() == Some(true)).count())
    });
    text += &format!("Proven mistakes: {first}, {second}.");
    let open: Vec<_> = moves.iter().filter(|reviewed| reviewed.is_mistake().is_none()).collect();
    if let Some(last) = open.last() {
        let all = numbers::counted(moves.len() as u64, "move");
        text += &format!(" {} of {all} could not be judged{}.", open.len(), within(last.stopped_by));
    }
    text
}

fn mark(reviewed: &ReviewedMove) -> &'static str {
    match reviewed.is_mistake() {
        Some(true) => "??",
        None if reviewed.before == Some(Outcome::Win) => "?",
        _ => "",
    }
}

fn comment(reviewed: &ReviewedMove) -> String {
    let better = reviewed.better.map_or(String::new(), |better| format!("; {better} keeps it"));
    match (reviewed.before, reviewed.after) {
        (Some(Outcome::Loss), _) => "was already lost".into(),
        (Some(before), Some(after)) if before == after => format!("keeps the {}", value_name(before)),
        (Some(before), Some(after)) => {
            format!("throws away the {} for a {}{better}", value_name(before), value_name(after))
        }
        (Some(before), None) => format!("not proven to keep the {}{better}", value_name(before)),
        (None, Some(after)) => {
            format!("leads to a {}; not proven whether a move was better", value_name(after))
        }
        (None, None) => "not proven".into(),
    }
}

fn within(limit: Option<Limit>) -> String {
    match limit {
        Some(Limit::Interrupt) => " before Ctrl-C".into(),
        Some(limit) => format!(" within {limit}"),
        None => String::new(),
    }
}

fn widest(moves: impl Iterator<Item = MoveName>) -> usize {
    moves.map(|choice| choice.as_str().len()).max().unwrap_or(0)
}
