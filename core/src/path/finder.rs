//! Searches that take closures, and costs of any width.
//!
//! They stand beside [`general_search`](super::general_search), whose nodes and queue are packed round a
//! 32-bit cost and an action.

#[cfg(feature = "alloc")]
mod one_call;
mod probing;
mod queue;
#[cfg(feature = "alloc")]
mod radix_heap;
mod reached;
mod room;
mod route;
mod weight;

use core::fmt;
use core::hash::Hash;

use arrayvec::ArrayVec;

use crate::Budget;
use crate::store::Store;
#[cfg(feature = "alloc")]
pub use one_call::{astar, bfs, ucs};
use queue::{BinaryHeap, Queue};
use reached::{NO_NODE, Reached};
#[cfg(feature = "alloc")]
pub use room::Growable;
pub use room::{Fixed, Room};
pub use route::{NoPath, Route};
pub use weight::Weight;

/// The storage of searches with states `S` and costs `C`, and what the last of them has found.
///
/// Keep one for many queries: each takes time for the states that it reaches, and none for the size
/// that the storage has or has grown to.
///
/// ```
/// use thimble_core::path::{Finder, NoPath};
///
/// let mut finder = Finder::new();
/// for (target, cost) in [(10, 7), (20, 10)] {
///     let route = finder.ucs(&1, |&n| [(n + 1, 1), (n * 2, 3)], |&n| n == target)?;
///     assert_eq!(route.cost(), cost);
/// }
/// # Ok::<(), NoPath>(())
/// ```
pub struct Finder<S, C, #[cfg(feature = "alloc")] R: Room = Growable, #[cfg(not(feature = "alloc"))] R: Room>
{
    reached: Reached<S, C, R>,
    queue: R::Queue,
    /// The node that was taken from the queue, but is not yet expanded.
    front: u32,
    expanded: u64,
    /// What it means if the queue runs empty.
    if_exhausted: NoPath,
    /// What has ended the search for good.
    failure: Option<NoPath>,
}

#[cfg(feature = "alloc")]
impl<S, C> Finder<S, C> {
    /// With `alloc`: a finder on the heap, which grows until the allocator refuses or it meets its
    /// [limit](Self::limited_to).
    pub const fn new() -> Self {
        use alloc::vec::Vec;
        Self::of(Reached::new(Vec::new(), Vec::new()), radix_heap::RadixHeap::new())
    }

    /// Counts as full once a search takes about `bytes`, not counting what its states point to.
    #[must_use]
    pub const fn limited_to(mut self, bytes: usize) -> Self {
        self.reached.memory_limit = bytes;
        self
    }
}

#[cfg(feature = "alloc")]
impl<S, C> Default for Finder<S, C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S, C, const STATES: usize> Finder<S, C, Fixed<STATES>> {
    /// A finder that needs no allocator, and can live in a `static`. Each of the `STATES` takes 24 bytes
    /// besides an `S` and a `C`. A state counts again if it gets cheaper after it was expanded, which only
    /// an inconsistent estimate or the rounding of floats brings about.
    ///
    /// ```
    /// use thimble_core::path::{Finder, Fixed, NoPath};
    ///
    /// let mut finder = Finder::<u8, u16, Fixed<8>>::fixed();
    /// assert_eq!(finder.ucs(&0, |&n| [(n + 1, 5)], |&n| n == 7)?.cost(), 35);
    /// assert_eq!(finder.ucs(&0, |&n| [(n + 1, 5)], |&n| n == 8).err(), Some(NoPath::OutOfStorage));
    /// # Ok::<(), NoPath>(())
    /// ```
    pub const fn fixed() -> Self {
        Self::of(
            Reached::new(ArrayVec::new_const(), ArrayVec::new_const()),
            BinaryHeap(ArrayVec::new_const()),
        )
    }
}

impl<S, C, R: Room> Finder<S, C, R> {
    const fn of(reached: Reached<S, C, R>, queue: R::Queue) -> Self {
        Self { reached, queue, front: NO_NODE, expanded: 0, if_exhausted: NoPath::Unreachable, failure: None }
    }

    /// How often the last search has asked for successors.
    pub const fn expanded(&self) -> u64 {
        self.expanded
    }

    /// The route to each state that the last search has reached, as [`route_to`](Self::route_to) gives it.
    pub fn routes(&self) -> impl Iterator<Item = Route<'_, S, C>> {
        let nodes = self.reached.nodes.items();
        nodes.iter().filter(|node| !node.is_superseded()).map(|end| Route { nodes, end })
    }

    fn route(&self, end: u32) -> Option<Route<'_, S, C>> {
        let nodes = self.reached.nodes.items();
        Some(Route { nodes, end: nodes.get(end as usize)? })
    }
}

impl<S: Clone + Eq + Hash, C: Weight, R: Room> Finder<S, C, R> {
    /// A cheapest route from `start` to a goal, if `estimate` never overestimates. It need not be
    /// consistent. `successors` gives each next state with the cost of the step.
    pub fn astar<I: IntoIterator<Item = (S, C)>>(
        &mut self,
        start: &S,
        successors: impl FnMut(&S) -> I,
        estimate: impl FnMut(&S) -> C,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Route<'_, S, C>, NoPath> {
        self.begin(start);
        self.run(successors, estimate, is_goal, &mut Budget::unlimited())
    }

    /// A cheapest route from `start` to a goal: [`astar`](Self::astar) with no estimate.
    #[doc(alias = "dijkstra")]
    pub fn ucs<I: IntoIterator<Item = (S, C)>>(
        &mut self,
        start: &S,
        successors: impl FnMut(&S) -> I,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Route<'_, S, C>, NoPath> {
        self.astar(start, successors, |_| C::ZERO, is_goal)
    }

    /// Finds a cheapest route to every state that can be reached from `start`.
    ///
    /// ```
    /// use thimble_core::path::{Finder, NoPath};
    ///
    /// let mut finder = Finder::new();
    /// finder.explore(&0, |&hour| [((hour + 4) % 12, 1u64), ((hour + 6) % 12, 5)])?;
    /// assert_eq!(finder.route_to(&8).map(|route| route.states()), Some(vec![0, 4, 8]));
    /// assert!(finder.route_to(&1).is_none());
    /// assert_eq!(finder.routes().map(|route| route.cost()).max(), Some(7));
    /// # Ok::<(), NoPath>(())
    /// ```
    #[doc(alias = "dijkstra_all", alias = "single_source")]
    pub fn explore<I: IntoIterator<Item = (S, C)>>(
        &mut self,
        start: &S,
        successors: impl FnMut(&S) -> I,
    ) -> Result<(), NoPath> {
        match self.ucs(start, successors, |_| false) {
            Ok(_) | Err(NoPath::Unreachable) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    /// The cheapest route to `state` that the last search has found. There is none cheaper if the search
    /// has run out of states, or if it had no estimate and has expanded `state`.
    pub fn route_to(&self, state: &S) -> Option<Route<'_, S, C>> {
        self.route(self.reached.find(state)?)
    }

    /// Forgets the last search, and begins one from `start` that [`run`](Self::run) carries out.
    pub fn begin(&mut self, start: &S) {
        self.reached.clear();
        self.queue.clear();
        self.front = 0;
        self.expanded = 0;
        self.if_exhausted = NoPath::Unreachable;
        self.failure = self.reached.offer(start.clone(), C::ZERO, NO_NODE).err().map(NoPath::from);
    }

    /// Takes the search that has [begun](Self::begin) further, as [`astar`](Self::astar), until it ends or
    /// `budget` does. A node of the budget is one expansion.
    ///
    /// After [`NoPath::OutOfBudget`], call it again with the same closures: the result is that of an
    /// unbroken run. With an estimate of zero, `is_goal` may also change to one for states further away.
    ///
    /// ```
    /// use thimble_core::Budget;
    /// use thimble_core::path::{Finder, NoPath};
    ///
    /// let mut finder = Finder::new();
    /// finder.begin(&0);
    /// let cost = loop {
    ///     match finder.run(|&n| [(n + 1, 0.5)], |_| 0.0, |&n| n == 1000, &mut Budget::nodes(64)) {
    ///         Err(NoPath::OutOfBudget) => {} // The rest of the game's frame.
    ///         result => break result?.cost(),
    ///     }
    /// };
    /// assert_eq!(cost, 500.0);
    /// # Ok::<(), NoPath>(())
    /// ```
    pub fn run<I: IntoIterator<Item = (S, C)>>(
        &mut self,
        successors: impl FnMut(&S) -> I,
        estimate: impl FnMut(&S) -> C,
        is_goal: impl FnMut(&S) -> bool,
        budget: &mut Budget,
    ) -> Result<Route<'_, S, C>, NoPath> {
        if self.failure.is_none() {
            match self.search(successors, estimate, is_goal, budget) {
                Err(NoPath::OutOfBudget) => return Err(NoPath::OutOfBudget),
                result => self.failure = result.err(),
            }
        }
        match self.failure {
            None => self.route(self.front).ok_or(NoPath::Unreachable),
            Some(failure) => Err(failure),
        }
    }

    /// Ends well with a goal in front.
    #[cfg_attr(feature = "std", inline(never))]
    fn search<I: IntoIterator<Item = (S, C)>>(
        &mut self,
        mut successors: impl FnMut(&S) -> I,
        mut estimate: impl FnMut(&S) -> C,
        mut is_goal: impl FnMut(&S) -> bool,
        budget: &mut Budget,
    ) -> Result<(), NoPath> {
        let mut parent = self.front;
        loop {
            let front = self.reached.nodes.items_mut().get_mut(parent as usize);
            if let Some(node) = front.filter(|node| !node.is_closed()) {
                self.front = parent;
                if is_goal(&node.state) {
                    return Ok(());
                }
                if !budget.spend() {
                    return Err(NoPath::OutOfBudget);
                }
                node.close();
                self.expanded += 1;
                let cost = node.cost;
                successors(&node.state).into_iter().try_for_each(
                    #[inline(always)]
                    |(state, step)| self.relax(parent, cost, state, step, &mut estimate),
                )?;
                if self.reached.bytes() + self.queue.bytes() > self.reached.memory_limit {
                    return Err(NoPath::OutOfStorage);
                }
            }
            parent = self.queue.pop().ok_or(self.if_exhausted)?;
        }
    }

    /// Queues `state` if the `step` to it from node `parent`, at `parent_cost`, is its best way so far.
    #[inline(always)]
    fn relax(
        &mut self,
        parent: u32,
        parent_cost: C,
        state: S,
        step: C,
        estimate: &mut impl FnMut(&S) -> C,
    ) -> Result<(), NoPath> {
        let Some(cost) = sum(parent_cost, step)? else {
            core::hint::cold_path();
            if !step.is_infinity() && self.reached.find(&state).is_none() {
                self.if_exhausted = NoPath::Overflow;
            }
            return Ok(());
        };
        let Some((number, state)) = self.reached.offer(state, cost, parent)? else { return Ok(()) };
        let rest = estimate(state);
        match sum(cost, rest)? {
            Some(total) if self.queue.push(total.key(), number).is_err() => self.requeue(estimate)?,
            None if !rest.is_infinity() => self.if_exhausted = NoPath::Overflow,
            _ => {}
        }
        Ok(())
    }

    /// Makes a full queue anew from the open nodes, which drops its stale entries.
    #[cold]
    #[inline(never)]
    fn requeue(&mut self, estimate: &mut impl FnMut(&S) -> C) -> Result<(), NoPath> {
        self.queue.clear();
        for (number, node) in self.reached.nodes.items().iter().enumerate() {
            if !node.is_closed()
                && let Some(total) = sum(node.cost, estimate(&node.state))?
            {
                self.queue.push(total.key(), number as u32)?;
            }
        }
        Ok(())
    }
}

impl<S: Clone + Eq + Hash, R: Room> Finder<S, u32, R> {
    /// A route of the fewest steps from `start` to a goal. `successors` gives the next states. It cannot
    /// pause or be run further. For that, [`begin`](Self::begin) a search whose steps cost 1.
    pub fn bfs<I: IntoIterator<Item = S>>(
        &mut self,
        start: &S,
        mut successors: impl FnMut(&S) -> I,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Route<'_, S, u32>, NoPath> {
        self.begin(start);
        self.failure.map_or(Ok(()), Err)?;
        let mut goal = if is_goal(start) { 0 } else { NO_NODE };
        // The nodes stand in the order of their making, so they are their own queue.
        let mut parent = 0;
        while goal == NO_NODE {
            let node = self.reached.nodes.items().get(parent as usize).ok_or(NoPath::Unreachable)?;
            let depth = node.cost + 1;
            self.expanded += 1;
            for state in successors(&node.state) {
                if let Some((number, state)) = self.reached.offer(state, depth, parent)?
                    && is_goal(state)
                {
                    goal = number;
                    break;
                }
            }
            parent += 1;
        }
        self.route(goal).ok_or(NoPath::Unreachable)
    }
}

/// `cost` and what the caller has given, or `None` if that is infinite or overflows.
#[inline(always)]
fn sum<C: Weight>(cost: C, given: C) -> Result<Option<C>, NoPath> {
    if given >= C::ZERO { Ok(cost.plus(given)) } else { Err(NoPath::BadCost) }
}

impl<S, C, R: Room> fmt::Debug for Finder<S, C, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finder").field("expanded", &self.expanded).finish_non_exhaustive()
    }
}
