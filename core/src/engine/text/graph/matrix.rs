//! Reads a labelled matrix, in which a row holds the costs from its node.
//!
//! Unlike a table of distances, it is mostly empty, may be large, and has exact costs.

use std::prelude::v1::*;

use super::list::named_ends;
use super::numbers::{Numbers, explain, is_number};
use super::other_forms::has_arrow;
use super::sheet::{Row, Sheet, notes_on};
use crate::engine::text::{Reading, quoted};
use crate::names::Names;
use crate::problems::graph::{Amount, Builder, Direction, Error, Graph, Node};

/// How far down the header may be.
const MOST_TITLES: usize = 10;

/// What 0 means in a matrix, off its diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Zero {
    /// There is no edge.
    NoEdge,
    /// There is an edge that costs nothing.
    FreeEdge,
}

/// The row that names the columns.
#[derive(Clone, Copy)]
pub struct Header {
    /// Its place in the sample.
    index: usize,
    /// The cells before the names: the corner, which some programs leave out.
    corner: usize,
}

/// `None` if the sheet is no matrix.
#[inline(never)]
pub fn header(sheet: &Sheet) -> Result<Option<Header>, String> {
    let rows = &sheet.sample;
    let has_plain_header = rows.len() == 4 && named_ends(&rows[0]).is_none() && !is_number(rows[0].cell(2));
    if is_bare_square(&rows[usize::from(has_plain_header)..]) {
        return Err(rows[0].fault(
            "this could be a matrix or a list of edges; for a matrix, name its rows and columns and leave the corner empty; for a list, put from,to,cost above it",
        ));
    }
    for (index, row) in rows.iter().enumerate().take(MOST_TITLES) {
        let below = &rows[index + 1..];
        let Some(next) = below.first() else { break };
        if has_arrow(row) && has_arrow(next) {
            break;
        }
        let is_corner_left_out = row.cell(0) == next.cell(0) && next.width > row.width;
        let corner = usize::from(!is_corner_left_out);
        let mut names = Names::default();
        for name in &row.cells[corner..] {
            names.add(name);
        }
        let mut labels = Names::default();
        for row in below {
            if names.find(row.cell(0)).is_some() {
                labels.add(row.cell(0));
            }
        }
        let named_rows = labels.len();
        let is_matrix = if row.cells.len() - corner > 2 {
            let is_mostly_named =
                names.find(next.cell(0)).is_some() && 2 * named_rows > below.len().min(names.len());
            // Such a matrix has a fault, which its reader names better than that of lists would.
            let is_misspelt = row.cell(0).is_empty() && row.cell(1).eq_ignore_ascii_case(next.cell(0));
            (is_mostly_named || is_misspelt) && next.width > 3
        } else {
            // So narrow a table may be a list. But the header of a list is no edge, and names no nodes.
            let has_corner = row.cell(0).is_empty() || is_corner_left_out && names.len() > 1;
            let is_worded = row.cells.len() == 3 && !is_number(row.cell(2));
            (has_corner || is_worded) && named_rows == names.len() && below.len() == names.len()
        };
        let is_cost = |column| is_number(next.cell(column)) || is_no_edge(next.cell(column));
        let is_matrix = is_matrix && (1..next.width).any(is_cost);
        if is_matrix && corner == 1 && is_number(row.cell(0)) {
            return Err(row.fault("this could be a header or the first row of costs; name the rows and columns, and leave the corner empty"));
        }
        if is_matrix {
            return Ok(Some(Header { index, corner }));
        }
        let is_edge = row.filled_len() > 2 && is_number(row.cell(row.cells.len() - 1));
        if is_edge || named_ends(row).is_some() {
            break;
        }
    }
    Ok(None)
}

/// Three rows of three numbers, with zeros on the diagonal.
fn is_bare_square(rows: &[Row]) -> bool {
    let is_of_square = |(index, row): (usize, &Row)| {
        row.cells.len() == 3 && row.cells.iter().all(|cell| is_number(cell)) && row.cell(index) == "0"
    };
    rows.len() == 3 && rows.iter().enumerate().all(is_of_square)
}

fn is_no_edge(cell: &str) -> bool {
    let words = ["inf", "infinity", "∞", "x", "na", "n/a", "nan", "none", "null"];
    let is_word = || {
        !cell.starts_with(|first: char| first.is_ascii_digit())
            && words.iter().any(|word| word.eq_ignore_ascii_case(cell))
    };
    cell.chars().all(|dash| matches!(dash, '-' | '–' | '—')) || is_word()
}

#[inline(never)]
pub fn read(
    sheet: &Sheet,
    Header { index, corner }: Header,
    zero: Option<Zero>,
) -> Result<Reading<Graph>, String> {
    let header = &sheet.sample[index];
    let mut notes = notes_on(&sheet.sample[..index], "a title");
    notes.push(header.taken_for("the header of a matrix, whose edges lead from row to column"));
    header.check_quotes()?;
    let names = &header.cells[corner..];
    let mut builder = Builder::default();
    for (column, name) in names.iter().enumerate() {
        if name.is_empty() {
            return Err(header.fault(format_args!("column {} has no name", column + 2)));
        }
        if builder.node(name).map_err(|error| header.fault(error))?.index() != column {
            return Err(header.fault(format_args!("{} has two columns; remove one", quoted(name))));
        }
    }

    let numbers = Numbers::new(sheet, header.line, 1..names.len() + 1);
    let mut has_row = vec![false; names.len()];
    let mut first_zero = None;
    let mut has_gaps = false;
    for row in sheet.rows_after(header.line) {
        let label = quoted(row.cell(0));
        let unknown =
            || row.fault(format_args!("the row begins with {label}, which the header does not name"));
        let from = builder.names.find(row.cell(0)).map(Node).ok_or_else(unknown)?;
        if core::mem::replace(&mut has_row[from.index()], true) {
            return Err(row.fault(format_args!("{label} has two rows; remove one")));
        }
        if row.cells.len() > names.len() + 1 || row.width < names.len() + 1 {
            let given = row.cells.len() - 1;
            return Err(row.fault(format_args!(
                "the matrix is ragged: row {label} has {given} costs for {} columns; write - for no edge",
                names.len()
            )));
        }
        for (column, name) in names.iter().enumerate() {
            let cell = row.cell(column + 1);
            if is_no_edge(cell) {
                has_gaps |= column != from.index();
                continue;
            }
            let bad = |cause| {
                row.fault(format_args!(
                    "the cost from {label} to {}, {}, {cause}",
                    quoted(name),
                    quoted(cell)
                ))
            };
            let cost = numbers.read(cell).map_err(bad)?;
            if cost == Amount::from(0) {
                if column == from.index() || zero == Some(Zero::NoEdge) {
                    continue;
                }
                first_zero.get_or_insert(row.line);
            }
            let refused =
                |error| if error == Error::TooManyDigits { bad(explain(error)) } else { row.fault(error) };
            builder.edge(from, Node(column as u32), cost).map_err(refused)?;
        }
    }
    if let Some(missing) = has_row.iter().position(|&has_row| !has_row) {
        return Err(
            header.fault(format_args!("{} has a column but no row; add one", quoted(&names[missing])))
        );
    }
    match first_zero.filter(|_| zero.is_none()) {
        Some(line) if has_gaps => {
            notes.push(format!("line {line}: 0 is taken for an edge that costs nothing"))
        }
        Some(line) => {
            return Err(format!(
                "line {line}: 0 could mean no edge, or one that costs nothing; say which with --zero none or --zero free"
            ));
        }
        None => {}
    }
    Ok(Reading { value: builder.build(Direction::Directed), notes })
}
