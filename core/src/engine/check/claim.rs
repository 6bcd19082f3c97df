//! What answers of all kinds have in common as text.

use std::prelude::v1::*;

use crate::engine::text::quoted;

/// An answer, before it is judged.
#[derive(Clone, Debug)]
pub enum Claim<T> {
    Steps(Vec<T>),
    NoSolution,
}

/// Whether `text` says that there is no solution.
pub fn denies_solution(text: &str) -> bool {
    let text = text.trim().trim_end_matches(['.', '!']);
    ["unsolvable", "impossible", "no solution", "no plan"]
        .iter()
        .any(|denial| text.eq_ignore_ascii_case(denial))
}

/// The items of a list, however a language prints it: `a b`, `(a,b)`, `['a', 'b']` or `a -> b`.
pub const fn items(line: &str) -> Items<'_> {
    Items { rest: line }
}

pub struct Items<'a> {
    rest: &'a str,
}

impl<'a> Iterator for Items<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        while let Some(after) = after_gap(self.rest) {
            self.rest = after;
        }
        let start = self.rest;
        let mut letters = start.chars();
        letters.next()?;
        while after_gap(letters.as_str()).is_none() && letters.next().is_some() {}
        self.rest = letters.as_str();
        Some(&start[..start.len() - self.rest.len()])
    }
}

/// What follows the gap that `text` begins with, if it begins with one.
fn after_gap(text: &str) -> Option<&str> {
    let is_gap =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')' | '[' | ']' | '\'' | '"' | '→');
    text.strip_prefix(is_gap).or_else(|| text.strip_prefix("->"))
}

/// The error for a `part` of `text` that is not what was `expected`. It names the line, if there are several.
pub fn stray(text: &str, line: usize, part: &str, expected: &str) -> String {
    let place = if text.trim_end().contains('\n') { format!("line {line}: ") } else { String::new() };
    format!("{place}{} is not {expected}", quoted(part))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_stand_between_gaps_and_arrows() {
        assert!(items("['a', \"é\"] -> (b;c)→d->-1 e-f-->").eq(["a", "é", "b", "c", "d", "-1", "e-f-"]));
        assert_eq!(items(" , ->").next(), None);
    }
}
