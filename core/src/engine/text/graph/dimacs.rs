//! Reads the .gr files of the DIMACS challenge: `p sp NODES ARCS`, and then `a FROM TO COST` for each arc.

use std::prelude::v1::*;

use super::numbers::explain;
use crate::engine::text::numbers::count;
use crate::engine::text::{Reading, quoted};
use crate::problems::graph::{Amount, Builder, Direction, Error, Graph, MAX_EDGES, Node};

/// So many nodes may be stated in a file of any size. A longer file may state one for each byte.
const FREE_NODES: usize = 1_000_000;

/// The lines that are not comments, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_comment = |line: &str| line.split_ascii_whitespace().next().is_none_or(|first| first == "c");
    (1..).zip(text.lines()).filter(move |(_, line)| line.starts_with('a') || !is_comment(line))
}

/// No list of edges has four cells in a row without a header.
pub fn is_dimacs(text: &str) -> bool {
    let words = |(_, line): (usize, &str)| {
        let words: Vec<&str> = line.split_ascii_whitespace().take(5).collect();
        matches!(words[..], ["p", "sp", _, _])
    };
    lines(text).next().is_some_and(words)
}

#[inline(never)]
pub fn read(text: &str) -> Result<Reading<Graph>, String> {
    let mut lines = lines(text);
    let (first, problem) = lines.next().unwrap_or_default();
    let stated: Vec<_> = problem.split_ascii_whitespace().skip(2).map(str::parse::<usize>).collect();
    let [Ok(nodes), Ok(arcs)] = stated[..] else {
        return Err(format!("line {first}: p sp needs the numbers of nodes and arcs, as in p sp 3 5"));
    };
    if nodes.max(arcs) > MAX_EDGES {
        return Err(format!("line {first}: {}", Error::TooLarge));
    }
    if nodes > FREE_NODES.max(text.len()) {
        return Err(format!(
            "line {first}: {} nodes are more than so short a file can use",
            count(nodes as u64)
        ));
    }
    let mut builder = Builder::default();
    for number in 1..=nodes {
        builder.node(&number.to_string()).map_err(|error| error.to_string())?;
    }

    let mut given = 0;
    for (line, text) in lines {
        let mut words = text.split_ascii_whitespace();
        let [Some("a"), Some(from), Some(to), Some(cost), None] = core::array::from_fn(|_| words.next())
        else {
            return Err(format!("line {line}: {} is no arc; write one as a 1 2 75", quoted(text)));
        };
        let node = |word: &str| match word.parse::<u32>() {
            Ok(number) if (1..=nodes).contains(&(number as usize)) => Ok(Node(number - 1)),
            _ => Err(format!("line {line}: there is no node {}; they are 1 to {nodes}", quoted(word))),
        };
        let refused = |error| match error {
            Error::TooLarge => format!("line {line}: {error}"),
            _ => format!(
                "line {line}: the cost from {} to {}, {}, {}",
                quoted(from),
                quoted(to),
                quoted(cost),
                explain(error)
            ),
        };
        let amount = cost.parse::<u64>().map(Amount::from).or_else(|_| cost.parse()).map_err(refused)?;
        builder.edge(node(from)?, node(to)?, amount).map_err(refused)?;
        given += 1;
    }
    if given != arcs {
        return Err(format!(
            "line {first}: this states {} arcs, but {} follow",
            count(arcs as u64),
            count(given as u64)
        ));
    }
    Ok(Reading { value: builder.build(Direction::Directed), notes: Vec::new() })
}
