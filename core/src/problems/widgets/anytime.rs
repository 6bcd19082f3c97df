//! A* that has a route to show whenever it is stopped.
//!
//! A* works on the proof, and beam searches of doubling width on the route; the job is done when
//! they meet. Whenever A* has spent about as long as larger tables would take to build, it starts
//! again on those.

use alloc::vec::Vec;

use super::grouping::Grouping;
use super::guide::Guided;
use super::{Job, Routing, Solution, Tables};
use crate::path::{Beam, Outcome, Problem, QueueingFunction, Storage, general_search};
use crate::turns::{Share, Step, Turn, take_turns};
use crate::{Budget, Ending};

/// The nodes that A* has to itself, times the number of tables that each of them reads.
const FIRST_TURN: u64 = 1 << 19;
/// A job of more components is seldom proven soon, so it gets a route before that turn.
const SMALL_JOB: usize = 200;
/// The most words of the first tables, which the beams keep using.
const FIRST_WORDS: usize = 1 << 22;
/// The words of the later tables, each time that A* starts again.
const LATER_WORDS: [usize; 2] = [1 << 22, 1 << 25];
/// About how many words of a table are built in the time of one node.
const WORDS_PER_NODE: usize = 128;

/// Both sides of the result say why it ended.
#[inline(never)]
pub(super) fn search<const W: usize>(
    job: Job,
    max_bytes: usize,
    budget: &mut Budget,
    solution: &mut Solution,
) -> Result<Ending, Ending> {
    // An eighth of the memory for each set of tables, a quarter for the beam, and half for A*.
    let most_words = max_bytes / 8 / size_of::<u32>();
    let mut grouping = Grouping::first(&job, FIRST_WORDS.min(most_words));
    let first_tables = grouping.build(job, budget)?;
    solution.precomputed += first_tables.states() as u64;
    let mut beams = Beams {
        routing: routing::<W>(&first_tables)?,
        width: Some(1),
        max_bytes: max_bytes / 4,
        last_nodes: 0,
    };
    if job.component_count() > SMALL_JOB {
        beams.run_next(budget, solution);
    }
    let mut upgrades = LATER_WORDS.iter().filter_map(|&words| Grouping::later(&job, words.min(most_words)));
    let mut first_turn = FIRST_TURN / grouping.groups.max(8) as u64;
    let mut larger_tables = None;
    loop {
        let problem = routing::<W>(larger_tables.as_ref().unwrap_or(&first_tables))?;
        let upgrade = upgrades.find(|later| later.size > grouping.size);
        match race(problem, max_bytes / 2, upgrade, first_turn, &mut beams, budget, solution)? {
            Finish::Ended(ending) => return Ok(ending),
            Finish::Upgrade(later) => grouping = later,
        }
        // There is room for only one set of larger tables at a time.
        drop(larger_tables);
        let tables = grouping.build(job, budget)?;
        solution.precomputed += tables.states() as u64;
        larger_tables = Some(tables);
        first_turn = if beams.width.is_some() { beams.last_nodes.min(FIRST_TURN) } else { FIRST_TURN };
    }
}

/// Why A* and the beams stop taking turns.
enum Finish {
    Ended(Ending),
    /// A* should start again, on these tables.
    Upgrade(Grouping),
}

/// A* on `problem` and the beams in turns. After its first, A* gets as many nodes as the last beam.
fn race<const W: usize>(
    problem: Routing<W>,
    max_bytes: usize,
    upgrade: Option<Grouping>,
    first_turn: u64,
    beams: &mut Beams<W>,
    budget: &mut Budget,
    solution: &mut Solution,
) -> Result<Finish, Ending> {
    let mut a_star =
        general_search(problem, QueueingFunction::AStar).on(Storage::growable().limited_to(max_bytes));
    let mut run_a_star = |budget: &mut Budget, solution: &mut Solution| {
        let expanded_before = a_star.outcome().expanded;
        let outcome = a_star.run(budget);
        solution.expanded += outcome.expanded - expanded_before;
        solution.lower_bound = solution.lower_bound.max(outcome.lower_bound);
        solution.offer_path(&problem.job, &outcome, a_star.path());
        outcome
    };
    // The start's estimate is a lower bound, even if no node is left.
    run_a_star(&mut Budget::nodes(0), solution);
    let mut race = Race { run_a_star: &mut run_a_star, upgrade, nodes_to_upgrade: u64::MAX, beams, solution };
    let turns = [
        Turn::new(Race::prove, Share::Matching(first_turn)),
        Turn::new(Race::improve, Share::Fixed(u64::MAX)),
    ];
    take_turns(&mut race, turns, budget)
}

struct Race<'a, 'b, const W: usize> {
    run_a_star: &'a mut dyn FnMut(&mut Budget, &mut Solution) -> Outcome,
    upgrade: Option<Grouping>,
    /// What A* may still spend on its present tables. Its first turn is never cut short.
    nodes_to_upgrade: u64,
    beams: &'a mut Beams<'b, W>,
    solution: &'a mut Solution,
}

impl<const W: usize> Race<'_, '_, W> {
    fn prove(&mut self, budget: &mut Budget) -> Step<Finish> {
        if let Some(later) = self.upgrade.filter(|_| self.nodes_to_upgrade == 0) {
            return Step::Answer(Finish::Upgrade(later));
        }
        let outcome = budget.lend(self.nodes_to_upgrade, |part| (self.run_a_star)(part, self.solution));
        if self.solution.is_proven() || outcome.ending == Ending::NoSolution {
            return Step::Answer(Finish::Ended(outcome.ending));
        }
        let Some(later) = self.upgrade else {
            return if outcome.is_paused() { Step::Pause } else { Step::Retire };
        };
        let nodes_to_build = (later.words / WORDS_PER_NODE) as u64;
        self.nodes_to_upgrade =
            if outcome.is_paused() { nodes_to_build.saturating_sub(outcome.expanded) } else { 0 };
        Step::Pause
    }

    fn improve(&mut self, budget: &mut Budget) -> Step<Finish> {
        self.beams.run_next(budget, self.solution);
        if self.solution.is_proven() {
            return Step::Answer(Finish::Ended(Ending::Solved));
        }
        if self.beams.width.is_some() { Step::Pause } else { Step::Retire }
    }
}

fn routing<'a, const W: usize>(tables: &'a Tables<Vec<u32>>) -> Result<Routing<'a, W>, Ending> {
    Routing::new(tables).map_err(|_| Ending::OutOfStorage)
}

struct Beams<'a, const W: usize> {
    routing: Routing<'a, W>,
    /// Of the next beam; none once a wider one would not fit or could see no more.
    width: Option<u32>,
    max_bytes: usize,
    /// What the last beam expanded.
    last_nodes: u64,
}

impl<const W: usize> Beams<'_, W> {
    /// Runs the next beam, if there is one.
    fn run_next(&mut self, budget: &mut Budget, solution: &mut Solution) {
        let Some(width) = self.width else { return };
        let expected =
            solution.cost.unwrap_or_else(|| self.routing.estimate(&self.routing.start()).saturating_mul(2));
        let storage = Storage::growable().limited_to(self.max_bytes);
        let mut beam = Beam::new(Guided::new(self.routing, expected), width, storage);
        let outcome = beam.run(budget);
        self.last_nodes = outcome.expanded;
        solution.expanded += outcome.expanded;
        solution.offer_path(&self.routing.job, &outcome, beam.path());
        // With one-way roads, a narrow beam can also fail by running into dead ends.
        let may_have_filled = outcome.generated as usize >= self.max_bytes / (2 * (W + 32));
        let is_last = outcome.max_queue <= width.into() || outcome.cost.is_none() && may_have_filled;
        // A beam that the budget cut short shows nothing about wider ones.
        if !outcome.is_paused() {
            self.width = width.checked_mul(2).filter(|_| !is_last);
        }
    }
}
