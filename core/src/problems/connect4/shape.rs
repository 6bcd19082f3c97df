//! The sizes of a board, known when compiling or chosen at run time.

use core::fmt::Debug;

use super::layout::{self, Layout};

/// The size of a board: [`Fixed`] or [`AnyShape`].
pub trait Shape: Copy + Debug + Eq + Send + Sync + 'static {
    /// Its type is not exported, so there are no other shapes.
    #[doc(hidden)]
    fn layout(self) -> &'static Layout;
}

/// A size that is known when compiling, which makes the game faster and smaller. One outside 4x4 to
/// 9x7 does not compile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fixed<const WIDTH: u8, const HEIGHT: u8>;

impl<const WIDTH: u8, const HEIGHT: u8> Shape for Fixed<WIDTH, HEIGHT> {
    #[inline(always)]
    fn layout(self) -> &'static Layout {
        const { &Layout::new(WIDTH, HEIGHT) }
    }
}

/// A size that is chosen at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyShape(&'static Layout);

impl AnyShape {
    /// `None` unless the size is from 4x4 to 9x7.
    pub fn new(width: u8, height: u8) -> Option<Self> {
        layout::ALL.iter().find(|layout| (layout.width, layout.height) == (width, height)).map(Self)
    }
}

impl Shape for AnyShape {
    #[inline(always)]
    fn layout(self) -> &'static Layout {
        self.0
    }
}
