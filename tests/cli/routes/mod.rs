//! `thimble cachex` and `thimble widgets`.

mod cachex;
mod data;
mod graph;
mod widgets;
