//! A tournament's results as a table. Each function takes the contestants' names, which are distinct.

use thimble_core::engine::game::{CrossTable, Score, Standing};
use thimble_core::engine::text::numbers;

use super::results::percentage;
use crate::shell::table::{Cell, Table};

/// More of one contestant's reasons are only counted.
const MOST_REASONS_SHOWN: usize = 3;

/// The table for a terminal, and under it the forfeits.
pub fn to_text(results: &CrossTable, names: &[String]) -> String {
    let ranking = results.ranking();
    let rows = (1..=ranking.len()).map(|row| row.to_string());
    let headings = ["", "name", "score", "points", "won", "drawn", "lost"].map(String::from);
    let title = "Scores with their standard error, and the points of each row against each other row";
    let mut table = Table::new(title, headings.into_iter().chain(rows));
    for (&own, row) in ranking.iter().zip(1_usize..) {
        let Standing { total, against, .. } = &results.standings()[own];
        let tally = total.tally();
        let mut cells = vec![row.into(), names[own].as_str().into()];
        cells.push(percentage(total).map(|score| aligned_at_percent(&score)).into());
        cells.push(points(total));
        cells.extend([tally.wins, tally.draws, tally.losses].map(Cell::from));
        cells.extend(ranking.iter().map(|&other| points(&against[other])));
        table.row(cells);
    }
    let mut text = table.to_text();
    let forfeits: Vec<String> = ranking.iter().flat_map(|&own| forfeit_lines(results, own, names)).collect();
    if !forfeits.is_empty() {
        text += &format!("\n\nForfeits\n{}", forfeits.join("\n"));
    }
    text
}

/// The table for a spreadsheet, with numbers unrounded and the opponents by name.
pub fn to_csv(results: &CrossTable, names: &[String]) -> std::io::Result<Vec<u8>> {
    let ranking = results.ranking();
    let headings =
        ["rank", "name", "score", "standard_error", "points", "wins", "draws", "losses", "forfeits"];
    let opponents = ranking.iter().map(|&other| format!("against {}", names[other]));
    let mut table = Table::new("", headings.map(String::from).into_iter().chain(opponents));
    for &own in &ranking {
        let Standing { total, against, forfeits, .. } = &results.standings()[own];
        let tally = total.tally();
        let mut cells = vec![results.rank(own).into(), names[own].as_str().into()];
        cells.extend([total.mean(), total.standard_error(), Some(tally.points())].map(Cell::from));
        cells.extend([tally.wins, tally.draws, tally.losses].map(Cell::from));
        cells.push(forfeits.len().into());
        cells.extend(ranking.iter().map(|&other| Cell::from(points_if_played(&against[other]))));
        table.row(cells);
    }
    table.to_csv()
}

/// A broken program forfeits many games for one reason, which is given once.
fn forfeit_lines(results: &CrossTable, own: usize, names: &[String]) -> Vec<String> {
    let name = &names[own];
    let mut unlisted: Vec<_> = results.standings()[own].forfeits.iter().collect();
    let mut lines = Vec::new();
    while let Some(&first) = unlisted.first() {
        let before = unlisted.len();
        if lines.len() == MOST_REASONS_SHOWN {
            lines.push(format!("  {name}, {}: for other reasons", numbers::counted(before as u64, "game")));
            break;
        }
        unlisted.retain(|lost| lost.forfeit.reason != first.forfeit.reason);
        let games = match before - unlisted.len() {
            1 => format!("game {} against {}", first.number + 1, names[first.opponent]),
            games => numbers::counted(games as u64, "game"),
        };
        lines.push(format!("  {name}, {games}: {}", first.forfeit));
    }
    lines
}

fn points_if_played(score: &Score) -> Option<f64> {
    score.mean().map(|_| score.tally().points())
}

/// As text, since a table would round a large number and pad a half.
fn points(score: &Score) -> Cell {
    points_if_played(score).map(|points| points.to_string()).into()
}

fn aligned_at_percent(score: &str) -> String {
    let (mean, error) = score.split_once('%').unwrap_or((score, ""));
    format!("{mean:>5}%{error}")
}
