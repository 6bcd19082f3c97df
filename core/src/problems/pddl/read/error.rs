//! Why a pair of files is no task.

use alloc::string::String;
use core::fmt;

use crate::quoted::Quoted;

/// One of the two files of a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The types, predicates and actions.
    Domain,
    /// The objects, the initial state and the goal.
    Problem,
}

impl Part {
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Domain => "domain",
            Self::Problem => "problem",
        }
    }
}

/// A mistake in a PDDL file, or something in it that Thimble does not plan with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The file.
    pub part: Part,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
    /// A name that is spelled nearly like the unknown one.
    pub suggestion: Option<String>,
}

impl ReadError {
    /// The whole message, with `file` for the name of the file.
    pub(crate) fn in_file(&self, file: &str) -> String {
        let Self { line, column, cause, .. } = self;
        let place = alloc::format!("{file}, line {line}, column {column}");
        match &self.suggestion {
            Some(name) => alloc::format!("{place}: {cause}; did you mean {}?", Quoted(name)),
            None => alloc::format!("{place}: {cause}"),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_file(self.part.name()))
    }
}

impl core::error::Error for ReadError {}

pub(super) type Result<T> = core::result::Result<T, ReadError>;
