//! A domain and a problem, with their files' names in every error.

use std::prelude::v1::*;

use crate::problems::pddl::{Part, Pddl};

/// The limit of a domain's file, and of a problem's.
pub const MAX_FILE_BYTES: u64 = Pddl::MAX_BYTES as u64;

/// Reads the `texts` of a domain and a problem, which errors call by `names`.
pub fn read(texts: [&str; 2], names: [&str; 2]) -> Result<Pddl, String> {
    Pddl::read(texts[0], texts[1]).map_err(|error| {
        error.in_file(match error.part {
            Part::Domain => names[0],
            Part::Problem => names[1],
        })
    })
}
