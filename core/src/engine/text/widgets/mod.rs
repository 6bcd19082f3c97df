//! Widgets: their letters, tables of distances, and routes.

mod distances;
mod levels;
mod order;
mod read;
mod route;
mod tsplib;

pub use distances::{Distances, distances};
pub use order::Order;
pub use read::{from_lines, from_words};
pub use route::{Measure, route_json};

pub use super::levels::Levels;
