//! Games: moves, drawn boards, weights, and what agents and the solver report.

mod board;
mod cross_table;
mod drawn;
mod matches;
mod notation;
mod report;
mod weights_file;

pub(crate) use board::in_order_of_play;
pub use board::{drawing, final_drawing, verdict};
pub use drawn::{BoardReader, Drawing, board_reader};
pub use matches::read_openings;
pub use notation::{move_names, play, play_all, side};
pub use report::{names, solution_json, solution_text, stopped, value_name};
pub use weights_file::{read_weights, write_weights};
