//! A number in a cell, as people and programs write it: `7`, `7.0e+00`, `1,064`, `1.064,5`.

use std::prelude::v1::*;

use super::Row;

/// Spreadsheets and NumPy write whole numbers as `7.0`, `7,0` and `7.0e+00`.
pub fn whole(cell: &str) -> Option<u32> {
    if let Ok(number) = cell.parse() {
        return Some(number);
    }
    let number: f64 = cell.replace(',', ".").parse().ok()?;
    (number.fract() == 0.0 && (0.0..f64::from(u32::MAX)).contains(&number)).then_some(number as u32)
}

/// `4x3` as width and height.
pub fn size(text: &str) -> Option<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// Whether `word` can be one number with a comma in it.
pub(super) fn has_comma_as_mark(word: &str) -> bool {
    let Some((before, after)) = word.trim_start_matches(['-', '−']).split_once(',') else { return false };
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_decimal = is_digits(after) && (is_digits(before) || is_grouped(before, '.'));
    is_decimal || is_grouped(word.split('.').next().unwrap_or(word), ',')
}

/// Which of the point and the comma is a table's decimal mark. The other groups digits.
#[derive(Clone, Copy, Debug)]
pub enum Notation {
    Decimal(char),
    /// Nothing shows it, and these marks could be either.
    Unsure(&'static [char]),
}

impl Notation {
    pub fn of(rows: &[Row]) -> Self {
        let shows = |mark| rows.iter().any(|row| row.filled().any(|cell| is_decimal_mark(mark, cell)));
        Self::shown_by(&shows, rows.last().map(|row| row.delimiter))
    }

    pub fn of_cells(cells: &[String], delimiter: char) -> Self {
        Self::shown_by(&|mark| cells.iter().any(|cell| is_decimal_mark(mark, cell)), Some(delimiter))
    }

    /// A mark that cannot be grouping digits in one cell is the decimal mark in all.
    fn shown_by(shows: &dyn Fn(char) -> bool, delimiter: Option<char>) -> Self {
        match (shows('.'), shows(','), delimiter) {
            (true, false, _) | (false, false, Some(',')) => Self::Decimal('.'),
            (false, true, _) => Self::Decimal(','),
            // Semicolons part the cells where the comma is the decimal mark.
            (true, true, _) | (_, _, Some(';')) => Self::Unsure(&['.', ',']),
            _ => Self::Unsure(&['.']),
        }
    }

    /// A finite number, not below 0. An error goes on a sentence whose subject is the cell.
    pub fn read(self, cell: &str) -> Result<f64, &'static str> {
        if let Ok(number) = cell.parse::<u32>() {
            return Ok(number.into());
        }
        match self.plain(cell)?.parse::<f64>() {
            Ok(number) if number < 0.0 => Err("is negative; write 0 or more"),
            Ok(number) if number.is_finite() => Ok(number),
            _ => Err("is not a number; write one such as 277"),
        }
    }

    /// `cell` with a point as its decimal mark, and no groups.
    pub fn plain(self, cell: &str) -> Result<String, &'static str> {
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
        Ok(cell.replace(grouping.as_slice(), "").replace(decimal, "."))
    }
}

#[inline(never)]
fn is_decimal_mark(mark: char, cell: &str) -> bool {
    last_mark(cell) == Some(mark) && !is_grouped(cell, mark) && cell.ends_with(char::is_numeric)
}

fn last_mark(cell: &str) -> Option<char> {
    cell.chars().rfind(|c| matches!(c, '.' | ','))
}

/// Whether `mark` parts `number` into groups of three digits.
fn is_grouped(number: &str, mark: char) -> bool {
    let digits = number.trim_start_matches(['-', '−']);
    let Some((first, rest)) = digits.split_once(mark) else { return false };
    let is_group = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let begins = (1..=3).contains(&first.len()) && !first.starts_with('0') && is_group(first);
    begins && rest.split(mark).all(|group| group.len() == 3 && is_group(group))
}
