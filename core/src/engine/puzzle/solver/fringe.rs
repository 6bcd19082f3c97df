//! A* for the 15-puzzle with pattern databases, in the manner of fringe search (Björnsson and others,
//! "Fringe search: beating A* at pathfinding on game maps", 2005).
//!
//! Like IDA*, it looks for no duplicates, and raises a bound on g(n) + h(n). But it keeps the nodes that
//! the bound cuts off. So it repeats no work, and under the last bound it can begin with those nearest
//! to the goal. That takes half the nodes of IDA*, for as long as they fit in memory.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::stacks::Stacks;
use crate::path::{Cost, Outcome};
use crate::problems::puzzle::Move;
use crate::problems::puzzle::fifteen::{Fifteen, Pending, State};
use crate::processor::with_best_instructions;
use crate::store::{Full, SliceStore, Store};
use crate::{Arena, Budget, Ending};

/// The most nodes that are expanded together, so that their cache misses overlap.
const LARGEST_BATCH: u64 = 128;
const SMALLEST_BATCH: u64 = 8;
/// The batch grows by one for every so many expansions under one bound, so that the last bound wastes little.
const EXPANSIONS_PER_PLACE: u64 = 32;
/// A move changes g(n) + h(n) by this, or not at all.
const BOUND_STEP: Cost = 2;
/// More than any estimate.
const ESTIMATES: Cost = 128;

/// A node that waits to be expanded.
#[derive(Clone, Copy)]
struct Open {
    state: State,
    link: Link,
}

/// The last step to a node.
#[derive(Clone, Copy)]
struct Link {
    /// The place of its parent's link in the trail.
    parent: u32,
    step: Option<Move>,
    moves: u8,
}

pub struct Fringe<'a> {
    puzzle: Fifteen<'a>,
    /// See [`stack`].
    open: Stacks<'a, Open>,
    /// No node within the bound has a lower estimate.
    least_estimate: Cost,
    /// The expansions under lower bounds.
    expanded_below: u64,
    /// The link of each expanded node.
    trail: SliceStore<'a, Link>,
    /// Those of the batch under way.
    children: Vec<(Open, Pending)>,
    goal: Option<Link>,
    /// Its lower bound is the bound.
    outcome: Outcome,
}

/// The stack of the nodes with this g(n) + h(n) and this h(n). Only two sums are open at a time: the
/// bound and the next.
const fn stack(total: Cost, estimate: Cost) -> usize {
    (total / BOUND_STEP % 2 * ESTIMATES + estimate % ESTIMATES) as usize
}

impl<'a> Fringe<'a> {
    pub fn new(puzzle: Fifteen<'a>, mut memory: Arena<'a>) -> Result<Self, Full> {
        // There are about as many expanded nodes as open ones.
        let links = memory.bytes_left() / (size_of::<Open>() + size_of::<Link>());
        let trail = memory.store(links)?;
        let mut open = Stacks::new(2 * ESTIMATES as usize, memory.store(memory.room_for::<Open>())?);
        let state = puzzle.start;
        let estimate = state.estimate();
        open.push(
            stack(estimate, estimate),
            &Open { state, link: Link { parent: 0, step: None, moves: 0 } },
        )?;
        let outcome = Outcome::fresh(estimate);
        Ok(Self {
            puzzle,
            open,
            least_estimate: 0,
            expanded_below: 0,
            trail,
            children: Vec::new(),
            goal: None,
            outcome,
        })
    }

    /// Searches until it ends or `budget` does.
    pub fn run(&mut self, budget: &mut Budget) -> Outcome {
        if self.outcome.is_paused() {
            self.outcome.ending = self.search(budget).unwrap_or(Ending::OutOfStorage);
        }
        self.outcome
    }

    /// The solution, once there is one.
    pub fn moves(&self) -> Option<Vec<Move>> {
        let links_back = core::iter::successors(Some(self.goal?), |link| {
            self.trail.items().get(link.parent as usize).copied()
        });
        let mut moves: Vec<Move> = links_back.map_while(|link| link.step).collect();
        moves.reverse();
        Some(moves)
    }

    /// The board is solvable, so some node is always open.
    #[inline(never)]
    fn search(&mut self, budget: &mut Budget) -> Result<Ending, Full> {
        loop {
            if self.least_estimate == ESTIMATES {
                self.least_estimate = 0;
                self.expanded_below = self.outcome.expanded;
                self.outcome.lower_bound += BOUND_STEP;
            }
            // Only the goal has the estimate 0.
            if let Some(goal) = self.open.top(stack(self.outcome.lower_bound, 0)) {
                self.goal = Some(goal.link);
                self.outcome.cost = Some(goal.link.moves.into());
                return Ok(Ending::Solved);
            }
            if budget.remaining() == 0 {
                return Ok(Ending::OutOfBudget);
            }
            with_best_instructions(
                self,
                #[inline(always)]
                |fringe| fringe.expand_batch(budget),
            )?;
            with_best_instructions(
                self,
                #[inline(always)]
                |fringe| fringe.open_children(),
            )?;
        }
    }

    /// Drafts the children of the nodes with the least estimates.
    #[inline(always)]
    fn expand_batch(&mut self, budget: &mut Budget) -> Result<(), Full> {
        let batch = LARGEST_BATCH
            .min(SMALLEST_BATCH + (self.outcome.expanded - self.expanded_below) / EXPANSIONS_PER_PLACE);
        let end = self.outcome.expanded + batch;
        while self.outcome.expanded < end && self.least_estimate < ESTIMATES {
            let stack = stack(self.outcome.lower_bound, self.least_estimate);
            let Some(node) = self.open.top(stack) else {
                self.least_estimate += 1;
                continue;
            };
            if !budget.spend() {
                break;
            }
            let parent = self.trail.items().len() as u32;
            self.trail.try_push(node.link)?;
            self.puzzle.successors(
                &node.state,
                node.link.step,
                #[inline(always)]
                |step, state, pending| {
                    let link = Link { parent, step: Some(step), moves: node.link.moves + 1 };
                    self.children.push((Open { state, link }, pending));
                },
            );
            self.open.pop(stack);
            self.outcome.expanded += 1;
        }
        Ok(())
    }

    /// Finishes the children, and puts each on its stack.
    #[inline(always)]
    fn open_children(&mut self) -> Result<(), Full> {
        for (child, pending) in &mut self.children {
            self.puzzle.turn(&mut child.state, pending);
        }
        for (child, pending) in &mut self.children {
            self.puzzle.finish(&mut child.state, pending);
        }
        for (child, _) in &self.children {
            let estimate = child.state.estimate();
            let total = Cost::from(child.link.moves) + estimate;
            self.open.push(stack(total, estimate), child)?;
            let is_cut_off = total > self.outcome.lower_bound;
            self.least_estimate =
                self.least_estimate.min(select_unpredictable(is_cut_off, ESTIMATES, estimate));
        }
        let Outcome { expanded, generated, max_queue, .. } = &mut self.outcome;
        *generated += self.children.len() as u64;
        *max_queue = (1 + *generated - *expanded).max(*max_queue);
        self.children.clear();
        Ok(())
    }
}
