//! What a problem tells local search about its candidate solutions.

use crate::Random;

/// What a search minimises. Negate a score that should grow, and scale one that has fractions.
#[doc(alias("energy", "fitness", "objective"))]
pub type Cost = i32;

/// A candidate solution that changes in place. It holds, or refers to, the data of its problem.
///
/// A search judges a move by its [`delta`](Self::delta) alone, so a step costs O(1) if that does.
/// It copies with [`Clone::clone_from`], and a search that walks does so only when it leaves the
/// best candidate yet for a worse one.
#[doc(alias("solution", "state"))]
pub trait Candidate: Clone {
    /// A small change.
    type Move: Copy;

    /// The whole cost. It is asked for at a start and after a crossover, not after a move.
    fn cost(&self) -> Cost;

    /// Whether the search should end here. By default it goes on until it gives up: it never ends
    /// as solved, and its answer is [`Search::best`](super::Search::best).
    fn is_goal(&self) -> bool {
        false
    }

    /// Becomes a random candidate of the same problem.
    fn randomize(&mut self, random: &mut Random);

    /// A random move, or `None` if there is no move at all.
    fn propose(&self, random: &mut Random) -> Option<Self::Move>;

    /// By how much `change` would raise the cost.
    fn delta(&self, change: Self::Move) -> Cost;

    /// Makes `change`.
    fn apply(&mut self, change: Self::Move);
}

/// A candidate that can list its moves, for [`HillClimbing`](super::HillClimbing) and
/// [`Beam`](super::Beam).
#[doc(alias("Neighbors", "neighborhood"))]
pub trait Neighbours: Candidate {
    /// Shows `visit` every move once, in a fixed order.
    fn neighbours(&self, visit: impl FnMut(Self::Move));
}

/// A candidate that [`Beam`](super::Beam) can tell from others.
pub trait Keyed: Candidate {
    /// A number or hash of this candidate. Two of the same cost and key count as one.
    fn key(&self) -> u64;
}

/// A candidate that can breed, for [`Genetic`](super::Genetic).
#[doc(alias("recombination"))]
pub trait Crossover: Candidate {
    /// A choice among ways to cross; `()` if there is one way.
    type Operator: Copy;

    /// Becomes a child of itself and `mate`.
    fn cross(&mut self, mate: &Self, operator: Self::Operator, random: &mut Random);
}

/// A place in a beam or a population.
#[doc(alias("individual"))]
#[derive(Clone, Copy, Debug)]
pub struct Member<C> {
    pub(super) candidate: C,
    pub(super) cost: Cost,
    /// The beam's order among equal costs.
    pub(super) tie_break: u64,
}

impl<C> Member<C> {
    /// A place that holds `candidate`, whose cost is `cost`.
    pub(crate) const fn new(candidate: C, cost: Cost) -> Self {
        Self { candidate, cost, tie_break: 0 }
    }

    /// The candidate in this place.
    pub const fn candidate(&self) -> &C {
        &self.candidate
    }

    /// Its cost.
    pub const fn cost(&self) -> Cost {
        self.cost
    }
}
