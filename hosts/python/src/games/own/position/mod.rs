//! A game in Python as a game of the engine.

mod game;

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyRecursionError;
use pyo3::prelude::*;
use thimble_core::engine::game::{Agent, Roster, Session, SessionOf};
use thimble_core::game::{Game, MAX_DEPTH, MoveError, Playable};
use thimble_core::{Random, engine};

use super::endless;
use super::graph::Graph;
use super::hints::History;
use super::labels::Label;
use super::node::{Edge, Path};
use super::rules::{Root, Rules};
use crate::convert::invalid;
use crate::limits::Limits;
use crate::run;

/// The engine checks a game's `plies_left`, so neither of these can make an answer wrong. This one lets
/// the solver follow a long game.
const MANY_PLIES: u32 = 2_000;
/// With this one, a search to a fixed depth ends once it has seen the end of every line.
const FEW_PLIES: u32 = 2;
/// What a search leaves of the stack, for one more ply and for the methods that it calls.
const SPARE_STACK_BYTES: usize = 48 << 10;
/// Other threads get a turn after so many moves that needed no Python.
const MOVES_PER_YIELD: u64 = 1 << 14;
/// The nodes between two looks at the clock.
const POLL_INTERVAL: u32 = 8;

struct Shared {
    rules: Py<Rules>,
    /// Only the thread that made the call ever takes the lock.
    graph: Mutex<Graph>,
    plies_left: AtomicU32,
    history: History,
    /// Whether the deepest search so far has met its depth limit in a small game.
    is_horizon_crowded: AtomicBool,
}

#[derive(Clone)]
pub struct Position {
    shared: Arc<Shared>,
    path: Arc<Path>,
    phase: Phase,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Moving,
    /// The side that has just moved moves again. The engine's sides take turns, so the other must pass.
    Waiting,
    /// A method has raised. The game counts as over, and no result of the search is used.
    Failed,
}

impl Position {
    pub(super) fn root(rules: &Bound<'_, Rules>, root: Root, bytes: usize) -> PyResult<Self> {
        let (graph, path) = Graph::new(rules, root, bytes)?;
        let shared = Shared {
            rules: rules.clone().unbind(),
            graph: Mutex::new(graph),
            plies_left: MANY_PLIES.into(),
            history: History::new(),
            is_horizon_crowded: false.into(),
        };
        Ok(Self { shared: Arc::new(shared), path: Arc::new(path), phase: Phase::Moving })
    }

    pub(super) fn session(&self) -> Box<dyn Session> {
        Box::new(SessionOf::new(self.clone(), Vec::new(), &Roster::EVERY_AGENT))
    }

    /// Runs a `search` from this position, on this thread. Half of the memory is for its tables.
    pub fn run<T>(
        &self,
        py: Python<'_>,
        limits: Limits,
        search: impl FnOnce(engine::Limits) -> T,
    ) -> PyResult<T> {
        check_stack()?;
        let before = self.fingerprint(py)?;
        let found = run::attached(py, limits, |mut limits| {
            limits.poll_interval = POLL_INTERVAL;
            search(limits.shared_by(2))
        })?;
        if !self.fingerprint(py)?.eq(before)? {
            return Err(invalid("undo() does not restore the position: after a search, it is another"));
        }
        Ok(found)
    }

    pub fn prepare_for(&self, agent: &Agent) {
        let plies = if agent.has_fixed_depth() { FEW_PLIES } else { MANY_PLIES };
        self.shared.plies_left.store(plies, Ordering::Relaxed);
        self.shared.is_horizon_crowded.store(false, Ordering::Relaxed);
    }

    /// Makes sure that the moves that are remembered here are this position's own, before one is played.
    pub fn check_key(&self) {
        run::catch(|| Python::attach(|py| self.graph().check_key(py, &self.path)));
    }

    /// Plays one random game, which fails if it does not end.
    pub fn play_to_an_end(&self) {
        let mut game = self.clone();
        let mut random = Random::new(0);
        while let Some(choice) = game.outcome().is_none().then(|| game.random_move(&mut random)).flatten() {
            game.play(choice);
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.phase == Phase::Waiting
    }

    /// The user's values of the moves `names`, played from here, with their places. Passes are left out.
    pub fn decode(&self, py: Python<'_>, names: &[String]) -> Result<Vec<(usize, Py<PyAny>)>, MoveError> {
        let mut game = self.clone();
        let mut values = Vec::new();
        for (place, name) in names.iter().enumerate() {
            let choice = game.parse_move(name)?;
            let edge = game.edges().iter().find(|edge| edge.label == choice);
            values.extend(edge.map(|edge| (place, edge.value.clone_ref(py))));
            if place + 1 < names.len() {
                game.play(choice);
            }
        }
        Ok(values)
    }

    /// The user's values of the moves that led here.
    pub fn history(&self, py: Python<'_>) -> Vec<Py<PyAny>> {
        let paths = std::iter::successors(Some(&self.path), |path| Some(&path.from.as_ref()?.0));
        let mut moves: Vec<_> =
            paths.filter_map(|path| Some(path.last_move()?.value.clone_ref(py))).collect();
        moves.reverse();
        moves
    }

    pub fn legal_values(&self, py: Python<'_>) -> Vec<Py<PyAny>> {
        self.edges().iter().map(|edge| edge.value.clone_ref(py)).collect()
    }

    fn graph(&self) -> MutexGuard<'_, Graph> {
        self.shared.graph.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What shows whether every move has been taken back rightly.
    fn fingerprint<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let rules = self.shared.rules.get();
        if !rules.has_undo() || self.outcome().is_some() {
            return Ok(py.None().into_bound(py));
        }
        let object = self.graph().go_to(py, &self.path)?;
        let facts = (rules.key(&object)?, rules.turn(&object)?, rules.outcome(&object)?.is_some());
        let moves = if facts.2 { 0 } else { rules.moves(&object)?.len() };
        Ok((facts, moves).into_pyobject(py)?.into_any())
    }

    /// There are none unless a side is to move.
    fn edges(&self) -> &[Edge] {
        let edges = &self.path.node.edges;
        if self.phase != Phase::Moving || self.path.node.outcome.is_some() {
            return &[];
        }
        let ask = || run::catch(|| Python::attach(|py| self.graph().ask_moves(py, &self.path)));
        edges.get_or_init(|| ask().unwrap_or_default())
    }

    fn path_after(&self, edges: &[Edge], choice: Label) -> PyResult<Path> {
        check_stack()?;
        let Some(place) = edges.iter().position(|edge| edge.label == choice) else {
            return Err(invalid("moves() gave other moves for a position that it had been asked about"));
        };
        let mut graph = self.graph();
        graph.moves_made += 1;
        if graph.moves_made.is_multiple_of(MOVES_PER_YIELD) {
            // Python hands the GIL on only while it runs code.
            Python::attach(|py| py.eval(c"None", None, None).map(drop))?;
        }
        let path = graph.follow(&self.path, &edges[place], place)?;
        if path.length >= MAX_DEPTH as usize && path.node.outcome.is_none() {
            return Err(endless(MAX_DEPTH));
        }
        Ok(path)
    }
}

/// The searches recurse on the caller's stack, which may be small.
fn check_stack() -> PyResult<()> {
    if stacker::remaining_stack().is_some_and(|bytes| bytes < SPARE_STACK_BYTES) {
        return Err(PyRecursionError::new_err("this thread's stack is too small for so deep a search"));
    }
    Ok(())
}
