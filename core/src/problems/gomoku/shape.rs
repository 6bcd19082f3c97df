//! The size of the board and the length of a winning run.

use core::fmt;
use core::str::FromStr;

use super::counts::WindowCounts;
use super::tally::Tallied;
use super::tuned::WindowBits;
use super::{Rule, Variant};
use crate::bitboard::{Bitboard, Grid};
use crate::game::parse_number;
use crate::{ParseError, parse};

/// The longest side of an [`AnyShape`]. Other shapes go up to [`Variant::MAX_SIDE`].
pub const MAX_SIDE: u8 = 19;

/// A grid and a run length: [`Standard`], [`Variant`], [`Fixed`] or [`AnyShape`].
pub trait Shape: Grid + Tallied {
    /// The stones in a row that win.
    fn run(self) -> u8;

    /// Whether a longer line wins too.
    #[inline]
    fn rule(self) -> Rule {
        Rule::Freestyle
    }
}

/// 7x7 with runs of five, tuned: its 60 windows fit in one word. Its rule is freestyle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standard;

/// A shape known at compile time. `WORDS` must be at least `WIDTH * (HEIGHT + 1) / 64`, rounded up.
///
/// ```
/// use thimble_core::problems::gomoku::{Fixed, Gomoku};
///
/// let tic_tac_toe = Gomoku::new(Fixed::<3, 3, 3>);
/// let tournament = Gomoku::new(Fixed::<15, 15, 5, 4>);
/// ```
///
/// ```compile_fail
/// # use thimble_core::problems::gomoku::{Fixed, Gomoku};
/// let too_few_words = Gomoku::new(Fixed::<15, 15, 5>);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fixed<const WIDTH: u8, const HEIGHT: u8, const RUN: u8, const WORDS: usize = 1>;

/// A shape chosen at run time, up to 19x19 and freestyle. [`Variant`] also has 20x20 and the other rule.
///
/// As text it is `WIDTHxHEIGHT:RUN`. Without a height the board is square, and without a run five win.
///
/// ```
/// use thimble_core::problems::gomoku::AnyShape;
///
/// assert_eq!("3x3:3".parse(), Ok(AnyShape::new(3, 3, 3)?));
/// assert_eq!("15".parse::<AnyShape>()?.to_string(), "15x15:5");
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyShape {
    width: u8,
    height: u8,
    run: u8,
}

/// Why a shape cannot be played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeError {
    /// A side is 0, or longer than the shape allows.
    Size,
    /// The run is 0, or longer than both sides.
    Run,
}

impl AnyShape {
    /// The board of `width` by `height`, on which `run` in a row win.
    pub const fn new(width: u8, height: u8, run: u8) -> Result<Self, ShapeError> {
        match Variant::new(width, height, run) {
            _ if width > MAX_SIDE || height > MAX_SIDE => Err(ShapeError::Size),
            Ok(_) => Ok(Self { width, height, run }),
            Err(error) => Err(error),
        }
    }
}

impl Grid for Standard {
    type Cells = Bitboard;

    #[inline]
    fn width(self) -> u8 {
        7
    }

    #[inline]
    fn height(self) -> u8 {
        7
    }

    #[inline]
    fn cells(self) -> Bitboard {
        const { Bitboard::grid(7, 7) }
    }
}

impl Shape for Standard {
    #[inline]
    fn run(self) -> u8 {
        5
    }
}

impl Tallied for Standard {
    type Tally = WindowBits;
}

impl<const WIDTH: u8, const HEIGHT: u8, const RUN: u8, const WORDS: usize> Grid
    for Fixed<WIDTH, HEIGHT, RUN, WORDS>
{
    type Cells = Bitboard<WORDS>;

    #[inline]
    fn width(self) -> u8 {
        WIDTH
    }

    #[inline]
    fn height(self) -> u8 {
        HEIGHT
    }

    #[inline]
    fn cells(self) -> Self::Cells {
        const {
            assert!(Variant::new(WIDTH, HEIGHT, RUN).is_ok(), "sides are 1 to 20, and the run fits one");
            assert!(WIDTH as usize * (HEIGHT as usize + 1) <= 64 * WORDS, "the board needs more words");
            Bitboard::grid(WIDTH, HEIGHT)
        }
    }
}

impl<const WIDTH: u8, const HEIGHT: u8, const RUN: u8, const WORDS: usize> Shape
    for Fixed<WIDTH, HEIGHT, RUN, WORDS>
{
    #[inline]
    fn run(self) -> u8 {
        RUN
    }
}

impl<const WIDTH: u8, const HEIGHT: u8, const RUN: u8, const WORDS: usize> Tallied
    for Fixed<WIDTH, HEIGHT, RUN, WORDS>
{
    type Tally = WindowCounts<Bitboard<WORDS>>;
}

impl Grid for AnyShape {
    type Cells = Bitboard<6>;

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

impl Shape for AnyShape {
    #[inline]
    fn run(self) -> u8 {
        self.run
    }
}

impl Tallied for AnyShape {
    type Tally = WindowCounts<Bitboard<6>>;
}

impl FromStr for AnyShape {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.as_bytes();
        let (size, run) = parse::split_once(text, |byte| byte == b':').unwrap_or((text, b"5"));
        let is_times = |byte| matches!(byte, b'x' | b'X');
        let (width, height) = parse::split_once(size, is_times).unwrap_or((size, size));
        let [Ok(width), Ok(height), Ok(run)] = [width, height, run].map(parse_number) else {
            return Err(ParseError::new("expected a size and perhaps a run, such as 15, 7x6 or 3x3:3"));
        };
        Self::new(width, height, run).map_err(|error| ParseError::new(error.message()))
    }
}

impl fmt::Display for AnyShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}:{}", self.width, self.height, self.run)
    }
}

impl ShapeError {
    /// The cause in a few words, without `core::fmt`.
    #[doc(hidden)]
    pub const fn message(self) -> &'static str {
        match self {
            Self::Size => "each side of the board must be from 1 to 20, or to 19 in an AnyShape",
            Self::Run => "the run must be at least 1 and fit on the board",
        }
    }
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for ShapeError {}
