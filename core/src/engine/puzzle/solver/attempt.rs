//! Chooses the searches for one board, and runs them within its limits.

use alloc::vec::Vec;

use super::fringe::Fringe;
use super::meter::Meter;
use super::team::{Deepening, Sharing};
use super::textbook::Textbook;
use super::{Algorithm, Answer, Method, Request, Solver, Tracer};
use crate::arena::block_on_heap;
use crate::engine::puzzle::cache::Tables;
use crate::engine::puzzle::{AnyHeuristic, HeuristicName, Quick, Task};
use crate::engine::{Limit, Limits};
use crate::path::Cost;
use crate::problems::puzzle::fifteen::Fifteen;
use crate::problems::puzzle::{Error, Fixed, Patterns, Puzzle};
use crate::{Arena, Budget, Ending};

/// The expansions of a first trial without tables, after which the lower bound tells how hard a board is.
const FIRST_TRIAL: u64 = 300;
/// A board whose lower bound is then no more than this may be solved sooner than tables are loaded.
const NEAR: Cost = 30;
/// About as long as loading tables takes.
const BEFORE_LOADING: u64 = 50_000;
/// About a twentieth of the time that building them takes.
const BEFORE_BUILDING: u64 = 1_000_000;
/// Expansions before IDA* asks other threads for help.
const BEFORE_SHARING: u64 = 50_000;
/// The same with a heuristic that was asked for by name, whose counts should repeat for longer.
const BEFORE_SHARING_NAMED: u64 = 20_000_000;
/// No board this small is worth tables.
const SMALL_CELLS: usize = 9;
/// The most for the fringe of a 15-puzzle. Few random boards need more.
const FRINGE_BYTES: usize = 128 << 20;
/// From this estimate on, a board would most likely outgrow that, and its fringe be wasted.
const TOO_FAR_FOR_FRINGE: Cost = 62;
/// For the answer after a limit, which must not keep anybody waiting.
const NARROW_BEAM: u32 = 300;

pub struct Attempt<'a, 't> {
    pub solver: &'a Solver,
    pub task: &'a Task,
    pub request: Request,
    pub tracer: Option<Tracer<'t>>,
    pub answer: Answer,
}

/// How long a search may go on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Span {
    /// For so many expansions, after which another search may take over.
    Trial(u64),
    /// Until it ends or a limit strikes.
    ToTheEnd,
}

impl Attempt<'_, '_> {
    pub fn solve(mut self) -> Result<Answer, Error> {
        let is_quick = self.request.quick || self.request.algorithm == Some(Algorithm::Beam);
        if is_quick {
            self.request = Request::default();
            self.search(AnyHeuristic::LinearConflict, Span::Trial(BEFORE_LOADING))?;
        } else {
            self.search_as_asked()?;
        }
        if self.answer.moves.is_none() && self.request.algorithm.is_none() {
            match self.answer.stopped_by {
                None => self.solve_quickly()?,
                Some(_) => self.add_quick_solution()?,
            }
        }
        Ok(self.answer)
    }

    fn search_as_asked(&mut self) -> Result<(), Error> {
        let heuristic = match (self.request.algorithm, self.request.heuristic) {
            // It goes unused, and is the cheapest to keep up.
            (Some(algorithm), _) if !algorithm.is_informed() => AnyHeuristic::Misplaced,
            (_, Some(HeuristicName::Misplaced)) => AnyHeuristic::Misplaced,
            (_, Some(HeuristicName::Manhattan)) => AnyHeuristic::Manhattan,
            (_, Some(HeuristicName::Conflict)) => AnyHeuristic::LinearConflict,
            (_, Some(HeuristicName::Pdb)) => return self.search_with_tables(),
            (_, None) if self.task.board.tiles().len() <= SMALL_CELLS => AnyHeuristic::LinearConflict,
            (_, None) => return self.search_fastest(),
        };
        self.search(heuristic, Span::ToTheEnd)
    }

    /// An easy board never waits for tables.
    fn search_fastest(&mut self) -> Result<(), Error> {
        self.search(AnyHeuristic::LinearConflict, Span::Trial(FIRST_TRIAL))?;
        if self.is_open() && self.answer.lower_bound <= NEAR {
            self.search(AnyHeuristic::LinearConflict, Span::Trial(BEFORE_LOADING))?;
        }
        if self.is_open() && self.solver.cache.stored(&self.task.goal).is_none() {
            self.search(AnyHeuristic::LinearConflict, Span::Trial(BEFORE_BUILDING))?;
        }
        if !self.is_open() {
            return Ok(());
        }
        match self.search_with_tables() {
            Err(Error::NoTables) => {
                self.solver.tell_of_missing_tables(&self.task.goal);
                self.search(AnyHeuristic::LinearConflict, Span::ToTheEnd)
            }
            result => result,
        }
    }

    fn search_with_tables(&mut self) -> Result<(), Error> {
        let Solver { cache, .. } = self.solver;
        let tables = match cache.stored(&self.task.goal) {
            None => cache.standard(&self.task.goal)?,
            stored => stored,
        };
        match tables {
            Some(tables) => {
                self.search_fringe(&tables)?;
                if self.is_open() {
                    self.search(AnyHeuristic::Patterns(tables.image()), Span::ToTheEnd)
                } else {
                    Ok(())
                }
            }
            // The build was interrupted, as this search will be, or else memory is short.
            None => self.search(AnyHeuristic::LinearConflict, Span::ToTheEnd),
        }
    }

    /// The fastest way for a 15-puzzle. If it runs out of memory, the board stays open for IDA*.
    #[inline(never)]
    fn search_fringe(&mut self, tables: &Tables) -> Result<(), Error> {
        let Task { board, goal } = self.task;
        if board.shape().size() != (4, 4) || self.request.algorithm.is_some() || self.tracer.is_some() {
            return Ok(());
        }
        let patterns = Patterns::new(tables.image())?;
        let index = tables.layout_index(&patterns);
        let puzzle = Fifteen::new(Puzzle::new(Fixed::new(), board, goal, patterns)?, index);
        if puzzle.start.estimate() >= TOO_FAR_FOR_FRINGE {
            return Ok(());
        }
        let _share = self.solver.memory.read();
        let limits = self.limits().shared_by(self.solver.side_by_side);
        let meter = Meter::start(self.solver.config.on_event);
        let run = limits.run(|budget| {
            self.solver.blocks.lend(FRINGE_BYTES.min(limits.memory), |memory| {
                let Ok(mut fringe) = Fringe::new(puzzle, memory) else { return Answer::OUT_OF_MEMORY };
                let outcome = meter.watch(budget, &mut |slice| fringe.run(slice), &mut |_| false);
                Answer::of(&outcome, fringe.moves())
            })
        });
        let limit = run.stopped_by(run.value.ending).filter(|&limit| limit != Limit::Memory);
        self.record(run.value, Algorithm::AStar, Some(HeuristicName::Pdb), run.seconds);
        self.answer.stopped_by = limit;
        Ok(())
    }

    /// Adds a search to the answer.
    fn record(
        &mut self,
        found: Answer,
        algorithm: Algorithm,
        heuristic: Option<HeuristicName>,
        seconds: f64,
    ) {
        self.answer = Answer {
            method: Some(Method { algorithm, heuristic }),
            seconds: self.answer.seconds + seconds,
            ..self.answer.followed_by(found)
        };
    }

    /// A search that outgrows its share of the memory waits until it can have all, and begins again.
    fn search(&mut self, heuristic: AnyHeuristic, span: Span) -> Result<(), Error> {
        let Solver { side_by_side, memory, .. } = self.solver;
        let share = memory.read();
        self.search_within(self.limits().shared_by(*side_by_side), heuristic, span)?;
        drop(share);
        if self.answer.stopped_by == Some(Limit::Memory) && *side_by_side > 1 {
            // The counts are those of a search that had all of the memory from the start.
            self.answer = Answer { seconds: self.answer.seconds, ..Answer::UNBEGUN };
            let _all = memory.write();
            self.search_within(self.limits(), heuristic, span)?;
        }
        Ok(())
    }

    fn search_within(&mut self, limits: Limits, heuristic: AnyHeuristic, span: Span) -> Result<(), Error> {
        let algorithm = self.request.algorithm.unwrap_or(Algorithm::Ida);
        let most_nodes = if let Span::Trial(nodes) = span { nodes } else { u64::MAX };
        let mut has_struck = false;
        let run = limits.run(|budget| {
            let found =
                budget.lend(most_nodes, |budget| self.run(algorithm, heuristic, span, limits, budget));
            has_struck = budget.remaining() == 0;
            found
        });
        let found = run.value.clone()?;
        // A trial that has only used up its own nodes was not stopped by a limit.
        let limit = run.stopped_by(found.ending).filter(|_| has_struck || span == Span::ToTheEnd);
        self.record(found, algorithm, algorithm.is_informed().then_some(heuristic.name()), run.seconds);
        self.answer.stopped_by = limit;
        Ok(())
    }

    #[inline(never)]
    fn run(
        &mut self,
        algorithm: Algorithm,
        heuristic: AnyHeuristic,
        span: Span,
        limits: Limits,
        budget: &mut Budget,
    ) -> Result<Answer, Error> {
        let task = self.task;
        let meter = &Meter::start(self.solver.config.on_event);
        if algorithm != Algorithm::Ida || self.tracer.is_some() {
            let tracer = self.tracer.as_mut();
            return Textbook {
                task,
                algorithm,
                blocks: &self.solver.blocks,
                memory: limits.memory,
                tracer,
                meter,
                budget,
            }
            .search(heuristic);
        }
        let sharing = match (self.request.heuristic, heuristic) {
            // Other threads would neither keep to a count of nodes nor end a trial.
            _ if span != Span::ToTheEnd || limits.nodes.is_some() => Sharing::Never,
            // The fringe has done the earlier iterations.
            _ if self.answer.ending == Ending::OutOfStorage => Sharing::FromBound(self.answer.lower_bound),
            _ if self.solver.config.threads == 1 => Sharing::Never,
            (None, _) | (_, AnyHeuristic::Patterns(_)) => Sharing::AfterExpansions(BEFORE_SHARING),
            _ => Sharing::AfterExpansions(BEFORE_SHARING_NAMED),
        };
        self.solver.team.search(Deepening { task, heuristic }, sharing, meter, budget)
    }

    fn solve_quickly(&mut self) -> Result<(), Error> {
        let run = self.limits().run(|budget| self.quick_solution(Quick::DEFAULT, budget));
        self.record(run.value?, Algorithm::Beam, Some(HeuristicName::Conflict), run.seconds);
        Ok(())
    }

    /// The counts and the bound stay those of the search that was stopped.
    fn add_quick_solution(&mut self) -> Result<(), Error> {
        let run =
            self.limits().run(|_| self.quick_solution(Quick::new(NARROW_BEAM), &mut Budget::unlimited()));
        self.answer.seconds += run.seconds;
        self.answer.moves = run.value?.moves;
        Ok(())
    }

    fn quick_solution(&self, quick: Quick, budget: &mut Budget) -> Result<Answer, Error> {
        let shape = self.task.board.shape();
        // The memory limit may end the beam, but never the stages.
        let allowed =
            self.limits().shared_by(self.solver.side_by_side).memory.max(Quick::new(0).bytes(shape));
        let mut memory = block_on_heap(quick.bytes(shape).min(allowed));
        let mut moves = Vec::new();
        let outcome = quick.without_trial().solve(self.task, Arena::new(&mut memory), &mut moves, budget)?;
        Ok(Answer::of(&outcome, Some(moves)))
    }

    fn is_open(&self) -> bool {
        self.answer.moves.is_none() && self.answer.stopped_by.is_none()
    }

    fn limits(&self) -> Limits {
        self.solver.config.limits.after(self.answer.seconds, self.answer.expanded)
    }
}
