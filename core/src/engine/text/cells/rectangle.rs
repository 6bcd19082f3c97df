//! Reads a text that is one rectangle of symbols or numbers.

use std::prelude::v1::*;

use super::heading::{Size, is_title, note_on_title};
use super::margins::Margins;
use super::padding::{self, Padding};
use super::{Alphabet, Line, Lines, Reading, Row, Setting, Spacing, shape};
use crate::engine::text::quoted;

/// A row may have a line, a bracket and a rule.
const PIECES_PER_ROW: usize = 3;
/// Titles, a size, a header and a frame.
const MOST_OTHER_LINES: usize = 100;

/// At least one cell, in rows of one length. Its cells have not been checked against the alphabet.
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
        for row in &self.rows {
            for cell in row.cells() {
                values.push(meaning(cell).map_err(|cause| self.fault(values.len(), cause))?);
            }
        }
        Ok(values)
    }

    /// What is wrong with the cell at `index`, counted row by row.
    #[cold]
    fn fault(&self, index: usize, cause: &str) -> String {
        let (y, x) = (index / self.width(), index % self.width());
        let cell = self.rows[y].cell(x);
        let cell = if cell.is_empty() { "an empty cell".into() } else { quoted(cell) };
        format!("line {}: row {}, column {}: {cell} {cause}", self.rows[y].line, y + 1, x + 1)
    }
}

/// A line that is not blank, and its rows.
struct Split {
    line: Line,
    rows: Vec<Row>,
}

/// The lines of a text, by what they are.
struct Parts {
    /// The lines above the first row, but for those that only open a list.
    titles: Vec<Split>,
    body: Vec<Split>,
    rules: Vec<Split>,
}

impl Parts {
    #[inline(never)]
    fn of(text: &str, alphabet: &Alphabet) -> Result<Self, String> {
        let mut parts = Self { titles: Vec::new(), body: Vec::new(), rules: Vec::new() };
        let (lines, setting) = lines(text, alphabet)?;
        let mut unruled = Vec::new();
        for line in lines {
            let split = Split { rows: line.rows(alphabet, setting), line };
            if split.line.is_rule() { &mut parts.rules } else { &mut unruled }.push(split);
        }
        let last = unruled.iter().rev().find_map(|split| split.rows.last()).cloned();
        let mut is_above = true;
        for split in unruled {
            let Some(last) = last.as_ref().filter(|_| is_above && !split.rows.is_empty()) else {
                parts.body.push(split);
                continue;
            };
            is_above = Size::in_title(&split.line).is_some() || is_title(&split.rows, alphabet, last);
            if is_above { &mut parts.titles } else { &mut parts.body }.push(split);
        }
        Ok(parts)
    }
}

/// The rectangle in `text`, without what stands around it. An error names the place, the cause and the mend.
pub fn rectangle(text: &str, alphabet: &Alphabet) -> Result<Reading<Rectangle>, String> {
    let Parts { mut titles, body, rules } = Parts::of(text, alphabet)?;
    shape::check_brackets(&mut body.iter().map(|split| &split.line))?;
    let mut notes = Vec::new();
    for title in &titles {
        notes.push(note_on_title(&title.line));
    }

    let is_list = body.first().is_some_and(|split| split.line.is_list());
    let mut rows = Vec::new();
    let mut lines = Vec::new();
    for mut split in body {
        rows.append(&mut split.rows);
        lines.push(split.line);
    }
    let size = match titles.iter().find_map(|title| Size::in_title(&title.line)) {
        None if !is_list => Size::take_from(&mut rows, alphabet, &mut notes)?,
        size => size,
    };
    unpack(&mut rows, alphabet, &mut notes);
    let mut ruled_lines = Vec::new();
    for rule in rules {
        ruled_lines.push(rule.line.number);
        padding::admit_dashes(&rule.line, &rule.rows, &mut rows, alphabet);
        lines.push(rule.line);
    }

    let mut header = titles.pop().and_then(|mut title| title.rows.pop());
    let padding = Padding::of(&rows, &lines, alphabet, &mut notes)?;
    drop(lines);
    padding.drop_from(&mut rows, header.as_mut(), alphabet);
    if rows.is_empty() {
        return Err(format!("there is no row of {}s; write a row a line", alphabet.noun));
    }
    let is_settled = is_list || size.is_some();
    let labels = Margins { alphabet, header, is_settled }.take_from(&mut rows, &mut notes)?;
    if labels.is_empty() && padding == Padding::EmptyCells {
        // What stood above the rows may have reached further than they do.
        padding.drop_from(&mut rows, None, alphabet);
    }

    shape::check_widths(&rows, alphabet)?;
    if rows[0].len() == 0 {
        let line = rows[0].line;
        return Err(format!(
            "line {line}: there is a frame, but no {} in it; write a row a line",
            alphabet.noun
        ));
    }
    size.map_or(Ok(()), |size| size.check(&rows))?;
    if !is_settled {
        shape::check_is_one(&rows, &ruled_lines)?;
    }
    Ok(Reading { value: Rectangle { rows, labels }, notes })
}

/// Those that are not blank, and what each may hold.
fn lines(text: &str, alphabet: &Alphabet) -> Result<(Vec<Line>, Setting), String> {
    let mut lines = Vec::new();
    let mut pieces = 0;
    let mut parted_lines = 0;
    for line in Lines::of(text) {
        if line.text.trim_start_matches(' ').is_empty() {
            continue;
        }
        pieces += 1 + line.text.bytes().filter(|byte| matches!(byte, b'/' | b']' | b')' | b'}')).count();
        if pieces > PIECES_PER_ROW * alphabet.longest_side + MOST_OTHER_LINES {
            return Err(shape::too_large(line.number, alphabet));
        }
        parted_lines += usize::from(line.text.contains([';', '|']));
        lines.push(line);
    }
    Ok((lines, if parted_lines <= 1 { Setting::Alone } else { Setting::AmongRows }))
}

#[inline(never)]
fn unpack(rows: &mut Vec<Row>, alphabet: &Alphabet, notes: &mut Vec<String>) {
    // A list of strings has a row in each.
    if let [row] = &rows[..]
        && alphabet.spacing == Spacing::Free
        && row.filled().all(|word| word.chars().nth(1).is_some())
    {
        *rows = row.one_by_one();
    }
    if rows.iter().all(|row| row.is_blank() || alphabet.is_packed(row)) {
        let is_number = |row: &&Row| row.filled().any(|word| word.len() > 1 && (alphabet.is_cell)(word));
        if let Some(row) = rows.iter().find(is_number).filter(|_| alphabet.spacing == Spacing::SpacedOrPacked)
        {
            notes.push(format!("line {}: each digit is taken for a {}", row.line, alphabet.noun));
        }
        for row in rows {
            *row = row.unpacked();
        }
    }
}
