//! Widgets: their letters, tables of distances, and routes.

mod distances;
mod levels;
mod miles;
mod order;
mod read;
mod route;

pub use distances::{Distances, distances};
pub use levels::Levels;
pub use order::Order;
pub use read::{from_lines, from_words};
pub use route::{Measure, Route};
