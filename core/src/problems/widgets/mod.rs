//! Widget routing: one truck visits factories so that its route has every widget as a subsequence.
//!
//! A [`Job`] is the widgets and what to minimise. [`Routing`] makes it a path problem, with
//! [`Tables`] as its heuristic; [`Encoding`] makes it a planning problem. With `alloc`, `solve`
//! picks the tables and the storage, and has a route to show when it is stopped early.
//!
//! The classic widgets in under 8 KiB:
//!
//! ```
//! use core::mem::MaybeUninit;
//! use thimble_core::Budget;
//! use thimble_core::path::{QueueingFunction, Storage, general_search};
//! use thimble_core::problems::widgets::{CLASSIC_WIDGETS, Job, Objective, Routing, Tables};
//!
//! let job = Job::new(&CLASSIC_WIDGETS, Objective::Stops)?;
//! let mut budget = Budget::unlimited();
//! // The ten pairs of widgets, of 6 × 6 + 5 words each.
//! let tables = Tables::build(job, 2, 10, heapless::Vec::<u32, 410>::new(), &mut budget).expect("room");
//!
//! let mut nodes = [MaybeUninit::uninit(); 192];
//! let mut queue = [MaybeUninit::uninit(); 160];
//! let mut index = [0; 256];
//! let storage = Storage::in_slices(&mut nodes, &mut queue, &mut index);
//! let mut search = general_search(Routing::<5>::new(&tables)?, QueueingFunction::AStar).on(storage);
//! assert_eq!(search.run(&mut budget).cost, Some(11));
//!
//! let mut visits = heapless::Vec::<u8, 25>::new();
//! let mut route = heapless::Vec::<u8, 25>::new();
//! search.path().actions_into(&mut visits)?;
//! job.route_into(&visits, &mut route)?;
//! assert_eq!(job.cost(&route), Some(11));
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

#[cfg(feature = "alloc")]
mod anytime;
mod encoding;
#[cfg(feature = "alloc")]
mod grouping;
#[cfg(feature = "alloc")]
mod guide;
mod job;
mod roads;
mod routing;
#[cfg(feature = "alloc")]
mod solve;
mod tables;

pub use encoding::Encoding;
pub use job::{
    CLASSIC_WIDGETS, Error, Factory, Job, MAX_COMPONENTS, MAX_FACTORIES, MAX_WIDGETS, Objective, randomize,
};
pub use roads::{CLASSIC_MILES, NO_ROAD, Roads};
pub use routing::{Progress, Routing};
#[cfg(feature = "alloc")]
pub use solve::{Algorithm, Solution, solve};
pub use tables::Tables;
