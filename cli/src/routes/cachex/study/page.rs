//! The page of the Cachex study.

use thimble_core::engine::text::cachex::Task;
use thimble_core::engine::text::numbers::{count, counted};
use thimble_core::problems::cachex::Solution;

use super::measure::{BLUE, Counterexample, Example, RED, Row, Searches};
use crate::routes::cachex::drawing::drawing;
use crate::shell::Result;
use crate::shell::table::{Cell, Table};
use crate::study::statistics::Estimate;
use crate::study::words::{figure, percent};
use crate::study::{Axis, Plot, Point, Study};

const SOME_STOPPED: &str = "a limit stopped the search of some boards";

/// A heuristic, as tables and plots name it.
struct Column {
    name: &'static str,
    of: fn(&Row) -> &Searches,
}

const NONE: Column = Column { name: "no heuristic", of: |row| &row.none };
const HEX: Column = Column { name: "hex distance", of: |row| &row.hex };
const OWN: Column = Column { name: "own-colour heuristic", of: |row| &row.own };

pub fn introduction(study: &mut Study, trials: u64) -> Result<()> {
    study.paragraph(&format!(
        "A* looks for the cheapest path between two cells of an n by n rhombus of hexagons. A path costs its \
         cells, both ends included. The study has {} of each size: the two ends are random, and any other \
         cell has a red stone with chance {RED}% and a blue one with chance {BLUE}%.",
        counted(trials, "random board")
    ))
}

pub fn example(study: &mut Study, Example { task, none, hex }: &Example) -> Result<()> {
    study.question("How does A* find a path, and in what time and space?")?;
    study.paragraph(
        "A state is a cell, with up to six neighbours. A* keeps the cells that it has reached in an array, and \
         those that wait in a stack for each value of g + h, the cost so far and the estimate of the rest. \
         Each operation on them takes constant time, so beside its heuristic a search takes O(n²) time and \
         space at worst.",
    )?;
    let path = hex.as_ref().map_or(&[][..], |found| &found.path);
    let title = format!("The first board of size {}, where stones of both colours block", task.board.size());
    study.drawing(&title, &drawing(task, path, |mark, _| mark.into()))?;
    let Some((none, hex)) = none.as_ref().zip(hex.as_ref()) else { return study.answer(&[]) };
    let result = match hex.cost {
        Some(cost) => {
            let cells: Vec<String> = hex.path.iter().map(ToString::to_string).collect();
            format!("The cheapest path costs {cost}. As (row,column), it is {}.", cells.join(" "))
        }
        None => "This board has no path.".into(),
    };
    let guided = counted(hex.expanded, "cell");
    study.answer(&[format!(
        "{result} A* expands {guided} with hex distance, and {} with no heuristic.",
        count(none.expanded)
    )])
}

pub fn all_stones_block(study: &mut Study, rows: &[Row]) -> Result<()> {
    study.question("What does a heuristic save when stones of both colours block?")?;
    study.paragraph(
        "Hex distance, (|Δr| + |Δq| + |Δr + Δq|) / 2, is the number of steps on an empty board, and takes \
         constant time. Stones that block make no path shorter, so it is admissible. With no heuristic, A* is \
         uniform-cost search.",
    )?;
    cells_expanded(study, "blocked", "when stones of both colours block", &[NONE, HEX], rows)?;
    study.answer(&Vec::from_iter(saving(HEX.name, &HEX, rows)))
}

pub fn own_stones_are_free(study: &mut Study, rows: &[Row]) -> Result<()> {
    study.question("What if blue may cross its own stones for free?")?;
    study.paragraph(
        "The cost is now the empty cells that blue must capture. The own-colour heuristic is the exact cost \
         with the red stones taken away, which is admissible. It first works out each blue stone's cost to the \
         goal, and that work is not among the cells expanded. On a board with very many blue stones it falls \
         back to hex distance less their number.",
    )?;
    let hex = Column { name: "hex distance (not admissible)", ..HEX };
    cells_expanded(study, "own", "when blue stones are free to cross", &[NONE, hex, OWN], rows)?;
    study.answer(&Vec::from_iter(saving("the own-colour heuristic", &OWN, rows)))
}

pub fn admissibility(study: &mut Study, rows: &[Row], counterexample: &Counterexample) -> Result<()> {
    study.question("Does hex distance then still find the cheapest path?")?;
    study.paragraph(
        "Hex distance counts a free stone like any cell. So it can overestimate the way over the stones, and \
         A* can reach the goal without trying it. A path is too dear if uniform-cost search found a cheaper one.",
    )?;
    let title = "Boards on which A* finds too dear a path, when blue stones are free to cross";
    let mut table = Table::new(title, ["n", "boards", HEX.name, OWN.name]);
    for row in rows {
        table.row([u64::from(row.n), row.boards(), row.hex.too_dear, row.own.too_dear].map(Cell::from));
    }
    study.table("too-dear", &table)?;
    let title = "Cachex: how often A* finds too dear a path, when blue stones are free to cross";
    let mut plot = Plot::new(title, sample(rows), sizes(), Axis::percent("boards with too dear a path"));
    for column in [HEX, OWN] {
        let rate = |row: &Row| Some(Estimate::rate((column.of)(row).too_dear, row.boards()).percent());
        plot.series(column.name, points(rows, &rate));
    }
    study.plot("too-dear", &plot)?;

    let Counterexample { task, hex, own } = counterexample;
    captures(study, task, HEX.name, hex)?;
    captures(study, task, "the own-colour heuristic", own)?;
    let title = "That board, for thimble cachex path FILE --own b --heuristic hex";
    study.drawing(title, &task.to_json().to_string())?;
    let total = |of: fn(&Row) -> u64| rows.iter().map(of).sum::<u64>();
    study.answer(&[format!(
        "Not always, as the board above shows. Of {}, hex distance found too dear a path on {}, and the \
         own-colour heuristic on {}.",
        counted(total(Row::boards), "random board"),
        count(total(|row| row.hex.too_dear)),
        count(total(|row| row.own.too_dear)),
    )])
}

fn captures(study: &mut Study, task: &Task, heuristic: &str, found: &Solution) -> Result<()> {
    let title =
        format!("With {heuristic}, blue captures {} cells of this small board", found.cost.unwrap_or(0));
    study.drawing(&title, &drawing(task, &found.path, |mark, _| mark.into()))
}

fn cells_expanded(study: &mut Study, file: &str, rule: &str, columns: &[Column], rows: &[Row]) -> Result<()> {
    let headings = ["n", "boards", "with a path", "its mean cost"].into_iter();
    let mut table = Table::new(
        format!("Mean cells expanded {rule}"),
        headings.chain(columns.iter().map(|column| column.name)),
    );
    for row in rows {
        let mut cells = [u64::from(row.n), row.boards(), row.cost.count()].map(Cell::from).to_vec();
        cells.push(row.cost.average().into());
        cells.extend(columns.iter().map(|column| Cell::from((column.of)(row).expanded.average())));
        table.row(cells);
    }
    study.table(file, &table)?;
    let stopped: u64 = rows.iter().map(|row| row.stopped).sum();
    if stopped > 0 {
        study.paragraph(&format!(
            "A limit stopped a search on {}. The table leaves those out, so its means are of the easier boards; \
             the plot and the answer leave out their sizes.",
            counted(stopped, "board")
        ))?;
    }
    let title = format!("Cachex: cells that A* expands {rule}");
    let mut plot = Plot::new(title, sample(rows), sizes(), Axis::log("mean cells expanded"));
    for column in columns {
        plot.series(
            column.name,
            points(rows, &|row| (column.of)(row).expanded.average().map(Estimate::from)),
        );
    }
    study.plot(file, &plot)
}

/// At the largest size whose searches all finished.
fn saving(heuristic: &str, column: &Column, rows: &[Row]) -> Option<String> {
    let row = rows.iter().rfind(|row| row.stopped == 0)?;
    let blind = row.none.expanded.average()?;
    let guided = (column.of)(row).expanded.average()?;
    let share = if blind > 0.0 { format!(", or {} as many", percent(guided, blind)) } else { String::new() };
    Some(format!(
        "At n = {}, A* expands a mean of {} cells with no heuristic, and {} with {heuristic}{share}.",
        row.n,
        figure(blind),
        figure(guided)
    ))
}

fn points(rows: &[Row], value: &dyn Fn(&Row) -> Option<Estimate>) -> Vec<Point> {
    let point =
        |row: &Row| Point::or_missing(row.n.into(), value(row).filter(|_| row.stopped == 0), SOME_STOPPED);
    rows.iter().map(point).collect()
}

fn sizes() -> Axis {
    Axis::log("side of the board n, in cells")
}

fn sample(rows: &[Row]) -> String {
    let boards = rows.first().map_or(0, |row| row.boards() + row.stopped);
    format!(
        "{} of each size, with {RED}% red and {BLUE}% blue stones, between two random cells.",
        counted(boards, "random board")
    )
}
