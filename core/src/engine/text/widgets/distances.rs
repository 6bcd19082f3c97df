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
        Self { letters: ('A'..='E').collect(), units: CLASSIC_MILES.into(), per_mile: 1 }
    }
}

/// The distances in `text`. An error names the place, the cause and the mend.
pub fn distances(text: &str) -> Result<Reading<Distances>, String> {
    let matrix = if tsplib::is_tsplib(text) { tsplib::read(text) } else { table_or_list(text) };
    matrix?.map(|matrix| in_units(letters(matrix.line, &matrix.names)?, &matrix.distances))
}

fn table_or_list(text: &str) -> Result<Reading<Matrix>, String> {
    let rows: Vec<Row> = cells::named_rows(text).take(MOST_ROWS + 1).collect();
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
    let names: Vec<String> = rows[header].cells().skip(1).map(String::from).collect();
    letters(rows[header].line, &names)?;
    Matrix::read(rows, header, "factory")
}

/// Whether `rows` begin like a table of distances with no names.
fn is_bare(rows: &[Row]) -> bool {
    rows.iter().take(3).enumerate().all(|(index, row)| row.cells().nth(index) == Some("0"))
}

fn third(row: &Row) -> &str {
    row.cells().nth(2).unwrap_or_default()
}

/// The ends of what begins like a road, such as `A,B,5`.
fn ends(row: &Row) -> Option<[char; 2]> {
    let mut cells = row.cells();
    Some([letter(cells.next()?)?, letter(cells.next()?)?])
}

/// A road a line. It holds both ways, unless the way back has a line of its own.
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
        let miles = Matrix::distance(third(row), notation)
            .map_err(|cause| format!("line {line}: {} {cause}", quoted(third(row))))?;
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
    (0..side).for_each(|factory| distances[factory * side + factory] = 0.0);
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
    matrix.distances.iter_mut().filter(|miles| miles.is_nan()).for_each(|miles| *miles = f64::INFINITY);
    let title = |row: &Row| format!("line {}: this is taken for a title or a header", row.line);
    let mut notes: Vec<String> = titles.iter().map(title).collect();
    notes.push(format!("line {line}: these are taken for roads, two-way unless the way back is listed"));
    Ok(Reading { value: matrix, notes })
}

fn letter(cell: &str) -> Option<char> {
    cell.parse().ok().filter(|c: &char| c.is_alphanumeric())
}

fn letters(line: usize, names: &[String]) -> Result<Vec<char>, String> {
    check_count(line, names.len())?;
    let fault = |name| format!("line {line}: {} is not a factory's letter; {HEADER_RULE}", quoted(name));
    names.iter().map(|name| letter(name).ok_or_else(|| fault(name))).collect()
}

fn check_count(line: usize, factories: usize) -> Result<(), String> {
    if factories > MAX_FACTORIES {
        return Err(format!("line {line}: {factories} factories, and the limit is {MAX_FACTORIES}"));
    }
    Ok(())
}

/// Whole numbers of the coarsest unit that loses nothing, down to a thousandth of a mile.
fn in_units(letters: Vec<char>, miles: &[f64]) -> Result<Distances, String> {
    let roads = || miles.iter().filter(|miles| miles.is_finite());
    let is_exact = |per_mile: &u32| {
        roads().map(|miles| miles * f64::from(*per_mile)).all(|units| (units - units.round()).abs() < 1e-6)
    };
    let per_mile = [1, 10, 100].into_iter().find(is_exact).unwrap_or(FINEST_UNIT);
    let convert = |(at, miles): (usize, &f64)| match (miles * f64::from(per_mile)).round() {
        _ if miles.is_infinite() => Ok(NO_ROAD),
        units if units < f64::from(NO_ROAD) => Ok(units as u32),
        _ => {
            let from = letters[at / letters.len()];
            let to = letters[at % letters.len()];
            Err(format!("the distance from {from} to {to} is too long; use a larger unit, or - for no road"))
        }
    };
    let units = miles.iter().enumerate().map(convert).collect::<Result<_, _>>()?;
    Ok(Distances { letters, units, per_mile })
}
