//! What the user's methods have answered, so that none is asked twice about one position.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use thimble_core::engine::memory;
use thimble_core::game::{Outcome, Score, Side};

use super::labels::{Label, Labels};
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
/// Searches come to a position of a large game less often than this.
const VISITS_IN_SMALL_GAME: u64 = 4;

/// A position.
pub struct Node {
    /// No other position ever has it, so it is a sound key. It is never 0.
    pub number: u64,
    pub side: Side,
    pub outcome: Option<Outcome>,
    pub evaluation: OnceLock<Score>,
    pub edges: OnceLock<Box<[Edge]>>,
    turn: Option<Py<PyAny>>,
}

/// A move.
pub struct Edge {
    pub label: Label,
    pub value: Py<PyAny>,
    /// The number of the position that it leads to, once that is known.
    target: AtomicU64,
}

/// A position, and the way to it from the root.
pub struct Path {
    pub node: Arc<Node>,
    /// The path one move shorter, and the place of that move among its edges.
    pub from: Option<(Arc<Path>, usize)>,
    pub length: usize,
}

impl Path {
    pub fn last_move(&self) -> Option<&Py<PyAny>> {
        let (earlier, place) = self.from.as_ref()?;
        Some(&earlier.node.edges.get()?.get(*place)?.value)
    }
}

/// A loop, since a long path that dropped itself by recursion would overflow a small stack.
impl Drop for Path {
    fn drop(&mut self) {
        let mut from = self.from.take();
        while let Some(mut earlier) = from.and_then(|(earlier, _)| Arc::into_inner(earlier)) {
            from = earlier.from.take();
        }
    }
}

/// A position on the line that the user's object has been taken along.
struct Stop {
    number: u64,
    object: Py<PyAny>,
    reached_by: Option<Py<PyAny>>,
}

pub struct Graph {
    rules: Py<Rules>,
    labels: Labels,
    /// From the root on. It is never empty.
    line: Vec<Stop>,
    /// The positions from `first_number` on. Earlier ones have been forgotten.
    nodes: Vec<Arc<Node>>,
    first_number: u64,
    /// For each side to move, from the user's keys to numbers. A dict compares the keys, not just their hashes.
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
}

impl Graph {
    pub fn new(rules: &Bound<'_, Rules>, root: Root, most_bytes: usize) -> PyResult<(Self, Path)> {
        let py = rules.py();
        let mut graph = Self {
            rules: rules.clone().unbind(),
            labels: Labels::new(py, root.moves_are_values),
            line: Vec::new(),
            nodes: Vec::new(),
            first_number: 1,
            numbers: [(); 2].map(|()| PyDict::new(py).unbind()),
            key_bytes: 0,
            bytes: 0,
            most_bytes,
            next_probe: BYTES_PER_PROBE,
            moves_made: 0,
            has_scores: false,
        };
        let object = root.position.bind(py);
        let side = if root.side == 0 { Side::First } else { Side::Second };
        let node = graph.node_of(object, side, rules.get().turn(object)?)?;
        let moves = root.moves.into_iter().map(|choice| choice.into_bound(py)).collect();
        let _ = node.edges.set(graph.edges_of(moves)?);
        graph.line.push(Stop { number: node.number, object: root.position, reached_by: None });
        Ok((graph, Path { node, from: None, length: 0 }))
    }

    /// The position after `edge`, if it is remembered.
    pub fn target(&self, edge: &Edge) -> Option<Arc<Node>> {
        self.numbered(edge.target.load(Ordering::Relaxed))
    }

    /// Makes the move `edge` at the end of `path`.
    pub fn explore(&mut self, py: Python<'_>, path: &Path, edge: &Edge) -> PyResult<Arc<Node>> {
        let before = self.go_to(py, path)?;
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
        let reached_by = Some(edge.value.clone_ref(py));
        self.line.push(Stop { number: node.number, object: object.unbind(), reached_by });
        Ok(node)
    }

    pub fn ask_moves(&mut self, py: Python<'_>, path: &Path) -> PyResult<Box<[Edge]>> {
        let object = self.go_to(py, path)?;
        let moves = self.rules.get().moves(&object)?;
        self.edges_of(moves)
    }

    pub fn ask_evaluation(&mut self, py: Python<'_>, path: &Path) -> PyResult<Score> {
        let object = self.go_to(py, path)?;
        let score = self.rules.get().evaluate(&object)?;
        self.has_scores |= score != 0;
        Ok(score)
    }

    /// Whether one more shallow search would help to order the moves. It would not without scores, or if
    /// the searches keep coming back to the same few positions.
    pub fn rewards_deepening(&self) -> bool {
        let positions = self.first_number + self.nodes.len() as u64;
        self.has_scores && self.moves_made < VISITS_IN_SMALL_GAME * positions
    }

    /// The user's object, in the position at the end of `path`.
    pub fn go_to<'py>(&mut self, py: Python<'py>, path: &Path) -> PyResult<Bound<'py, PyAny>> {
        let mut ahead = Vec::new();
        let mut shared = path;
        while self.line.get(shared.length).is_none_or(|stop| stop.number != shared.node.number) {
            ahead.push(shared);
            shared = &shared.from.as_ref().ok_or_else(|| invalid("the path has another root"))?.0;
        }
        let rules = self.rules.get();
        for Stop { object, reached_by, .. } in self.line.drain(shared.length + 1..).rev() {
            reached_by.map_or(Ok(()), |choice| rules.retreat(object.bind(py), choice.bind(py)))?;
        }
        let mut object = self.line[shared.length].object.bind(py).clone();
        for (step, choice) in ahead.into_iter().rev().filter_map(|step| Some((step, step.last_move()?))) {
            object = rules.advance(&object, choice.bind(py))?;
            let reached_by = Some(choice.clone_ref(py));
            self.line.push(Stop { number: step.node.number, object: object.clone().unbind(), reached_by });
        }
        Ok(object)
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
