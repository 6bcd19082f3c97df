//! What the user's methods have answered, so that they need not be asked again.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use thimble_core::engine::memory;
use thimble_core::game::{Score, Side};

use super::cursor::Cursor;
use super::labels::Labels;
use super::node::{Edge, Node, Path};
use super::rules::{Root, Rules, bad_key};
use crate::convert::invalid;

/// About what a position takes with its place in a dict, and a move with its Python value.
const NODE_BYTES: usize = 240;
const EDGE_BYTES: usize = 64;
/// After each so many bytes, the system is asked whether it has many times as much to spare.
const BYTES_PER_PROBE: usize = 1 << 20;
const SPARE_BYTES: usize = 32 << 20;
/// Keys may grow as a game goes on, so one in so many is measured.
const KEYS_PER_SAMPLE: usize = 256;
/// The first so many transpositions are checked, and then one in so many.
const TRANSPOSITIONS_PER_CHECK: u64 = 64;
/// Searches come to a position of a large game less often than this.
const VISITS_IN_SMALL_GAME: u64 = 4;

pub struct Graph {
    rules: Py<Rules>,
    labels: Labels,
    cursor: Cursor,
    /// The positions from `first_number` on. Earlier ones have been forgotten.
    nodes: Vec<Arc<Node>>,
    first_number: u64,
    /// For each side to move, from the user's keys to numbers. A dict compares whole keys, not just hashes.
    numbers: [Py<PyDict>; 2],
    /// That of the last key that was measured.
    key_bytes: usize,
    bytes: usize,
    most_bytes: usize,
    next_probe: usize,
    /// The moves that searches have made, whether or not Python was called.
    pub moves_made: u64,
    /// Whether any evaluation so far was other than 0.
    has_scores: bool,
    /// How often the user's object has come to a position by a new way.
    transpositions: u64,
}

impl Graph {
    pub fn new(rules: &Bound<'_, Rules>, root: Root, most_bytes: usize) -> PyResult<(Self, Path)> {
        let py = rules.py();
        let mut graph = Self {
            rules: rules.clone().unbind(),
            labels: Labels::new(py, root.moves_are_values),
            cursor: Cursor::new(root.position.clone_ref(py)),
            nodes: Vec::new(),
            first_number: 1,
            numbers: [(); 2].map(|()| PyDict::new(py).unbind()),
            key_bytes: 0,
            bytes: 0,
            most_bytes,
            next_probe: BYTES_PER_PROBE,
            moves_made: 0,
            has_scores: false,
            transpositions: 0,
        };
        let object = root.position.bind(py);
        let side = if root.side == 0 { Side::First } else { Side::Second };
        let node = graph.node_of(object, side, rules.get().turn(object)?)?;
        let moves = root.moves.into_iter().map(|choice| choice.into_bound(py)).collect();
        let _ = node.edges.set(graph.edges_of(moves)?);
        Ok((graph, Path::root(node)))
    }

    /// The position after `edge`, if it is remembered.
    fn target(&self, edge: &Edge) -> Option<Arc<Node>> {
        self.numbered(edge.target.load(Ordering::Relaxed))
    }

    /// The path after `edge`, which stands at `place` among the moves at the end of `path`.
    pub fn follow(&mut self, path: &Arc<Path>, edge: &Edge, place: usize) -> PyResult<Path> {
        match self.target(edge) {
            Some(node) => Ok(path.then(place, node)),
            None => Python::attach(|py| self.explore(py, path, edge, place)),
        }
    }

    fn explore(&mut self, py: Python<'_>, path: &Arc<Path>, edge: &Edge, place: usize) -> PyResult<Path> {
        let before = self.go_to(py, path)?;
        self.sample_key(py, path)?;
        let rules = self.rules.get();
        let object = rules.advance(&before, edge.value.bind(py))?;
        let turn = rules.turn(&object)?;
        let moves_again = match turn.as_ref().zip(path.node.turn.as_ref()) {
            Some((now, earlier)) => now.eq(earlier)?,
            None => false,
        };
        let side = if moves_again { path.node.side } else { path.node.side.other() };
        let node = self.node_of(&object, side, turn)?;
        edge.target.store(node.number, Ordering::Relaxed);
        let next = path.then(place, node);
        self.cursor.push(&next, &edge.value, object);
        self.sample_key(py, &next)?;
        Ok(next)
    }

    pub fn ask_moves(&mut self, py: Python<'_>, path: &Path) -> PyResult<Box<[Edge]>> {
        let object = self.go_to(py, path)?;
        path.node.way.store(path.way, Ordering::Relaxed);
        let moves = self.rules.get().moves(&object)?;
        self.edges_of(moves)
    }

    pub fn ask_evaluation(&mut self, py: Python<'_>, path: &Path) -> PyResult<Score> {
        let object = self.go_to(py, path)?;
        let score = self.rules.get().evaluate(&object)?;
        self.has_scores |= score != 0;
        Ok(score)
    }

    /// Whether one more shallow search would help to order the moves.
    pub fn rewards_deepening(&self) -> bool {
        self.has_scores && !self.is_small()
    }

    /// Whether the searches keep coming back to the same few positions.
    pub fn is_small(&self) -> bool {
        self.moves_made >= VISITS_IN_SMALL_GAME * (self.first_number + self.nodes.len() as u64)
    }

    /// The user's object, in the position at the end of `path`.
    pub fn go_to<'py>(&mut self, py: Python<'py>, path: &Path) -> PyResult<Bound<'py, PyAny>> {
        self.cursor.go_to(py, self.rules.get(), path)
    }

    /// Checks the key at the end of `path` now and then, if that is a new way there.
    fn sample_key(&mut self, py: Python<'_>, path: &Path) -> PyResult<()> {
        let node = &path.node;
        if node.edges.get().is_none() || [0, path.way].contains(&node.way.swap(path.way, Ordering::Relaxed)) {
            return Ok(());
        }
        self.transpositions += 1;
        let is_due = self.transpositions < TRANSPOSITIONS_PER_CHECK
            || self.transpositions.is_multiple_of(TRANSPOSITIONS_PER_CHECK);
        if is_due { self.check_key(py, path) } else { Ok(()) }
    }

    /// A key that two positions share, such as mirror images, would mix up their moves. So the position at
    /// the end of `path` must have the moves that are remembered, and they must lead where they did.
    pub fn check_key(&mut self, py: Python<'_>, path: &Path) -> PyResult<()> {
        let edges = path.node.edges.get().filter(|_| self.rules.get().has_keys());
        let Some(edges) = edges else { return Ok(()) };
        let object = &self.go_to(py, path)?;
        if self.has_same_moves(object, edges)? && self.has_same_targets(object, edges)? {
            return Ok(());
        }
        Err(invalid(format!(
            "key() gave one key for two different positions; it must tell even mirror images apart. \
             One of them is:\n{object}"
        )))
    }

    fn has_same_moves(&mut self, object: &Bound<'_, PyAny>, edges: &[Edge]) -> PyResult<bool> {
        let labels = |edges: &[Edge]| edges.iter().map(|edge| edge.label.number()).collect::<BTreeSet<_>>();
        let moves = self.rules.get().moves(object)?;
        Ok(labels(&self.edges_of(moves)?) == labels(edges))
    }

    fn has_same_targets(&self, object: &Bound<'_, PyAny>, edges: &[Edge]) -> PyResult<bool> {
        let (py, rules) = (object.py(), self.rules.get());
        for (edge, target) in edges.iter().filter_map(|edge| Some((edge, self.target(edge)?))) {
            let after = rules.advance(object, edge.value.bind(py))?;
            let number = self.numbers[target.side as usize].bind(py).get_item(rules.key(&after)?)?;
            rules.retreat(&after, edge.value.bind(py))?;
            if number.map(|number| number.extract()).transpose()? != Some(target.number) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn numbered(&self, number: u64) -> Option<Arc<Node>> {
        self.nodes.get(usize::try_from(number.checked_sub(self.first_number)?).ok()?).cloned()
    }

    /// The node of the position that `object` is in. Without a key, that is always a new one.
    fn node_of(
        &mut self,
        object: &Bound<'_, PyAny>,
        side: Side,
        turn: Option<Bound<'_, PyAny>>,
    ) -> PyResult<Arc<Node>> {
        let py = object.py();
        if !self.has_room() {
            self.forget(py);
        }
        let number = self.first_number + self.nodes.len() as u64;
        if let Some(key) = self.rules.get().key(object)? {
            let numbers = self.numbers[side as usize].bind(py);
            // One call, since a tuple is hashed anew each time.
            let known = numbers.set_default_with_result(&key, number).map_err(|error| {
                if error.is_instance_of::<PyTypeError>(py) && key.hash().is_err() {
                    bad_key(&key)
                } else {
                    error
                }
            });
            if let Some(node) = self.numbered(known?.1.extract()?) {
                return Ok(node);
            }
            if self.nodes.len() % KEYS_PER_SAMPLE == 1 {
                self.key_bytes = self.rules.get().size_of(&key)?;
            }
        }
        let node = Arc::new(Node {
            number,
            side,
            outcome: self.rules.get().outcome(object)?,
            evaluation: OnceLock::new(),
            edges: OnceLock::new(),
            turn: turn.map(Bound::unbind),
            way: AtomicU64::new(0),
        });
        self.bytes += NODE_BYTES + self.key_bytes;
        self.nodes.push(node.clone());
        Ok(node)
    }

    fn edges_of(&mut self, moves: Vec<Bound<'_, PyAny>>) -> PyResult<Box<[Edge]>> {
        self.bytes += EDGE_BYTES * moves.len();
        let mut edges = Vec::with_capacity(moves.len());
        for (place, value) in moves.into_iter().enumerate() {
            let label = self.labels.of(&value, place)?;
            edges.push(Edge { label, value: value.unbind(), target: AtomicU64::new(0) });
        }
        Ok(edges.into())
    }

    /// Whether another node fits, within the limit and within what the system will give.
    fn has_room(&mut self) -> bool {
        if self.bytes >= self.most_bytes || self.nodes.try_reserve(1).is_err() {
            return false;
        }
        if self.bytes < self.next_probe {
            return true;
        }
        self.next_probe = self.bytes + BYTES_PER_PROBE;
        // Python's dict needs room too, whenever it doubles.
        memory::is_given((SPARE_BYTES + self.bytes / 2) as u64)
    }

    /// Costs only time: a position that is met again is asked again, and gets a new number.
    fn forget(&mut self, py: Python<'_>) {
        self.first_number += self.nodes.len() as u64;
        self.nodes.clear();
        self.numbers.iter().for_each(|numbers| numbers.bind(py).clear());
        self.bytes = 0;
        self.next_probe = BYTES_PER_PROBE;
    }
}
