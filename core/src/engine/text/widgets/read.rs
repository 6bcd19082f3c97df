//! Widgets as text: a letter for each component.

use std::prelude::v1::*;

use crate::engine::text::{quoted, tidy};
use crate::problems::widgets::{MAX_COMPONENTS, MAX_WIDGETS};

/// What may stand between widgets, or between the letters of one.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

/// The form in which letters are compared: both cases name one factory.
pub fn folded(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    capitals.next().filter(|_| capitals.next().is_none()).unwrap_or(letter)
}

/// Where `letter` stands among `letters`, in either case.
pub fn place(letters: &[char], letter: char) -> Option<usize> {
    letters.iter().position(|&known| folded(known) == folded(letter))
}

/// A widget a line, in one word or as single letters apart. `#` begins a comment.
pub fn from_lines(text: &str) -> Result<Vec<String>, String> {
    let mut widgets = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.split('#').next().unwrap_or_default();
        let words = || line.split(is_gap).filter(|word| !word.is_empty());
        if words().nth(1).is_some() && words().any(|word| word.chars().nth(1).is_some()) {
            let line = quoted(line.trim());
            return Err(format!(
                "line {number}: {line} is several words; write a widget a line, and begin a title with #"
            ));
        }
        add(words().collect(), &mut widgets).map_err(|cause| format!("line {number}: {cause}"))?;
    }
    // Digits may name factories, but a lone number above words is a count.
    let has_digit = |widget: &String| widget.contains(char::is_numeric);
    match widgets.split_first() {
        None => Err("there is no widget; write one a line, such as AEDCA".into()),
        Some((first, rest))
            if first.chars().all(char::is_numeric) && !rest.is_empty() && !rest.iter().any(has_digit) =>
        {
            Err(format!(
                "the first line, {}, is a number and not a widget like the others; remove it",
                quoted(first)
            ))
        }
        Some(_) => Ok(widgets),
    }
}

/// A widget a word.
pub fn from_words(arguments: &[String]) -> Result<Vec<String>, String> {
    let mut widgets = Vec::new();
    for (number, argument) in (1..).zip(arguments) {
        let before = widgets.len();
        for word in tidy(argument).split(is_gap) {
            add(word.into(), &mut widgets).map_err(|cause| {
                match word.contains(['.', '/']) || word == "-" {
                    true => format!("{cause}; to read a file, put --file before it"),
                    false => cause,
                }
            })?;
        }
        if widgets.len() == before {
            return Err(format!("widget {number} is empty; give its letters, such as AEDCA"));
        }
    }
    Ok(widgets)
}

fn add(widget: String, widgets: &mut Vec<String>) -> Result<(), String> {
    let name = quoted(&widget);
    let length = widget.chars().count();
    if let Some(odd) = widget.chars().find(|c| !c.is_alphanumeric()) {
        return Err(format!("{name} has {odd:?} in it, but a widget is letters only"));
    }
    if length > MAX_COMPONENTS {
        return Err(format!("{name} has {length} components, and the limit is {MAX_COMPONENTS}"));
    }
    if length > 0 && widgets.len() == MAX_WIDGETS {
        return Err(format!("{name} is one widget more than the limit of {MAX_WIDGETS}"));
    }
    widgets.extend((length > 0).then_some(widget));
    Ok(())
}
