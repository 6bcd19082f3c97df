//! The openings of a match or a tournament.

use std::path::Path;

use thimble_core::engine::game::Session;
use thimble_core::engine::text::games::verdict;
use thimble_core::game::MoveName;

use super::agent::Entered;
use super::position::Game;
use crate::shell::{Context, Result, files};

const LARGEST_OPENINGS_FILE: u64 = 4 << 20;

/// Those of `--openings`, which may be none.
pub struct Openings(pub Vec<Vec<MoveName>>);

impl Openings {
    pub fn read(file: Option<&Path>, game: &Game) -> Result<Self> {
        let Some(file) = file else { return Ok(Self(Vec::new())) };
        let start = game.unfinished()?;
        files::read_as(file, LARGEST_OPENINGS_FILE, |text| read_openings(start, text)).map(Self)
    }

    /// The games of a match: those `asked` for, or two for each opening, or else the `usual` number.
    pub fn games(&self, asked: Option<u32>, usual: u32) -> u32 {
        if self.0.is_empty() {
            return asked.unwrap_or(usual);
        }
        let enough = 2 * self.0.len() as u32;
        if asked > Some(enough) {
            note!(
                "The openings repeat after {enough} games. If the games do too, their error is understated."
            );
        }
        asked.unwrap_or(enough)
    }

    /// The seed for matches of so many `games`. It is drawn only if something is random.
    pub fn seed(&self, games: u32, entered: &[Entered], context: &Context) -> u64 {
        let are_random = self.0.is_empty() && games > 2;
        if are_random || entered.iter().any(Entered::needs_seed) { context.seed() } else { 0 }
    }
}

/// Reads a line of moves for each opening from `start`. Blank lines, and all after a `#`, are skipped.
fn read_openings(start: &dyn Session, text: &str) -> std::result::Result<Vec<Vec<MoveName>>, String> {
    let mut openings = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let moves = line.split('#').next().unwrap_or_default();
        if moves.trim().is_empty() {
            continue;
        }
        let mut game = start.duplicate();
        game.play_all(moves).map_err(|cause| format!("line {number}: {cause}"))?;
        if let Some(verdict) = verdict(&*game) {
            return Err(format!("line {number}: the game is already over ({verdict}); give fewer moves"));
        }
        openings.push(game.record().skip(start.played()).collect());
    }
    if openings.is_empty() {
        return Err("it has no openings; give a line of moves for each".into());
    }
    Ok(openings)
}
