//! The commands for gomoku, Connect 4 Spin and Nim.

mod analysis;
mod answers;
mod brain;
mod connect4;
mod data;
mod dialogues;
mod input;
mod matches;
mod networks;
#[cfg(unix)]
mod programs;
mod sampling;
mod saved;
#[cfg(unix)]
mod tournaments;

use serde_json::Value;

use crate::support::thimble;

/// The one result of a command that succeeds.
#[track_caller]
fn ask(line: &str) -> Value {
    thimble(&format!("{line} --json")).record()
}

/// Every result of a command that succeeds, without its times.
#[track_caller]
fn untimed(line: &str) -> Vec<Value> {
    let output = thimble(&format!("{line} --json"));
    assert_eq!(output.code, 0, "{}", output.stderr);
    let mut records = output.records();
    records.iter_mut().for_each(|record| _ = record.as_object_mut().unwrap().remove("seconds"));
    records
}

const P1: &str = "3,3 2,2 3,2 3,4 2,3 4,3";
/// Blue wins with the 22nd stone.
pub const REFLEX_GAME: &str = ".......\n.k...A.\nFHJKB..\nfEDCGh.\negdiI..\nca..j..\nb......";
