//! Figures and lists within a sentence.

use crate::shell::table::Cell;

/// Why a plot has no point, most of the time.
pub const STOPPED: &str = "a limit stopped the search";

/// As a table shows it.
pub fn figure(value: f64) -> String {
    Cell::from(value).to_string()
}

/// `part` of `whole`, as in `12.5%`.
pub fn percent(part: f64, whole: f64) -> String {
    format!("{}%", figure(100.0 * part / whole))
}

/// As in `3 to 12`, or just `3` if all of `values` are shown alike.
pub fn span(values: &[f64]) -> Option<String> {
    let least = figure(values.iter().copied().reduce(f64::min)?);
    let most = figure(values.iter().copied().reduce(f64::max)?);
    Some(if least == most { least } else { format!("{least} to {most}") })
}

/// As in `a, b and c`.
pub fn list(items: &[impl ToString]) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Breaks `text` between words into lines that each `fit`, unless one word alone does not.
pub fn wrap(text: &str, fits: &dyn Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}
