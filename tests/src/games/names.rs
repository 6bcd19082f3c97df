//! The move readers against plain ones.

use thimble_core::game::{Game, Playable};
use thimble_core::problems::gomoku::{Gomoku, Standard, Variant};
use thimble_core::problems::{nim::Nim, spin::Spin};

/// Any text is read as the move that a plain reader sees in it, or else refused.
pub fn check(text: &str) {
    let trim = |part: &str| part.trim_ascii().to_ascii_lowercase();
    let number = |part: &str| match trim(part) {
        digits if digits.bytes().all(|byte| byte.is_ascii_digit()) && !digits.is_empty() => {
            format!("{:0>1}", digits.trim_start_matches('0'))
        }
        other => other,
    };
    let bare = trim(text);
    let bare = bare.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).map_or(bare.clone(), trim);
    let pair = bare.split_once(',').or_else(|| bare.split_once(|c: char| c.is_ascii_whitespace()));
    let cell = pair.map_or(String::new(), |(x, y)| format!("{},{}", number(x), number(y)));
    let lettered = ('a'..='z').zip(0..).find_map(|(letter, x)| {
        let row: usize =
            trim(text).strip_prefix(letter).filter(|row| !row.contains('+')).map(number)?.parse().ok()?;
        Some(format!("{x},{}", row.checked_sub(1)?))
    });
    let cell = lettered.unwrap_or(cell);

    let mut gomoku = Gomoku::new(Standard);
    gomoku.play(gomoku.parse_move("3,3").unwrap());
    compare(&gomoku, text, &cell);
    compare(&Gomoku::new(Variant::new(20, 12, 5).unwrap()), text, &cell);
    compare(&Spin::new(), text, &spin_parts(&trim(text)).map(number).join("-"));
    let take = ["take", "Take"].iter().find_map(|word| text.trim_ascii().strip_prefix(word));
    compare(&Nim::new(2), text, &number(take.unwrap_or(text)));
}

/// The row, the column and the flip.
fn spin_parts(text: &str) -> [&str; 3] {
    fn undashed(part: &str) -> &str {
        part.trim_ascii().strip_prefix('-').unwrap_or(part).trim_ascii()
    }
    let (row, after_row) = text.split_at_checked(1).unwrap_or_default();
    let rest = undashed(after_row);
    let (column, flip) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    [row, column, if column == after_row { "n" } else { undashed(flip) }]
}

fn compare<G: Playable>(game: &G, text: &str, plain_name: &str) {
    let expected = game.moves().find(|&choice| game.move_name(choice).as_str() == plain_name);
    assert!(game.parse_move(text).ok() == expected, "{text:?} against {plain_name:?}");
}
