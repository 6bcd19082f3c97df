//! What is known of a position and its moves.

use std::sync::atomic::AtomicU64;
use std::sync::{Arc, OnceLock};

use pyo3::prelude::*;
use thimble_core::game::{Outcome, Score, Side};
use thimble_core::zobrist;

use super::labels::Label;

/// A position.
pub struct Node {
    /// No other position ever has it, so it is a sound key. It is never 0.
    pub number: u64,
    pub side: Side,
    pub outcome: Option<Outcome>,
    pub evaluation: OnceLock<Score>,
    pub edges: OnceLock<Box<[Edge]>>,
    pub turn: Option<Py<PyAny>>,
    /// The [`Path::way`] by which the user's object last came here; 0 at first.
    pub way: AtomicU64,
}

/// A move.
pub struct Edge {
    pub label: Label,
    pub value: Py<PyAny>,
    /// The number of the position that it leads to, once that is known.
    pub target: AtomicU64,
}

/// A position, and the way to it from the root.
pub struct Path {
    pub node: Arc<Node>,
    /// The path one move shorter, and the place of that move among its edges.
    pub from: Option<(Arc<Path>, usize)>,
    pub length: usize,
    /// A hash of its moves.
    pub way: u64,
}

impl Path {
    pub fn root(node: Arc<Node>) -> Self {
        Self { node, from: None, length: 0, way: 1 }
    }

    /// This path, and then its move at `place`, which leads to `node`.
    pub fn then(self: &Arc<Self>, place: usize, node: Arc<Node>) -> Self {
        let way = zobrist::key(self.way ^ place as u64);
        Self { node, from: Some((self.clone(), place)), length: self.length + 1, way }
    }

    pub fn last_move(&self) -> Option<&Edge> {
        let (earlier, place) = self.from.as_ref()?;
        earlier.node.edges.get()?.get(*place)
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
