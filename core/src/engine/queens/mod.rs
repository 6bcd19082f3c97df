//! With `std`: N-queens by any local search, with settings that suit N and an answer that is checked.
//!
//! ```
//! use thimble_core::Random;
//! use thimble_core::engine::Limits;
//! use thimble_core::engine::queens::{Algorithm, Request};
//!
//! let mut request = Request::new(20, Algorithm::Hill);
//! request.sideways = Some(100);
//! request.restarts = Some(10);
//! let answer = request.run(Random::new(1), Limits::default())?;
//! assert_eq!((answer.conflicts, answer.queens.len()), (0, 20));
//! # Ok::<(), thimble_core::problems::queens::Error>(())
//! ```

mod answer;
mod request;

pub use answer::Answer;
pub use request::{Algorithm, Operator, Request, Schedule};
