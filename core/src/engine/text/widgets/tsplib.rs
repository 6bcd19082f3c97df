//! Distances in the format of TSPLIB (G. Reinelt, 1991), where the file lists them.

use std::prelude::v1::*;

use crate::engine::text::cells::{Matrix, Notation, Reading};
use crate::engine::text::{quoted, scan};

/// The file numbers its places from 1, and a factory is one character.
const NAMES: &str = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub fn is_tsplib(text: &str) -> bool {
    field(text, "EDGE_WEIGHT_TYPE").is_some()
}

/// The line of `KEY: VALUE`, and the value.
fn field<'a>(text: &'a str, key: &str) -> Option<(usize, &'a str)> {
    let value = |line: &'a str| Some(line.strip_prefix(key)?.trim_start_matches([' ', '\t', ':']));
    scan::filled_lines(text).find_map(|(number, line)| Some((number, value(line)?)))
}

/// Those below line `section` and above the next key, each with its line.
fn words_after(text: &str, section: usize) -> Vec<(usize, &str)> {
    let mut words = Vec::new();
    for (number, line) in scan::filled_lines(text) {
        if number <= section {
            continue;
        }
        if line.starts_with(char::is_alphabetic) {
            break;
        }
        for word in scan::words(line, char::is_whitespace) {
            words.push((number, word));
        }
    }
    words
}

#[inline]
pub fn read(text: &str) -> Result<Reading<Matrix>, String> {
    let field =
        |key| field(text, key).ok_or(format!("there is no {key}, which a TSPLIB file of distances has"));
    if let (line, kind) = field("EDGE_WEIGHT_TYPE")?
        && kind != "EXPLICIT"
    {
        return Err(format!("line {line}: {} is not read; give the distances as EXPLICIT", quoted(kind)));
    }
    let (line, dimension) = field("DIMENSION")?;
    let side = dimension.parse().ok().filter(|side| (1..=NAMES.len()).contains(side));
    let side: usize = side.ok_or(format!("line {line}: the dimension must be from 1 to {}", NAMES.len()))?;
    let (format_line, format) = field("EDGE_WEIGHT_FORMAT")?;
    // A triangle by columns is the opposite one by rows.
    let is_listed: fn(&usize, &usize) -> bool = match format {
        "FULL_MATRIX" => |_, _| true,
        "UPPER_ROW" | "LOWER_COL" => usize::lt,
        "LOWER_ROW" | "UPPER_COL" => usize::gt,
        "UPPER_DIAG_ROW" | "LOWER_DIAG_COL" => usize::le,
        "LOWER_DIAG_ROW" | "UPPER_DIAG_COL" => usize::ge,
        _ => return Err(format!("line {format_line}: {} is no format of TSPLIB", quoted(format))),
    };
    let mut places = Vec::new();
    for at in 0..side * side {
        if is_listed(&(at / side), &(at % side)) {
            places.push(at);
        }
    }

    let (section, _) = field("EDGE_WEIGHT_SECTION")?;
    let words = words_after(text, section);
    if words.len() != places.len() {
        let (found, wanted) = (words.len(), places.len());
        return Err(format!(
            "line {section}: {found} distances follow, but this format and size have {wanted}"
        ));
    }
    let mut distances = vec![f64::NAN; side * side];
    for (&at, &(line, word)) in places.iter().zip(&words) {
        let miles = Notation::Decimal('.').read(word);
        distances[at] = miles.map_err(|cause| format!("line {line}: {} {cause}", quoted(word)))?;
    }
    // These files often forbid staying, by a large number.
    for factory in 0..side {
        distances[factory * side + factory] = 0.0;
    }

    let names = &NAMES[..side];
    let mut matrix = Matrix { line, names: names.chars().map(String::from).collect(), distances };
    matrix.mirror();
    Ok(Reading { value: matrix, notes: vec![format!("line {line}: the factories are called {names}")] })
}
