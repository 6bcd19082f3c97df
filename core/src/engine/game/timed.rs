//! Agents and the solver against the clock.

use alloc::vec::Vec;
use std::time::{Duration, Instant};

use super::agent::Kind;
use super::searches::Line;
use super::{Agent, Player, Session, Thought};
use crate::engine::{Limit, Limits, Run};
use crate::game::{MoveName, Solution};
use crate::{Budget, Ending, Random};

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
    /// The search alone.
    pub seconds: f64,
    /// The limit that cut the search short of what the agent asks for.
    pub limit: Option<Limit>,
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

    /// With `std`: the move of `agent`, within its own time and within `limits`.
    pub fn think(&self, agent: &Agent, random: &mut Random, limits: Limits) -> TimedThought {
        self.think_timed(agent, random, limits, false)
    }

    /// With `std`: as `think`, with the line of play that the agent expects.
    pub fn think_with_line(&self, agent: &Agent, random: &mut Random, limits: Limits) -> TimedThought {
        self.think_timed(agent, random, limits, true)
    }

    /// With `std`: proves the game's value within `limits`.
    pub fn solve(&self, limits: Limits) -> Run<Solution<MoveName>> {
        let mut player = Player::solver_on_heap(self, table_bytes(limits));
        limits.run(|budget| player.solve(self, budget).unwrap_or(Solution::unknown(Ending::OutOfStorage)))
    }

    fn think_timed(
        &self,
        agent: &Agent,
        random: &mut Random,
        limits: Limits,
        wants_line: bool,
    ) -> TimedThought {
        let own_time = agent.time().map(|time| scaled(time, SEARCHING));
        let limits = own_time.map_or(limits, |time| limits.within(time));
        let most_bytes = match agent.kind {
            // Its tree is not cleared, and ends the search once it is full.
            Kind::Mcts { .. } => limits.memory,
            // So that an agent plays alike here and on a host that gives it a budget of nodes.
            _ => table_bytes(Limits { nodes: None, ..limits }),
        };
        let mut player = Player::on_heap(in_time(agent, limits.time), self, most_bytes);

        let start = Instant::now();
        let line_limits = Limits { time: limits.time.map(|time| scaled(time, WITH_LINE)), ..limits };
        // The line's budget is first polled when the search has ended.
        let searched = std::sync::OnceLock::new();
        let line_is_late = || {
            searched.get_or_init(|| start.elapsed());
            line_limits.have_struck(start)
        };
        let mut replies = Vec::new();
        let run = limits.run(|budget| {
            if !wants_line {
                return player.think(self, random, budget);
            }
            let line_budget = Budget::unlimited().stop_when(&line_is_late);
            let mut line = Line { budget: line_budget, visit: &mut |reply| replies.push(reply) };
            player.think_with_line(self, random, budget, &mut line)
        });

        let thought = run.value;
        let is_own_time = own_time.is_some() && limits.time == own_time;
        TimedThought {
            thought,
            line: thought.choice.into_iter().chain(replies).collect(),
            seconds: searched.get().map_or(run.seconds, Duration::as_secs_f64),
            // Using up its own time is how `best` is meant to end.
            limit: run.limit(thought.ending).filter(|&limit| !(limit == Limit::Time && is_own_time)),
        }
    }
}

/// The most memory that is worth clearing for a search within `limits`.
fn table_bytes(limits: Limits) -> usize {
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
