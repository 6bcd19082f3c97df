//! The miles between factories: as a table, as a list of roads, or in the format of TSPLIB.

use std::prelude::v1::*;

use super::read::place;
use super::tsplib;
use crate::engine::text::cells::{self, Matrix, Notation, Reading, Row};
use crate::engine::text::quoted;
use crate::problems::widgets::{CLASSIC_MILES, MAX_FACTORIES, NO_ROAD};

const HEADER_RULE: &str = "begin with a corner cell and then one letter a column, such as from,A,B,C";
/// A road each way between any two factories, and some titles.
const MOST_ROWS: usize = MAX_FACTORIES * MAX_FACTORIES + 100;
const FINEST_UNIT: u32 = 1000;

/// The miles between factories.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Distances {
    /// The factories.
    #[doc(hidden)]
    pub letters: Vec<char>,
    /// Row by row in the order of `letters`, in 1/`per_mile` miles.
    #[doc(hidden)]
    pub units: Vec<u32>,
    /// 1, 10, 100 or 1,000.
    #[doc(hidden)]
    pub per_mile: u32,
}

impl Distances {
    /// The classic table, for the factories A to E.
    pub fn classic() -> Self {
        Self { letters: vec!['A', 'B', 'C', 'D', 'E'], units: CLASSIC_MILES.into(), per_mile: 1 }
    }
}

/// The distances in `text`. An error names the place, the cause and the mend.
#[inline]
pub fn distances(text: &str) -> Result<Reading<Distances>, String> {
    let Reading { value: matrix, mut notes } =
        if tsplib::is_tsplib(text) { tsplib::read(text)? } else { table_or_list(text)? };
    let mut letters = Vec::new();
    check_count(matrix.line, matrix.names.len())?;
    for name in &matrix.names {
        letters.push(factory(matrix.line, name)?);
    }
    let side = letters.len();
    if let Some(at) = (0..side * side).find(|at| at / side != at % side && matrix.distances[*at] == 0.0) {
        let [from, to] = [letters[at / side], letters[at % side]];
        notes.push(format!(
            "the 0 from {from} to {to} is taken for a road of no length; write - for no road, or nothing for the same as the way back"
        ));
    }
    Ok(Reading { value: in_units(letters, &matrix.distances)?, notes })
}

#[inline]
fn table_or_list(text: &str) -> Result<Reading<Matrix>, String> {
    let rows = cells::named_rows(text, MOST_ROWS + 1);
    if let Some(row) = rows.get(MOST_ROWS) {
        return Err(format!("line {}: more roads than {MAX_FACTORIES} factories can have", row.line));
    }
    let header = Matrix::header(&rows).or_else(|| Matrix::likely_header(&rows));
    let as_table = table(&rows, header);
    let Some(first_road) = rows.iter().position(|row| ends(row).is_some()).filter(|_| as_table.is_err())
    else {
        return as_table;
    };
    let roads = &rows[first_road..];
    // In a table, the second column has numbers.
    let leads_to_letter = |row: &&Row| ends(row).is_some_and(|[_, to]| to.is_alphabetic());
    let joins_letters = 2 * roads.iter().filter(leads_to_letter).count() > roads.len();
    let is_headless = header.is_none_or(|header| header >= first_road) && !is_bare(&rows);
    let joins_digits = is_headless && roads.iter().all(|row| row.len() == 3);
    if joins_letters || joins_digits { list(&rows, first_road) } else { as_table }
}

#[inline(never)]
fn table(rows: &[Row], header: Option<usize>) -> Result<Reading<Matrix>, String> {
    let header =
        header.ok_or(format!("there is no header whose letters begin the rows below it; {HEADER_RULE}"))?;
    check_count(rows[header].line, rows[header].len() - 1)?;
    for name in rows[header].cells_from(1) {
        factory(rows[header].line, name)?;
    }
    Matrix::read(rows, header, "factory")
}

/// Whether `rows` begin like a table of distances with no names.
fn is_bare(rows: &[Row]) -> bool {
    (0..rows.len().min(3)).all(|index| rows[index].cell(index) == "0")
}

/// The ends of what begins like a road, such as `A,B,5`.
fn ends(row: &Row) -> Option<[char; 2]> {
    Some([letter(row.cell(0))?, letter(row.cell(1))?])
}

/// A road a line. It holds both ways, unless the way back has a line of its own.
#[inline]
fn list(rows: &[Row], titles: usize) -> Result<Reading<Matrix>, String> {
    let (titles, rows) = rows.split_at(titles);
    let notation = Notation::of(rows);
    let mut letters = Vec::new();
    let mut roads = Vec::new();
    for row in rows {
        let line = row.line;
        let ends = ends(row)
            .filter(|_| row.len() == 3)
            .ok_or(format!("line {line}: write a road as two letters and its miles, as A,B,5"))?;
        let miles = Matrix::distance(row.cell(2), notation)
            .map_err(|cause| format!("line {line}: {} {cause}", quoted(row.cell(2))))?;
        let [from, to] = ends.map(|end| {
            place(&letters, end).unwrap_or_else(|| {
                letters.push(end);
                letters.len() - 1
            })
        });
        check_count(line, letters.len())?;
        roads.push((line, from, to, miles));
    }

    let side = letters.len();
    let mut distances = vec![f64::NAN; side * side];
    for factory in 0..side {
        distances[factory * side + factory] = 0.0;
    }
    for (line, from, to, miles) in roads {
        let known = std::mem::replace(&mut distances[from * side + to], miles);
        if !known.is_nan() && known != miles {
            let (from, to) = (letters[from], letters[to]);
            return Err(format!(
                "line {line}: the distance from {from} to {to} is {known} already; remove one"
            ));
        }
    }
    let line = rows[0].line;
    let mut matrix = Matrix { line, names: letters.iter().map(char::to_string).collect(), distances };
    matrix.mirror();
    for miles in &mut matrix.distances {
        if miles.is_nan() {
            *miles = f64::INFINITY;
        }
    }
    let mut notes = Vec::new();
    for title in titles {
        notes.push(format!("line {}: this is taken for a title or a header", title.line));
    }
    notes.push(format!("line {line}: these are taken for roads, two-way unless the way back is listed"));
    Ok(Reading { value: matrix, notes })
}

fn letter(cell: &str) -> Option<char> {
    cell.parse().ok().filter(|c: &char| c.is_alphanumeric())
}

fn factory(line: usize, name: &str) -> Result<char, String> {
    letter(name)
        .ok_or_else(|| format!("line {line}: {} is not a factory's letter; {HEADER_RULE}", quoted(name)))
}

fn check_count(line: usize, factories: usize) -> Result<(), String> {
    if factories > MAX_FACTORIES {
        return Err(format!("line {line}: {factories} factories, and the limit is {MAX_FACTORIES}"));
    }
    Ok(())
}

/// Whole numbers of the coarsest unit that loses nothing, down to a thousandth of a mile.
fn in_units(letters: Vec<char>, miles: &[f64]) -> Result<Distances, String> {
    let is_whole = |units: f64| !units.is_finite() || (units - units.round()).abs() < 1e-6;
    let mut per_mile = 1;
    while per_mile < FINEST_UNIT && !miles.iter().all(|miles| is_whole(miles * f64::from(per_mile))) {
        per_mile *= 10;
    }
    let mut units = Vec::new();
    for (at, miles) in miles.iter().enumerate() {
        units.push(match (miles * f64::from(per_mile)).round() {
            _ if miles.is_infinite() => NO_ROAD,
            units if units < f64::from(NO_ROAD) => units as u32,
            _ => {
                let from = letters[at / letters.len()];
                let to = letters[at % letters.len()];
                return Err(format!(
                    "the distance from {from} to {to} is too long; use a larger unit, or - for no road"
                ));
            }
        });
    }
    Ok(Distances { letters, units, per_mile })
}
