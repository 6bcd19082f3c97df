//! Reads the name of a side.

use std::prelude::v1::*;

use crate::engine::text;
use crate::game::Side;

/// Reads a side's name, its initial if that is clear, or `first` or `second`.
pub fn side(side_names: [&str; 2], name: &str) -> Result<Side, String> {
    let [first, second] = side_names.map(str::to_lowercase);
    let typed = name.trim().to_lowercase();
    let is_initial_of = |side: &str| typed.chars().eq(side.chars().take(1));
    let means = |own: &str, other: &str| typed == own || is_initial_of(own) && !is_initial_of(other);
    if typed == "first" || means(&first, &second) {
        Ok(Side::First)
    } else if typed == "second" || means(&second, &first) {
        Ok(Side::Second)
    } else {
        Err(format!("{} is not a side; give {first} or {second}", text::quoted(name)))
    }
}
