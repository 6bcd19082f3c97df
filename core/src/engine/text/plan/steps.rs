//! Reads a plan as planners print it and as people write it.

use std::prelude::v1::*;

use serde_json::Value;

use crate::engine::text::{quoted, scan};

/// Each step as `(pick a b)`. None is a record of `solve` which says that there is no plan.
#[inline(never)]
pub(crate) fn steps(text: &str) -> Result<Option<Vec<String>>, String> {
    if text.trim_start().starts_with('{') {
        return from_record(text);
    }
    // Any words could be an action, so a plan with brackets must have them throughout.
    let has_brackets = without_comments(text).any(|(_, line)| is_bracketed(labelled(line).1));
    let mut steps = Vec::new();
    let mut last_label = 0.0;
    for (number, line) in without_comments(text) {
        let (label, rest) = labelled(line);
        if label.is_some_and(|label| label < last_label) {
            return Err(format!("line {number}: its number is below an earlier one; put the steps in order"));
        }
        last_label = label.unwrap_or(last_label);
        let actions = if has_brackets { bracketed(rest) } else { bare(rest) };
        let stray = || {
            format!(
                "line {number}: {} is not an action such as (pick a b); a comment begins with ';'",
                quoted(line)
            )
        };
        steps.append(&mut actions.ok_or_else(stray)?);
    }
    Ok(Some(steps))
}

/// The lines that hold more than a comment, each with its number.
pub(crate) fn without_comments(text: &str) -> impl Iterator<Item = (usize, &str)> {
    scan::lines(text).filter_map(|(number, line)| {
        let content = line.split_once(';').map_or(line, |(content, _)| content).trim();
        (!content.is_empty()).then_some((number, content))
    })
}

#[inline(never)]
fn from_record(text: &str) -> Result<Option<Vec<String>>, String> {
    let record: Value = text.parse().map_err(|error| format!("it begins like JSON, but is not: {error}"))?;
    if record["status"] == "unsolvable" {
        return Ok(None);
    }
    let list = record["plan"].as_array().ok_or("the record has no list of actions under the key 'plan'")?;
    let mut steps = Vec::new();
    for item in list {
        let number = steps.len() + 1;
        let step =
            item.as_str().and_then(|text| action(text.trim().trim_start_matches('(').trim_end_matches(')')));
        steps.push(
            step.ok_or_else(|| format!("item {number} of 'plan' is not an action such as \"(pick a b)\""))?,
        );
    }
    Ok(Some(steps))
}

/// Parts a step's number or time, as in `3.`, `3)`, `0.001:` and `step 3:`, from the rest of its line. A
/// bullet is dropped.
fn labelled(line: &str) -> (Option<f64>, &str) {
    if let Some(rest) = line.strip_prefix(['-', '*', '•']).filter(|rest| rest.starts_with([' ', '\t'])) {
        return (None, rest.trim_start());
    }
    let has_word = line.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("step"));
    let from_number = if has_word { line[4..].trim_start() } else { line };
    let after = from_number.trim_start_matches(|mark: char| mark.is_ascii_digit() || mark == '.');
    let digits = &from_number[..from_number.len() - after.len()];
    let rest = after.trim_start().strip_prefix([':', ')']);
    let is_apart = !has_word && (after.starts_with([' ', '\t', '(']) || digits.ends_with('.'));
    match (digits.trim_end_matches('.').parse(), rest) {
        (Ok(label), Some(rest)) => (Some(label), rest.trim_start()),
        (Ok(label), None) if is_apart => (Some(label), after.trim_start()),
        _ => (None, line),
    }
}

/// What stands between the items of a list, however a language prints it.
fn is_gap(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, ',' | '\'' | '"' | '[' | ']')
}

fn is_bracketed(line: &str) -> bool {
    line.trim_start_matches(is_gap).starts_with('(')
}

/// Any number of actions such as `(pick a b)`, each perhaps with its cost or duration, as in `(1)` or `[1.0]`.
fn bracketed(line: &str) -> Option<Vec<String>> {
    let mut actions = Vec::new();
    let mut rest = line.trim_start_matches(is_gap);
    while !rest.is_empty() {
        let (inner, after) = rest.strip_prefix('(')?.split_once(')')?;
        if !is_number(inner) {
            actions.push(action(inner)?);
        }
        let duration = after.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let duration = duration.filter(|(number, _)| is_number(number));
        rest = duration.map_or(after, |(_, rest)| rest).trim_start_matches(is_gap);
    }
    Some(actions)
}

/// `pick a b`, perhaps with its cost, as in `(1)`; or any number of the textbook's `pick(a, b)`.
#[inline(never)]
fn bare(line: &str) -> Option<Vec<String>> {
    let cost =
        line.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (")).filter(|(_, cost)| is_number(cost));
    let line = cost.map_or(line, |(words, _)| words).trim_matches(is_gap);
    let is_name = |mark: char| mark.is_alphanumeric() || mark.is_whitespace() || matches!(mark, '-' | '_');
    if line.is_empty() {
        return Some(Vec::new());
    }
    if line.chars().all(is_name) {
        return Some(vec![action(line)?]);
    }
    let mut actions = Vec::new();
    for call in line.split_inclusive(')') {
        let (name, arguments) = call.trim_start_matches(is_gap).strip_suffix(')')?.split_once('(')?;
        let is_word = name.chars().all(is_name) && scan::words(name, char::is_whitespace).len() == 1;
        actions.push(action(&format!("{name} {arguments}")).filter(|_| is_word)?);
    }
    Some(actions)
}

/// The step with these `words`, which may be parted as in a tuple.
fn action(words: &str) -> Option<String> {
    fn unquoted(word: &str) -> &str {
        word.strip_prefix(['\'', '"']).and_then(|rest| rest.strip_suffix(['\'', '"'])).unwrap_or(word)
    }
    let is_flat = !words.contains(['(', ')']);
    let mut names = Vec::new();
    for word in scan::words(words, |mark| mark.is_whitespace() || mark == ',') {
        if !unquoted(word).is_empty() {
            names.push(unquoted(word));
        }
    }
    (is_flat && !names.is_empty()).then(|| format!("({})", names.join(" ").to_lowercase()))
}

fn is_number(text: &str) -> bool {
    text.trim().parse::<f64>().is_ok_and(f64::is_finite)
}
