//! A board and a path as text. As in the course, row 0 is at the bottom.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use thimble_core::engine::text::cachex::Task;
use thimble_core::problems::cachex::{Cell, Colour};

/// The most rows and columns drawn as text.
const WINDOW: u16 = 40;

/// A window of up to 40 rows and columns. `paint` turns each mark into text; it is told the colour of a stone.
pub fn drawing(task: &Task, path: &[Cell], paint: fn(char, Option<Colour>) -> String) -> String {
    let n = task.board.size();
    let window = |axis: fn(Cell) -> u16| {
        let mut least = axis(task.start).min(axis(task.goal));
        let mut most = axis(task.start).max(axis(task.goal));
        for &cell in path {
            least = least.min(axis(cell));
            most = most.max(axis(cell));
        }
        around(least..=most, axis(task.start), n)
    };
    let rows = window(Cell::r);
    let columns = window(Cell::q);
    let is_shown = |cell: &Cell| rows.contains(&cell.r()) && columns.contains(&cell.q());
    let on_path: HashSet<Cell> = path.iter().copied().filter(is_shown).collect();
    let mark = |cell| {
        let is_crossed = on_path.contains(&cell);
        let stone = task.board.stone(cell);
        let mark = match stone {
            Some(Colour::Red) if is_crossed => 'R',
            Some(Colour::Red) => 'r',
            Some(Colour::Blue) if is_crossed => 'B',
            Some(Colour::Blue) => 'b',
            None if cell == task.start => 'S',
            None if cell == task.goal => 'G',
            None if is_crossed => '*',
            None => return " .".into(),
        };
        format!(" {}", paint(mark, stone))
    };
    let digits = rows.end().to_string().len();
    let mut lines: Vec<String> = (rows.clone().rev())
        .map(|r| {
            let cells: String = columns.clone().map(|q| mark(Cell::new(r, q))).collect();
            format!("{:indent$}{r:>digits$}{cells}", "", indent = usize::from(r - rows.start() + 1))
        })
        .collect();
    lines.push(format!(
        "{:digits$}{}",
        "",
        columns.clone().map(|q| format!(" {}", q % 10)).collect::<String>()
    ));
    lines.push("S start, G goal, * path, r and b stones (capitals where the path crosses them)".into());
    if n > WINDOW {
        lines.push(format!(
            "Columns {} to {} of {n}; --svg draws the whole board.",
            columns.start(),
            columns.end()
        ));
    }
    lines.join("\n")
}

/// A window of the board's `n` rows or columns: around `wanted` if that fits, else around `start`.
fn around(wanted: RangeInclusive<u16>, start: u16, n: u16) -> RangeInclusive<u16> {
    let middle =
        if wanted.len() <= WINDOW.into() { (wanted.start() + wanted.end()).div_ceil(2) } else { start };
    let first = middle.saturating_sub(WINDOW / 2).min(n.saturating_sub(WINDOW));
    first..=(first + WINDOW).min(n) - 1
}
