//! The ways in which all readers go through a text.
//!
//! The standard splitters are compiled anew for each pattern, and into each loop over them. These are
//! compiled once.

use std::prelude::v1::*;

/// Lines with their numbers, from 1.
pub struct Numbered<'a> {
    lines: std::str::Lines<'a>,
    number: usize,
    is_filled_only: bool,
}

/// Every line as it stands.
pub fn lines(text: &str) -> Numbered<'_> {
    Numbered { lines: text.lines(), number: 0, is_filled_only: false }
}

/// The lines that are not blank, trimmed.
pub fn filled_lines(text: &str) -> Numbered<'_> {
    Numbered { is_filled_only: true, ..lines(text) }
}

impl<'a> Iterator for Numbered<'a> {
    type Item = (usize, &'a str);

    #[inline(never)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = self.lines.next()?;
            self.number += 1;
            if !self.is_filled_only {
                return Some((self.number, line));
            }
            let line = line.trim();
            if !line.is_empty() {
                return Some((self.number, line));
            }
        }
    }
}

/// What stands between gaps. No word is empty.
#[inline(never)]
pub fn words(text: &str, is_gap: fn(char) -> bool) -> Vec<&str> {
    let mut words = Vec::new();
    for word in text.split(is_gap) {
        if !word.is_empty() {
            words.push(word);
        }
    }
    words
}

/// What stands before, between and after any of `marks`. A part may be empty.
#[inline(never)]
pub fn parts<'a>(text: &'a str, marks: &[char]) -> Vec<&'a str> {
    let mut parts = Vec::new();
    for part in text.split(|character| is_one_of(character, marks)) {
        parts.push(part);
    }
    parts
}

/// How many of the characters of `text` are among `marks`.
#[inline(never)]
pub fn count(text: &str, marks: &[char]) -> usize {
    let mut count = 0;
    for character in text.chars() {
        count += usize::from(is_one_of(character, marks));
    }
    count
}

#[allow(clippy::manual_contains, reason = "that is made for long lists")]
fn is_one_of(character: char, marks: &[char]) -> bool {
    marks.iter().any(|&mark| mark == character)
}

/// Whether `text` has a letter, of any script.
#[inline(never)]
pub fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// Whether `word` is one of `words`, in either case.
#[inline(never)]
pub fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_agree_with_the_standard_splitters() {
        for text in ["", "\n", "a", ",é,, b;\r\n \n\tc,", " 1 2\n\n3 \n"] {
            assert!(lines(text).eq((1..).zip(text.lines())));
            let trimmed = (1..).zip(text.lines().map(str::trim));
            assert!(filled_lines(text).eq(trimmed.filter(|(_, line)| !line.is_empty())));
            assert!(words(text, char::is_whitespace).into_iter().eq(text.split_whitespace()));
            assert!(parts(text, &[',', ';']).into_iter().eq(text.split([',', ';'])));
            assert_eq!(count(text, &[',', 'é']), text.matches([',', 'é']).count());
        }
    }
}
