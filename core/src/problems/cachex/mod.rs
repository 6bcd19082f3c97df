//! Cachex paths: the fewest cells that join two cells of an n × n rhombus of hexagons.
//!
//! A [`Crossing`] is a [`Problem`](crate::path::Problem) for any path search. With `alloc`,
//! `solve` picks the heuristic and the storage. On fixed storage, A* needs a node of 16 bytes for
//! each time it reaches a cell more cheaply; twice the number of cells is ample.
//!
//! ```
//! use core::mem::MaybeUninit;
//! use thimble_core::Budget;
//! use thimble_core::path::{QueueingFunction, Storage, general_search};
//! use thimble_core::problems::cachex::{Board, Cell, Colour, Crossing, board_bytes};
//!
//! let mut board = Board::new(5, [0; board_bytes(5)])?;
//! for (r, q) in [(1, 0), (1, 1), (1, 3), (3, 2)] {
//!     board.place(Cell::new(r, q), Colour::Blue)?;
//! }
//! let crossing = Crossing::new(&board, Cell::new(4, 2), Cell::new(0, 0))?;
//!
//! let mut nodes = [MaybeUninit::uninit(); 50];
//! let mut queue = [MaybeUninit::uninit(); 50];
//! let mut index = [0; 50];
//! let storage = Storage::in_slices(&mut nodes, &mut queue, &mut index);
//! let outcome = general_search(crossing, QueueingFunction::AStar).on(storage).run(&mut Budget::unlimited());
//! assert_eq!(outcome.cost.map(Crossing::with_start), Some(8));
//! # Ok::<(), thimble_core::problems::cachex::Error>(())
//! ```

mod board;
mod cell;
mod crossing;
#[cfg(feature = "alloc")]
mod solve;
mod stepping_stones;
#[cfg(feature = "alloc")]
mod stone_tree;

pub use board::{Board, Colour, Error, MAX_SIDE, board_bytes};
pub use cell::{Cell, Direction};
pub use crossing::{Crossing, Heuristic};
#[cfg(feature = "alloc")]
pub use solve::{Solution, solve, solve_by};
pub use stepping_stones::SteppingStone;
