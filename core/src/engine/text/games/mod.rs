//! Games: moves, drawn boards, saved games, weights, and what agents and the solver report.

mod board;
mod cross_table;
mod drawn;
mod matches;
mod notation;
mod record;
mod report;
mod weights_file;

pub use board::{drawing, in_order_of_play, verdict};
pub use cross_table::distinct_names;
pub use drawn::{BoardReader, Drawing, board_reader};
pub use notation::side;
pub use record::{Loading, Record, RecordFormat};
pub use report::{analysis_json, names, solution_json, value_name};
pub use weights_file::{read_weights, write_weights};

pub use crate::engine::game::list::play;
