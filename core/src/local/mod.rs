//! Local search: improve one candidate solution, or a few, by small moves.
//!
//! Implement [`Candidate`], then hand one to a [`Search`] with a [`Method`]:
//!
//! | method | also needs | a step is | keeps, beside the current and the best |
//! |---|---|---|---|
//! | [`RandomWalk`] | | one move | |
//! | [`HillClimbing`] | [`Neighbours`] | the best of all moves | |
//! | [`Annealing`] | | one move, taken or refused | |
//! | [`Beam`] | [`Neighbours`], [`Keyed`] | the best few moves of a few candidates | twice its width, in a [`Store`] |
//! | [`Genetic`] | [`Crossover`] | one child | its population, in a [`Store`] |
//!
//! [`Annealing::auto`] chooses its own temperatures, and is the one to try first. For another way to
//! search, implement [`Method`].
//!
//! A search pauses when its [`Budget`](crate::Budget) runs out, and goes on from there when run
//! again, to the same result as an unbroken run. It can also give up, which proves nothing:
//! [`Outcome::is_paused`] tells the two apart. None recurses: stack use is one candidate.
//!
//! ```
//! use thimble_core::local::{Annealing, Candidate, Cost, Search};
//! use thimble_core::{Budget, Random};
//!
//! /// A guess at the square root of 1,369.
//! #[derive(Clone)]
//! struct Guess(i32);
//!
//! impl Candidate for Guess {
//!     type Move = i32;
//!
//!     fn cost(&self) -> Cost {
//!         (self.0 * self.0 - 1369).abs()
//!     }
//!     fn is_goal(&self) -> bool {
//!         self.cost() == 0
//!     }
//!     fn randomize(&mut self, random: &mut Random) {
//!         self.0 = random.below(100) as i32;
//!     }
//!     fn propose(&self, random: &mut Random) -> Option<i32> {
//!         Some(if random.below(2) == 0 { -1 } else { 1 })
//!     }
//!     fn delta(&self, by: i32) -> Cost {
//!         Guess(self.0 + by).cost() - self.cost()
//!     }
//!     fn apply(&mut self, by: i32) {
//!         self.0 += by;
//!     }
//! }
//!
//! let method = Annealing::auto(&Guess(90), 1000);
//! let mut search = Search::new(method, Guess(90), Random::new(1));
//! while search.run(&mut Budget::nodes(10)).is_paused() {
//!     // The rest of the main loop.
//! }
//! assert_eq!(search.into_best().0, 37);
//! ```
//!
//! [`Store`]: crate::store::Store

mod annealing;
mod beam;
mod calibration;
mod candidate;
mod cooling;
mod genetic;
mod hill;
mod method;
mod outcome;
mod random_walk;
mod search;
mod walk;

pub use annealing::Annealing;
pub use beam::Beam;
pub use candidate::{Candidate, Cost, Crossover, Keyed, Member, Neighbours};
pub use cooling::{Cooling, Schedule};
pub use genetic::Genetic;
pub use hill::HillClimbing;
pub use method::Method;
pub use outcome::{DeadEnd, Outcome};
pub use random_walk::RandomWalk;
pub use search::Search;
pub use walk::Walk;
