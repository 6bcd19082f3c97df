//! Finds the node that a user means, and shows a name safely.

use std::borrow::Cow;
use std::prelude::v1::*;

use crate::engine::text::quoted;
use crate::names::Names;
use crate::problems::graph::{Graph, Node};
use crate::spelling::{is_alike, nearest};

const MOST_SUGGESTIONS: usize = 5;
/// A file with more names was written by a program.
const MOST_TYPED: usize = 10_000;

/// The node called `name`; failing that, the only one that differs from it in letter case alone. An error
/// suggests names.
pub fn node(graph: &Graph, name: &str) -> Result<Node, String> {
    if let Some(node) = graph.find(name) {
        return Ok(node);
    }
    let mut alike = None;
    for node in graph.nodes() {
        if is_alike(graph.name(node), name.trim()) && alike.replace(node).is_some() {
            return Err(unknown(graph, name));
        }
    }
    alike.ok_or_else(|| unknown(graph, name))
}

/// Says that there is no such node, and which names begin or end most like it.
pub fn unknown(graph: &Graph, name: &str) -> String {
    let names = || graph.nodes().map(|node| graph.name(node));
    let nearest = nearest(name, &mut names());
    if nearest.is_empty() {
        return format!("there is no node {}; the first are {}", quoted(name), listed(&mut names(), ", "));
    }
    format!("there is no node {}; did you mean {}?", quoted(name), listed(&mut nearest.into_iter(), " or "))
}

fn listed(names: &mut dyn Iterator<Item = &str>, between: &str) -> String {
    let mut shown = Vec::new();
    for name in names.take(MOST_SUGGESTIONS) {
        shown.push(quoted(name));
    }
    shown.join(between)
}

/// A note on the first two names that differ so little that one may be mistyped.
#[inline(never)]
pub fn lookalikes(graph: &Graph) -> Option<String> {
    let mut seen = Names::default();
    for node in graph.nodes().take(MOST_TYPED) {
        let name = graph.name(node);
        let first = seen.add(&name.trim_end_matches('.').to_lowercase());
        if first != node.index() {
            let earlier = graph.name(Node(first as u32));
            return Some(format!("{} and {} are taken for two nodes", quoted(earlier), quoted(name)));
        }
    }
    None
}

/// The name of `node` in a list for people: in quotes if it could pass for two, and with nothing that a
/// terminal would obey.
pub fn shown(graph: &Graph, node: Node) -> Cow<'_, str> {
    let name = graph.name(node);
    let is_plain = !name.contains(|mark: char| mark == ',' || mark.is_control());
    if is_plain { name.into() } else { format!("{name:?}").into() }
}
