//! Matches and tournaments, in which a Python function can take part.

use std::sync::Arc;
use std::time::Instant;

use pyo3::prelude::*;
use serde_json::Value;
use thimble_core::Random;
use thimble_core::engine::game::{
    self, Agent, Contestant, CrossTable, Forfeit, Match, Score, Seat, Thinker, TimedThought, Tournament,
};
use thimble_core::engine::text::games::{distinct_names, names};
use thimble_core::engine::{self, Limit, batch};
use thimble_core::game::MoveName;

use super::session::{Session, string};
use super::{agent, own};
use crate::convert::{invalid, plain};
use crate::limits::Limits;
use crate::run;

/// What a match and a tournament are both given.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Terms {
    /// An agent's name, or a function of the moves so far and the legal ones. That returns the place
    /// of its choice among those, or why it has forfeited.
    agents: Vec<Py<PyAny>>,
    names: Vec<String>,
    /// For each two agents.
    games: u32,
    /// Each as places among the legal moves.
    openings: Vec<Vec<usize>>,
    seed: u64,
    threads: usize,
    limits: Limits,
}

/// The report of each game, with the first agent's score so far.
#[pyfunction]
pub fn play_match<'py>(py: Python<'py>, start: &Session, terms: Terms) -> PyResult<Bound<'py, PyAny>> {
    let contest = Contest::new(py, start, &terms)?;
    let ([first, second], [one, other]) = (&contest.entrants[..], &contest.names[..]) else {
        return Err(invalid("a match takes two agents"));
    };
    let series = Match::new(&*start.session, [first, second], terms.seed).with_openings(&contest.openings);
    let mut score = Score::default();
    let mut reports = Vec::new();
    contest.play(py, terms.games.into(), &|number, limits| series.play(number, limits), &mut |played| {
        score.add(played.outcome());
        let mut report = played.to_json_between([one, other], reports.len() as u64);
        report["so_far"] = score.to_json();
        reports.push(report);
    })?;
    plain(py, &reports)
}

/// The report of each agent, the best first.
#[pyfunction]
pub fn play_tournament<'py>(py: Python<'py>, start: &Session, terms: Terms) -> PyResult<Bound<'py, PyAny>> {
    let contest = Contest::new(py, start, &terms)?;
    let contestants = contest.entrants.iter().map(|entrant| entrant as &dyn Contestant).collect();
    let tournament = Tournament::new(&*start.session, contestants, terms.games / 2, terms.seed);
    let tournament = tournament.with_openings(&contest.openings);
    let mut table = CrossTable::new(contest.names.len());
    let play = |number, limits| tournament.play(number, limits);
    contest.play(py, tournament.games(), &play, &mut |encounter| table.add(&encounter))?;
    let mut reports: Vec<Value> = table.to_json(&contest.names);
    for (report, place) in reports.iter_mut().zip(table.ranking()) {
        report["agent"] = place.into();
    }
    plain(py, &reports)
}

struct Contest<'a> {
    start: &'a Session,
    terms: &'a Terms,
    entrants: Vec<Entrant>,
    names: Vec<String>,
    openings: Vec<Vec<MoveName>>,
    has_function: bool,
}

impl<'a> Contest<'a> {
    fn new(py: Python<'_>, start: &'a Session, terms: &'a Terms) -> PyResult<Self> {
        let has_function = terms.agents.iter().any(|agent| agent.bind(py).is_callable());
        let enter = |agent: &Py<PyAny>| {
            if agent.bind(py).is_callable() {
                return Ok(Entrant::Function(Arc::new(agent.clone_ref(py))));
            }
            let agent = agent::named(&agent.extract::<String>(py)?, &*start.session)?;
            let is_detached = has_function && start.own.is_none();
            Ok(Entrant::Agent { agent, detached: is_detached.then_some(terms.limits) })
        };
        let name_all = |_| terms.openings.iter().map(|places| named_moves(&*start.session, places)).collect();
        Ok(Self {
            start,
            terms,
            entrants: terms.agents.iter().map(enter).collect::<PyResult<_>>()?,
            names: distinct_names(&terms.names),
            openings: run::attached(py, terms.limits, name_all)?,
            has_function,
        })
    }

    /// Plays so many `games`, and hands each to `deliver` in order.
    fn play<T: Send>(
        &self,
        py: Python<'_>,
        games: u64,
        play: &(dyn Fn(u64, engine::Limits) -> T + Sync),
        deliver: &mut (dyn FnMut(T) + Send),
    ) -> PyResult<()> {
        // Python is called on the caller's thread alone, where Ctrl-C reaches it.
        let calls_python = self.has_function || self.start.own.is_some();
        let threads = if calls_python { 1 } else { self.terms.threads.min(games as usize) };
        let play_all = |limits: engine::Limits| {
            let play = |number| play(number, limits.shared_by(threads));
            let _: Result<(), ()> = batch::in_order(&mut (0..games), threads, &play, &mut |game| {
                deliver(game);
                if (limits.is_interrupted)() { Err(()) } else { Ok(()) }
            });
        };
        if self.has_function && self.start.own.is_none() {
            run::attached(py, self.terms.limits, play_all)
        } else {
            self.start.run(py, self.terms.limits, play_all)
        }
    }
}

fn legal_moves(game: &dyn game::Session) -> Vec<MoveName> {
    let mut legal = Vec::new();
    game.legal_moves(&mut |name| legal.push(name));
    legal
}

/// The moves at `places` among the legal ones, and the passes that a game in Python has between them.
fn named_moves(start: &dyn game::Session, places: &[usize]) -> Vec<MoveName> {
    let mut game = start.duplicate();
    for &place in places {
        if let Some(pass) = pass(&*game) {
            let _ = game.play(pass.as_str());
        }
        let Some(&name) = legal_moves(&*game).get(place) else { break };
        let _ = game.play(name.as_str());
    }
    game.record().skip(start.played()).collect()
}

enum Entrant {
    /// It has the limits of the call if it must leave the caller's thread to think without the GIL.
    Agent {
        agent: Agent,
        detached: Option<Limits>,
    },
    Function(Arc<Py<PyAny>>),
}

impl Contestant for Entrant {
    fn sit_down(&self) -> Box<dyn Seat> {
        match self {
            &Self::Agent { agent, detached } => {
                Box::new(AgentSeat { thinker: Thinker::new(agent), detached })
            }
            Self::Function(function) => Box::new(FunctionSeat(function.clone())),
        }
    }
}

type Reply = Result<TimedThought, Forfeit>;

/// That of a contestant in whose turn an exception was raised.
fn interrupted() -> Reply {
    Ok(TimedThought::stopped_by(Limit::Interrupt, 0.0))
}

/// The pass of a side that waits while the other moves again. Nobody is asked for it.
fn pass(game: &dyn game::Session) -> Option<MoveName> {
    game.game::<own::Position>().filter(|own| own.is_waiting())?;
    legal_moves(game).pop()
}

struct AgentSeat {
    thinker: Thinker,
    detached: Option<Limits>,
}

impl Seat for AgentSeat {
    fn reply(&mut self, game: &dyn game::Session, random: &mut Random, mut limits: engine::Limits) -> Reply {
        if let Some(pass) = pass(game) {
            return TimedThought::of_answer(game, pass.as_str(), 0.0);
        }
        if let Some(own) = game.game::<own::Position>() {
            own.prepare_for(self.thinker.agent());
            let thought = self.thinker.think(game, random, limits);
            own.check_key();
            return Ok(thought);
        }
        let Some(of_call) = self.detached else { return Ok(self.thinker.think(game, random, limits)) };
        let think = |detached: engine::Limits| {
            limits.is_interrupted = detached.is_interrupted;
            self.thinker.think(game, random, limits)
        };
        run::catch(|| Python::attach(|py| run::detached(py, of_call, think))).map_or_else(interrupted, Ok)
    }
}

struct FunctionSeat(Arc<Py<PyAny>>);

#[derive(FromPyObject)]
enum Answer {
    Place(usize),
    Forfeit(String),
}

impl FunctionSeat {
    fn ask(&self, py: Python<'_>, game: &dyn game::Session) -> PyResult<Answer> {
        let strings = |names: Vec<String>| names.iter().map(|name| string(py, name)).collect();
        let (history, legal): (Vec<_>, Vec<_>) = match game.game::<own::Position>() {
            Some(own) => (own.history(py), own.legal_values(py)),
            None => (strings(names(game.record())), strings(names(legal_moves(game)))),
        };
        self.0.call1(py, (history, legal))?.extract(py)
    }
}

impl Seat for FunctionSeat {
    fn reply(&mut self, game: &dyn game::Session, _: &mut Random, _: engine::Limits) -> Reply {
        if let Some(pass) = pass(game) {
            return TimedThought::of_answer(game, pass.as_str(), 0.0);
        }
        let legal = legal_moves(game);
        if let Some(own) = game.game::<own::Position>() {
            own.check_key();
        }
        let start = Instant::now();
        match run::catch(|| Python::attach(|py| self.ask(py, game))) {
            Some(Answer::Place(place)) => {
                let name = legal.get(place).map_or("", MoveName::as_str);
                TimedThought::of_answer(game, name, start.elapsed().as_secs_f64())
            }
            Some(Answer::Forfeit(reason)) => Err(Forfeit::new(reason)),
            None => interrupted(),
        }
    }
}
