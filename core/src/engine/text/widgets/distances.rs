//! A table of distances: CSV or TSV, with the factories' letters as header and first column.

use std::prelude::v1::*;

use super::miles::Notation;
use super::read::{folded, place};
use crate::engine::text::quoted;
use crate::problems::widgets::{CLASSIC_MILES, MAX_FACTORIES, NO_ROAD};

const DELIMITERS: [u8; 5] = *b"\t;,| ";
/// How far down the header may be, below titles and comments.
const MAX_TITLE_LINES: usize = 100;
const HEADER_RULE: &str = "begin with a corner cell and then one letter a column, such as from,A,B,C";
const FINEST_UNIT: u32 = 1000;

/// The miles between factories.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Distances {
    /// The factories.
    pub letters: Vec<char>,
    /// Row by row in the order of `letters`, in 1/`per_mile` miles.
    pub units: Vec<u32>,
    /// 1, 10, 100 or 1,000.
    pub per_mile: u32,
}

impl Distances {
    /// The classic table, for the factories A to E.
    pub fn classic() -> Self {
        Self { letters: ('A'..='E').collect(), units: CLASSIC_MILES.into(), per_mile: 1 }
    }
}

/// The table in `text`. An error names the place, the cause and the mend.
pub fn distances(text: &str) -> Result<Distances, String> {
    let mut lines = numbered_lines(text);
    let find_header =
        |(number, line)| DELIMITERS.iter().find_map(|&it| Some((number, it, header(line, it)?)));
    let (header_line, delimiter, (corner, mut letters)) =
        (lines.by_ref().take(MAX_TITLE_LINES).find_map(find_header)).ok_or_else(|| {
            header_fault(text, MAX_TITLE_LINES)
                .unwrap_or_else(|| format!("there is no header; {HEADER_RULE}"))
        })?;
    // Digits may name factories, so a row of short distances can pass for the header.
    if letters.iter().all(char::is_ascii_digit)
        && let Some(fault) = header_fault(text, header_line)
    {
        return Err(fault);
    }
    let is_content = |(_, line): &(usize, &str)| line.contains(char::is_alphanumeric);
    let rows: Vec<_> = lines
        .filter(is_content)
        .take(MAX_FACTORIES + 1)
        .map(|(number, line)| (number, cells(line, delimiter)))
        .collect();
    // Some programs write no cell above the first column.
    let has_row = |corner: &char| {
        rows.iter()
            .any(|(_, row)| row.first().and_then(|cell| letter(cell)).map(folded) == Some(folded(*corner)))
    };
    if let Some(first) = corner.filter(|corner| has_row(corner) && place(&letters, *corner).is_none()) {
        letters.insert(0, first);
    }
    if letters.len() > MAX_FACTORIES {
        return Err(format!(
            "line {header_line}: {} factories, and the limit is {MAX_FACTORIES}",
            letters.len()
        ));
    }
    if let Some((_, twice)) = letters.iter().enumerate().find(|&(at, &it)| place(&letters, it) != Some(at)) {
        return Err(format!("line {header_line}: factory {twice} has two columns; remove one"));
    }

    let notation = Notation::of(rows.iter().flat_map(|(_, row)| row), delimiter);
    let mut miles = vec![None; letters.len()];
    for (number, row) in &rows {
        read_row(row, &letters, notation, &mut miles).map_err(|cause| format!("line {number}: {cause}"))?;
    }
    if let Some((missing, _)) = letters.iter().zip(&miles).find(|(_, row)| row.is_none()) {
        return Err(format!("factory {missing} has a column but no row; add the distances from it"));
    }
    in_units(letters, &miles.into_iter().flatten().flatten().collect::<Vec<_>>())
}

/// Without the comments.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim_start().starts_with('#'))
}

/// The cells of a line, without the empty ones at either end.
fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(line.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    let cells = record.iter().map(|cell| cell.trim().trim_matches('"').trim().to_string());
    let mut cells: Vec<_> =
        cells.skip_while(String::is_empty).filter(|cell| delimiter != b' ' || !cell.is_empty()).collect();
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    cells
}

/// The first cell if it is a letter, and the letters after it.
fn header(line: &str, delimiter: u8) -> Option<(Option<char>, Vec<char>)> {
    let cells = line.as_bytes().contains(&delimiter).then(|| cells(line, delimiter))?;
    let (first, rest) = cells.split_first()?;
    let corner = letter(first);
    let letters = rest.iter().map(|cell| letter(cell)).collect::<Option<Vec<_>>>()?;
    // "Table 1" is a title.
    let is_title = corner.is_none() && (letters.is_empty() || delimiter == b' ' && letters.len() == 1);
    (!is_title).then_some((corner, letters))
}

/// The cell that keeps the first line of three cells or more, above `end`, from being the header.
fn header_fault(text: &str, end: usize) -> Option<String> {
    numbered_lines(text).take_while(|&(number, _)| number < end).find_map(|(number, line)| {
        let mut splits = DELIMITERS
            .iter()
            .filter(|&&it| it != b' ' && line.as_bytes().contains(&it))
            .map(|&it| cells(line, it));
        let row = splits.find(|cells| cells.len() > 2)?;
        let cell = row.iter().skip(1).find(|cell| letter(cell).is_none())?;
        Some(format!("line {number}: {} is not a factory's letter; {HEADER_RULE}", quoted(cell)))
    })
}

fn letter(cell: &str) -> Option<char> {
    cell.parse().ok().filter(|c: &char| c.is_alphanumeric())
}

fn read_row(
    row: &[String],
    letters: &[char],
    notation: Notation,
    miles: &mut [Option<Vec<f64>>],
) -> Result<(), String> {
    let Some((name, cells)) = row.split_first() else { return Ok(()) };
    let at = letter(name).and_then(|letter| place(letters, letter));
    let at = at.ok_or_else(|| {
        format!("the row begins with {}, which is not a factory of the header", quoted(name))
    })?;
    let from = letters[at];
    let wanted = letters.len();
    // The last row's own cell may be blank.
    if cells.len() != wanted && [cells.len() + 1, at + 1] != [wanted; 2] {
        return Err(format!(
            "the table is ragged: row {from} has {} distances, and the header has {wanted} factories",
            cells.len()
        ));
    }
    let read_cell = |(column, &to): (usize, &char)| {
        let cell = cells.get(column).map_or("", String::as_str);
        let bad = |cause: &str| format!("the distance from {from} to {to}, {}, {cause}", quoted(cell));
        match notation.read(cell) {
            Ok(0.0 | f64::INFINITY) if column == at => Ok(0.0),
            _ if column == at && cell.is_empty() => Ok(0.0),
            _ if column == at => Err(bad("must be 0, since staying costs nothing")),
            _ if cell.is_empty() => {
                Err(format!("there is no distance from {from} to {to}; write it, or - for no road"))
            }
            other => other.map_err(bad),
        }
    };
    let row = letters.iter().enumerate().map(read_cell).collect::<Result<_, _>>()?;
    miles[at].replace(row).map_or(Ok(()), |_| Err(format!("factory {from} has two rows; remove one")))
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
