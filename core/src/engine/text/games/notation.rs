//! Reads the name of a side.

use std::prelude::v1::*;

use crate::engine::game::Session;
use crate::engine::text;
use crate::game::Side;

/// Reads a side's name, its initial if that is clear, the letter of its pieces, or `first` or `second`.
#[inline]
pub fn side(game: &dyn Session, name: &str) -> Result<Side, String> {
    let [first, second] = game.side_names().map(str::to_lowercase);
    let typed = name.trim().to_lowercase();
    let is_initial_of = |side: &str| typed.chars().eq(side.chars().take(1));
    let means = |own: &str, other: &str| typed == own || is_initial_of(own) && !is_initial_of(other);
    let is_piece_of = |side: Side| {
        game.pile().is_none() && typed.as_bytes().eq_ignore_ascii_case(&[game.style().pieces[side as usize]])
    };
    if typed == "first" || means(&first, &second) || is_piece_of(Side::First) {
        Ok(Side::First)
    } else if typed == "second" || means(&second, &first) || is_piece_of(Side::Second) {
        Ok(Side::Second)
    } else {
        Err(format!("{} is not a side; give {first} or {second}", text::quoted(name)))
    }
}
