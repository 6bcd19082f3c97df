//! The last section of the gomoku study's page: the sweep of the stochastic agent's options.

use thimble_core::engine::game::Tally;
use thimble_core::engine::text::numbers::counted;
use thimble_core::game::Stochastic;

use super::sweep::{Row, SHORT_CUTOFF};
use crate::shell::Result;
use crate::shell::table::{Cell, Table};
use crate::study::statistics::{Estimate, cells};
use crate::study::{Axis, Plot, Point, Ranking, Study};

/// The options that are plotted, and their axes.
const PLOTTED: [(&str, &str); 2] = [
    ("breadth", "breadth: simulated games a leaf"),
    ("cutoff", "cutoff: moves before a simulated game is abandoned"),
];

pub fn write(study: &mut Study, rows: &[Row]) -> Result<()> {
    study.question("Which settings suit the stochastic agent?")?;
    let Stochastic { policy, breadth, cutoff, draw, abandoned, .. } = Stochastic::default();
    study.paragraph(&format!(
        "The policy picks the moves of a simulated game, and the breadth is the games a leaf. A game is abandoned after the \
         cutoff's moves. Draw and abandoned are what such games are worth to the agent. One option changes at a time, from \
         policy={policy}, breadth={breadth}, cutoff={cutoff}, draw={draw} and abandoned={abandoned}; the rows for abandoned \
         have cutoff={SHORT_CUTOFF}. The agents change colours, and each two games share an opening of two random moves."
    ))?;
    study.paragraph(
        "A win scores 1 and a draw 0.5. Low and high are the ends of 95% confidence intervals, and the answer calls \
         a difference clear only where those do not overlap. More --games narrow them.",
    )?;
    let tally = rows[0].results.tally;
    let sample = format!(
        "{} for each value, against alpha-beta at depth 2",
        counted((tally.finished() + tally.stopped).into(), "game")
    );
    study.table("sweep", &table(&sample, rows))?;
    for (option, axis) in PLOTTED {
        let title = format!("Gomoku: the stochastic agent's score by its {option}");
        let mut plot =
            Plot::new(title, format!("{sample}."), Axis::log(axis), Axis::linear("mean points a game"));
        plot.note("A win is a point and a draw half of one, so 0.5 is an even match.");
        let point = |row: &Row| {
            Some(Point::or_missing(
                row.value.parse().ok()?,
                fair_score(row),
                "a limit stopped some of the games",
            ))
        };
        plot.series("stochastic", rows.iter().filter(|row| row.option == option).filter_map(point).collect());
        study.plot(&format!("sweep-{option}"), &plot)?;
    }
    let mut findings: Vec<String> = rows.chunk_by(|a, b| a.option == b.option).filter_map(ranking).collect();
    if !findings.is_empty() && rows.iter().any(|row| row.results.tally.stopped > 0) {
        findings.push("Values of which a limit stopped some games are left out.".into());
    }
    study.answer(&findings)
}

fn table(sample: &str, rows: &[Row]) -> Table {
    let headings =
        ["option", "value", "won", "drawn", "lost", "stopped", "score", "low", "high", "simulated a move"];
    let mut table = Table::new(format!("The stochastic agent's options: {sample}"), headings);
    for Row { option, value, results } in rows {
        let Tally { wins, draws, losses, stopped, .. } = results.tally;
        let mut row: Vec<Cell> = vec![(*option).into(), (*value).into()];
        row.extend([wins, draws, losses, stopped].map(Cell::from));
        row.extend(cells(results.score()));
        row.push(results.simulated_per_move().into());
        table.row(row);
    }
    table
}

/// None if a limit stopped any game, since the rest would be no fair sample.
fn fair_score(row: &Row) -> Option<Estimate> {
    row.results.score().filter(|_| row.results.tally.stopped == 0)
}

/// Of the values of one option, if there are two to compare.
fn ranking(rows: &[Row]) -> Option<String> {
    let scored = |row: &Row| Some((row.value.to_string(), fair_score(row)?));
    let scores: Vec<(String, Estimate)> = rows.iter().filter_map(scored).collect();
    if scores.len() < 2 {
        return None;
    }
    Some(format!("Score by {}: {}", rows[0].option, Ranking::highest_first(scores).describe("")))
}
