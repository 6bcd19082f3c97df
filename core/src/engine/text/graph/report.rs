//! The paths as text and JSON.

use core::fmt::{self, Write};
use std::prelude::v1::*;

use serde_json::{Value, json};

use super::naming::shown;
use crate::Ending;
use crate::engine::text::{Status, numbers};
use crate::engine::{Limit, Run};
use crate::problems::graph::{Graph, Node, Paths, Query, Route};

/// Lines are handed out about so many bytes at a time.
const CHUNK: usize = 1 << 16;

/// A search that has run, ready to be shown.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report<'a> {
    graph: &'a Graph,
    query: Query,
    run: &'a Run<Paths<'a>>,
    /// A line of JSON for each target, in place of text.
    pub is_json: bool,
    /// Whether to leave out the nodes of each path.
    pub is_quiet: bool,
}

impl<'a> Report<'a> {
    /// As text, with the paths.
    pub const fn new(graph: &'a Graph, query: Query, run: &'a Run<Paths<'a>>) -> Self {
        Self { graph, query, run, is_json: false, is_quiet: false }
    }

    /// Without a goal, a search is solved only if it has found all that it can reach.
    pub fn status(&self) -> Status {
        Status::of(self.run.value.ending, self.run.value.ending == Ending::Solved)
    }

    /// Hands `write` all lines, many at a time, until it returns false.
    pub fn write(&self, write: &mut dyn FnMut(&str) -> bool) {
        let mut text = String::new();
        let start_of_record = format!("{{\"status\":\"solved\",\"from\":{},\"to\":", self.start());
        let end_of_record =
            format!(",\"stopped_by\":{},\"seconds\":{}}}", json!(self.limit()), json!(self.run.seconds));
        for route in self.run.value.routes() {
            // Writing to a string cannot fail.
            let _ = match self.is_json {
                true => {
                    text += &start_of_record;
                    self.record(route, &mut text).and_then(|()| writeln!(text, "{end_of_record}"))
                }
                false => self.line(route, &mut text),
            };
            if text.len() >= CHUNK && !write(&core::mem::take(&mut text)) {
                return;
            }
        }
        write(&(text + &self.closing()));
    }

    fn start(&self) -> Value {
        self.graph.name(self.query.from).into()
    }

    fn limit(&self) -> Option<Limit> {
        self.run.stopped_by(self.run.value.check_stopped_by.unwrap_or(self.run.value.ending))
    }

    /// The middle of a record. It is written by hand, since a cost may have more digits than a float.
    fn record(&self, route: Route, text: &mut String) -> fmt::Result {
        self.push_json_name(route.end(), text);
        write!(text, ",\"cost\":{}", route.cost())?;
        if !self.is_quiet {
            let mut before = ",\"path\":[";
            for node in route.nodes() {
                text.push_str(core::mem::replace(&mut before, ","));
                self.push_json_name(node, text);
            }
            text.push(']');
        }
        write!(text, ",\"optimal\":{},\"expanded\":{}", route.is_optimal(), route.expanded())
    }

    fn push_json_name(&self, node: Node, text: &mut String) {
        let name = self.graph.name(node);
        if name.bytes().any(|byte| matches!(byte, ..b' ' | b'"' | b'\\')) {
            text.push_str(&json!(name).to_string());
        } else {
            text.extend(["\"", name, "\""]);
        }
    }

    fn line(&self, route: Route, text: &mut String) -> fmt::Result {
        let proof = if route.is_optimal() { "optimal" } else { "not proven optimal" };
        write!(text, "To {}: cost {}, {proof}", shown(self.graph, route.end()), route.cost())?;
        if !self.is_quiet {
            let mut before = ": ";
            for node in route.nodes() {
                text.push_str(core::mem::replace(&mut before, ", "));
                text.push_str(&shown(self.graph, node));
            }
        }
        writeln!(text)
    }

    /// What follows the routes: the work that it took, and why one is missing.
    fn closing(&self) -> String {
        let Paths { expanded, .. } = self.run.value;
        let status = self.status();
        if self.is_json {
            if status == Status::Solved {
                return String::new();
            }
            let to = json!(self.query.to.map(|to| self.graph.name(to)));
            let path = if self.is_quiet { "" } else { "\"path\":null," };
            return format!(
                "{{\"status\":{},\"from\":{},\"to\":{to},\"cost\":null,{path}\"optimal\":null,\"expanded\":{expanded},\"stopped_by\":{},\"seconds\":{}}}\n",
                json!(status),
                self.start(),
                json!(self.limit()),
                json!(self.run.seconds)
            );
        }
        let from = shown(self.graph, self.query.from);
        let unreached = self.graph.nodes().len() - self.run.value.routes().len();
        let verdict = match (status, self.query.to, self.limit()) {
            (Status::Stopped, Some(_), Some(limit)) => format!("Stopped by {limit}, with no path yet.\n"),
            (Status::Stopped, None, Some(limit)) => {
                format!("Stopped by {limit}; more nodes may be in reach.\n")
            }
            (Status::Unsolvable, Some(to), _) => {
                format!("No path leads from {from} to {}.\n", shown(self.graph, to))
            }
            (_, None, _) if unreached > 0 => {
                format!("No path leads to {}.\n", numbers::counted(unreached as u64, "other node"))
            }
            _ => String::new(),
        };
        let expanded = numbers::counted(expanded, "node");
        format!(
            "{verdict}{}: {expanded} expanded, in {}.\n",
            self.query.algorithm,
            numbers::duration(self.run.seconds)
        )
    }
}
