//! The option `--goal`.

use thimble_core::engine::puzzle::Task;
use thimble_core::engine::text::puzzle::{Goal, Size};
use thimble_core::problems::puzzle::Board;

use crate::shell::{Failure, Result};

#[derive(clap::Args)]
pub struct GoalOption {
    /// Where the tiles belong: last or first (the blank's place), spiral, or a board
    #[arg(long, default_value = "last")]
    pub goal: Goal,
}

impl GoalOption {
    /// For commands that are given no board: without a size, that of the goal, or else a square of `side`.
    pub fn for_option(&self, size: Option<Size>, side: u8) -> Result<Board> {
        let usual = match &self.goal {
            Goal::Given(goal) => Size::of(goal),
            _ => Size { width: side, height: side },
        };
        self.goal.for_size(size.unwrap_or(usual)).map_err(Failure::Input)
    }
}

/// For a board that cannot reach its goal: names that goal, and those that it can reach.
pub fn other_goals(task: &Task) -> String {
    let named = [("last", Goal::BlankLast), ("first", Goal::BlankFirst), ("spiral", Goal::Spiral)];
    let mut reachable = Vec::new();
    for (name, goal) in &named {
        if let Ok(goal) = goal.for_size(Size::of(&task.board))
            && task.board.can_reach(&goal)
        {
            reachable.push(format!("--goal {name} ({goal})"));
        }
    }
    if reachable.is_empty() {
        return format!("The goal is {}. Swap any two tiles, and it can be reached.", task.goal);
    }
    format!("The goal is {}. The board can be solved with {}.", task.goal, reachable.join(" or "))
}
