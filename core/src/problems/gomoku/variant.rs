//! The shape for any board and either rule.

use super::counts::WindowCounts;
use super::tally::Tallied;
use super::{Rule, Shape, ShapeError};
use crate::bitboard::{Bitboard, Grid};

/// A board of up to 20x20, a run and a [`Rule`], chosen at run time.
///
/// ```
/// use thimble_core::game::{Game, Playable};
/// use thimble_core::problems::gomoku::{Gomoku, Rule, Variant};
///
/// let mut game = Gomoku::new(Variant::new(15, 15, 5)?.with_rule(Rule::Standard));
/// for name in ["a8", "a1", "b8", "c1", "c8", "e1", "e8", "g1", "f8", "i1", "d8"] {
///     game.play(game.parse_move(name)?);
/// }
/// // Six in a row do not win.
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    width: u8,
    height: u8,
    run: u8,
    rule: Rule,
}

impl Variant {
    /// The longest side of its board.
    pub const MAX_SIDE: u8 = 20;

    /// The board of `width` by `height`, on which `run` or more in a row win.
    pub const fn new(width: u8, height: u8, run: u8) -> Result<Self, ShapeError> {
        if width == 0 || height == 0 || width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            Err(ShapeError::Size)
        } else if run == 0 || run > width && run > height {
            Err(ShapeError::Run)
        } else {
            Ok(Self { width, height, run, rule: Rule::Freestyle })
        }
    }

    /// The same board and run under `rule`.
    #[must_use]
    pub const fn with_rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }
}

impl Grid for Variant {
    type Cells = Bitboard<7>;

    #[inline]
    fn width(self) -> u8 {
        self.width
    }

    #[inline]
    fn height(self) -> u8 {
        self.height
    }

    fn cells(self) -> Self::Cells {
        Bitboard::grid(self.width, self.height)
    }
}

impl Shape for Variant {
    #[inline]
    fn run(self) -> u8 {
        self.run
    }

    #[inline]
    fn rule(self) -> Rule {
        self.rule
    }
}

impl Tallied for Variant {
    type Tally = WindowCounts<Bitboard<7>>;
}
