//! One bit for each column and diagonal: whether a queen who is at peace stands on it.

/// Columns are looked at in windows of one word.
pub(super) const WINDOW: u32 = u32::BITS;

#[derive(Debug)]
pub(super) struct Lines<'a> {
    n: u32,
    columns: Bits<'a>,
    /// By row + column.
    rising: Bits<'a>,
    /// By N − 1 − row + column, so that here too a row's squares have consecutive bits.
    falling: Bits<'a>,
}

impl<'a> Lines<'a> {
    pub(super) const fn words(n: u32) -> usize {
        5 * windows(n) as usize + 2
    }

    /// `None` if `words` is too short. The lines are as `words` has them.
    pub(super) fn new(n: u32, words: &'a mut [u32]) -> Option<Self> {
        let windows = windows(n) as usize;
        let (columns, diagonals) = words.get_mut(..Self::words(n))?.split_at_mut_checked(windows)?;
        let (rising, falling) = diagonals.split_at_mut_checked(2 * windows + 1)?;
        Some(Self { n, columns: Bits(columns), rising: Bits(rising), falling: Bits(falling) })
    }

    pub(super) fn clear(&mut self) {
        for bits in [&mut self.columns, &mut self.rising, &mut self.falling] {
            bits.0.fill(0);
        }
        // The columns that pad the last window count as taken.
        (self.n..windows(self.n) * WINDOW).for_each(|column| self.columns.flip(column));
    }

    /// The squares of `row` in `window` that no queen attacks.
    #[inline]
    pub(super) fn safe_squares(&self, row: u32, window: u32) -> u32 {
        let first = window * WINDOW;
        !(self.columns.word(window)
            | self.rising.window_at(row + first)
            | self.falling.window_at(self.n - 1 - row + first))
    }

    /// The columns that the greedy start has not given out, in order.
    pub(super) fn unused_columns(&self) -> impl Iterator<Item = u32> {
        (0..windows(self.n)).flat_map(|window| {
            let mut unused = !self.columns.word(window);
            core::iter::from_fn(move || {
                if unused == 0 {
                    return None;
                }
                let offset = unused.trailing_zeros();
                unused &= unused - 1;
                Some(window * WINDOW + offset)
            })
        })
    }

    #[inline]
    pub(super) fn use_column(&mut self, column: u32) {
        self.columns.flip(column);
    }

    #[inline]
    pub(super) fn are_diagonals_free(&self, row: u32, column: u32) -> bool {
        !self.rising.has(row + column) && !self.falling.has(self.n - 1 - row + column)
    }

    /// Puts a queen on free diagonals, or takes her off again.
    #[inline]
    pub(super) fn flip_diagonals(&mut self, row: u32, column: u32) {
        self.rising.flip(row + column);
        self.falling.flip(self.n - 1 - row + column);
    }
}

pub(super) const fn windows(n: u32) -> u32 {
    n.div_ceil(WINDOW)
}

#[derive(Debug)]
struct Bits<'a>(&'a mut [u32]);

impl Bits<'_> {
    #[inline]
    fn word(&self, index: u32) -> u32 {
        self.0.get(index as usize).map_or(u32::MAX, |&word| word)
    }

    /// The 32 bits that begin at `bit`.
    #[inline]
    fn window_at(&self, bit: u32) -> u32 {
        let index = (bit / WINDOW) as usize;
        match self.0.get(index..index + 2) {
            Some(&[low, high]) => ((u64::from(high) << WINDOW | u64::from(low)) >> (bit % WINDOW)) as u32,
            _ => u32::MAX,
        }
    }

    #[inline]
    fn has(&self, bit: u32) -> bool {
        self.word(bit / WINDOW) >> (bit % WINDOW) & 1 == 1
    }

    #[inline]
    fn flip(&mut self, bit: u32) {
        if let Some(word) = self.0.get_mut((bit / WINDOW) as usize) {
            *word ^= 1 << (bit % WINDOW);
        }
    }
}
