//! How a game and a match have ended, for people.

use thimble_core::engine::Limit;
use thimble_core::engine::game::{Played, Score};
use thimble_core::engine::text::games::verdict;
use thimble_core::engine::text::numbers;

/// As in "Red wins after 21 moves".
pub fn summary(played: &Played) -> String {
    let moves = numbers::counted(played.session.played() as u64, "move");
    if let Some(forfeit) = &played.forfeit {
        let loser = played.session.turn();
        let [winner, loser] = [loser.other(), loser].map(|side| played.session.side_name(side));
        return format!("{winner} wins by forfeit after {moves}: {loser} {forfeit}");
    }
    let stop = || format!("Stopped by {}", played.stopped_by.unwrap_or(Limit::Interrupt));
    format!("{} after {moves}", verdict(&*played.session).unwrap_or_else(stop))
}

/// As in "62.5% ± 4.1", once a game is finished.
pub fn percentage(score: &Score) -> Option<String> {
    let error = score.standard_error().map(|error| format!(" ± {:.1}", 100.0 * error));
    Some(format!("{:.1}%{}", 100.0 * score.mean()?, error.unwrap_or_default()))
}
