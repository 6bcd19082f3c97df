//! The methods of the user's class, and what each must return.

use pyo3::prelude::*;
use pyo3::types::PyString;
use thimble_core::engine::text::numbers::count;
use thimble_core::game::{MAX_EVALUATION, Outcome, Score};

use super::labels::MOST_MOVES;
use super::position::Position;
use crate::convert::invalid;
use crate::games::session::Session;

type Object<'py> = Bound<'py, PyAny>;

/// Each takes the position first.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Methods {
    moves: Py<PyAny>,
    outcome: Py<PyAny>,
    /// A class has this or `play`.
    after: Option<Py<PyAny>>,
    play: Option<Py<PyAny>>,
    undo: Option<Py<PyAny>>,
    copy: Py<PyAny>,
    /// It takes a key.
    size_of: Py<PyAny>,
    evaluate: Option<Py<PyAny>>,
    key: Option<Py<PyAny>>,
    turn: Option<Py<PyAny>>,
}

#[pyclass(frozen, module = "thimble._native")]
pub struct Rules {
    methods: Methods,
}

/// What a search must know of the position that it starts from.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Root {
    /// A copy, which the search may change.
    pub position: Py<PyAny>,
    pub moves: Vec<Py<PyAny>>,
    /// 0 or 1.
    pub side: usize,
    /// Whether equal moves of two positions are equal in Python.
    pub moves_are_values: bool,
}

#[pymethods]
impl Rules {
    #[new]
    fn new(methods: Methods) -> Self {
        Self { methods }
    }

    /// The moves of a position whose game is not over.
    pub(super) fn moves<'py>(&self, position: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
        let listed = call(&self.methods.moves, position)?;
        let Ok(items) = listed.try_iter() else {
            return Err(returned("moves", &listed, "return a list of the legal moves"));
        };
        let moves = items.take(MOST_MOVES + 1).collect::<PyResult<Vec<_>>>()?;
        match moves.len() {
            0 => Err(invalid(format!(
                "moves() gave none, but outcome() says that the game goes on; end it, or give a move that \
                 passes. The position is:\n{position}"
            ))),
            1..=MOST_MOVES => Ok(moves),
            _ => Err(invalid(format!("moves() gave more than the limit of {}", count(MOST_MOVES as u64)))),
        }
    }

    #[pyo3(name = "outcome")]
    fn outcome_name(&self, position: &Object<'_>) -> PyResult<Option<&'static str>> {
        Ok(self.outcome(position)?.map(thimble_core::engine::text::games::value_name))
    }

    /// Makes `choice`, and returns the position after it. That is `position` itself if the class has `undo`.
    pub(super) fn advance<'py>(&self, position: &Object<'py>, choice: &Object<'py>) -> PyResult<Object<'py>> {
        let Methods { after, play, undo, copy, .. } = &self.methods;
        if let Some(after) = after {
            let next = after.bind(position.py()).call1((position, choice))?;
            if next.is(position) || !next.get_type().is(position.get_type()) {
                return Err(returned("after", &next, "return a new position; play() is what changes one"));
            }
            return Ok(next);
        }
        let next = if undo.is_some() { position.clone() } else { call(copy, position)? };
        let play = play.as_ref().ok_or_else(|| invalid("a game needs play() or after()"))?;
        let result = play.bind(position.py()).call1((&next, choice))?;
        if !result.is(&next) && result.get_type().is(next.get_type()) {
            return Err(invalid("play() returned a new position; a method that does so is called after()"));
        }
        Ok(next)
    }

    /// `None` if the class has no keys.
    pub(super) fn key<'py>(&self, position: &Object<'py>) -> PyResult<Option<Object<'py>>> {
        let Some(key) = &self.methods.key else { return Ok(None) };
        let key = call(key, position)?;
        // A key() that forgets to return would make all positions one.
        if key.is_none() { Err(bad_key(&key)) } else { Ok(Some(key)) }
    }

    /// Whose turn it is, in the user's own terms; `None` if the sides simply alternate.
    pub(super) fn turn<'py>(&self, position: &Object<'py>) -> PyResult<Option<Object<'py>>> {
        self.methods.turn.as_ref().map(|turn| call(turn, position)).transpose()
    }

    /// A session for one call, whose answers are remembered in up to `bytes`.
    fn session(slf: &Bound<'_, Self>, root: Root, bytes: usize) -> PyResult<Session> {
        let position = Position::root(slf, root, bytes)?;
        Ok(Session { session: position.session(), own: Some(position) })
    }
}

impl Rules {
    pub(super) fn outcome(&self, position: &Object<'_>) -> PyResult<Option<Outcome>> {
        let outcome = call(&self.methods.outcome, position)?;
        if outcome.is_none() {
            return Ok(None);
        }
        match outcome.cast::<PyString>().ok().and_then(|name| name.to_str().ok()) {
            Some("win") => Ok(Some(Outcome::Win)),
            Some("draw") => Ok(Some(Outcome::Draw)),
            Some("loss") => Ok(Some(Outcome::Loss)),
            _ => {
                let mend = "return None while the game goes on, and then 'win', 'draw' or 'loss' for the \
                            side to move";
                Err(returned("outcome", &outcome, mend))
            }
        }
    }

    pub(super) fn has_evaluation(&self) -> bool {
        self.methods.evaluate.is_some()
    }

    pub(super) fn evaluate(&self, position: &Object<'_>) -> PyResult<Score> {
        let Some(evaluate) = &self.methods.evaluate else { return Ok(0) };
        let score = call(evaluate, position)?;
        match score.extract::<f64>() {
            Ok(number) if number.fract() == 0.0 && number.abs() <= MAX_EVALUATION.into() => {
                Ok(number as Score)
            }
            _ => {
                let most = count(MAX_EVALUATION as u64);
                let mend =
                    format!("return a whole number from -{most} to {most}, such as round(100 * score)");
                Err(returned("evaluate", &score, &mend))
            }
        }
    }

    /// About the bytes that `key` takes.
    pub(super) fn size_of(&self, key: &Object<'_>) -> PyResult<usize> {
        call(&self.methods.size_of, key)?.extract()
    }

    /// Takes back `choice`, if moves are made in place.
    pub(super) fn retreat(&self, position: &Object<'_>, choice: &Object<'_>) -> PyResult<()> {
        match &self.methods.undo {
            Some(undo) => undo.bind(position.py()).call1((position, choice)).map(drop),
            None => Ok(()),
        }
    }

    pub(super) fn has_keys(&self) -> bool {
        self.methods.key.is_some()
    }

    pub(super) fn has_undo(&self) -> bool {
        self.methods.undo.is_some()
    }
}

pub(super) fn bad_key(key: &Object<'_>) -> PyErr {
    returned("key", key, "return something hashable that tells the position, such as a tuple")
}

fn call<'py>(method: &Py<PyAny>, position: &Object<'py>) -> PyResult<Object<'py>> {
    method.bind(position.py()).call1((position,))
}

fn returned(method: &str, value: &Object<'_>, mend: &str) -> PyErr {
    let brief = || value.py().import("reprlib")?.call_method1("repr", (value,));
    brief().map_or_else(|error| error, |brief| invalid(format!("{method}() returned {brief}; {mend}")))
}
