//! A search as a student's table: a line for each step, with the frontier after it.

use std::fmt::Write;

use thimble_core::engine::text::graph::shown;
use thimble_core::engine::text::numbers::count;
use thimble_core::path::Algorithm;
use thimble_core::problems::graph::{Event, Graph, Node, Waiting};

/// The rest of a longer frontier is only counted.
const MOST_SHOWN: usize = 100;
const WIDEST_COLUMN: usize = 24;
const TAKEN: &str = "taken";

/// Turns the events of a search into the lines of a table.
pub struct Trace<'a> {
    graph: &'a Graph,
    algorithm: Algorithm,
    /// That of the column of names.
    width: usize,
    steps: u64,
}

impl<'a> Trace<'a> {
    /// A table with no lines yet.
    pub fn new(graph: &'a Graph, algorithm: Algorithm) -> Self {
        let longest = graph.nodes().map(|node| shown(graph, node).chars().count()).max().unwrap_or(0);
        Self { graph, algorithm, width: longest.clamp(TAKEN.len(), WIDEST_COLUMN), steps: 0 }
    }

    /// The line above the columns.
    pub fn heading(&self) -> String {
        let numbers = match self.algorithm {
            Algorithm::Iddfs => " (depth)",
            Algorithm::Ucs => " (g)",
            Algorithm::Greedy => " (h)",
            Algorithm::AStar | Algorithm::Ida => " (g+h=f)",
            _ => "",
        };
        format!("step  {TAKEN:0$}  frontier{numbers}, the next first", self.width)
    }

    /// The line for `event`.
    pub fn line(&mut self, event: Event) -> String {
        match event {
            Event::Begin(bound, frontier) => {
                let limit = bound.map(|bound| format!("limit {bound}")).unwrap_or_default();
                format!("{limit:0$}  {1}", self.width + "step  ".len(), self.listed(frontier))
            }
            Event::Expand(node, frontier) => self.step(node, &self.listed(frontier)),
            Event::CutOff(node, frontier) => {
                self.step(node, &format!("at the limit; {}", self.listed(frontier)))
            }
            Event::Goal(node) => self.step(node, "the goal"),
            _ => String::new(),
        }
    }

    fn step(&mut self, node: Node, rest: &str) -> String {
        self.steps += 1;
        format!("{:4}  {:3$}  {}", self.steps, shown(self.graph, node), rest, self.width)
    }

    fn listed(&self, frontier: &[Waiting]) -> String {
        let mut text = String::new();
        for &Waiting { node, depth, cost, estimate, total, .. } in frontier.iter().take(MOST_SHOWN) {
            text += if text.is_empty() { "" } else { ", " };
            text += &shown(self.graph, node);
            // Writing to a string cannot fail.
            let _ = match self.algorithm {
                Algorithm::Iddfs => write!(text, " ({depth})"),
                Algorithm::Ucs => write!(text, " ({cost})"),
                Algorithm::Greedy => write!(text, " ({estimate})"),
                Algorithm::AStar | Algorithm::Ida => write!(text, " ({cost}+{estimate}={total})"),
                _ => Ok(()),
            };
        }
        match frontier.len() {
            0 => "empty".into(),
            1..=MOST_SHOWN => text,
            all => format!("{text}, and {} more", count((all - MOST_SHOWN) as u64)),
        }
    }
}
