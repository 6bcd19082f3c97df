//! A domain and a problem, with their files' names in every error.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::prelude::v1::*;

use crate::engine::text::{decode, numbers};
use crate::problems::pddl::{Part, Pddl};

/// The limit of a domain's file, and of a problem's.
pub const MAX_FILE_BYTES: u64 = Pddl::MAX_BYTES as u64;

/// Reads and decodes the two files.
pub fn read_files(domain: &Path, problem: &Path) -> Result<Pddl, String> {
    let names = [domain, problem].map(Path::to_string_lossy);
    let text = |path, name| read_text(path).map_err(|cause| format!("{name}: {cause}"));
    read([&text(domain, &names[0])?, &text(problem, &names[1])?], [&names[0], &names[1]])
}

/// The same for the `texts` of a domain and a problem that are at hand, and that errors call by `names`.
pub fn read(texts: [&str; 2], names: [&str; 2]) -> Result<Pddl, String> {
    Pddl::read(texts[0], texts[1]).map_err(|error| {
        error.in_file(match error.part {
            Part::Domain => names[0],
            Part::Problem => names[1],
        })
    })
}

fn read_text(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| format!("cannot read it: {error}"))? as u64 > MAX_FILE_BYTES {
        return Err(format!("larger than the limit of {}", numbers::bytes(MAX_FILE_BYTES)));
    }
    decode(&bytes)
}
