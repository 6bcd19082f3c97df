//! Reads a square table of distances, whose header and first column name the same places.

use std::prelude::v1::*;

use super::{Alphabet, Lines, Notation, Reading, Row, Setting, Spacing};
use crate::engine::text::{quoted, scan};
use crate::names::Names;

/// How far down the header may be.
const MOST_TITLES: usize = 100;

/// The first rows of a table of names and numbers, without blank or ruled lines and without empty cells
/// at their ends.
#[inline(never)]
pub fn named_rows(text: &str, most: usize) -> Vec<Row> {
    const NAMES: Alphabet = Alphabet {
        noun: "cell",
        is_cell: |_| true,
        spacing: Spacing::Delimited,
        empty_marks: &[],
        longest_side: 0,
    };
    let mut rows = Vec::new();
    for line in Lines::of(text) {
        if line.is_rule() {
            continue;
        }
        for mut row in line.rows(&NAMES, Setting::AmongRows) {
            if rows.len() == most {
                return rows;
            }
            if !row.is_blank() {
                row.keep(row.extent());
                rows.push(row);
            }
        }
    }
    rows
}

#[derive(Debug)]
pub struct Matrix {
    /// That of the header.
    pub line: usize,
    pub names: Vec<String>,
    /// Row by row, in the order of `names`. Infinite where no road leads.
    pub distances: Vec<f64>,
}

impl Matrix {
    /// Which of `rows` is the header: the first whose every name begins a later row.
    pub fn header(rows: &[Row]) -> Option<usize> {
        Self::header_by(rows, |names, matches| names == matches)
    }

    /// Which of `rows` was meant to be the header of a table that has a fault.
    pub fn likely_header(rows: &[Row]) -> Option<usize> {
        Self::header_by(rows, |names, matches| 2 * matches >= names)
    }

    fn header_by(rows: &[Row], is_enough: fn(usize, usize) -> bool) -> Option<usize> {
        for index in 0..rows.len().min(MOST_TITLES) {
            let below = &rows[index + 1..];
            let mut labels = Names::default();
            for row in below {
                labels.add(&row.first().to_lowercase());
            }
            let names = names_in(&rows[index], below);
            let mut matches = 0;
            for name in &names {
                matches += usize::from(labels.find(&name.to_lowercase()).is_some());
            }
            // "Table 1" is a title.
            if matches > 0 && is_enough(names.len(), matches) && (names.len() > 1 || below.len() == 1) {
                return Some(index);
            }
        }
        None
    }

    /// The table whose header is `rows[header]`. Messages call a place `noun`. A table of which only one
    /// triangle is filled in holds both ways.
    #[inline(never)]
    pub fn read(rows: &[Row], header: usize, noun: &str) -> Result<Reading<Self>, String> {
        let mut notes = Vec::new();
        for title in &rows[..header] {
            notes.push(format!("line {}: this is taken for a title", title.line));
        }
        let line = rows[header].line;
        let below = &rows[header + 1..];
        let names = names_in(&rows[header], below);
        if rows[header].first() == "0" && rows[header].len() > names.len() {
            return Err(format!(
                "line {line}: this could be a header or the first row of distances; begin the header with a word, as in from,1,2,3"
            ));
        }
        let ordered = in_order(&names, line, below, noun)?;
        let part = Part::of(&ordered);
        if part != Part::Whole {
            notes.push(format!(
                "line {line}: only one triangle is filled in, so each distance holds both ways"
            ));
        }
        let table = Table { names: &names, part, notation: Notation::of(below) };
        let mut distances = Vec::new();
        for (from, row) in ordered.iter().enumerate() {
            table
                .read_row(from, row, &mut distances)
                .map_err(|cause| format!("line {}: {cause}", row.line))?;
        }
        let mut matrix = Self { line, names, distances };
        matrix.mirror();
        Ok(Reading { value: matrix, notes })
    }

    /// A number, or infinite for the marks of no road.
    pub fn distance(cell: &str, notation: Notation) -> Result<f64, &'static str> {
        let is_dashes = !cell.is_empty() && cell.chars().all(|c| matches!(c, '-' | '–' | '—'));
        if is_dashes || scan::is_among(cell, &["inf", "infinity", "∞"]) {
            return Ok(f64::INFINITY);
        }
        notation.read(cell)
    }

    /// Gives each distance that is not a number that of the way back.
    pub fn mirror(&mut self) {
        let side = self.names.len();
        for index in 0..self.distances.len() {
            if self.distances[index].is_nan() {
                self.distances[index] = self.distances[index % side * side + index / side];
            }
        }
    }
}

/// The part of a table that is filled in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Whole,
    LowerTriangle,
    UpperTriangle,
}

impl Part {
    /// Each of `rows` begins with its name.
    fn of(rows: &[&Row]) -> Self {
        let mut is_lower = true;
        let mut is_upper = true;
        for (from, row) in rows.iter().enumerate() {
            is_lower &= row.len() <= from + 2;
            is_upper &= row.cells_from(1).take(from).all(str::is_empty);
        }
        match (is_lower, is_upper) {
            (true, false) => Self::LowerTriangle,
            (false, true) => Self::UpperTriangle,
            _ => Self::Whole,
        }
    }

    fn has(self, from: usize, to: usize) -> bool {
        match self {
            Self::Whole => true,
            Self::LowerTriangle => from >= to,
            Self::UpperTriangle => from <= to,
        }
    }
}

struct Table<'a> {
    names: &'a [String],
    part: Part,
    notation: Notation,
}

impl Table<'_> {
    /// Adds the distances from one place. Those outside the filled part are not a number.
    #[inline(never)]
    fn read_row(&self, from: usize, row: &Row, distances: &mut Vec<f64>) -> Result<(), String> {
        let given = row.len() - 1;
        let wanted = self.names.len();
        // The last row's own cell may be blank.
        let may_be_short = self.part != Part::Whole || given == from && from + 1 == wanted;
        if given > wanted || given < wanted && !may_be_short {
            let name = &self.names[from];
            return Err(format!(
                "the table is ragged: row {name} has {given} distances, and the header has {wanted} names"
            ));
        }
        let mut cells = row.cells_from(1);
        for to in 0..wanted {
            let cell = cells.next().unwrap_or_default();
            distances.push(if self.part.has(from, to) { self.read_cell(from, to, cell)? } else { f64::NAN });
        }
        Ok(())
    }

    fn read_cell(&self, from: usize, to: usize, cell: &str) -> Result<f64, String> {
        let way = || format!("from {} to {}", self.names[from], self.names[to]);
        let fault = |cause| format!("the distance {}, {}, {cause}", way(), quoted(cell));
        match Matrix::distance(cell, self.notation) {
            _ if from == to && ["", "x", "X"].contains(&cell) => Ok(0.0),
            Ok(0.0 | f64::INFINITY) if from == to => Ok(0.0),
            _ if from == to => Err(fault("must be 0, since staying costs nothing")),
            _ if cell.is_empty() => {
                Err(format!("there is no distance {}; write it, or - for no road", way()))
            }
            distance => distance.map_err(fault),
        }
    }
}

/// The cells of `header` but for its corner, which some programs leave out.
fn names_in(header: &Row, below: &[Row]) -> Vec<String> {
    let first = header.first().to_lowercase();
    let is_first = |cell: &str| cell.to_lowercase() == first;
    let is_name = below.iter().any(|row| is_first(row.first())) && !header.cells_from(1).any(is_first);
    let mut names = Vec::new();
    for name in header.cells_from(usize::from(!is_name)) {
        names.push(name.into());
    }
    names
}

/// The row of each name.
fn in_order<'a>(names: &[String], line: usize, rows: &'a [Row], noun: &str) -> Result<Vec<&'a Row>, String> {
    let mut places = Names::default();
    for (place, name) in names.iter().enumerate() {
        if places.add(&name.to_lowercase()) != place {
            return Err(format!("line {line}: {noun} {name} has two columns; remove one"));
        }
    }
    let mut ordered = vec![None; names.len()];
    for row in rows {
        let Some(place) = places.find(&row.first().to_lowercase()).map(|place| place as usize) else {
            let name = quoted(row.first());
            return Err(format!(
                "line {}: the row begins with {name}, which is not a {noun} of the header",
                row.line
            ));
        };
        if ordered[place].replace(row).is_some() {
            return Err(format!("line {}: {noun} {} has two rows; remove one", row.line, names[place]));
        }
    }
    let mut rows = Vec::new();
    for (place, name) in names.iter().enumerate() {
        let missing = || format!("{noun} {name} has a column but no row; add the distances from it");
        rows.push(ordered[place].ok_or_else(missing)?);
    }
    Ok(rows)
}
