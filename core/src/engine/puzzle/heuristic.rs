//! The heuristics, as values.

/// A heuristic that is ready for use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyHeuristic<'a> {
    /// See [`Misplaced`](crate::problems::puzzle::Misplaced).
    Misplaced,
    /// See [`Manhattan`](crate::problems::puzzle::Manhattan).
    Manhattan,
    /// See [`LinearConflict`](crate::problems::puzzle::LinearConflict).
    LinearConflict,
    /// The [`Patterns`](crate::problems::puzzle::Patterns) in this image.
    Patterns(&'a [u8]),
}

/// A heuristic to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "text", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum HeuristicName {
    /// The number of tiles that are not at home.
    Misplaced,
    /// The sum of the tiles' distances from home.
    Manhattan,
    /// Manhattan distance with linear conflicts.
    Conflict,
    /// Additive pattern databases.
    Pdb,
}

impl AnyHeuristic<'_> {
    /// Which heuristic it is.
    pub const fn name(self) -> HeuristicName {
        match self {
            Self::Misplaced => HeuristicName::Misplaced,
            Self::Manhattan => HeuristicName::Manhattan,
            Self::LinearConflict => HeuristicName::Conflict,
            Self::Patterns(_) => HeuristicName::Pdb,
        }
    }
}
