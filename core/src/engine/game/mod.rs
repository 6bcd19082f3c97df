//! Any game behind one type, and any agent by its name.
//!
//! A [`Session`] is a game in progress, whose moves are names. An [`Agent`] says how to choose a
//! move, and a [`Player`] is an agent with memory to do so. None of them needs an allocator:
//!
//! ```
//! use core::mem::MaybeUninit;
//! use thimble_core::engine::game::{Agent, Player, Roster, Session, SessionOf};
//! use thimble_core::problems::nim::Nim;
//! use thimble_core::{Budget, Random};
//!
//! let mut nim = SessionOf::new(Nim::new(10), heapless::Vec::<_, 10>::new(), &Roster::LEVELS);
//! nim.play("3")?;
//! let mut player = Player::new(Agent::BEST, [MaybeUninit::uninit(); 1024]);
//! let thought = player.think(&nim, &mut Random::new(1), &mut Budget::nodes(10_000));
//! assert_eq!(thought.choice.unwrap().as_str(), "2");
//! # Ok::<(), thimble_core::game::MoveError>(())
//! ```
//!
//! With `alloc`, `open` begins a game of the [registry](games) by its name. With `std`, a session
//! gives its `best_move` in one call, and a `Thinker` keeps what it has learned from move to move.

mod agent;
#[cfg(feature = "std")]
mod allowance;
#[cfg(feature = "std")]
mod analysis;
#[cfg(feature = "std")]
mod contestant;
mod draw;
#[cfg(feature = "std")]
mod inquiry;
#[cfg(feature = "std")]
mod kept;
#[cfg(feature = "alloc")]
pub(super) mod list;
#[cfg(feature = "std")]
mod matches;
#[cfg(feature = "alloc")]
mod memory;
mod notation;
mod player;
mod registry;
#[cfg(feature = "std")]
mod review;
mod roster;
#[cfg(feature = "std")]
mod score;
mod searches;
mod session;
#[cfg(feature = "std")]
mod solvers;
mod storage;
#[cfg(feature = "std")]
mod thinker;
mod thought;
#[cfg(feature = "std")]
mod tournament;
#[cfg(feature = "alloc")]
mod training;
#[cfg(feature = "std")]
mod tree;

pub use agent::Agent;
#[cfg(feature = "std")]
pub use analysis::{AnalysedMove, Worth};
#[cfg(feature = "std")]
pub use contestant::{Contestant, Forfeit, Seat};
pub use draw::{Glyph, draw};
#[cfg(feature = "std")]
pub use matches::{Match, Played};
pub use notation::AgentError;
pub use player::Player;
pub use registry::{bytes_to_open, games, open_in};
#[cfg(feature = "alloc")]
pub use registry::{open, open_for_play};
#[cfg(feature = "std")]
pub use review::ReviewedMove;
pub use roster::Roster;
#[cfg(feature = "std")]
pub use score::{Score, Tally};
pub use session::{Session, SessionOf};
#[cfg(feature = "std")]
pub use solvers::Solvers;
#[cfg(feature = "std")]
pub use thinker::{Thinker, TimedThought};
pub use thought::{Basis, Thought};
#[cfg(feature = "std")]
pub use tournament::{CrossTable, Encounter, ForfeitedGame, Standing, Tournament};
#[cfg(feature = "alloc")]
pub use training::training_game;
#[cfg(feature = "std")]
pub use tree::{SearchTree, TreeError, TreeNode};
