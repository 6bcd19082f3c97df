//! The binary, run as a user runs it. Tests marked `#[ignore]` are long, and `.ci/run` runs them on
//! the release build. Those in a module named `data` also read other people's files, from the folder
//! that `THIMBLE_DATA` names.

mod support;

mod algorithms;
mod bench;
mod checking;
mod documents;
mod everywhere;
mod games;
mod grid;
mod guesses;
mod input;
#[cfg(target_os = "linux")]
mod limits;
mod local;
mod plan;
mod puzzle;
mod release;
mod routes;
mod studies;
#[cfg(unix)]
mod terminal;
mod web;
#[cfg(unix)]
mod writing;
