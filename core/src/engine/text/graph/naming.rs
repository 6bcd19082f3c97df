//! Finds the node that a user means, and shows a name safely.

use std::borrow::Cow;
use std::collections::HashMap;
use std::prelude::v1::*;

use crate::engine::text::quoted;
use crate::problems::graph::{Graph, Node};
use crate::spelling::{folded, nearest};

const MOST_SUGGESTIONS: usize = 5;
/// A file with more names was written by a program.
const MOST_TYPED: usize = 10_000;

/// The node called `name`; failing that, the only one that differs from it in letter case alone. An error
/// suggests names.
pub fn node(graph: &Graph, name: &str) -> Result<Node, String> {
    if let Some(node) = graph.find(name) {
        return Ok(node);
    }
    let mut alike = graph.nodes().filter(|&node| folded(graph.name(node)).eq(folded(name.trim())));
    match (alike.next(), alike.next()) {
        (Some(node), None) => Ok(node),
        _ => Err(unknown(graph, name)),
    }
}

/// Says that there is no such node, and which names begin or end most like it.
pub fn unknown(graph: &Graph, name: &str) -> String {
    let names = || graph.nodes().map(|node| graph.name(node));
    let nearest = nearest(name, &mut names());
    if nearest.is_empty() {
        let first: Vec<String> = names().take(MOST_SUGGESTIONS).map(quoted).collect();
        return format!("there is no node {}; the first are {}", quoted(name), first.join(", "));
    }
    let shown: Vec<String> = nearest.into_iter().take(MOST_SUGGESTIONS).map(quoted).collect();
    format!("there is no node {}; did you mean {}?", quoted(name), shown.join(" or "))
}

/// A note on the first two names that differ so little that one may be mistyped.
pub fn lookalikes(graph: &Graph) -> Option<String> {
    let mut seen = HashMap::new();
    graph.nodes().take(MOST_TYPED).map(|node| graph.name(node)).find_map(|name| {
        let earlier = seen.insert(name.trim_end_matches('.').to_lowercase(), name)?;
        Some(format!("{} and {} are taken for two nodes", quoted(earlier), quoted(name)))
    })
}

/// The name of `node` in a list for people: in quotes if it could pass for two, and with nothing that a
/// terminal would obey.
pub fn shown(graph: &Graph, node: Node) -> Cow<'_, str> {
    let name = graph.name(node);
    let is_plain = !name.contains(|mark: char| mark == ',' || mark.is_control());
    if is_plain { name.into() } else { format!("{name:?}").into() }
}
