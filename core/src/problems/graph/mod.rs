//! With `alloc`: paths in a graph of named nodes, whose costs are exact decimals.
//!
//! ```
//! use thimble_core::Budget;
//! use thimble_core::problems::graph::{Builder, Direction, Query, search};
//!
//! let mut builder = Builder::default();
//! for (from, to, cost) in [("a", "b", "0.1"), ("b", "c", "0.2"), ("a", "c", "1")] {
//!     let ends = [builder.node(from)?, builder.node(to)?];
//!     builder.edge(ends[0], ends[1], cost.parse()?)?;
//! }
//! let graph = builder.build(Direction::Undirected);
//! let query = Query::new(graph.find("c").unwrap(), graph.find("a"));
//! let paths = search(&graph, query, usize::MAX, &mut Budget::unlimited(), None);
//! let route = paths.routes().next().unwrap();
//! assert_eq!((route.cost().to_string(), route.nodes().len()), ("0.3".into(), 3));
//! # Ok::<(), thimble_core::problems::graph::Error>(())
//! ```

mod amount;
mod builder;
mod costs;
mod error;
mod estimates;
mod network;
mod paths;
pub(crate) mod search;
mod searchable;
mod trace;

pub use amount::Amount;
pub use builder::{Builder, Direction, MAX_EDGES};
pub use error::Error;
pub use estimates::Overestimate;
pub use network::{Graph, Node};
pub use paths::{Paths, Query, Route, search};
pub(crate) use searchable::Searchable;
pub use trace::{Event, Tracer, Waiting};
