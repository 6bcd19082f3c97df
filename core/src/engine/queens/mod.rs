//! With `std`: N-queens by any local search, with settings that suit N and an answer that is checked.
//!
//! ```
//! use thimble_core::Random;
//! use thimble_core::engine::Limits;
//! use thimble_core::engine::queens::{Algorithm, Plan};
//!
//! let mut plan = Plan::new(20, Algorithm::Hill);
//! plan.sideways = Some(100);
//! plan.restarts = Some(10);
//! let attempt = plan.run(Random::new(1), Limits::default())?;
//! assert_eq!((attempt.conflicts, attempt.queens.len()), (0, 20));
//! # Ok::<(), thimble_core::problems::queens::Error>(())
//! ```

mod attempt;
mod plan;

pub use attempt::Attempt;
pub use plan::{Algorithm, Operator, Plan, Schedule};
