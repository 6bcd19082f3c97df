//! A tournament's results. Each function takes the contestants' names, which are distinct.

use std::prelude::v1::*;

use serde_json::{Map, Value, json};

use crate::engine::game::{CrossTable, Encounter, Score, Standing};
use crate::engine::text::{Cell, Status, Table, numbers};

/// More of one contestant's reasons are only counted.
const MOST_REASONS_SHOWN: usize = 3;

/// `names`, with `#1`, `#2` and so on after those that occur more than once.
pub fn distinct_names(names: &[String]) -> Vec<String> {
    let mut distinct: Vec<String> = Vec::new();
    for name in names {
        let is_shared = names.iter().filter(|other| *other == name).count() > 1;
        let mut numbered = (1..).map(|number| format!("{name}#{number}"));
        let free = numbered.find(|numbered| !distinct.contains(numbered) && !names.contains(numbered));
        distinct.push(free.filter(|_| is_shared).unwrap_or_else(|| name.clone()));
    }
    distinct
}

impl Encounter {
    /// With `text`: the game's record, as in `thimble GAME match`.
    pub fn to_json(&self, names: &[String]) -> Value {
        self.played.to_json_between(self.contestants.map(|index| names[index].as_str()), self.number)
    }
}

impl CrossTable {
    /// With `text`: the records of `thimble GAME tournament`, one for each contestant, the best first.
    pub fn to_json(&self, names: &[String]) -> Vec<Value> {
        self.ranking().into_iter().map(|own| self.record(own, names)).collect()
    }

    /// With `text`: the table for a terminal, and under it the forfeits.
    pub fn to_text(&self, names: &[String]) -> String {
        let ranking = self.ranking();
        let rows = (1..=ranking.len()).map(|row| row.to_string());
        let headings = ["", "name", "score", "points", "won", "drawn", "lost"].map(String::from);
        let title = "Scores with their standard error, and the points of each row against each other row";
        let mut table = Table::new(title, headings.into_iter().chain(rows));
        for (&own, row) in ranking.iter().zip(1_usize..) {
            let Standing { total, against, .. } = &self.standings()[own];
            let tally = total.tally();
            let mut cells = vec![row.into(), names[own].as_str().into()];
            cells.push(total.to_text().map(|score| aligned_at_percent(&score)).into());
            cells.push(points(total));
            cells.extend([tally.wins, tally.draws, tally.losses].map(Cell::from));
            cells.extend(ranking.iter().map(|&other| points(&against[other])));
            table.row(cells);
        }
        let mut text = table.to_text();
        let forfeits: Vec<String> = ranking.iter().flat_map(|&own| self.forfeit_lines(own, names)).collect();
        if !forfeits.is_empty() {
            text += &format!("\n\nForfeits\n{}", forfeits.join("\n"));
        }
        text
    }

    /// With `text`: the table for a spreadsheet, with numbers unrounded and the opponents by name.
    pub fn to_csv(&self, names: &[String]) -> std::io::Result<Vec<u8>> {
        let ranking = self.ranking();
        let headings =
            ["rank", "name", "score", "standard_error", "points", "wins", "draws", "losses", "forfeits"];
        let opponents = ranking.iter().map(|&other| format!("against {}", names[other]));
        let mut table = Table::new("", headings.map(String::from).into_iter().chain(opponents));
        for &own in &ranking {
            let Standing { total, against, forfeits, .. } = &self.standings()[own];
            let tally = total.tally();
            let mut cells = vec![self.rank(own).into(), names[own].as_str().into()];
            cells.extend([total.mean(), total.standard_error(), Some(tally.points())].map(Cell::from));
            cells.extend([tally.wins, tally.draws, tally.losses].map(Cell::from));
            cells.push(forfeits.len().into());
            cells.extend(ranking.iter().map(|&other| Cell::from(points_if_played(&against[other]))));
            table.row(cells);
        }
        table.to_csv()
    }

    fn record(&self, own: usize, names: &[String]) -> Value {
        let Standing { total, against, forfeits, seconds, stopped_by } = &self.standings()[own];
        let opponents = (0..names.len()).filter(|&other| other != own);
        let against: Map<_, _> =
            opponents.map(|other| (names[other].clone(), against[other].to_json())).collect();
        let forfeits: Vec<Value> = forfeits
            .iter()
            .map(|lost| json!({"opponent": names[lost.opponent], "game": lost.number + 1, "forfeit": lost.forfeit.reason}))
            .collect();
        let is_whole = total.tally().stopped == 0 && total.mean().is_some();
        let mut record =
            json!({"status": Status::solved_if(is_whole), "rank": self.rank(own), "name": names[own]});
        total.add_keys_to(&mut record);
        record["against"] = against.into();
        record["forfeits"] = forfeits.into();
        record["stopped_by"] = json!(stopped_by);
        record["seconds"] = json!(seconds);
        record
    }

    /// A broken program forfeits many games for one reason, which is given once.
    fn forfeit_lines(&self, own: usize, names: &[String]) -> Vec<String> {
        let name = &names[own];
        let mut unlisted: Vec<_> = self.standings()[own].forfeits.iter().collect();
        let mut lines = Vec::new();
        while let Some(&first) = unlisted.first() {
            let before = unlisted.len();
            if lines.len() == MOST_REASONS_SHOWN {
                lines.push(format!(
                    "  {name}, {}: for other reasons",
                    numbers::counted(before as u64, "game")
                ));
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
