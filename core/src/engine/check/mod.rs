//! With `text`: is somebody's answer valid, what does it cost, and what is the best?
//!
//! Each kind of answer is read from text, and then judged beside the result of a search. Text that is
//! no answer at all is an error, which names the line. A wrong answer is a [`Verdict`].
//!
//! ```
//! use thimble_core::engine::check::{Grade, Moves};
//! use thimble_core::engine::puzzle::{Task, solve};
//!
//! let task = Task::new("1 2 3/4 0 6/7 5 8".parse()?);
//! let best = solve(&task.board)?;
//! assert_eq!(Moves::read("d r")?.judge(&task, &best).grade(), Grade::Optimal);
//! assert_eq!(Moves::read("DD")?.judge(&task, &best).grade(), Grade::Wrong);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cachex;
mod claim;
mod plan;
mod puzzle;
mod queens;
mod verdict;
mod widgets;

pub use cachex::Cells;
pub use plan::Steps;
pub use puzzle::Moves;
pub use queens::Columns;
pub use verdict::{Grade, Verdict};
pub use widgets::Stops;
