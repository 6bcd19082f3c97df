//! The forward searches, alone or in turns.

use alloc::vec::Vec;
use core::mem::MaybeUninit;

use super::findings::Findings;
use crate::arena::block_on_heap;
use crate::plan::{Forward, Heuristic, Method};
use crate::problems::pddl::Ground;
use crate::turns::{Share, Step, Turn, take_turns};
use crate::{Budget, Ending};

/// About how many steps of work a search does between two reports, which is a few milliseconds.
const STEPS_PER_TURN: usize = 1 << 21;

/// The most nodes of A*'s turn, so that the greedy search begins soon on a small problem too.
const MAX_NODES_PER_TURN: u64 = 1024;

/// A*'s turn takes at most one part in this many of a node limit, so that the greedy search has turns too.
const LEAST_TURNS: u64 = 8;

/// Beside A*, the greedy search gets one part in this many of the memory.
const GREEDY_MEMORY_SHARE: usize = 8;

/// Until the greedy search has a plan, A* gets this many times as many nodes.
const A_STAR_NODES_PER_GREEDY_NODE: u64 = 2;

/// Runs the one search of `method`.
pub fn single(
    ground: &Ground,
    method: Method,
    max_bytes: usize,
    budget: &mut Budget,
    findings: &mut Findings,
) -> Ending {
    let mut block = block_on_heap(max_bytes);
    Search::new(ground, method, &mut block).run(budget, findings)
}

/// Looks for any plan, and drops the actions that it can do without.
pub fn quick(
    ground: &Ground,
    heuristic: Heuristic,
    max_bytes: usize,
    budget: &mut Budget,
    findings: &mut Findings,
) -> Ending {
    let mut block = block_on_heap(max_bytes);
    Search::quick(ground, heuristic, &mut block).run(budget, findings)
}

/// A* with LM-cut. A quick search takes turns with it, so that there is a plan to show at a limit.
pub fn optimal(ground: &Ground, max_bytes: usize, budget: &mut Budget, findings: &mut Findings) -> Ending {
    struct Team<'a, 'b> {
        a_star: Search<'a>,
        greedy: Search<'a>,
        findings: &'a mut Findings<'b>,
    }

    fn a_star_turn(team: &mut Team, budget: &mut Budget) -> Step<Ending> {
        match team.a_star.run(budget, team.findings) {
            Ending::OutOfBudget => Step::Pause,
            Ending::OutOfStorage => Step::Retire,
            ending => Step::Answer(ending),
        }
    }

    fn greedy_turn(team: &mut Team, budget: &mut Budget) -> Step<Ending> {
        match team.greedy.run(budget, team.findings) {
            Ending::OutOfBudget => Step::Pause,
            Ending::Solved | Ending::OutOfStorage => Step::Retire,
            Ending::NoSolution => Step::Answer(Ending::NoSolution),
        }
    }

    let mut block = block_on_heap(max_bytes);
    let greedy_bytes = block.len() / GREEDY_MEMORY_SHARE;
    let (for_greedy, for_a_star) = block.split_at_mut(greedy_bytes);
    let mut a_star = Search::new(ground, Method::AStar(Heuristic::LmCut), for_a_star);
    let greedy = Search::quick(ground, Heuristic::Ff, for_greedy);
    let share_of_limit = (budget.remaining() / LEAST_TURNS).max(1);
    let nodes = a_star.nodes_per_turn().min(MAX_NODES_PER_TURN).min(share_of_limit);
    let turns = [
        Turn::new(a_star_turn, Share::Fixed(nodes)),
        Turn::new(greedy_turn, Share::Fixed(nodes.div_ceil(A_STAR_NODES_PER_GREEDY_NODE))),
    ];
    take_turns(&mut Team { a_star, greedy, findings }, turns, budget).unwrap_or_else(|ending| ending)
}

/// A forward search that builds its tables only when it first runs.
struct Search<'a> {
    ground: &'a Ground,
    method: Method,
    shortens_plan: bool,
    /// Until the tables are built.
    block: Option<&'a mut [MaybeUninit<u8>]>,
    /// From then on, if they fit.
    forward: Option<Forward<'a>>,
}

impl<'a> Search<'a> {
    fn new(ground: &'a Ground, method: Method, block: &'a mut [MaybeUninit<u8>]) -> Self {
        Self { ground, method, shortens_plan: false, block: Some(block), forward: None }
    }

    fn quick(ground: &'a Ground, heuristic: Heuristic, block: &'a mut [MaybeUninit<u8>]) -> Self {
        Self { shortens_plan: true, ..Self::new(ground, Method::Greedy(heuristic), block) }
    }

    fn forward(&mut self) -> Option<&mut Forward<'a>> {
        if let Some(block) = self.block.take() {
            self.forward = Forward::of_adl(self.ground, self.method, block).ok();
        }
        self.forward.as_mut()
    }

    fn nodes_per_turn(&mut self) -> u64 {
        self.forward().map_or(1, |forward| forward.nodes_in(STEPS_PER_TURN).into())
    }

    /// Searches until it ends, `budget` does, or a plan of another search is proven cheapest.
    fn run(&mut self, budget: &mut Budget, findings: &mut Findings) -> Ending {
        let nodes = self.nodes_per_turn();
        let Some(forward) = &mut self.forward else { return Ending::OutOfStorage };
        loop {
            let expanded_before = forward.outcome().expanded;
            let outcome = budget.lend(nodes, |slice| forward.run(slice));
            let mut actions = Vec::new();
            if outcome.cost.is_some() && forward.plan_into(&mut actions).is_ok() {
                if self.shortens_plan {
                    forward.shorten(&mut actions, budget);
                }
                findings.offer(self.ground, &actions);
            }
            if outcome.ending != Ending::NoSolution {
                findings.raise_bound(outcome.lower_bound);
            }
            findings.has_overflowed |= outcome.has_overflowed;
            findings.report(outcome.expanded - expanded_before);
            if findings.is_proven() {
                return Ending::Solved;
            }
            if !outcome.is_paused() || budget.remaining() == 0 {
                return outcome.ending;
            }
        }
    }
}
