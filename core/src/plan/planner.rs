//! GRAPHPLAN's loop, and its backward search.

use core::ops::Range;

use super::covers::{Covers, Try};
use super::graph::{Graph, can_hold};
use super::layout::Layout;
use super::memo::{Entry, Memo, NONE};
use super::{Aim, Cost, Error, Level, Member, Mutex, Outcome, Storage, Strips, bits, mutexes};
use crate::store::{Full, Store};
use crate::{Budget, Ending};

/// A goal set can have exponentially many covers, so every so many tries count as another node.
const TRIES_PER_NODE: u32 = 1024;

/// GRAPHPLAN, ready to run or paused. See the [module](super) for an example.
///
/// It departs from the textbook in two ways. Since it wants the cheapest plan and not the first,
/// it takes all goal sets of a level back together, each at its least cost. And once the graph has
/// levelled off it stores no more levels: a further level only takes the *front* one step back,
/// that is, the goal sets that were new or cheaper at the levelled-off level. When the front is
/// empty, the remembered goal sets and their costs have stopped changing, and the answer is final.
/// Levelling off alone proves nothing.
///
/// A node of the budget is one goal set. Building a level costs no nodes, but polls the budget, and
/// pauses like the search. Nothing recurses.
#[doc(alias = "graphplan", alias = "planning_graph")]
#[derive(Debug)]
pub struct Planner<W, I> {
    graph: Graph<W>,
    memo: Memo<W, I>,
    max_bytes: usize,
    /// The goal sets at the stored graph's top level that the newest level's search began with.
    front: Range<u32>,
    regression: Regression,
    /// The goal set that holds initially and begins the best plan.
    best: u32,
    is_full: bool,
    outcome: Outcome,
}

/// One step of the backward search: from the goal sets of a level to those of the level below.
#[derive(Debug)]
struct Regression {
    /// The level of the waiting goal sets, or 0 if no search is under way.
    level: u32,
    waiting: Range<u32>,
    /// The first of the goal sets that this step yields.
    first_yielded: u32,
    /// The nodes paid so far for the first waiting goal set.
    paid: u32,
    /// The top frame of its covers, while they are in the graph's scratch.
    top: Option<usize>,
}

impl Regression {
    const fn new(level: u32, waiting: Range<u32>, first_yielded: u32) -> Self {
        Self { level, waiting, first_yielded, paid: 0, top: None }
    }

    const fn finish_goal_set(&mut self) {
        self.waiting.start += 1;
        self.paid = 0;
        self.top = None;
    }
}

impl<W: Store<u64>, I: Store<u32>> Planner<W, I> {
    /// Reads `problem` into `storage`. If that is too small, [`run`](Self::run) says so.
    pub fn new(problem: &dyn Strips, storage: Storage<W, I>) -> Result<Self, Error> {
        Self::new_within(problem, storage, &mut Budget::unlimited())
    }

    /// As [`new`](Self::new), for a problem so large that reading it could outlast `budget`. A planner that
    /// is stopped here stays out of budget for good.
    pub(crate) fn new_within(
        problem: &dyn Strips,
        storage: Storage<W, I>,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let layout = Layout::new(problem.fluents(), problem.actions())?;
        let mut planner = Self {
            graph: Graph::new(layout, storage.graph),
            memo: Memo::new(layout.fluent_words, storage.goal_sets, storage.index),
            max_bytes: storage.max_bytes,
            front: 0..0,
            regression: Regression::new(0, 0..0, 0),
            best: NONE,
            is_full: true,
            outcome: Outcome {
                ending: Ending::OutOfStorage,
                cost: None,
                lower_bound: 0,
                levels: 0,
                is_final: false,
                expanded: 0,
                has_overflowed: false,
            },
        };
        if let Err(ending) = planner.graph.make_room(0, planner.max_bytes, budget) {
            planner.outcome.ending = ending;
            return Ok(planner);
        }
        planner.graph.load(problem)?;
        if planner.enter_with_goals().is_ok() {
            planner.is_full = false;
            planner.outcome.ending = Ending::OutOfBudget;
        }
        Ok(planner)
    }

    /// Adds and searches levels until `aim` is met or `budget` ends. Run again, it goes on from
    /// there, also towards a further aim.
    pub fn run(&mut self, aim: Aim, budget: &mut Budget) -> Outcome {
        if !self.is_full {
            let result = self.search(aim, budget);
            self.is_full = result == Err(Ending::OutOfStorage);
            self.outcome.ending = result.unwrap_or_else(|ending| ending);
        }
        self.outcome
    }

    /// How the search stands.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The figures of a level that the graph has reached, or of any once it has levelled off.
    pub fn level(&self, level: u32) -> Option<Level> {
        self.graph.level(level)
    }

    /// Calls `visit` with the actions that lead to such a [level](Self::level), and then with its fluents.
    pub fn members(&self, level: u32, mut visit: impl FnMut(Member)) {
        if let Some(stored) = self.graph.stored(level) {
            mutexes::each_member(self.graph.view(), stored, &mut visit);
        }
    }

    /// Calls `visit` once with each pair of those members that is mutex, and with all reasons why.
    pub fn mutexes(&self, level: u32, mut visit: impl FnMut([Member; 2], &[Mutex])) {
        if let Some(stored) = self.graph.stored(level) {
            mutexes::each_pair(self.graph.view(), stored, &mut visit);
        }
    }

    /// Whether `level` is the same as the one before, in its actions too.
    #[cfg(feature = "text")]
    pub(crate) const fn repeats_at(&self, level: u32) -> bool {
        self.graph.has_levelled_off && level > self.graph.top
    }

    /// Calls `visit` with the step, from 0, and the number of each action of the best plan so far.
    #[cfg_attr(feature = "std", inline(never))]
    pub fn plan(&mut self, mut visit: impl FnMut(u32, u32)) {
        // The covers are found again instead of being stored. That overwrites those of a pause.
        self.regression.top = None;
        let (scratch, view) = self.graph.scratch_and_view();
        let mut number = self.best;
        let mut step = 0;
        while let Some((entry, needs)) = self.memo.get(number)
            && let Some((parent, goals)) = self.memo.get(entry.parent)
        {
            let mut covers = Covers::resume(scratch, view, entry.level + 1, 0);
            covers.begin(goals, parent.cost);
            loop {
                match covers.try_next(entry.cost + 1) {
                    Try::Cover(cost) if cost == entry.cost && bits::same(covers.needs(), needs) => break,
                    Try::Exhausted => return,
                    _ => {}
                }
            }
            covers.chosen(|action| visit(step, action));
            number = entry.parent;
            step += 1;
        }
    }

    /// Ends the search, and gives its storage back for the next.
    pub fn into_storage(self) -> Storage<W, I> {
        let (goal_sets, index) = self.memo.into_stores();
        Storage::new(self.graph.into_store(), goal_sets, index).limited_to(self.max_bytes)
    }

    /// `Ok` is the answer to `aim`, and `Err` what interrupted the search.
    #[cfg_attr(feature = "std", inline(never))]
    fn search(&mut self, aim: Aim, budget: &mut Budget) -> Result<Ending, Ending> {
        loop {
            self.search_backwards(aim, budget)?;
            if let Some(ending) = self.answer(aim) {
                return Ok(ending);
            }
            if !self.graph.has_levelled_off {
                self.graph.grow(self.max_bytes.saturating_sub(self.memo.bytes()), budget)?;
            }
            self.outcome.levels += 1;
            if self.graph.has_levelled_off {
                self.regression = Regression::new(self.graph.top, self.front.clone(), self.memo.len);
            } else {
                self.enter_with_goals().map_err(|Full| Ending::OutOfStorage)?;
            }
        }
    }

    /// The ending, if the levels searched so far are all that `aim` asks for.
    fn answer(&self, aim: Aim) -> Option<Ending> {
        let Outcome { cost, levels, is_final, has_overflowed, .. } = self.outcome;
        let is_met = match aim {
            // The plan that overflowed may be the one of the fewest levels.
            Aim::FewestLevels => cost.is_some() || has_overflowed,
            Aim::CheapestWithin(most) => levels >= most,
            Aim::Cheapest => false,
        };
        let is_exhausted = self.graph.has_levelled_off && self.front.is_empty();
        if !(is_met || is_final || is_exhausted) {
            return None;
        }
        Some(match cost {
            Some(_) => Ending::Solved,
            None if has_overflowed => Ending::OutOfStorage,
            None => Ending::NoSolution,
        })
    }

    /// Begins the search of the graph's top level, if the goals can hold there.
    fn enter_with_goals(&mut self) -> Result<(), Full> {
        let view = self.graph.view();
        let level = self.graph.top;
        let first = self.memo.len;
        if can_hold(view.goals(), view.fluent_level(level)) {
            let room = self.max_bytes.saturating_sub(self.graph.bytes());
            self.memo.offer(view.goals(), Entry { level, cost: 0, parent: NONE }, first, room)?;
            if level == 0 {
                self.best = first;
                self.outcome.cost = Some(0);
            }
        }
        self.front = first..self.memo.len;
        self.regression = Regression::new(level, self.front.clone(), self.memo.len);
        Ok(())
    }

    #[cfg_attr(feature = "std", inline(never))]
    fn search_backwards(&mut self, aim: Aim, budget: &mut Budget) -> Result<(), Ending> {
        while self.regression.level > 0 {
            self.regress(budget)?;
            let yielded = self.regression.first_yielded..self.memo.len;
            let mut next_level = self.regression.level - 1;
            if self.graph.has_levelled_off && self.regression.level == self.graph.top {
                self.front = yielded.clone();
                // The lower levels only show a plan some levels sooner than the front would.
                if aim == Aim::Cheapest {
                    next_level = 0;
                }
            }
            self.regression = Regression::new(next_level, yielded, self.memo.len);
        }
        if self.graph.has_levelled_off {
            // Any cheaper plan has to lead through the front, or through a sum that overflowed.
            let best = self.outcome.cost.unwrap_or(Cost::MAX);
            let ceiling = best.min(Cost::MAX - Cost::from(self.outcome.has_overflowed));
            let costs = self.front.clone().filter_map(|number| Some(self.memo.get(number)?.0.cost));
            self.outcome.lower_bound = costs.fold(ceiling, Cost::min);
            self.outcome.is_final = self.outcome.lower_bound == best;
        }
        Ok(())
    }

    /// Replaces each waiting goal set by the preconditions of its covers.
    #[cfg_attr(feature = "std", inline(never))]
    fn regress(&mut self, budget: &mut Budget) -> Result<(), Ending> {
        let room = self.max_bytes.saturating_sub(self.graph.bytes());
        let step = &mut self.regression;
        let (scratch, view) = self.graph.scratch_and_view();
        let mut covers = Covers::resume(scratch, view, step.level, step.top.unwrap_or(0));
        let mut bound = self.outcome.cost.unwrap_or(Cost::MAX);
        while !step.waiting.is_empty() {
            let parent = step.waiting.start;
            let Some((entry, goals)) = self.memo.get(parent).filter(|(entry, _)| entry.cost < bound) else {
                step.finish_goal_set();
                continue;
            };
            if !budget.spend() {
                return Err(Ending::OutOfBudget);
            }
            self.outcome.expanded += u64::from(step.paid == 0);
            step.paid = step.paid.saturating_add(1);
            let mut tries = TRIES_PER_NODE;
            if step.top.is_none() {
                covers.begin(goals, entry.cost);
                // If `plan` has overwritten the covers, the tries that were paid for are made again.
                tries = tries.saturating_mul(step.paid);
            }
            let mut is_exhausted = false;
            for _ in 0..tries {
                match covers.try_next(bound) {
                    Try::Pending => {}
                    Try::Exhausted => {
                        is_exhausted = true;
                        break;
                    }
                    Try::Cover(cost) => {
                        let entry = Entry { level: step.level - 1, cost, parent };
                        let offered = self.memo.offer(covers.needs(), entry, step.first_yielded, room);
                        if let Some(number) = offered.map_err(|Full| Ending::OutOfStorage)?
                            && bits::is_subset(covers.needs(), view.initial())
                        {
                            self.best = number;
                            self.outcome.cost = Some(cost);
                            bound = cost;
                        }
                    }
                }
            }
            self.outcome.has_overflowed |= covers.has_overflowed;
            step.top = Some(covers.top);
            if is_exhausted {
                step.finish_goal_set();
            }
        }
        Ok(())
    }
}
