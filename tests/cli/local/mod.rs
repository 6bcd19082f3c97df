//! `thimble queens` and `thimble peaks`.

mod peaks;
mod queens;
