//! The few best of many moves, without a list of them all on the stack.

/// Keeps the `N` moves of highest merit, for [`Game::candidates`](super::Game::candidates) to try
/// first. A move is a code of the game's choosing. Of equals, the lower code comes first.
///
/// ```
/// use thimble_core::game::Shortlist;
///
/// let mut shortlist = Shortlist::<2>::EMPTY;
/// for (code, merit) in [(0, 10), (1, 30), (2, 20)] {
///     shortlist.offer(code, merit);
/// }
/// assert_eq!([shortlist.take(), shortlist.take(), shortlist.take()], [Some(1), Some(2), None]);
/// ```
#[derive(Clone, Copy, Debug)]
#[doc(alias = "move ordering")]
pub struct Shortlist<const N: usize> {
    /// Merit in the high half and the inverted code in the low one, descending; 0 is vacant.
    ranked: [u32; N],
    taken: usize,
}

impl<const N: usize> Shortlist<N> {
    /// A list without moves.
    pub const EMPTY: Self = Self { ranked: [0; N], taken: 0 };

    /// Keeps `code`, which must be below 65,535, if it is among the best so far. Make all offers
    /// before the first [`take`](Self::take).
    #[inline]
    pub fn offer(&mut self, code: u32, merit: u16) {
        let mut rank = u32::from(merit) << 16 | u32::from(!(code as u16));
        if self.ranked.last().is_some_and(|&last| rank > last) {
            // An insertion without branches: each slot keeps the higher, and passes the lower on.
            for slot in &mut self.ranked {
                let lower = rank.min(*slot);
                *slot = rank.max(*slot);
                rank = lower;
            }
        }
    }

    /// Removes and returns the best code that is left.
    #[inline]
    pub fn take(&mut self) -> Option<u32> {
        let rank = *self.ranked.get(self.taken).filter(|&&rank| rank != 0)?;
        self.taken += 1;
        Some((!(rank as u16)).into())
    }
}
