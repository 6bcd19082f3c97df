//! One distance as people write it: `1064`, `1,064`, `1.064,5`, or `-` for no road.

use std::prelude::v1::*;

/// Which of the point and the comma is a table's decimal mark. The other groups digits.
#[derive(Clone, Copy)]
pub enum Notation {
    Decimal(char),
    /// Nothing shows it, and these marks could be either.
    Unsure(&'static [char]),
}

impl Notation {
    /// A mark that cannot be grouping digits in one of `cells` is the decimal mark in all.
    pub fn of<'a>(cells: impl Iterator<Item = &'a String> + Clone, delimiter: u8) -> Self {
        let shows = |mark| cells.clone().any(|cell| last_mark(cell) == Some(mark) && !is_grouped(cell, mark));
        match (shows('.'), shows(','), delimiter) {
            (true, false, _) | (false, false, b',') => Self::Decimal('.'),
            (false, true, _) => Self::Decimal(','),
            // Semicolons part the cells where the comma is the decimal mark.
            (true, true, _) | (_, _, b';') => Self::Unsure(&['.', ',']),
            _ => Self::Unsure(&['.']),
        }
    }

    /// Infinite for no road.
    pub fn read(self, cell: &str) -> Result<f64, &'static str> {
        if ["-", "–", "—", "inf", "infinity", "∞"].contains(&cell.to_lowercase().as_str()) {
            return Ok(f64::INFINITY);
        }
        let cell = cell.replace('−', "-");
        let decimal = match self {
            Self::Decimal(mark) => mark,
            Self::Unsure(marks) if marks.iter().any(|&mark| is_grouped(&cell, mark)) => {
                return Err(
                    "could be thousands or decimals; write thousands without a mark, or decimals with a fourth digit",
                );
            }
            Self::Unsure(_) => last_mark(&cell).filter(|&mark| !is_grouped(&cell, mark)).unwrap_or('.'),
        };
        let whole = cell.split(decimal).next().unwrap_or_default();
        let grouping = [',', '.', ' ', '\''].into_iter().find(|&mark| is_grouped(whole, mark));
        match cell.replace(grouping.as_slice(), "").replace(decimal, ".").parse::<f64>() {
            Ok(miles) if miles < 0.0 => Err("is negative; write 0 or more, or - for no road"),
            Ok(miles) if miles.is_finite() => Ok(miles),
            _ => Err("is not a number; write miles such as 277, or - for no road"),
        }
    }
}

fn last_mark(cell: &str) -> Option<char> {
    cell.chars().rfind(|c| matches!(c, '.' | ','))
}

fn is_grouped(number: &str, mark: char) -> bool {
    let mut groups = number.trim_start_matches(['-', '−']).split(mark);
    let begins = groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
    begins && number.contains(mark) && groups.all(|group| group.len() == 3)
}
