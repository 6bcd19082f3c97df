//! What a search has proven, or where it stopped, in words.

use thimble_core::engine::game::Session;
use thimble_core::engine::text::numbers;
use thimble_core::engine::{Limit, Run};
use thimble_core::game::{MoveName, Outcome, Solution};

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

fn distance(solution: &Solution<MoveName>) -> String {
    match (solution.plies, solution.most_plies) {
        (Some(plies), _) => in_plies(plies),
        (None, Some(most)) => format!(" within {most} plies"),
        (None, None) => String::new(),
    }
}

/// As in " in 3 plies".
pub fn in_plies(plies: u32) -> String {
    format!(" in {plies} {}", if plies == 1 { "ply" } else { "plies" })
}

/// As in "Stopped by the time limit after 1,234 nodes and 1.00 s."
pub fn stopped(limit: Option<Limit>, nodes: u64, seconds: f64) -> String {
    let cause = limit.map_or(String::new(), |limit| format!(" by {limit}"));
    format!("Stopped{cause} after {} nodes and {}.", numbers::count(nodes), numbers::duration(seconds))
}
