//! A search of the core, run a node at a time.

use thimble_core::path::{Algorithm, AnySearch, Cost, DenseIndex, Heap, Index, Node, Problem, Storage};
use thimble_core::{Budget, Ending};

use super::frame::Frame;
use super::problem::Numbered;
use crate::Host;

pub trait Stepper {
    fn run(&mut self, budget: &mut Budget) -> Progress;

    /// Shows each waiting cell with its g(n). The next cell and the goal count as waiting.
    fn frontier(&self, visit: &mut dyn FnMut(u16, Cost));

    fn path_back(&self, visit: &mut dyn FnMut(u16));
}

/// How a search stands after a run.
pub struct Progress {
    pub ending: Ending,
    /// The cell that it will expand next, if it is paused.
    pub next: Option<u16>,
    pub cost: Option<Cost>,
    pub lower_bound: Cost,
}

/// The frame at `step` of one of the textbook's searches.
pub fn by_textbook(algorithm: Algorithm, problem: &Numbered, step: u32, host: &Host) -> Frame {
    let mut slots = vec![0; problem.drawing.cells.len()];
    let index = DenseIndex::new(&mut slots, |&cell: &u16| usize::from(cell));
    let storage = Storage::new(Vec::new(), Heap::new(Vec::new()), index).limited_to(host.memory);
    Frame::at(step, &mut algorithm.search(problem, storage), algorithm, problem, host)
}

impl<P, I> Stepper for AnySearch<P, Vec<Node<u16, P::Action>>, Heap<Vec<u64>>, I>
where
    P: Problem<State = u16>,
    I: Index<u16>,
{
    fn run(&mut self, budget: &mut Budget) -> Progress {
        let outcome = AnySearch::run(self, budget);
        let next = AnySearch::frontier(self).next().filter(|_| outcome.is_paused()).map(|(&cell, _)| cell);
        Progress { ending: outcome.ending, next, cost: outcome.cost, lower_bound: outcome.lower_bound }
    }

    fn frontier(&self, visit: &mut dyn FnMut(u16, Cost)) {
        for (&cell, cost) in AnySearch::frontier(self) {
            visit(cell, cost);
        }
    }

    fn path_back(&self, visit: &mut dyn FnMut(u16)) {
        for &cell in self.path().states_back() {
            visit(cell);
        }
    }
}
