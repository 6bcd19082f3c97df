//! Names the forms of a graph that are not read. Their marks would else become parts of names.

use std::prelude::v1::*;

use super::list::is_word;
use super::sheet::{Row, Sheet};
use crate::engine::text::quoted;

const ARROWS: &[&str] = &["-", "--", "->", "-->", "<->", "=>", "→", "↔"];
const MEND: &str = "write an edge a line, as Arad,Sibiu,140";

/// As in `A -> B`. In a matrix, a dash is no edge.
pub fn has_arrow(row: &Row) -> bool {
    row.cells.len() > 2 && ARROWS.contains(&row.cell(1)) && !is_word(row.cell(3))
}

/// For a sheet that is no matrix. A dash in the first row alone, as in `Romania - roads`, is a title's.
pub fn check_arrows(sheet: &Sheet) -> Result<(), String> {
    if sheet.delimiter != ' ' {
        return Ok(());
    }
    let has_title = matches!(&sheet.sample[..], [_, second, ..] if !has_arrow(second));
    match sheet.sample.iter().skip(has_title.into()).find(|row| has_arrow(row)) {
        Some(row) => Err(row.fault(format_args!(
            "{} stands between two names; {MEND}, and add --directed if it is one-way",
            quoted(row.cell(1))
        ))),
        None => Ok(()),
    }
}

/// Refuses `A: B C`, `A B: 5`, and NetworkX's `A B {'weight': 5}`, if most rows are so.
#[inline(never)]
pub fn check_colons(sheet: &Sheet) -> Result<(), String> {
    let mut first = None;
    let mut count = 0;
    for row in &sheet.sample {
        let is_parted = |column| row.cell(column).contains(": ");
        let cause = if row.cell(0).ends_with(':') || is_parted(0) && !is_parted(1) {
            "this is a node with its neighbours"
        } else if row.cell(1).ends_with(':') {
            "a colon follows the second name"
        } else if row.cell(2).starts_with('{') {
            "the edge has its attributes in braces"
        } else {
            continue;
        };
        first.get_or_insert((row, cause));
        count += 1;
    }
    match first {
        Some((row, cause)) if count > 1 && 2 * count > sheet.sample.len() => {
            Err(row.fault(format_args!("{cause}; {MEND}")))
        }
        _ => Ok(()),
    }
}
