//! Beam search: breadth-first, expanding only the best few states of each depth.

use super::tree::Tree;
use super::{Frontier, Index, Node, Outcome, Path, Problem, Storage, Visit};
use crate::store::{Full, Store};
use crate::{Budget, Ending};

type NodeOf<P> = Node<<P as Problem>::State, <P as Problem>::Action>;

/// Expands, at each depth, the `width` new states of least g(n) + h(n), and ends at the first goal.
///
/// The path need not be the cheapest, and the heuristic need not be admissible. It meets at most
/// `width` × branching × depth states besides the start, and needs [`Storage`] for those. A beam that
/// runs dry after dropping states has proven nothing, and ends with [`Ending::OutOfStorage`]: it was
/// too narrow.
#[doc(alias = "beam_search")]
#[derive(Debug)]
pub struct Beam<P, N, F, I> {
    problem: P,
    tree: Tree<N, F, I>,
    width: u32,
    /// How many more nodes of this depth may be expanded.
    places: u32,
    /// The first node of the next depth. They follow each other in the tree.
    next_depth: u32,
    has_dropped: bool,
}

impl<P, N, F, I> Beam<P, N, F, I>
where
    P: Problem,
    N: Store<Node<P::State, P::Action>>,
    F: Frontier,
    I: Index<P::State>,
{
    /// A search of `problem` in `storage`. A `width` of 0 counts as 1.
    pub fn new(problem: P, width: u32, storage: Storage<N, F, I>) -> Self {
        let tree = Tree::new(&problem, storage);
        Self { problem, tree, width: width.max(1), places: 0, next_depth: 0, has_dropped: false }
    }

    /// Searches until it ends or `budget` does.
    pub fn run(&mut self, budget: &mut Budget) -> Outcome {
        self.run_observed(budget, |_| {})
    }

    /// Like [`run`](Self::run), and shows `observer` each node that it expands, and the goal.
    #[inline(always)]
    pub fn run_observed(&mut self, budget: &mut Budget, observer: impl FnMut(Visit<P::State>)) -> Outcome {
        if self.tree.outcome.is_paused() {
            self.tree.outcome.ending = self.search(budget, observer).unwrap_or(Ending::OutOfStorage);
        }
        self.tree.outcome
    }

    /// How the search stands.
    pub const fn outcome(&self) -> Outcome {
        self.tree.outcome
    }

    /// The way to the goal or, short of one, to the state with the least estimate.
    pub fn path(&self) -> Path<'_, P::State, P::Action> {
        self.tree.path()
    }

    /// Ends the search, and gives its storage back for the next.
    pub fn into_storage(self) -> Storage<N, F, I> {
        self.tree.storage
    }

    #[cfg_attr(feature = "std", inline(never))]
    fn search(
        &mut self,
        budget: &mut Budget,
        mut observer: impl FnMut(Visit<P::State>),
    ) -> Result<Ending, Full> {
        while let Some(node) = self.next_node()? {
            let is_goal = self.problem.is_goal(&node.state);
            if !is_goal && !budget.spend() {
                return Ok(Ending::OutOfBudget);
            }
            observer(Visit {
                state: &node.state,
                cost: node.cost,
                estimate: self.problem.estimate(&node.state),
            });
            if is_goal {
                self.tree.accept_front_as_goal(node.cost);
                self.tree.recount_cost(&self.problem);
                return Ok(Ending::Solved);
            }
            self.places -= 1;
            self.tree.expand_front(&self.problem, &node, |_| None)?;
        }
        Ok(if self.has_dropped { Ending::OutOfStorage } else { self.tree.outcome.exhausted() })
    }

    /// The best node of this depth if the beam has a place for it, or else the best of the next.
    #[inline(always)]
    fn next_node(&mut self) -> Result<Option<NodeOf<P>>, Full> {
        match self.tree.front() {
            Some(node) if self.places > 0 => return Ok(Some(node)),
            Some(_) => self.has_dropped = true,
            None => {}
        }
        self.queue_next_depth()?;
        Ok(self.tree.front())
    }

    fn queue_next_depth(&mut self) -> Result<(), Full> {
        // Reused nodes are not sorted by depth. Then all open nodes compete, even those once dropped.
        let first = if self.tree.is_in_order() { self.next_depth } else { 0 };
        self.next_depth = self.tree.nodes().len() as u32;
        self.places = self.width;
        self.tree.queue_open_nodes(&self.problem, first, |node| Some(node.cost + node.estimate))
    }
}
