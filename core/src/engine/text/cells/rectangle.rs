//! Reads a text that is one rectangle of symbols or numbers.

use std::prelude::v1::*;

use super::heading::{Size, is_title, note_on_title};
use super::lines::CLOSERS;
use super::margins::Margins;
use super::padding::{self, Padding};
use super::{Alphabet, Line, Lines, Reading, Row, Setting, Spacing, shape};
use crate::engine::text::quoted;

/// A row may have a line, a bracket and a rule.
const PIECES_PER_ROW: usize = 3;
/// Titles, a size, a header and a frame.
const MOST_OTHER_LINES: usize = 100;

/// At least one row, and all of one length. Its cells have not been checked against the alphabet.
#[derive(Debug)]
pub struct Rectangle {
    /// From the top.
    pub rows: Vec<Row>,
    /// One for each row, or none.
    pub labels: Vec<String>,
}

impl Rectangle {
    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    /// What `meaning` makes of each cell, row by row. Its error goes on a sentence about the cell.
    pub fn values<'e, T>(&self, meaning: impl Fn(&str) -> Result<T, &'e str>) -> Result<Vec<T>, String> {
        let mut values = Vec::with_capacity(self.rows.len() * self.width());
        for (row, number) in self.rows.iter().zip(1..) {
            for (cell, column) in row.cells().zip(1..) {
                values.push(meaning(cell).map_err(|cause| {
                    let place = format!("line {}: row {number}, column {column}", row.line);
                    let cell = if cell.is_empty() { "an empty cell".into() } else { quoted(cell) };
                    format!("{place}: {cell} {cause}")
                })?);
            }
        }
        Ok(values)
    }
}

/// A line that is not blank, and its rows.
struct Split {
    line: Line,
    rows: Vec<Row>,
}

/// The rectangle in `text`, without what stands around it. An error names the place, the cause and the mend.
pub fn rectangle(text: &str, alphabet: &Alphabet) -> Result<Reading<Rectangle>, String> {
    let mut lines = split(text, alphabet)?;
    let rules: Vec<Split> = lines.extract_if(.., |split| split.line.is_rule()).collect();
    let mut titles = take_titles(&mut lines, alphabet);
    shape::check_brackets(lines.iter().map(|split| &split.line))?;
    let mut notes: Vec<String> = titles.iter().map(|title| note_on_title(&title.line)).collect();

    let is_list = lines.first().is_some_and(|split| split.line.is_list());
    let mut rows: Vec<Row> = lines.into_iter().flat_map(|split| split.rows).collect();
    let size = match titles.iter().find_map(|title| Size::in_title(&title.line)) {
        None if !is_list => Size::take_from(&mut rows, alphabet, &mut notes)?,
        size => size,
    };
    unpack(&mut rows, alphabet, &mut notes);
    for rule in &rules {
        padding::admit_dashes(&rule.line, &rule.rows, &mut rows, alphabet);
    }

    let mut header = titles.pop().and_then(|mut title| title.rows.pop());
    let padding = Padding::of(&rows, alphabet);
    padding.drop_from(&mut rows, header.as_mut());
    if rows.is_empty() {
        return Err(format!("there is no row of {}s; write a row a line", alphabet.noun));
    }
    let is_settled = is_list || size.is_some();
    let labels = Margins { alphabet, header, is_settled }.take_from(&mut rows, &mut notes)?;
    if labels.is_empty() && padding == Padding::EmptyCells {
        // What stood above the rows may have reached further than they do.
        padding.drop_from(&mut rows, None);
    }

    shape::check_widths(&rows, alphabet)?;
    size.map_or(Ok(()), |size| size.check(&rows))?;
    if !is_settled {
        let ruled_lines: Vec<usize> = rules.iter().map(|rule| rule.line.number).collect();
        shape::check_is_one(&rows, &ruled_lines)?;
    }
    Ok(Reading { value: Rectangle { rows, labels }, notes })
}

fn split(text: &str, alphabet: &Alphabet) -> Result<Vec<Split>, String> {
    let mut lines = Vec::new();
    let mut pieces = 0;
    for line in
        Lines::new(text.lines().map(String::from)).filter(|line| !line.text.trim_matches(' ').is_empty())
    {
        pieces += 1 + line.text.matches(|c| c == '/' || CLOSERS.contains(&c)).count();
        if pieces > PIECES_PER_ROW * alphabet.longest_side + MOST_OTHER_LINES {
            return Err(shape::too_large(line.number, alphabet));
        }
        lines.push(line);
    }
    let is_alone = lines.iter().filter(|line| line.text.contains([';', '|'])).count() <= 1;
    let setting = if is_alone { Setting::Alone } else { Setting::AmongRows };
    Ok(lines.into_iter().map(|line| Split { rows: line.rows(alphabet, setting), line }).collect())
}

/// The lines above the first row, but for those that only open a list.
fn take_titles(lines: &mut Vec<Split>, alphabet: &Alphabet) -> Vec<Split> {
    let Some(last) = lines.iter().flat_map(|split| &split.rows).next_back() else { return Vec::new() };
    let is_above = |split: &&Split| {
        split.rows.is_empty()
            || Size::in_title(&split.line).is_some()
            || is_title(&split.rows, alphabet, last)
    };
    let count = lines.iter().take_while(is_above).count();
    lines.extract_if(..count, |split| !split.rows.is_empty()).collect()
}

fn unpack(rows: &mut Vec<Row>, alphabet: &Alphabet, notes: &mut Vec<String>) {
    // A list of strings has a row in each.
    if let [row] = &rows[..]
        && alphabet.spacing == Spacing::Free
        && row.filled().all(|word| word.chars().nth(1).is_some())
    {
        *rows = row.filled().map(|word| row.with_cells([word])).collect();
    }
    if rows.iter().all(|row| row.is_blank() || alphabet.is_packed(row)) {
        let is_number = |row: &&Row| row.filled().any(|word| word.len() > 1 && (alphabet.is_cell)(word));
        if let Some(row) = rows.iter().find(is_number).filter(|_| alphabet.spacing == Spacing::SpacedOrPacked)
        {
            notes.push(format!("line {}: each digit is taken for a {}", row.line, alphabet.noun));
        }
        *rows = rows.iter().map(Row::unpacked).collect();
    }
}
