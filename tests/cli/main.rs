//! The binary, run as a user runs it. Tests marked `#[ignore]` read other people's data files from
//! the folder that `THIMBLE_DATA` names; `.ci/run` runs them on the release build.

mod support;

mod bench;
mod documents;
mod everywhere;
mod games;
mod local;
mod puzzle;
mod release;
mod routes;
