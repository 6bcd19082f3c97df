//! Agents and the solver against the clock, with what they keep from one search to the next.

use alloc::vec::Vec;
use core::cmp::Reverse;
use std::time::{Duration, Instant};

use super::agent::Kind;
use super::kept::Kept;
use super::searches::{Line, Means};
use super::storage::Storage;
use super::{Agent, Session, Thought};
use crate::arena::block_on_heap;
use crate::engine::{Limit, Limits, Run};
use crate::game::{MoveName, MoveStatistics, Solution};
use crate::sort;
use crate::{Arena, Budget, Ending, Random};

/// The search's share of the time of `best`. The rest is for finding the line and for answering.
const SEARCHING: f64 = 0.9;
/// Finding the line ends when the search's time and a twentieth more are up.
const WITH_LINE: f64 = 1.05;
/// Tables are cleared before a search begins, at about a GiB a second. This much takes a small part of
/// its time, and is more than it can fill.
const TABLE_BYTES_PER_MILLISECOND: u128 = 64 << 10;
const TABLE_BYTES_PER_NODE: u128 = 256;
const LEAST_TABLE_BYTES: u128 = 1 << 20;

/// A [`Thought`] with the time that it took.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TimedThought {
    /// The move, and what lay behind it.
    pub thought: Thought,
    /// The move, and then those that are expected to follow, if they were asked for.
    pub line: Vec<MoveName>,
    /// What `mcts` knows of each move, the most visited first, if the line was asked for.
    pub statistics: Vec<MoveStatistics<MoveName>>,
    /// The search alone.
    pub seconds: f64,
    /// The limit that cut the search short of what the agent asks for.
    pub stopped_by: Option<Limit>,
}

impl dyn Session + '_ {
    /// With `std`: the strongest move that can be found in `time`; `None` if the game is over.
    ///
    /// ```
    /// use std::time::Duration;
    /// use thimble_core::{engine::game::open, game::Setup};
    ///
    /// let mut gomoku = open("gomoku", &Setup::default())?;
    /// for name in ["1,3", "0,0", "2,3", "0,1", "3,3", "6,6"] {
    ///     gomoku.play(name)?;
    /// }
    /// assert_eq!(gomoku.best_move(Duration::from_secs(1)).unwrap().as_str(), "4,3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_move(&self, time: Duration) -> Option<MoveName> {
        self.think(&Agent::best(time), &mut Random::new(0), Limits::default()).thought.choice
    }

    /// With `std`: the move of `agent`, within its own time and within `limits`. For a whole game, a
    /// [`Thinker`] is stronger.
    pub fn think(&self, agent: &Agent, random: &mut Random, limits: Limits) -> TimedThought {
        Thinker::new(*agent).think(self, random, limits)
    }

    /// With `std`: as `think`, with the line of play that the agent expects.
    pub fn think_with_line(&self, agent: &Agent, random: &mut Random, limits: Limits) -> TimedThought {
        Thinker::new(*agent).think_with_line(self, random, limits)
    }

    /// With `std`: proves the game's value within `limits`.
    pub fn solve(&self, limits: Limits) -> Run<Solution<MoveName>> {
        Thinker::new(Agent::BEST).solve(self, limits)
    }
}

/// With `std`: an agent, and what it has kept from its earlier moves: the table of `best`, or the
/// tree of `mcts`. It may be asked about any position of any game, and keeps within the memory of
/// the limits that it is given.
///
/// ```
/// use thimble_core::engine::game::{Thinker, open};
/// use thimble_core::{Random, engine::Limits, game::Setup};
///
/// let mut nim = open("nim", &Setup::default())?;
/// let mut thinker = Thinker::new("mcts:rollouts=500".parse()?);
/// let mut random = Random::new(1);
/// while let Some(choice) = thinker.think(&*nim, &mut random, Limits::default()).thought.choice {
///     nim.play(choice.as_str())?;
/// }
/// assert!(nim.winner().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Thinker {
    agent: Agent,
    kept: Kept,
    kept_by: Task,
}

/// The two do not share a searcher, since the solver does not use the agent's evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Thinking,
    Solving,
}

impl Thinker {
    /// One that knows nothing yet, and has taken no memory.
    pub fn new(agent: Agent) -> Self {
        Self { agent, kept: Kept::default(), kept_by: Task::Thinking }
    }

    /// Its agent.
    pub const fn agent(&self) -> &Agent {
        &self.agent
    }

    /// Changes the agent, and begins afresh unless only the time of `best` is another.
    pub fn set_agent(&mut self, agent: Agent) {
        let any_time = Some(Duration::ZERO);
        if in_time(&agent, any_time) != in_time(&self.agent, any_time) {
            self.forget();
        }
        self.agent = agent;
    }

    /// Frees what it has kept, so that its next move does not depend on the earlier ones.
    pub fn forget(&mut self) {
        self.kept.forget();
    }

    /// The agent's move, within its own time and within `limits`. The move is not played.
    pub fn think(&mut self, session: &dyn Session, random: &mut Random, limits: Limits) -> TimedThought {
        self.think_timed(session, random, limits, false)
    }

    /// As [`think`](Self::think), with the line of play that the agent expects.
    #[doc(hidden)]
    pub fn think_with_line(
        &mut self,
        session: &dyn Session,
        random: &mut Random,
        limits: Limits,
    ) -> TimedThought {
        self.think_timed(session, random, limits, true)
    }

    /// Proves the game's value within `limits`, whatever the agent. The table is kept for the next
    /// position to solve, in place of what the agent had kept.
    pub fn solve(&mut self, session: &dyn Session, limits: Limits) -> Run<Solution<MoveName>> {
        self.prepare(Task::Solving, session.solver_bytes().min(table_bytes(limits)), limits);
        let storage = Storage::keeping(&mut self.kept);
        limits.run(|budget| {
            session.solve_in(storage, budget).unwrap_or(Solution::unknown(Ending::OutOfStorage))
        })
    }

    fn prepare(&mut self, task: Task, useful_bytes: usize, limits: Limits) {
        if self.kept_by != task {
            self.forget();
        }
        self.kept_by = task;
        self.kept.useful_bytes = useful_bytes;
        self.kept.most_bytes = limits.memory;
    }

    fn think_timed(
        &mut self,
        session: &dyn Session,
        random: &mut Random,
        limits: Limits,
        wants_line: bool,
    ) -> TimedThought {
        let own_time = self.agent.time().map(|time| scaled(time, SEARCHING));
        let limits = own_time.map_or(limits, |time| limits.within(time));
        let agent = in_time(&self.agent, limits.time);
        let most_bytes = match agent.kind {
            // Its tree is not cleared, and stops growing once it is full.
            Kind::Mcts { .. } => limits.memory,
            // So that an agent plays alike here and on a host that gives it a budget of nodes.
            _ => table_bytes(Limits { nodes: None, ..limits }),
        };
        let bytes = session.agent_bytes(&agent).unwrap_or(0).min(most_bytes);
        self.prepare(Task::Thinking, bytes, limits);
        let mut block;
        let storage = if matches!(agent.kind, Kind::Best { .. } | Kind::Mcts { .. }) {
            Storage::keeping(&mut self.kept)
        } else {
            block = block_on_heap(bytes);
            Storage::in_block(Arena::new(&mut block))
        };

        let start = Instant::now();
        let line_limits = Limits { time: limits.time.map(|time| scaled(time, WITH_LINE)), ..limits };
        // The line's budget is first polled when the search has ended.
        let searched = std::sync::OnceLock::new();
        let line_is_late = || {
            searched.get_or_init(|| start.elapsed());
            line_limits.have_struck(start)
        };
        let mut replies = Vec::new();
        let mut statistics = Vec::new();
        let run = limits.run(|budget| {
            let line_budget = Budget::unlimited().stop_when(&line_is_late).poll_every(limits.poll_interval);
            let mut line = Line {
                budget: line_budget,
                visit: &mut |reply| replies.push(reply),
                visit_statistics: &mut |known| statistics.push(known),
            };
            let line = wants_line.then_some(&mut line);
            session.think_with(&agent, &mut Means { storage, random, budget, line })
        });

        sort::by_key(&mut statistics, |known| Reverse(known.visits));
        let thought = run.value;
        let is_own_time = own_time.is_some() && limits.time == own_time;
        TimedThought {
            thought,
            line: thought.choice.into_iter().chain(replies).collect(),
            statistics,
            seconds: searched.get().map_or(run.seconds, Duration::as_secs_f64),
            // Using up its own time is how `best` is meant to end.
            stopped_by: run
                .stopped_by(thought.ending)
                .filter(|&limit| !(limit == Limit::Time && is_own_time)),
        }
    }
}

/// The most memory that is worth clearing for a search within `limits`.
pub(super) fn table_bytes(limits: Limits) -> usize {
    let by_time = limits.time.map_or(u128::MAX, |time| time.as_millis() * TABLE_BYTES_PER_MILLISECOND);
    let by_nodes = limits.nodes.map_or(u128::MAX, |nodes| u128::from(nodes) * TABLE_BYTES_PER_NODE);
    let useful = by_time.min(by_nodes).max(LEAST_TABLE_BYTES);
    useful.min(limits.memory as u128) as usize
}

/// `agent`, with a table for no more than the search's `time`.
fn in_time(agent: &Agent, time: Option<Duration>) -> Agent {
    match (agent.kind, time) {
        (Kind::Best { .. }, Some(time)) => {
            Agent { kind: Kind::Best { time: scaled(time, 1.0 / SEARCHING) }, ..*agent }
        }
        _ => *agent,
    }
}

fn scaled(time: Duration, factor: f64) -> Duration {
    Duration::try_from_secs_f64(time.as_secs_f64() * factor).unwrap_or(Duration::MAX)
}
