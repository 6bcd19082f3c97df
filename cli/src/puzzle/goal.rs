//! The option `--goal`.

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
