//! A good solution soon: stages shrink the board, and beam search finishes it.

use super::dispatch::{Copies, FIFTEEN, Job, TWENTY_FOUR, dispatch};
use super::{AnyHeuristic, HeuristicName, Search, Task};
use crate::path::{
    Beam, Buckets, Cost, Node, Outcome, QueueingFunction, SliceIndex, Storage, general_search,
};
use crate::problems::puzzle::{
    AnyShape, Error, Heuristic, Move, Position, Puzzle, Shape, Stage, StagePosition, Stages,
};
use crate::store::{Full, SliceStore, Store};
use crate::{Arena, Budget, Ending};

/// The most cells that a beam is tried on.
const BEAM_CELLS: u8 = 25;
/// The most cells that IDA* always finishes at once.
const EXACT_CELLS: u8 = 9;
/// A beam this deep has lost its way.
const DEEPEST_BEAM: usize = 300;
/// A node of the beam has about two and a half new children.
const NODES_PER_PLACE: usize = DEEPEST_BEAM * 5 / 2;
/// More than g(n) + h(n) of any node in a beam.
const PRIORITIES: usize = 1024;
/// More than the moves of any one stage or beam.
const LONGEST_PART: usize = 1024;
/// Enough for most stages. Clearing an index for all of a stage's states would take longer than its search.
const FIRST_STAGE_NODES: usize = 4096;
/// A node, its place in the queue, and two slots of the index.
const BYTES_PER_STAGE_NODE: usize =
    size_of::<Node<StagePosition, Move>>() + size_of::<u64>() + 2 * size_of::<u32>();
/// For the alignment of a search's stores.
const PADDING: usize = 64;

/// Finds a good solution at once, on a board of any size, without proving it shortest.
///
/// IDA* tries for a moment, so that an easy board gets a shortest solution. Then [`Stages`] finish outer
/// rows and columns until 25 cells are left, and beam search solves those. If the budget or the memory
/// ends the beam, stages finish the board instead.
///
/// ```
/// use core::mem::MaybeUninit;
/// use thimble_core::engine::puzzle::{Quick, Task};
/// use thimble_core::problems::puzzle::Board;
/// use thimble_core::{Arena, Budget, Random};
///
/// let task = Task::new(Board::blank_last(7, 7)?.shuffled(&mut Random::new(1)));
/// let quick = Quick::new(100);
/// let mut memory = vec![MaybeUninit::uninit(); quick.bytes(task.board.shape())];
/// let mut moves = Vec::new();
/// let outcome = quick.solve(&task, Arena::new(&mut memory), &mut moves, &mut Budget::unlimited())?;
/// assert!(outcome.lower_bound < outcome.cost.unwrap() && moves.len() < 1000);
/// # Ok::<(), thimble_core::problems::puzzle::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quick {
    beam_width: u32,
    trial_nodes: u64,
}

impl Quick {
    /// Under a second on a desktop, and on average 1.11 times the shortest solution of a 24-puzzle.
    pub const DEFAULT: Self = Self::new(5000);

    /// With a beam of this width. A wider one finds shorter solutions; 0 leaves the beam out.
    pub const fn new(beam_width: u32) -> Self {
        Self { beam_width, trial_nodes: 50_000 }
    }

    /// For a board that IDA* has been tried on.
    #[cfg(feature = "std")]
    pub(super) const fn without_trial(self) -> Self {
        Self { trial_nodes: 0, ..self }
    }

    /// More moves than its solution of any board of this shape has.
    pub const fn most_moves(shape: AnyShape) -> usize {
        let (width, height) = shape.size();
        // No tile is further from home than the two sides, and each step of a tile takes at most five moves.
        5 * (width + height) as usize * width as usize * height as usize + DEEPEST_BEAM
    }

    /// The memory that is always enough for the stages, and nearly always for the beam.
    #[inline]
    pub fn bytes(&self, shape: AnyShape) -> usize {
        let (width, height) = shape.size();
        let cells = usize::from(width) * usize::from(height);
        // A stage's state is the places of the blank and of two tiles.
        let stage = cells * (cells - 1) * (cells - 2) * BYTES_PER_STAGE_NODE + PADDING;
        let ida = Search::bytes(shape, HeuristicName::Conflict, LONGEST_PART as u32 / 4);
        // Stages leave a square of 25 cells, unless the board is narrow.
        let rest = if width.min(height) >= 5 { AnyShape::new(5, 5).unwrap_or(shape) } else { shape };
        let node = dispatch(rest, AnyHeuristic::LinearConflict, NodeBytes);
        LONGEST_PART.saturating_add(stage.max(ida).max(beam_bytes(self.beam_width, node)))
    }

    /// Replaces `moves` by a solution. It is proven shortest if its cost is the outcome's lower bound.
    /// The trial and the beam spend `budget`, and the stages do not: it has a solution on any budget.
    #[inline]
    pub fn solve(
        &self,
        task: &Task,
        mut memory: Arena,
        moves: &mut dyn Store<Move>,
        budget: &mut Budget,
    ) -> Result<Outcome, Error> {
        moves.keep_first(0);
        let part = memory.store(LONGEST_PART).map_err(too_short)?;
        let mut progress = Progress { memory, part, moves, work: Outcome::fresh(0) };
        let trial = budget.lend(self.trial_nodes, |budget| progress.by_ida(task, budget))?;
        if trial.ending != Ending::Solved {
            progress.in_stages(task, self.beam_width, budget)?;
        }
        let cost = Some(progress.moves.items().len() as Cost);
        Ok(Outcome { ending: Ending::Solved, cost, lower_bound: trial.lower_bound, ..progress.work })
    }
}

fn too_short(_: Full) -> Error {
    Error::ShortStorage
}

/// The solution so far, and the work that it took.
struct Progress<'a, 'm> {
    /// Each search borrows all of it in turn.
    memory: Arena<'a>,
    /// The moves of the latest search.
    part: SliceStore<'a, Move>,
    moves: &'m mut dyn Store<Move>,
    work: Outcome,
}

impl Progress<'_, '_> {
    #[inline]
    fn in_stages(&mut self, task: &Task, beam_width: u32, budget: &mut Budget) -> Result<(), Error> {
        let mut stages = Stages::new(&task.board, &task.goal)?;
        let rest = self.shrink(&mut stages, BEAM_CELLS)?;
        if beam_width > 0 && self.by_beam(&rest, beam_width, budget)?.ending == Ending::Solved {
            return Ok(());
        }
        let rest = self.shrink(&mut stages, EXACT_CELLS)?;
        let last = self.by_ida(&rest, &mut Budget::unlimited())?;
        last.cost.map(drop).ok_or(Error::ShortStorage)
    }

    /// Plays stages until at most `cells` are unfinished, and returns those as a puzzle.
    #[inline]
    fn shrink(&mut self, stages: &mut Stages, cells: u8) -> Result<Task, Error> {
        while let Some(stage) = stages.next_stage(cells) {
            let outcome = self.solve_stage(stage).map_err(too_short)?;
            stages.play(self.part.items())?;
            self.add_part(&outcome)?;
        }
        let (board, goal) = stages.rest();
        Ok(Task::towards(board, goal))
    }

    /// By A*, with more storage each time that it runs out.
    #[cfg_attr(feature = "std", inline(never))]
    fn solve_stage(&mut self, stage: Stage) -> Result<Outcome, Full> {
        let most_nodes = self.memory.bytes_left().saturating_sub(PADDING) / BYTES_PER_STAGE_NODE;
        let mut nodes = FIRST_STAGE_NODES.min(most_nodes);
        loop {
            let mut memory = self.memory.lend();
            let storage =
                Storage::in_slices(memory.slots(nodes)?, memory.slots(nodes)?, memory.filled(2 * nodes, 0)?);
            let mut search = general_search(stage, QueueingFunction::AStar).on(storage);
            let outcome = search.run(&mut Budget::unlimited());
            if outcome.ending == Ending::Solved {
                return search.path().actions_into(&mut self.part).map(|()| outcome);
            }
            if nodes == most_nodes {
                return Err(Full);
            }
            nodes = nodes.saturating_mul(8).min(most_nodes);
        }
    }

    #[inline]
    fn by_ida(&mut self, task: &Task, budget: &mut Budget) -> Result<Outcome, Error> {
        let mut search = Search::begin(task, AnyHeuristic::LinearConflict, self.memory.lend())?;
        let outcome = search.run(budget);
        for &step in search.moves().unwrap_or_default() {
            self.part.try_push(step).map_err(too_short)?;
        }
        self.add_part(&outcome).map(|()| outcome)
    }

    #[inline]
    fn by_beam(&mut self, task: &Task, width: u32, budget: &mut Budget) -> Result<Outcome, Error> {
        let outcome = budget.lend(DEEPEST_BEAM as u64 * u64::from(width), |budget| {
            let job = BeamSearch { task, width, memory: self.memory.lend(), part: &mut self.part, budget };
            dispatch(task.board.shape(), AnyHeuristic::LinearConflict, job)
        })?;
        self.add_part(&outcome).map(|()| outcome)
    }

    /// Moves `part` to the end of the solution, and counts the work of its search.
    fn add_part(&mut self, search: &Outcome) -> Result<(), Error> {
        for &step in self.part.items() {
            // Where two parts meet, the second often undoes the end of the first.
            match self.moves.items().split_last() {
                Some((&last, earlier)) if last == step.opposite() => self.moves.keep_first(earlier.len()),
                _ => self.moves.try_push(step).map_err(too_short)?,
            }
        }
        self.part.keep_first(0);
        self.work.expanded += search.expanded;
        self.work.generated += search.generated;
        self.work.max_queue = self.work.max_queue.max(search.max_queue);
        Ok(())
    }
}

/// A beam's queue holds one depth: up to three children for each place, in partly filled blocks.
const fn queue_words(width: u32) -> usize {
    (width as usize).saturating_mul(4).saturating_add(PRIORITIES)
}

/// The index has five slots for every four nodes.
const INDEX_BYTES_PER_NODE: usize = 5;

fn beam_bytes(width: u32, node_bytes: usize) -> usize {
    if width == 0 {
        return 0;
    }
    let nodes = NODES_PER_PLACE.saturating_mul(width as usize);
    let queue = Arena::bytes_for::<u32>(queue_words(width).saturating_add(PRIORITIES));
    nodes.saturating_mul(node_bytes + INDEX_BYTES_PER_NODE).saturating_add(queue).saturating_add(PADDING)
}

/// A web page solves the 15-puzzle by pattern databases.
const BEAM_COPIES: Copies = if cfg!(target_family = "wasm") { TWENTY_FOUR } else { FIFTEEN | TWENTY_FOUR };

type BeamNode<S, H> = Node<Position<S, H>, Move>;

struct NodeBytes;

impl<'a> Job<'a> for NodeBytes {
    type Output = usize;
    const COPIES: Copies = BEAM_COPIES;

    fn run<S: Shape + 'a, H: Heuristic + 'a>(self, _: S, _: Result<H, Error>) -> usize {
        size_of::<BeamNode<S, H>>()
    }
}

struct BeamSearch<'a, 'b> {
    task: &'a Task,
    width: u32,
    memory: Arena<'a>,
    part: &'a mut dyn Store<Move>,
    budget: &'a mut Budget<'b>,
}

impl<'h> Job<'h> for BeamSearch<'_, '_> {
    type Output = Result<Outcome, Error>;
    const COPIES: Copies = BEAM_COPIES;

    fn run<S: Shape + 'h, H: Heuristic + 'h>(self, shape: S, heuristic: Result<H, Error>) -> Self::Output {
        let puzzle = Puzzle::new(shape, &self.task.board, &self.task.goal, heuristic?)?;
        let out_of_storage = Outcome { ending: Ending::OutOfStorage, ..Outcome::fresh(0) };
        Ok(self.search(puzzle).unwrap_or(out_of_storage))
    }
}

impl BeamSearch<'_, '_> {
    #[inline(never)]
    fn search<S: Shape, H: Heuristic>(self, puzzle: Puzzle<S, H>) -> Result<Outcome, Full> {
        let Self { width, mut memory, part, budget, .. } = self;
        let mut memory = memory.lend();
        let queue = Buckets::new(memory.store(PRIORITIES)?, memory.store(queue_words(width))?);
        let each_node = size_of::<BeamNode<S, H>>() + INDEX_BYTES_PER_NODE;
        let room = memory.bytes_left().saturating_sub(PADDING) / each_node;
        let nodes = room.min(NODES_PER_PLACE.saturating_mul(width as usize));
        let index = SliceIndex::new(memory.filled(nodes + nodes / 4, 0)?);
        let mut beam = Beam::new(puzzle, width, Storage::new(memory.store(nodes)?, queue, index));
        let outcome = beam.run(budget);
        if outcome.ending == Ending::Solved {
            beam.path().actions_into(part)?;
        }
        Ok(outcome)
    }
}
