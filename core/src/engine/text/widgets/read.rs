//! Widgets as text: a letter for each component.

use std::collections::HashSet;
use std::prelude::v1::*;

use crate::engine::text::cells::{self, Alphabet, Line, Lines, Reading, Row, Setting, Spacing};
use crate::engine::text::{quoted, scan, tidy};
use crate::problems::widgets::{MAX_COMPONENTS, MAX_WIDGETS};

/// What people call a column of widgets, in the singular.
const HEADINGS: [&str; 8] = ["widget", "component", "sequence", "string", "word", "name", "order", "id"];
/// With room for all widgets as lists of letters.
const LONGEST_LINE: usize = 8 * MAX_WIDGETS * MAX_COMPONENTS;
const WORDS: Alphabet = Alphabet {
    noun: "widget",
    is_cell: |_| false,
    spacing: Spacing::Spaced,
    empty_marks: &[],
    longest_side: MAX_COMPONENTS,
};

/// The form in which letters are compared: both cases name one factory.
pub fn folded(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    capitals.next().filter(|_| capitals.next().is_none()).unwrap_or(letter)
}

/// Where `letter` stands among `letters`, in either case.
pub fn place(letters: &[char], letter: char) -> Option<usize> {
    letters.iter().position(|&known| folded(known) == folded(letter))
}

/// A widget a line, in one word or as single letters apart; a list of strings; or FASTA.
#[inline]
pub fn from_lines(text: &str) -> Result<Reading<Vec<String>>, String> {
    if text.trim_start().starts_with('>') {
        return from_fasta(text).map(|value| Reading { value, notes: Vec::new() });
    }
    let mut rows = Vec::new();
    let mut is_list = false;
    // A header and one widget too many are enough to refuse.
    for line in Lines::of(text) {
        if line.is_rule() {
            continue;
        }
        if line.text.len() > LONGEST_LINE {
            let limits = format!("{MAX_WIDGETS} widgets of {MAX_COMPONENTS} components");
            return Err(format!("line {}: this is far too long; the limit is {limits}", line.number));
        }
        let mut own = rows_of(&line);
        own.truncate(MAX_WIDGETS + 2);
        rows.append(&mut own);
        is_list |= line.is_list();
        if rows.len() > MAX_WIDGETS + 1 {
            break;
        }
    }
    if let [row] = &rows[..]
        && is_list
        && row.len() > 1
    {
        let line = row.line;
        return Err(format!(
            "line {line}: this could be one widget or several; write each as a word on a line"
        ));
    }
    let mut notes = Vec::new();
    take_header(&mut rows, &mut notes)?;
    take_labels(&mut rows, &mut notes)?;

    let mut widgets = Vec::new();
    for row in &rows {
        let line = row.line;
        if row.len() > 1 && has_word(row) {
            let words = quoted(&row.cells().into_vec().join(" "));
            return Err(format!(
                "line {line}: {words} is several words; write a widget a line, and begin a title with #"
            ));
        }
        add(row.cells().into_vec().join(""), &mut widgets)
            .map_err(|cause| format!("line {line}: {cause}"))?;
    }
    if widgets.is_empty() {
        return Err("there is no widget; write one a line, such as AEDCA".into());
    }
    Ok(Reading { value: widgets, notes })
}

/// Without empty cells. In a list of words, each is a row.
fn rows_of(line: &Line) -> Vec<Row> {
    let mut rows = Vec::new();
    for row in line.rows(&WORDS, Setting::Alone) {
        if line.is_list() && has_word(&row) {
            rows.append(&mut row.one_by_one());
        } else if !row.is_blank() {
            let mut filled = row.emptied();
            filled.push_all(row.filled());
            rows.push(filled);
        }
    }
    rows
}

/// Whether a cell has more than one letter.
fn has_word(row: &Row) -> bool {
    row.filled().any(|word| word.chars().nth(1).is_some())
}

/// Any word is a widget, so a header shows only by what it says, or by how it differs from the rest.
#[inline]
fn take_header(rows: &mut Vec<Row>, notes: &mut Vec<String>) -> Result<(), String> {
    let [first, rest @ ..] = &rows[..] else { return Ok(()) };
    let own = cells::words_in(&rows[..1]).join("");
    let others = cells::words_in(rest).join("");
    let mut known = HashSet::new();
    for letter in others.chars() {
        known.insert(u32::from(folded(letter)));
    }
    let is_known = |letter| known.contains(&u32::from(folded(letter)));
    if rest.is_empty() || own.chars().all(is_known) && first.first() != "0" {
        return Ok(());
    }
    let place = format!("line {}: {}", first.line, quoted(&first.cells().into_vec().join(" ")));
    let is_heading = |word: &str| HEADINGS.contains(&word.to_lowercase().trim_end_matches([':', 's']));
    let counts_columns = first.first() == "0" && rest.iter().all(|row| row.len() == first.len() + 1);
    let is_only_number = own.chars().all(char::is_numeric) && !others.chars().any(char::is_numeric);
    let is_only_small = own.chars().any(char::is_lowercase) && !others.chars().any(char::is_lowercase);
    if first.cells().any(is_heading) || counts_columns {
        notes.push(format!("{place} is taken for a header"));
        rows.remove(0);
    } else if is_only_number {
        return Err(format!("{place} is a number and not a widget like the others; remove it"));
    } else if is_only_small && first.len() == 1 {
        return Err(format!(
            "{place} could be a title or a widget; begin a title with #, or write the widget in capitals"
        ));
    }
    Ok(())
}

/// Digits may name factories. But where only the first column has them, and they count, they number the rows.
#[inline]
fn take_labels(rows: &mut [Row], notes: &mut Vec<String>) -> Result<(), String> {
    let is_number = |cell: &str| cells::whole(cell).is_some();
    let is_numbered =
        |row: &Row| row.len() > 1 && is_number(row.first()) && !row.cells_from(1).any(is_number);
    let Some(line) = rows.first().map(|row| row.line).filter(|_| rows.iter().all(is_numbered)) else {
        return Ok(());
    };
    if !cells::counts_up(&mut rows.iter().map(Row::first)) {
        return Err(format!(
            "line {line}: the first column could be labels or factories; remove labels, or write each widget as one word"
        ));
    }
    notes.push(format!("line {line}: the first column is taken for the widgets' numbers"));
    for row in rows {
        row.keep(1..row.len());
    }
    Ok(())
}

/// A line that begins with `>` names a sequence, which may take several lines.
#[inline]
fn from_fasta(text: &str) -> Result<Vec<String>, String> {
    let mut records: Vec<(usize, String)> = Vec::new();
    for (number, line) in scan::filled_lines(text) {
        match records.last_mut() {
            _ if line.starts_with('>') => records.push((number, String::new())),
            Some((_, letters)) if !line.starts_with([';', '#']) => {
                *letters += &scan::words(line, char::is_whitespace).join("")
            }
            _ => {}
        }
    }
    let mut widgets = Vec::new();
    for (line, letters) in records {
        if letters.is_empty() {
            return Err(format!("line {line}: no letters follow this name"));
        }
        add(letters, &mut widgets).map_err(|cause| format!("line {line}: {cause}"))?;
    }
    Ok(widgets)
}

/// A widget a word.
#[inline]
pub fn from_words(arguments: &[String]) -> Result<Vec<String>, String> {
    let is_gap = |c: char| c.is_whitespace() || ",;\"'[]".contains(c);
    let mut widgets = Vec::new();
    for (number, argument) in (1..).zip(arguments) {
        let before = widgets.len();
        for word in scan::words(&tidy(argument), is_gap) {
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
    if widgets.len() == MAX_WIDGETS {
        return Err(format!("{name} is one widget more than the limit of {MAX_WIDGETS}"));
    }
    widgets.push(widget);
    Ok(())
}
