//! The searches and heuristics to choose from.

use core::fmt;
use core::str::FromStr;

use crate::ParseError;
use crate::parse::is_name;

/// How a [`Forward`](super::Forward) search chooses the next state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// A*: a cheapest plan, if the heuristic [is admissible](Heuristic::is_admissible).
    AStar(Heuristic),
    /// Greedy best-first search: any plan, soon. It favours states with a fluent that is new for their
    /// estimate and, with [`Heuristic::Ff`], the actions that begin the relaxed plan.
    Greedy(Heuristic),
    /// Breadth-first search: a plan of the fewest actions.
    Bfs,
}

/// An estimate of the cost from a state to the goals. All but the first ignore what actions delete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heuristic {
    /// Always 0. It takes the least memory for each state.
    Blind,
    /// The cost of the costliest goal.
    HMax,
    /// The sum of disjoint landmarks: sets of actions of which every plan needs one. It is never below
    /// h-max.
    LmCut,
    /// The cost of a relaxed plan, as in the planner FF. It may overestimate.
    Ff,
}

impl Heuristic {
    /// All of them, the least informed first.
    pub const ALL: &[Self] = &[Self::Blind, Self::HMax, Self::LmCut, Self::Ff];

    /// The name that [`FromStr`] reads: `blind`, `hmax`, `lmcut` or `ff`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Blind => "blind",
            Self::HMax => "hmax",
            Self::LmCut => "lmcut",
            Self::Ff => "ff",
        }
    }

    /// Whether it never overestimates.
    pub const fn is_admissible(self) -> bool {
        !matches!(self, Self::Ff)
    }
}

impl FromStr for Heuristic {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::ALL.iter().find(|heuristic| is_name(text, heuristic.name()));
        named.copied().ok_or(ParseError::new("expected blind, hmax, lmcut or ff"))
    }
}

/// As in "h-max".
impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Blind => "no heuristic",
            Self::HMax => "h-max",
            Self::LmCut => "LM-cut",
            Self::Ff => "FF",
        })
    }
}
