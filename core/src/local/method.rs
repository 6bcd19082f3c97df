//! What a way of searching tells the driver.

use super::{DeadEnd, Member, Outcome, Walk};

/// A way to search: [`RandomWalk`](super::RandomWalk), [`HillClimbing`](super::HillClimbing),
/// [`Annealing`](super::Annealing), [`Beam`](super::Beam), [`Genetic`](super::Genetic), or your own.
///
/// A method only chooses moves. The [`Search`](super::Search) pays the budget, pauses, keeps the
/// best candidate and ends at a goal. The built-in methods use nothing that yours cannot.
///
/// ```
/// use thimble_core::local::{Candidate, Cost, DeadEnd, Method, Outcome, Search, Walk};
/// use thimble_core::problems::queens::{Board, board_cells};
/// use thimble_core::{Budget, Ending, Random};
///
/// /// Late acceptance: takes a move that is no worse than now, or than 20 steps ago.
/// struct LateAcceptance {
///     history: [Cost; 20],
/// }
///
/// impl<C: Candidate> Method<C> for LateAcceptance {
///     fn dead_end(&self, outcome: &Outcome) -> Option<DeadEnd> {
///         outcome.out_of_steps(100_000)
///     }
///
///     fn advance(&mut self, walk: &mut Walk<C>) {
///         let Some((change, delta)) = walk.propose() else { return };
///         let earlier = &mut self.history[(walk.outcome().steps % 20) as usize];
///         if delta <= 0 || walk.cost() + delta <= *earlier {
///             walk.apply(change, delta);
///         }
///         *earlier = walk.cost();
///         walk.count_step();
///     }
/// }
///
/// let board = Board::new(20, [0; board_cells(20)])?;
/// let method = LateAcceptance { history: [board.cost(); 20] };
/// let mut search = Search::new(method, board, Random::new(1));
/// assert_eq!(search.run(&mut Budget::unlimited()).ending, Ending::Solved);
/// # Ok::<(), thimble_core::problems::queens::Error>(())
/// ```
#[doc(alias("metaheuristic", "tabu search", "late acceptance"))]
pub trait Method<C> {
    /// Why there is nothing more to try, if so. It is asked before each node of the budget, so a
    /// search whose last step uses up the budget has ended, and is not paused.
    fn dead_end(&self, outcome: &Outcome) -> Option<DeadEnd>;

    /// Does the work of one node of the budget. The search can pause only between two calls.
    fn advance(&mut self, walk: &mut Walk<C>);

    /// The candidates that it keeps beside the walk's, for [`Search::members`](super::Search::members).
    fn members(&self) -> &[Member<C>] {
        &[]
    }
}
