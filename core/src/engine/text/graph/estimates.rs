//! Reads estimates: `name,estimate`.

use std::prelude::v1::*;

use super::naming;
use super::numbers::{Numbers, is_number};
use super::sheet::{Row, Sheet, notes_on};
use crate::engine::text::numbers::counted;
use crate::engine::text::{Reading, quoted};
use crate::problems::graph::Graph;

/// Gives `graph` the estimates in `text`. An error names the place, the cause and the mend.
pub fn read_estimates(text: &str, graph: &mut Graph) -> Result<Reading<()>, String> {
    let sheet = Sheet::new(text, 1);
    let is_heading =
        |row: &&Row| graph.find(row.cell(0)).is_none() && !(row.cells.len() == 2 && is_number(row.cell(1)));
    let headings = &sheet.sample[..sheet.sample.iter().take_while(is_heading).count()];
    let mut notes = notes_on(headings, "a title or a header");
    let after = headings.last().map_or(0, |row| row.line);

    let numbers = Numbers::new(&sheet, after, 1..2);
    let mut estimates = Vec::new();
    let mut is_given = vec![false; graph.nodes().len()];
    for row in sheet.rows_after(after) {
        let [name, cell] = &row.cells[..] else {
            return Err(row.fault("write a name and its estimate, as in Arad,366"));
        };
        let node = graph.find(name).ok_or_else(|| row.fault(naming::unknown(graph, name)))?;
        let bad =
            |cause| row.fault(format_args!("the estimate of {}, {}, {cause}", quoted(name), quoted(cell)));
        estimates.push((node, numbers.read(cell).map_err(bad)?));
        if core::mem::replace(&mut is_given[node.index()], true) {
            return Err(row.fault(format_args!("{} has two estimates; remove one", quoted(name))));
        }
    }
    if estimates.is_empty() {
        return Err("there is no estimate; write one a line, as in Arad,366".into());
    }
    if let Some(node) = graph.nodes().find(|node| !is_given[node.index()]) {
        let missing = counted((is_given.len() - estimates.len()) as u64, "node");
        notes.push(format!(
            "0 is taken for {missing} with no estimate, the first being {}",
            quoted(graph.name(node))
        ));
    }
    graph.set_estimates(&estimates).map_err(|error| format!("with the estimates, {error}; round them"))?;
    Ok(Reading { value: (), notes })
}
