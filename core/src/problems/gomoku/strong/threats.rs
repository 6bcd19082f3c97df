//! What a stone would threaten, from its patterns in all four directions.

use super::pattern::Pattern;

/// The strongest thing that a stone makes, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    /// Less than a four.
    None,
    /// A four, and nothing that could become another.
    Four,
    /// A four and a three, so that another four can follow the forced reply.
    FourAndThree,
    /// Two cells that would make five: an open four, or two fours.
    DoubleFour,
    Five,
}

impl Threat {
    #[inline(always)]
    pub fn of([a, b, c, d]: [Pattern; 4]) -> Self {
        let best = a.max(b).max(c.max(d));
        let second = a.max(b).min(c.max(d)).max(a.min(b)).max(c.min(d));
        match best {
            Pattern::FIVE => Self::Five,
            Pattern::OPEN_FOUR => Self::DoubleFour,
            Pattern::FOUR if second == Pattern::FOUR => Self::DoubleFour,
            Pattern::FOUR if second >= Pattern::THREE => Self::FourAndThree,
            Pattern::FOUR => Self::Four,
            _ => Self::None,
        }
    }
}
