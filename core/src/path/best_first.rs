//! The textbook's general search, which a queueing function makes A*, breadth-first search and more.

use super::node::Waiting;
use super::tree::{Candidate, Tree};
use super::{Cost, Frontier, Index, Node, Outcome, Path, Problem, Storage, Visit};
use crate::store::Store;
use crate::{Budget, Ending};

/// The order in which waiting nodes are expanded. Among equals, the newest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum QueueingFunction {
    /// By g(n): Dijkstra's algorithm.
    #[doc(alias = "dijkstra", alias = "ucs")]
    UniformCost,
    /// By g(n) + h(n).
    #[doc(alias = "astar", alias = "a_star", alias = "A*")]
    AStar,
    /// By g(n) + h(n) × `percent` / 100: sooner done than A*, with a path that costs at most
    /// `percent` of the cheapest. Less than 100 counts as 100. The weight is lowered if the start's
    /// priority would otherwise take more than half the range of a [`Cost`].
    #[doc(alias = "weighted_astar")]
    Weighted {
        /// The weight of the heuristic.
        percent: u16,
    },
    /// The oldest first, which finds a path of the fewest steps. Each state has a priority of its own,
    /// so a [`Heap`](super::Heap) takes less memory than [`Buckets`](super::Buckets).
    #[doc(alias = "bfs")]
    BreadthFirst,
    /// The newest first, which finds any path.
    #[doc(alias = "dfs")]
    DepthFirst,
    /// By h(n) alone, which finds any path.
    Greedy,
}

impl QueueingFunction {
    /// Lowers the weight until `estimate` leaves room for detours. Priorities that saturate would
    /// all tie, and the search would lose its direction.
    fn fitted_to(self, estimate: Cost) -> Self {
        let Self::Weighted { percent } = self else { return self };
        let most = Cost::MAX / 2 / (estimate / 100).max(1);
        Self::Weighted { percent: most.min(percent.into()).max(100) as u16 }
    }

    /// Whether the cheapest way to a state comes first, or nearly so.
    #[inline]
    const fn heeds_cost(self) -> bool {
        matches!(self, Self::UniformCost | Self::AStar | Self::Weighted { .. })
    }

    #[inline]
    const fn is_blind(self) -> bool {
        matches!(self, Self::UniformCost | Self::BreadthFirst | Self::DepthFirst)
    }

    #[inline]
    fn priority(self, Candidate { number, cost, estimate }: Candidate) -> Cost {
        match self {
            Self::BreadthFirst => number,
            Self::DepthFirst => 0,
            Self::Greedy => estimate,
            Self::UniformCost => cost,
            Self::AStar => cost.saturating_add(estimate),
            Self::Weighted { percent } => {
                // In two parts, so that only a result that is too large saturates.
                let percent = Cost::from(percent);
                let hundreds = (estimate / 100).saturating_mul(percent);
                let rest = estimate % 100 * percent / 100;
                cost.saturating_add(hundreds).saturating_add(rest)
            }
        }
    }

    /// [`priority`](Self::priority) as the tree wants it: every node is queued.
    #[inline]
    fn for_tree(self) -> impl Fn(Candidate) -> Option<Cost> + Copy {
        move |candidate| Some(self.priority(candidate))
    }

    /// The least that a solution can cost, if no waiting node has a priority below `priority`.
    #[inline]
    fn lower_bound(self, priority: Cost) -> Cost {
        match self {
            Self::Weighted { percent } => {
                // In two parts: a 64-bit division would cost a microcontroller 1 KB of code.
                let percent = Cost::from(percent.max(100));
                priority / percent * 100 + (priority % percent * 100).div_ceil(percent)
            }
            Self::UniformCost | Self::AStar => priority,
            Self::BreadthFirst | Self::DepthFirst | Self::Greedy => 0,
        }
    }
}

/// Begins a best-first search of `problem`; [`on`](GeneralSearch::on) gives it its storage.
///
/// The search departs from the textbook's in one way: a state that it has seen is queued again
/// only if it is now cheaper. That also holds for states already expanded, so A* finds a cheapest
/// path with any admissible heuristic, consistent or not. See the [module](super) for an example.
///
/// Breadth-first, depth-first and greedy search keep the first way to each state, and so expand none
/// twice. Their [`lower_bound`](Outcome::lower_bound) rises only when they have found a path. It
/// proves that of breadth-first search cheapest wherever all steps cost the same.
#[doc(alias = "shortest_path")]
pub fn general_search<P: Problem>(problem: P, queueing_function: QueueingFunction) -> GeneralSearch<P> {
    GeneralSearch { problem, queueing_function }
}

/// A best-first search that has no storage yet.
#[derive(Debug)]
#[must_use]
pub struct GeneralSearch<P> {
    problem: P,
    queueing_function: QueueingFunction,
}

impl<P: Problem> GeneralSearch<P> {
    /// Makes a queue of the start in `storage`.
    pub fn on<N, F, I>(self, storage: Storage<N, F, I>) -> BestFirst<P, N, F, I>
    where
        N: Store<Node<P::State, P::Action>>,
        F: Frontier,
        I: Index<P::State>,
    {
        let mut tree = Tree::new(&self.problem, storage);
        let queueing_function = self.queueing_function.fitted_to(tree.outcome.lower_bound);
        if !queueing_function.heeds_cost() {
            tree.keep_first_ways();
        }
        if tree.queue_open_nodes(&self.problem, 0, queueing_function.for_tree()).is_err() {
            tree.outcome.ending = Ending::OutOfStorage;
        }
        BestFirst { problem: self.problem, queueing_function, tree }
    }
}

/// A best-first search, ready to run or paused. [`general_search`] makes one.
#[derive(Debug)]
pub struct BestFirst<P, N, F, I> {
    problem: P,
    queueing_function: QueueingFunction,
    tree: Tree<N, F, I>,
}

impl<P, N, F, I> BestFirst<P, N, F, I>
where
    P: Problem,
    N: Store<Node<P::State, P::Action>>,
    F: Frontier,
    I: Index<P::State>,
{
    /// Searches until it ends or `budget` does.
    pub fn run(&mut self, budget: &mut Budget) -> Outcome {
        self.run_observed(budget, |_| {})
    }

    /// Like [`run`](Self::run), and shows `observer` each node that it expands, and the goal.
    #[inline(always)]
    pub fn run_observed(&mut self, budget: &mut Budget, observer: impl FnMut(Visit<P::State>)) -> Outcome {
        if self.tree.outcome.is_paused() {
            self.tree.outcome.ending = self.search(budget, observer);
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

    pub(super) fn waiting(&self) -> Waiting<'_, P::State, P::Action> {
        Waiting { nodes: self.tree.nodes(), front: self.tree.front_number() }
    }

    #[cfg(feature = "std")]
    pub(crate) const fn problem(&self) -> &P {
        &self.problem
    }

    /// Ends the search, and gives its storage back for the next.
    pub fn into_storage(self) -> Storage<N, F, I> {
        self.tree.storage
    }

    #[cfg_attr(feature = "std", inline(never))]
    fn search(&mut self, budget: &mut Budget, mut observer: impl FnMut(Visit<P::State>)) -> Ending {
        let Self { problem, queueing_function, tree } = self;
        let queueing_function = *queueing_function;
        loop {
            let Some(node) = tree.front() else { return tree.outcome.exhausted() };

            if problem.is_provisional(&node.state) && !queueing_function.is_blind() {
                if !budget.spend() {
                    return Ending::OutOfBudget;
                }
                problem.refine(&node.state);
                if tree.requeue_front(problem, &node, queueing_function.for_tree()).is_err() {
                    return Ending::OutOfStorage;
                }
                continue;
            }

            let estimate = if queueing_function.is_blind() { 0 } else { problem.estimate(&node.state) };
            let candidate = Candidate { number: tree.front_number(), cost: node.cost, estimate };
            let bound = queueing_function.lower_bound(queueing_function.priority(candidate));
            tree.outcome.lower_bound = tree.outcome.lower_bound.max(bound);

            let is_goal = problem.is_goal(&node.state);
            if !is_goal && !budget.spend() {
                return Ending::OutOfBudget;
            }
            observer(Visit { state: &node.state, cost: node.cost, estimate });
            if is_goal {
                tree.accept_front_as_goal(node.cost);
                // A cheaper way to an ancestor comes out of the queue before the goal does, unless
                // weighted priorities have saturated.
                if matches!(queueing_function, QueueingFunction::Weighted { .. }) {
                    tree.recount_cost(problem);
                }
                tree.bound_by_ways_not_taken(problem);
                return Ending::Solved;
            }
            if tree.expand_front(problem, &node, queueing_function.for_tree()).is_err() {
                return Ending::OutOfStorage;
            }
        }
    }
}
