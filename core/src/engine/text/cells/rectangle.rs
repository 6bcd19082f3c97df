//! Reads a text that is one rectangle of symbols or numbers.

use std::prelude::v1::*;

use super::heading::{Size, is_title, note_on_title};
use super::lines::{CLOSERS, OPENERS};
use super::margins::Margins;
use super::{Alphabet, Line, Lines, Reading, Row, Setting, Spacing};
use crate::engine::text::{numbers, quoted};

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
    pub fn values<T>(&self, meaning: impl Fn(&str) -> Result<T, &'static str>) -> Result<Vec<T>, String> {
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
    check_brackets(titles.iter().filter(|title| title.rows.is_empty()).chain(&lines))?;
    titles.retain(|title| !title.rows.is_empty());
    let mut notes: Vec<String> = titles.iter().map(|title| note_on_title(&title.line)).collect();

    let is_list = lines.iter().any(|split| split.line.is_list());
    let begins_with_list = lines.first().is_some_and(|split| split.line.is_list());
    let mut rows: Vec<Row> = lines.into_iter().flat_map(|split| split.rows).collect();
    let mut size = titles.iter().find_map(|title| Size::in_title(&title.line));
    if size.is_none() {
        size = Size::take_from(&mut rows, alphabet, begins_with_list)?;
        notes.extend(size.map(|size| format!("line {}: this is taken for the size", size.line)));
    }
    unpack(&mut rows, alphabet);
    for rule in &rules {
        admit_dashes(rule, &mut rows, alphabet);
    }
    let mut header = titles.pop().and_then(|mut title| title.rows.pop());
    let has_blank_squares = !alphabet.empty_marks.is_empty() && !has_empty_marks(&rows, alphabet);
    if has_blank_squares {
        drop_frame(&mut rows, header.as_mut());
    } else {
        drop_padding(&mut rows, header.as_mut());
    }
    if rows.is_empty() {
        return Err(format!("there is no row of {}s; write a row a line", alphabet.noun));
    }

    let is_settled = is_list || size.is_some();
    let labels = Margins { alphabet, header, is_settled }.take_from(&mut rows, &mut notes)?;
    if labels.is_empty() && !has_blank_squares {
        // What stood above the rows may have reached further than they do.
        drop_padding(&mut rows, None);
    }
    check_shape(&rows, alphabet)?;
    match size {
        Some(size) => size.check(&rows)?,
        None if !is_list => check_is_one(&rows, &rules, text)?,
        None => {}
    }
    Ok(Reading { value: Rectangle { rows, labels }, notes })
}

fn split(text: &str, alphabet: &Alphabet) -> Result<Vec<Split>, String> {
    let most = 2 * alphabet.longest_side + MOST_OTHER_LINES;
    let lines = Lines::new(text.lines().map(String::from));
    let lines: Vec<Line> =
        lines.filter(|line| !line.text.trim_matches(' ').is_empty()).take(most + 1).collect();
    let is_alone = lines.iter().filter(|line| line.text.contains([';', '|'])).count() <= 1;
    let setting = if is_alone { Setting::Alone } else { Setting::AmongRows };
    match lines.get(most) {
        Some(line) => Err(too_large(line.number, alphabet)),
        None => {
            Ok(lines.into_iter().map(|line| Split { rows: line.rows(alphabet, setting), line }).collect())
        }
    }
}

/// The lines above the first row.
fn take_titles(lines: &mut Vec<Split>, alphabet: &Alphabet) -> Vec<Split> {
    let Some(last) = lines.iter().flat_map(|split| &split.rows).next_back() else { return Vec::new() };
    let is_above = |split: &&Split| {
        split.rows.is_empty()
            || Size::in_title(&split.line).is_some()
            || is_title(&split.rows, alphabet, last)
    };
    let count = lines.iter().take_while(is_above).count();
    lines.drain(..count).collect()
}

fn too_large(line: usize, alphabet: &Alphabet) -> String {
    format!("line {line}: more than {} rows or columns, which is the limit", alphabet.longest_side)
}

/// Refuses a list that is cut short, that has a number between its rows, or that holds two tables.
fn check_brackets<'a>(lines: impl Iterator<Item = &'a Split>) -> Result<(), String> {
    let mut open = Vec::new();
    let mut deepest = 0;
    let mut is_after_row = false;
    for Line { number, text } in lines.map(|split| &split.line) {
        for character in text.split("dtype").next().unwrap_or_default().chars() {
            if OPENERS.contains(&character) {
                open.push((character, number));
                if open.len() < deepest {
                    return Err(format!("line {number}: a second table begins here; give one"));
                }
                deepest = open.len();
                is_after_row = false;
            } else if CLOSERS.contains(&character) {
                is_after_row = open.pop().is_some() && !open.is_empty();
            } else if is_after_row && character.is_numeric() {
                return Err(format!("line {number}: a number stands outside a row's brackets"));
            }
        }
    }
    match open.iter().find(|(opener, _)| *opener != '(') {
        Some((opener, line)) => {
            Err(format!("line {line}: its {opener} is never closed; is the end missing?"))
        }
        None => Ok(()),
    }
}

fn unpack(rows: &mut Vec<Row>, alphabet: &Alphabet) {
    // A list of strings has a row in each.
    if let [row] = &rows[..]
        && alphabet.spacing == Spacing::Free
        && row.filled().all(|word| word.chars().nth(1).is_some())
    {
        *rows = row.filled().map(|word| row.with_cells([word])).collect();
    }
    if rows.iter().all(|row| row.is_blank() || alphabet.is_packed(row)) {
        *rows = rows.iter().map(Row::unpacked).collect();
    }
}

fn has_empty_marks(rows: &[Row], alphabet: &Alphabet) -> bool {
    rows.iter().flat_map(Row::cells).any(|cell| alphabet.empty_marks.contains(&cell))
}

/// Where a dash marks an empty square, what looks like a ruled line may be an empty row.
fn admit_dashes(rule: &Split, rows: &mut Vec<Row>, alphabet: &Alphabet) {
    let text = rule.line.text.trim();
    let is_frame = text.starts_with("+-") && text.ends_with("-+");
    let has_dashes = rows.iter().flat_map(Row::cells).any(|cell| cell == "-");
    let has_other_marks = has_empty_marks(rows, alphabet);
    let place = rows.partition_point(|row| row.line < rule.line.number);
    let is_row = |ruled: &Row| match rows.last() {
        _ if is_frame || !ruled.filled().all(|cell| alphabet.empty_marks.contains(&cell)) => false,
        None => true,
        Some(other) if other.delimiter != ruled.delimiter => false,
        // Markdown rules off its first row.
        Some(other) if ruled.delimiter == '|' => other.len() == ruled.len() && (has_dashes || place != 1),
        Some(other) => has_dashes || other.len() == ruled.len() && !has_other_marks,
    };
    let admitted: Vec<Row> = rule.rows.iter().map(Row::unpacked).filter(is_row).collect();
    rows.splice(place..place, admitted);
}

/// Drops the empty cell outside a bar that begins or ends every row.
fn drop_frame(rows: &mut [Row], header: Option<&mut Row>) {
    let is_framed =
        |edge: fn(&Row) -> Option<&str>| rows.iter().all(|row| row.delimiter == '|' && edge(row) == Some(""));
    let left = usize::from(is_framed(|row| row.cells().next()));
    let right = usize::from(is_framed(|row| row.cells().next_back()));
    rows.iter_mut().chain(header).for_each(|row| row.keep(left..row.len().saturating_sub(right)));
}

/// Drops the empty rows, and the empty columns on either side.
fn drop_padding(rows: &mut Vec<Row>, header: Option<&mut Row>) {
    rows.retain(|row| !row.is_blank());
    // Tabs may only indent a row.
    let is_indented =
        rows.iter().all(|row| row.delimiter == '\t' && row.extent().len() == rows[0].extent().len())
            && rows.iter().any(|row| row.len() != rows[0].len());
    let start = rows.iter().map(|row| row.extent().start).min().unwrap_or(0);
    let end = rows.iter().map(|row| row.extent().end).max().unwrap_or(0);
    for row in rows.iter_mut().chain(header) {
        row.keep(if is_indented { row.extent() } else { start..end });
    }
}

fn check_shape(rows: &[Row], alphabet: &Alphabet) -> Result<(), String> {
    // The odd row is blamed, even if it is the first.
    let mut widths: Vec<usize> = rows.iter().map(Row::len).collect();
    widths.sort_unstable();
    let width = if rows.len() > 2 { widths[rows.len() / 2] } else { rows[0].len() };
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != width) {
        let cells = numbers::counted(row.len() as u64, "cell");
        let is_remark = number == 1 || !row.filled().all(alphabet.is_cell);
        let mend = if is_remark { ", or begin a remark with #" } else { "" };
        return Err(format!(
            "line {}: row {number} has {cells}, where the others have {width}; make them alike{mend}",
            row.line
        ));
    }
    if width.max(rows.len()) > alphabet.longest_side {
        return Err(too_large(rows.get(alphabet.longest_side).unwrap_or(&rows[0]).line, alphabet));
    }
    Ok(())
}

/// An empty line may be a slip within one rectangle, or stand between two.
fn check_is_one(rows: &[Row], rules: &[Split], text: &str) -> Result<(), String> {
    let is_ruled = |line| rules.binary_search_by_key(&line, |rule| rule.line.number).is_ok();
    let is_close = |above: &Row, below: &Row| (above.line + 1..below.line).all(is_ruled);
    let blocks: Vec<&[Row]> = rows.chunk_by(is_close).collect();
    let [first, second, ..] = blocks[..] else { return Ok(()) };
    let width = first[0].len();
    let are_alike = blocks.iter().all(|block| block.len() == first.len()) || first.len() == width;
    if first.len() == 1 || second.len() == 1 || !are_alike || rows.len() == width {
        return Ok(());
    }
    let line = second[0].line;
    let start = quoted(text.lines().nth(line - 1).unwrap_or_default().trim());
    Err(format!(
        "line {line}: {start} could begin a second table or go on with the first; give one table, with no gap in it"
    ))
}
