//! A table, as aligned text, Markdown and CSV.

use std::fmt;

use thimble_core::engine::text::numbers;

/// People see a number rounded; CSV gets all of it.
#[derive(Clone, Debug)]
pub enum Cell {
    /// It stays text in every format.
    Text(String),
    /// A whole number, which is never rounded.
    Count(u64),
    /// Any number.
    Number(f64),
    /// No value: a dash for people, and empty in CSV.
    Missing,
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<u64> for Cell {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<u32> for Cell {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Missing, Into::into)
    }
}

/// As a table shows it to people.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.for_people())
    }
}

impl Cell {
    /// A cost, which must not be rounded.
    pub fn exact(cost: &serde_json::Value) -> Self {
        cost.as_u64().map_or_else(|| cost.to_string().into(), Self::Count)
    }

    fn for_people(&self) -> String {
        match self {
            Self::Text(text) => text.replace(char::is_control, " "),
            Self::Count(count) => numbers::count(*count),
            Self::Number(number) if number.fract() == 0.0 && number.abs() < 1000.0 => number.to_string(),
            Self::Number(number) => {
                let rounded = numbers::significant(*number);
                rounded.parse().map_or(rounded, numbers::count)
            }
            Self::Missing => "-".into(),
        }
    }

    fn for_csv(&self) -> String {
        match self {
            // A spreadsheet would run it as a formula.
            Self::Text(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => format!("'{text}"),
            Self::Text(text) => text.clone(),
            Self::Count(count) => count.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Missing => String::new(),
        }
    }
}

/// A title, headings, and rows of cells.
#[derive(Clone, Debug)]
pub struct Table {
    title: String,
    /// The first row holds the headings.
    rows: Vec<Vec<Cell>>,
}

impl Table {
    /// A table with no rows yet.
    pub fn new(title: impl Into<String>, headings: impl IntoIterator<Item = impl Into<Cell>>) -> Self {
        Self { title: title.into(), rows: vec![headings.into_iter().map(Into::into).collect()] }
    }

    /// Adds a row, with a cell for each heading.
    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let cells: Vec<Cell> = cells.into_iter().collect();
        debug_assert_eq!(cells.len(), self.rows[0].len(), "a row of '{}'", self.title);
        self.rows.push(cells);
    }

    /// For a terminal.
    pub fn to_text(&self) -> String {
        let lines =
            self.aligned(str::to_string).into_iter().map(|row| format!("  {}", row.join("  ").trim_end()));
        format!("{}\n{}", self.title, lines.collect::<Vec<_>>().join("\n"))
    }

    /// With the title as a heading of the third level.
    pub fn to_markdown(&self) -> String {
        let mut rows = self.aligned(escape_markdown);
        let rule = |column| if self.is_numeric(column) { "--:" } else { "---" }.to_string();
        rows.insert(1, (0..rows[0].len()).map(rule).collect());
        let lines: String = rows.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
        format!("### {}\n\n{lines}\n", escape_markdown(&self.title))
    }

    /// Without the title.
    pub fn to_csv(&self) -> std::io::Result<Vec<u8>> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in &self.rows {
            writer.write_record(row.iter().map(Cell::for_csv))?;
        }
        writer.into_inner().map_err(|failed| failed.into_error())
    }

    fn is_numeric(&self, column: usize) -> bool {
        self.rows.iter().any(|row| matches!(row.get(column), Some(Cell::Count(_) | Cell::Number(_))))
    }

    fn aligned(&self, escape: fn(&str) -> String) -> Vec<Vec<String>> {
        let mut rows: Vec<Vec<String>> =
            self.rows.iter().map(|row| row.iter().map(|cell| escape(&cell.for_people())).collect()).collect();
        for column in 0..rows[0].len() {
            let cells = rows.iter().filter_map(|row| row.get(column));
            let width = cells.map(|cell| cell.chars().count()).max().unwrap_or(0);
            let numeric = self.is_numeric(column);
            for cell in rows.iter_mut().filter_map(|row| row.get_mut(column)) {
                *cell = if numeric { format!("{cell:>width$}") } else { format!("{cell:<width$}") };
            }
        }
        rows
    }
}

/// `text` as it must be written to stay plain text in Markdown.
pub fn escape_markdown(text: &str) -> String {
    text.chars().flat_map(|c| r"\`*_[]<>|&#".contains(c).then_some('\\').into_iter().chain([c])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_and_numbers_stay_whole() {
        let mut table = Table::new("T", ["name", "rate"]);
        table.row(["=1+1|<b>".into(), (-0.12345).into()]);
        assert_eq!(table.to_csv().unwrap(), b"name,rate\n'=1+1|<b>,-0.12345\n");
        assert!(table.to_markdown().contains(r"| =1+1\|\<b\> | -0.123 |"));
    }
}
