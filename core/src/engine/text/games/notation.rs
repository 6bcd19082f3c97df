//! Reads sides and moves.

use std::prelude::v1::*;

use crate::engine::game::Session;
use crate::engine::text;
use crate::game::{MoveError, Side};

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

/// Makes the move that `name` stands for. An error has the cause and the mend.
pub fn play(session: &mut dyn Session, name: &str) -> Result<(), String> {
    let Err(error) = session.play(name) else { return Ok(()) };
    let mut mend = String::new();
    match error {
        MoveError::Occupied => mend += "choose an empty one",
        MoveError::GameOver => mend += "leave it out",
        _ => session.move_help(&mut |words| mend += words),
    }
    Err(format!("{}: {error}; {mend}", text::quoted(name)))
}

/// Makes the moves of a list, up to the first that is refused.
pub fn play_all(session: &mut dyn Session, list: &str) -> Result<(), String> {
    let mut words = move_names(list, session.style().has_comma_in_moves);
    if session.style().has_one_digit_moves {
        words = words.into_iter().flat_map(digits_apart).collect();
    }
    let mut rest = &words[..];
    for number in 1.. {
        let Some(first) = rest.first() else { break };
        // A name may have spaces in it, as `take 1` and `d 3 n` do.
        let is_name = |&length: &usize| {
            let name = rest.get(..length).map(|words| words.join(" "));
            name.is_some_and(|name| session.duplicate().play(&name) != Err(MoveError::Malformed))
        };
        let is_word = first.chars().all(char::is_alphabetic);
        let length = if is_word { [3, 2].into_iter().find(is_name).unwrap_or(1) } else { 1 };
        play(session, &rest[..length].join(" ")).map_err(|cause| format!("move {number}, {cause}"))?;
        rest = &rest[length..];
    }
    Ok(())
}

/// The digits of `4453`. Any other word stays whole, so that an error shows it as it was typed.
fn digits_apart(word: String) -> Vec<String> {
    let is_digits = word.chars().all(|c| c.is_ascii_digit());
    if is_digits { word.chars().map(String::from).collect() } else { vec![word] }
}

/// The names in a list of moves, which may also be a JSON array. Where a comma is part of a name,
/// as in gomoku, names in letters may be joined.
pub fn move_names(list: &str, comma_in_moves: bool) -> Vec<String> {
    let mut list = text::tidy(list).split_whitespace().collect::<Vec<_>>().join(" ");
    for (dressed, plain) in
        [(" ,", ","), (", ", ","), ("( ", "("), (" )", ")"), ("),", ") "), ("],", "] "), ("\",", "\" ")]
    {
        list = list.replace(dressed, plain);
    }
    let separates = |c: char| " ;[]\"".contains(c) || c == ',' && !comma_in_moves;
    let mut names = Vec::new();
    for word in list.split(separates).filter(|word| !word.is_empty()) {
        let cells = if comma_in_moves { joined_cells(word) } else { None };
        names.extend(cells.unwrap_or_else(|| vec![word]).into_iter().map(String::from));
    }
    names
}

/// The cells of `h8i9`, `h8_i9` or `h8,i9`, if `word` is nothing else.
fn joined_cells(word: &str) -> Option<Vec<&str>> {
    let mut cells = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        let row = rest.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
        let after = row.trim_start_matches(|c: char| c.is_ascii_digit());
        if after.len() == row.len() {
            return None;
        }
        cells.push(&rest[..rest.len() - after.len()]);
        rest = after.strip_prefix(['_', ',']).unwrap_or(after);
    }
    Some(cells)
}
