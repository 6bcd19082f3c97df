//! Reads a list of edges: `from,to,cost`.

use std::prelude::v1::*;

use super::numbers::{Numbers, explain, is_number};
use super::sheet::{COMMENT_MARKS, Row, Sheet, notes_on};
use super::{naming, other_forms};
use crate::engine::text::{Reading, quoted, scan};
use crate::problems::graph::{Builder, Direction, Error, Graph};

const FROM: &[&str] = &["from", "source", "src", "start", "origin", "tail", "parent", "u"];
const TO: &[&str] = &["to", "target", "dst", "dest", "destination", "end", "head", "child", "v"];
/// With a letter or a digit after them, these name either end.
const EITHER: &[&str] = &["node", "vertex", "city"];
const COST: &[&str] = &["cost", "weight", "distance", "dist", "length", "km", "miles", "time", "w"];
/// So many rows are split before their names are looked up, so that the waits for memory overlap.
const BATCH: usize = 32;

/// Where the parts of an edge stand.
#[derive(Clone, Copy)]
struct Columns {
    ends: [usize; 2],
    cost: Option<usize>,
    count: usize,
}

const PLAIN: Columns = Columns { ends: [0, 1], cost: Some(2), count: 3 };

#[inline(never)]
pub fn read(sheet: &Sheet, direction: Direction) -> Result<Reading<Graph>, String> {
    other_forms::check_arrows(sheet)?;
    let headings = &sheet.sample[..count_headings(&sheet.sample)];
    let mut notes = Vec::new();
    let mut columns = PLAIN;
    if let Some((last, titles)) = headings.split_last() {
        notes = notes_on(titles, "a title");
        notes.push(last.taken_for(if last.filled_len() > 1 { "a header" } else { "a title" }));
        check_has_no_index(last, &sheet.sample[headings.len()..])?;
        columns = Columns::of(last, &mut notes)?;
    }
    let after = headings.last().map_or(0, |row| row.line);
    let cost = columns.cost.unwrap_or(0);
    let numbers = Numbers::new(sheet, after, cost..cost + 1);
    let mut list =
        List { sheet, columns, numbers, builder: Builder::default(), edges: 0, unpriced: Vec::new() };

    list.add_rows_after(after)?;
    if list.edges == 0 {
        return Err("there is no edge; write one a line, as in Arad,Sibiu,140".into());
    }
    if let Some(line) = list.unpriced.first().filter(|_| list.edges > list.unpriced.len()) {
        notes.push(format!("line {line}: this edge has no cost, though others do; it counts as 1"));
    }
    let graph = list.builder.build(direction);
    for row in headings {
        check_is_no_edge(row, &graph)?;
    }
    check_is_no_size(&sheet.sample[headings.len()..], list.edges, &graph)?;
    check_comments(sheet, &graph)?;
    notes.extend(naming::lookalikes(&graph));
    Ok(Reading { value: graph, notes })
}

struct List<'a> {
    sheet: &'a Sheet<'a>,
    columns: Columns,
    numbers: Numbers<'a>,
    builder: Builder,
    edges: usize,
    /// The lines without a cost.
    unpriced: Vec<u32>,
}

impl List<'_> {
    #[inline(never)]
    fn add_rows_after(&mut self, line: usize) -> Result<(), String> {
        let mut rows = self.sheet.rows_after(line);
        let mut batch = Vec::new();
        batch.resize_with(BATCH, Row::default);
        loop {
            let mut count = 0;
            while count < BATCH && rows.read_into(&mut batch[count]) {
                count += 1;
            }
            for row in &batch[..count] {
                for end in self.columns.ends {
                    self.builder.names.prefetch(row.cell(end));
                }
            }
            for row in &batch[..count] {
                self.add(row)?;
            }
            if count < BATCH {
                return Ok(());
            }
        }
    }

    fn add(&mut self, row: &Row) -> Result<(), String> {
        row.check_quotes()?;
        let [from, to] = self.columns.ends.map(|end| row.cell(end));
        if row.cells.len() > self.columns.count {
            let mend = match self.sheet.delimiter {
                ' ' => "put quotes round a name with spaces, or commas between the cells",
                _ => {
                    "write from, to and cost, or name the columns in a header; quote a cell that holds the delimiter"
                }
            };
            return Err(row.fault(format_args!(
                "there are {} cells, not {}; {mend}",
                row.cells.len(),
                self.columns.count
            )));
        }
        if from.is_empty() || to.is_empty() {
            let name = quoted(row.filled()[0]);
            return Err(row.fault(format_args!("an edge needs two names, and that of {name} lacks one")));
        }
        let cell = self.columns.cost.map_or("", |cost| row.cell(cost));
        let bad_cost = |cause| {
            row.fault(format_args!(
                "the cost from {} to {}, {}, {cause}",
                quoted(from),
                quoted(to),
                quoted(cell)
            ))
        };
        let cost = if cell.is_empty() {
            self.unpriced.push(row.line as u32);
            1.into()
        } else {
            self.numbers.read(cell).map_err(bad_cost)?
        };
        self.edges += 1;
        let refused =
            |error| if error == Error::TooManyDigits { bad_cost(explain(error)) } else { row.fault(error) };
        let from = self.builder.node(from).map_err(refused)?;
        let to = self.builder.node(to).map_err(refused)?;
        self.builder.edge(from, to, cost).map_err(refused)
    }
}

pub fn is_word(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
}

/// The titles and the header: all up to a row that names its columns, or has a word for a cost.
fn count_headings(sample: &[Row]) -> usize {
    let has_cost = |row: &Row| (2..row.cells.len()).any(|column| is_number(row.cell(column)));
    let before_costs = &sample[..sample.iter().position(has_cost).unwrap_or(sample.len())];
    let is_heading = |row: &Row| row.filled_len() == 1 || is_word(row.cell(2));
    let leading = before_costs.iter().position(|row| !is_heading(row)).unwrap_or(before_costs.len());
    let named = before_costs.iter().take(leading + 3).position(|row| named_ends(row).is_some());
    named.map_or(leading, |header| header + 1)
}

/// Whether the first word of `cell` is one of `words`, as in `Source ID` and `cost (km)`.
fn is_called(cell: &str, words: &[&str]) -> bool {
    let first = cell.split([' ', '_', '(', '[']).next().unwrap_or_default();
    scan::is_among(first, words)
}

/// The columns that `row` names as the two ends.
pub fn named_ends(row: &Row) -> Option<[usize; 2]> {
    let column = |words| row.cells.iter().position(|cell| is_called(cell, words));
    let has_cost = column(COST).is_some();
    if let (Some(from), Some(to)) = (column(FROM), column(TO)) {
        // Alone, `u,v` and `start,end` may well be an edge.
        return (row.cells.len() > 2 || !is_called(row.cell(from), &["u", "start"])).then_some([from, to]);
    }
    let is_end = |column| EITHER.iter().any(|word| row.cell(column).to_lowercase().starts_with(word));
    if is_index(row.cell(0)) && is_end(1) && is_end(2) {
        return Some([1, 2]);
    }
    (has_cost && is_end(0) && is_end(1)).then_some([0, 1])
}

fn is_index(cell: &str) -> bool {
    cell.is_empty() || is_called(cell, &["id", "index"])
}

impl Columns {
    #[inline(never)]
    fn of(header: &Row, notes: &mut Vec<String>) -> Result<Self, String> {
        let count = header.cells.len();
        let has_corner = count > 2 && header.cell(0).is_empty();
        let Some(ends) = named_ends(header).or(has_corner.then_some([1, 2])) else { return Ok(PLAIN) };
        let mut others = Vec::new();
        let mut costs = Vec::new();
        for column in 0..count {
            if !ends.contains(&column) && !is_index(header.cell(column)) {
                others.push(column);
                if is_called(header.cell(column), COST) {
                    costs.push(column);
                }
            }
        }
        let name = |column: usize| quoted(header.cell(column));
        let cost = match (&costs[..], &others[..]) {
            ([], []) if count == 2 => return Ok(Self { ends, ..PLAIN }),
            ([], []) => None,
            (&[cost], _) | ([], &[cost]) => Some(cost),
            (&[one, other, ..], _) | ([], &[one, other, ..]) => {
                let named_cost = others.iter().find(|&&column| is_called(header.cell(column), &["cost"]));
                let unsure = || {
                    header.fault(format_args!(
                        "the cost could be {} or {}; call its column cost",
                        name(one),
                        name(other)
                    ))
                };
                Some(*named_cost.ok_or_else(unsure)?)
            }
        };
        let mut unused = Vec::new();
        for column in others {
            if Some(column) != cost {
                unused.push(name(column));
            }
        }
        if !unused.is_empty() {
            notes.push(header.fault(format_args!("these columns are not used: {}", unused.join(", "))));
        }
        Ok(Self { ends, cost, count })
    }
}

/// pandas prints the rows' numbers with no name above them.
fn check_has_no_index(header: &Row, rows: &[Row]) -> Result<(), String> {
    let is_numbered = |(number, row): (usize, &Row)| {
        row.cells.len() == header.cells.len() + 1 && row.cell(0).parse() == Ok(number)
    };
    if named_ends(header).is_some() && rows.len() > 1 && rows.iter().enumerate().all(is_numbered) {
        return Err(header
            .fault("the first column could be row numbers or nodes; name every column, and row numbers id"));
    }
    Ok(())
}

/// A heading that names nodes is more likely a mistyped edge.
fn check_is_no_edge(heading: &Row, graph: &Graph) -> Result<(), String> {
    let nodes = heading.cells.iter().take(2).filter(|cell| graph.find(cell).is_some()).count();
    let is_header =
        heading.cells.len() > 2 && (named_ends(heading).is_some() || is_called(heading.cell(2), COST));
    if nodes == 0 || is_header || is_number(heading.cell(0)) && heading.cells.len() == 1 {
        return Ok(());
    }
    let mend = match heading.cells.len() {
        1 => "for an edge, give its other end".into(),
        2 => "for an edge, give it a cost".into(),
        _ => format!(
            "for an edge, {} must be a number, and a name with spaces needs quotes",
            quoted(heading.cell(2))
        ),
    };
    Err(heading
        .fault(format_args!("this could be a heading or an edge; for a heading, put # before it; {mend}")))
}

/// Programming contests put the numbers of nodes and edges first.
fn check_is_no_size(rows: &[Row], edges: usize, graph: &Graph) -> Result<(), String> {
    let Some(first) = rows.first().filter(|row| row.cells.len() == 2) else { return Ok(()) };
    let [Ok(nodes), Ok(stated)] = [0, 1].map(|column| first.cell(column).parse::<usize>()) else {
        return Ok(());
    };
    // The first row itself has been read as an edge, which may have added two nodes.
    let counts_edges = stated > 0 && stated == edges.saturating_sub(1);
    let counts_nodes = nodes > 1 && nodes >= graph.nodes().len().saturating_sub(2);
    if counts_edges && counts_nodes {
        return Err(first.fault(
            "this could be an edge, or the numbers of nodes and edges; give the edge a cost, or put # before the numbers",
        ));
    }
    Ok(())
}

/// Where a name begins as a comment does, so may an edge.
#[inline(never)]
fn check_comments(sheet: &Sheet, graph: &Graph) -> Result<(), String> {
    let is_marked = |name: &&str| COMMENT_MARKS.iter().any(|mark| name.starts_with(mark));
    let Some(name) = graph.nodes().map(|node| graph.name(node)).find(is_marked) else { return Ok(()) };
    let is_like_it = |line: &str| line.trim_start().starts_with(&name[..1]) && line.contains(sheet.delimiter);
    match scan::lines(sheet.text).find(|(_, line)| is_like_it(line)) {
        None => Ok(()),
        Some((line, _)) => Err(format!(
            "line {line}: this could be a comment or an edge, since there is a node {}; put quotes round such names, and remove the comments",
            quoted(name)
        )),
    }
}
