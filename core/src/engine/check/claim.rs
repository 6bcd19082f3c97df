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

/// The lines that are not blank, trimmed, each with its number.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The items of a list, however a language prints it: `a b`, `(a,b)`, `['a', 'b']` or `a -> b`.
pub fn items(line: &str) -> impl Iterator<Item = &str> {
    let is_gap =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')' | '[' | ']' | '\'' | '"' | '→');
    line.split("->").flat_map(move |part| part.split(is_gap)).filter(|item| !item.is_empty())
}

/// The error for a `part` of `text` that is not what was `expected`. It names the line, if there are several.
pub fn stray(text: &str, line: usize, part: &str, expected: &str) -> String {
    let place = if text.trim_end().contains('\n') { format!("line {line}: ") } else { String::new() };
    format!("{place}{} is not {expected}", quoted(part))
}
