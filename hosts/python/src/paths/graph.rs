//! Graphs. Nodes are numbers here, and Python keeps what they stand for.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyList, PyTuple};
use thimble_core::engine::text::graph::{self as text, Options, Report, Zero};
use thimble_core::problems::graph::{self, Amount, Builder, Direction, Node, Query};

use super::algorithm_named;
use crate::convert::{decoded, invalid, word};
use crate::limits::{Limits, ensure_memory};
use crate::run;

/// About the most that a node or an edge takes while a graph is built or copied.
const BYTES_PER_PART: u64 = 96;

/// A graph that is ready to be searched, also by several threads at once.
#[pyclass(frozen, module = "thimble._native")]
pub struct Graph {
    graph: graph::Graph,
    nodes: Vec<Node>,
}

/// Estimates as a file's content, or as a decimal for each node.
#[derive(FromPyObject)]
enum Estimates<'py> {
    Decimals(Bound<'py, PyList>),
    File(PyBackedBytes),
}

#[pymethods]
impl Graph {
    /// The `names` all differ. Each of `edges` is two places in them, and a decimal.
    #[new]
    fn new(
        py: Python<'_>,
        names: Bound<'_, PyList>,
        edges: Bound<'_, PyList>,
        is_directed: bool,
    ) -> PyResult<Self> {
        ensure_memory(BYTES_PER_PART * (names.len() + edges.len()) as u64)?;
        let mut builder = Builder::default();
        let named = names.iter().map(|name| builder.node(name.extract()?).map_err(invalid));
        let nodes: Vec<Node> = named.collect::<PyResult<_>>()?;
        for edge in edges {
            let (from, to, cost): (usize, usize, Bound<'_, PyAny>) = edge.extract()?;
            builder.edge(nodes[from], nodes[to], amount(&cost)?).map_err(invalid)?;
        }
        let direction = if is_directed { Direction::Directed } else { Direction::Undirected };
        Ok(Self { graph: py.detach(|| builder.build(direction)), nodes })
    }

    /// The graph in a file's `content`, the names of its nodes, and the reader's notes.
    #[staticmethod]
    fn read<'py>(
        py: Python<'py>,
        content: &[u8],
        is_directed: bool,
        zero: Option<&str>,
    ) -> PyResult<(Self, Bound<'py, PyList>, Vec<String>)> {
        let mut options = Options::default();
        options.directed = is_directed;
        options.zero = zero.map(|name| if name == "free" { Zero::FreeEdge } else { Zero::NoEdge });
        let reading = py.detach(|| text::read(&decoded(content)?, options).map_err(invalid))?;
        let graph = reading.value;
        let nodes: Vec<Node> = graph.nodes().collect();
        let names = PyList::new(py, nodes.iter().map(|&node| graph.name(node)))?;
        Ok((Self { graph, nodes }, names, reading.notes))
    }

    /// The edges of a directed graph that is the same as this one.
    fn edges<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let edges = PyList::empty(py);
        for &from in &self.nodes {
            for (to, cost) in self.graph.edges(from) {
                edges.append((from.index(), to.index(), cost.to_string()))?;
            }
        }
        Ok(edges)
    }

    /// Searches from `start` to `goal`, or to all nodes. Each node of the answer is its item of `names`.
    ///
    /// Returns the status; the routes, each as its cost, its path, whether that is optimal, and the nodes
    /// expanded before it; all nodes expanded; the limit that struck; the seconds; each node whose estimate
    /// is too high, with the true cost; and the notes on a file of estimates.
    fn search<'py>(
        &self,
        names: Bound<'py, PyList>,
        ends: (usize, Option<usize>),
        algorithm: &str,
        estimates: Option<Estimates<'py>>,
        limits: Limits,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let py = names.py();
        let (start, goal) = ends;
        let mut query = Query::new(self.nodes[start], goal.map(|goal| self.nodes[goal]));
        query.algorithm = algorithm_named(algorithm)?;
        let (graph, notes) = self.guided_by(estimates)?;
        let run = run::released(py, limits, |limits| {
            limits.run(|budget| graph::search(&graph, query, limits.memory, budget, None))
        })?;

        let paths = &run.value;
        let name = |node: Node| names.get_item(node.index());
        let routes = PyList::empty(py);
        for route in paths.routes() {
            py.check_signals()?;
            let path = PyList::empty(py);
            route.nodes().into_iter().try_for_each(|node| path.append(name(node)?))?;
            routes.append((route.cost().to_string(), path, route.is_optimal(), route.expanded()))?;
        }
        let too_high = paths.overestimates.iter().map(|high| Ok((name(high.node)?, high.actual.to_string())));
        let too_high: Vec<_> = too_high.collect::<PyResult<_>>()?;
        let status = word(py, Report::new(&graph, query, &run).status());
        let ending = paths.check_stopped_by.unwrap_or(paths.ending);
        (status, routes, paths.expanded, word(py, run.stopped_by(ending)), run.seconds, too_high, notes)
            .into_pyobject(py)
    }
}

impl Graph {
    /// A graph keeps its estimates, so those of one query go into a copy.
    fn guided_by(&self, estimates: Option<Estimates>) -> PyResult<(Cow<'_, graph::Graph>, Vec<String>)> {
        let Some(estimates) = estimates else { return Ok((Cow::Borrowed(&self.graph), Vec::new())) };
        let edges: usize = self.nodes.iter().map(|&node| self.graph.edges(node).size_hint().0).sum();
        ensure_memory(BYTES_PER_PART * (self.nodes.len() + edges) as u64)?;
        let mut graph = self.graph.clone();
        let notes = match estimates {
            Estimates::File(content) => {
                text::read_estimates(&decoded(&content)?, &mut graph).map_err(invalid)?.notes
            }
            Estimates::Decimals(decimals) => {
                let paired =
                    self.nodes.iter().zip(decimals).map(|(&node, decimal)| Ok((node, amount(&decimal)?)));
                graph.set_estimates(&paired.collect::<PyResult<Vec<_>>>()?).map_err(invalid)?;
                Vec::new()
            }
        };
        Ok((Cow::Owned(graph), notes))
    }
}

fn amount(decimal: &Bound<'_, PyAny>) -> PyResult<Amount> {
    decimal.extract::<&str>()?.parse().map_err(invalid)
}
