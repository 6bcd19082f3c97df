//! Square grids: the cheapest way between cells of a map, in four or eight directions.
//!
//! A step costs its length, 1 or √2, times the weight of the cell that it enters. A [`BitMap`] has only
//! walls and cells of weight 1, a [`Terrain`] has a weight for each cell, and any other type can be a [`Map`].
//!
//! ```
//! use thimble_core::problems::grid::{self, BitMap, Cell, Ways};
//!
//! let map = BitMap::from_fn(5, 5, |cell| cell.x() != 2 || cell.y() == 4)?;
//! let route = grid::find(&map, Cell::new(0, 0), Cell::new(4, 0), Ways::Four)?.unwrap();
//! assert_eq!((route.cost, route.cells.len()), (12.0, 13));
//! # Ok::<(), grid::Error>(())
//! ```
//!
//! | search | for | storage |
//! |---|---|---|
//! | `find` | one query | the heap |
//! | [`Search`] | any map, several goals, cells that change between queries | 12 bytes for each cell near its way |
//! | `Subgoals` | many queries on a bit map that stays as it is | the heap |
//! | [`Wave`] | four ways on a small machine | 2 bits a cell |
//! | [`Flood`] | eight ways on a small machine, within 0.2% of the least cost | 17 bits a cell |
//! | [`Walk`] | the textbook's searches in [`path`](crate::path) | theirs |
//!
//! Ground that joins only its own kind, as water does in Moving AI's maps, is a map of its own.

mod bit_map;
mod cell;
#[cfg(feature = "std")]
mod dense;
mod flood;
mod goals;
mod jumps;
mod lines;
mod map;
mod marks;
mod query;
mod queue;
#[cfg(feature = "alloc")]
mod route;
mod scale;
mod search;
#[cfg(feature = "alloc")]
mod subgoals;
mod terrain;
mod walk;
mod wave;

pub use bit_map::{BitMap, bit_map_words, layer_words};
pub use cell::{Cell, Ways};
#[cfg(feature = "std")]
pub(crate) use dense::Dense;
pub use flood::Flood;
pub use map::{Error, MAX_SIDE, Map};
pub use marks::{Tile, tiles};
pub use query::{Method, Outcome, Query};
pub use queue::Entry;
#[cfg(feature = "alloc")]
pub use route::{Route, find};
#[cfg(feature = "alloc")]
pub use search::GrowableSearch;
pub use search::{FixedSearch, Search};
#[cfg(feature = "alloc")]
pub use subgoals::Subgoals;
pub use terrain::Terrain;
pub use walk::Walk;
pub use wave::Wave;
