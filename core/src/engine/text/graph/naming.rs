//! Finds the node that a user means, and shows a name safely.

use std::borrow::Cow;
use std::collections::HashMap;
use std::prelude::v1::*;

use crate::engine::text::quoted;
use crate::problems::graph::{Graph, Node};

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
    let common =
        |pairs: &mut dyn Iterator<Item = (char, char)>| pairs.take_while(|(one, other)| one == other).count();
    let likeness = |other: &str| {
        let start = common(&mut folded(name).zip(folded(other)));
        let end = common(&mut folded(name).rev().zip(folded(other).rev()));
        start + end
    };
    let names = || graph.nodes().map(|node| graph.name(node));
    let best = names().map(likeness).max().unwrap_or(0);
    let is_near = 2 * best > name.chars().count();
    let shown = names().filter(|other| !is_near || likeness(other) == best).take(MOST_SUGGESTIONS);
    let shown: Vec<String> = shown.map(quoted).collect();
    match is_near {
        true => format!("there is no node {}; did you mean {}?", quoted(name), shown.join(" or ")),
        false => format!("there is no node {}; the first are {}", quoted(name), shown.join(", ")),
    }
}

/// A note on the first two names that differ so little that one may be mistyped.
pub fn lookalikes(graph: &Graph) -> Option<String> {
    let mut seen = HashMap::new();
    graph.nodes().take(MOST_TYPED).map(|node| graph.name(node)).find_map(|name| {
        let earlier = seen.insert(name.trim_end_matches('.').to_lowercase(), name)?;
        Some(format!("{} and {} are taken for two nodes", quoted(earlier), quoted(name)))
    })
}

fn folded(name: &str) -> impl DoubleEndedIterator<Item = char> {
    name.chars().flat_map(char::to_lowercase)
}

/// The name of `node` in a list for people: in quotes if it could pass for two, and with nothing that a
/// terminal would obey.
pub fn shown(graph: &Graph, node: Node) -> Cow<'_, str> {
    let name = graph.name(node);
    let is_plain = !name.contains(|mark: char| mark == ',' || mark.is_control());
    if is_plain { name.into() } else { format!("{name:?}").into() }
}
