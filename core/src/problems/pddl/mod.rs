//! Planning problems in PDDL, the language of the planning competitions.
#![allow(dead_code)]

mod model;

pub use model::Pddl;
