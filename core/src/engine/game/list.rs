//! Reads moves as people write them, one or a list.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::Session;
use crate::game::MoveError;
use crate::quoted::Quoted;
use crate::tidy::tidy;

impl dyn Session + '_ {
    /// With `alloc`: makes the moves of a list, up to the first that is refused. It reads what the
    /// command's `--moves` takes. An error names the move, the cause and the mend.
    ///
    /// ```
    /// let mut connect4 = thimble_core::engine::game::open("connect4", &Default::default())?;
    /// connect4.play_all("44, 5")?;
    /// assert!(connect4.play_all("3 8").unwrap_err().starts_with("move 2, '8': that is off the board"));
    /// assert_eq!(connect4.played(), 4);
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn play_all(&mut self, list: &str) -> Result<(), String> {
        let mut words = unnumbered(&move_names(list, self.style().has_comma_in_moves));
        if self.style().has_one_digit_moves {
            words = words.into_iter().flat_map(digits_apart).collect();
        }
        let mut rest = &words[..];
        for number in 1.. {
            let Some(first) = rest.first() else { break };
            // A name may have spaces in it, as `take 1` and `d 3 n` do.
            let is_name = |&length: &usize| {
                let name = rest.get(..length).map(|words| words.join(" "));
                name.is_some_and(|name| self.duplicate().play(&name) != Err(MoveError::Malformed))
            };
            let is_word = first.bytes().all(|byte| byte.is_ascii_alphabetic());
            let length = if is_word { [3, 2].into_iter().find(is_name).unwrap_or(1) } else { 1 };
            play(self, &rest[..length].join(" ")).map_err(|cause| format!("move {number}, {cause}"))?;
            rest = &rest[length..];
        }
        Ok(())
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
    Err(format!("{}: {error}; {mend}", Quoted(name)))
}

/// `words` without the numbers of `1. h8 i9 2. h9`. They count from the first word, and each has a move after it.
fn unnumbered(words: &[String]) -> Vec<String> {
    let mut moves = Vec::new();
    let mut next_number: usize = 1;
    for (place, word) in words.iter().enumerate() {
        let is_next = word.strip_suffix('.').is_some_and(|digits| digits.parse() == Ok(next_number));
        let has_move = words.get(place + 1).is_some_and(|next| !next.ends_with('.'));
        if is_next && has_move && (next_number > 1 || place == 0) {
            next_number += 1;
        } else {
            moves.push(word.clone());
        }
    }
    moves
}

/// The digits of `4453`. Any other word stays whole, so that an error shows it as it was typed.
fn digits_apart(word: String) -> Vec<String> {
    let is_digits = word.chars().all(|c| c.is_ascii_digit());
    if is_digits { word.chars().map(String::from).collect() } else { vec![word] }
}

/// The names in a list of moves, which may also be a JSON array. Where a comma is part of a name,
/// as in gomoku, names in letters may be joined.
#[inline(never)]
fn move_names(list: &str, comma_in_moves: bool) -> Vec<String> {
    let list = undressed(list);
    let separators: &[char] =
        if comma_in_moves { &[' ', ';', '[', ']', '"'] } else { &[' ', ';', '[', ']', '"', ','] };
    let mut names = Vec::new();
    for word in list.split(separators).filter(|word| !word.is_empty()) {
        let cells = if comma_in_moves { joined_cells(word) } else { None };
        for name in cells.unwrap_or_else(|| vec![word]) {
            names.push(name.into());
        }
    }
    names
}

/// `list` without spaces around commas and inside parentheses, and with a space for the comma after a
/// closed name: `( 3, 3 ), (4, 4)` is `(3,3) (4,4)`. `str::replace` would add 3 KB to a web page.
fn undressed(list: &str) -> String {
    let mut plain = String::new();
    for word in tidy(list).split_whitespace() {
        if !plain.ends_with([',', '(']) && !word.starts_with([',', ')']) {
            plain.push(' ');
        }
        for character in word.chars() {
            let follows_name = character == ',' && plain.ends_with([')', ']', '"']);
            plain.push(if follows_name { ' ' } else { character });
        }
    }
    plain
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
        cells.push(rest.strip_suffix(after)?);
        rest = after.strip_prefix(['_', ',']).unwrap_or(after);
    }
    Some(cells)
}
