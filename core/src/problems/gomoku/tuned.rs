//! The tally for 7x7: each of the 60 windows is a bit, so a move counts in all of them at once.

use super::Standard;
use super::tally::{Gains, ORDERING, Promising, Tally};
use crate::Random;
use crate::bitboard::{Bitboard, Bits};
use crate::game::Outcome;

const ALL_WINDOWS: u64 = (1 << 60) - 1;
/// Each direction's step, and where its windows begin in the list of gains. The directions lie
/// far enough apart that summing back along a line meets only that line's windows.
const DIRECTIONS: [(usize, usize); 4] = [(9, 36), (8, 92), (7, 148), (1, 204)];
const CELLS: usize = 56;

struct Geometry {
    /// The cells of each window.
    cells: [u64; 64],
    /// Each window's place in the list of gains: its direction's, plus its first cell.
    place: [u8; 64],
    /// The windows through each cell.
    through: [u64; 64],
}

static GEOMETRY: Geometry = {
    let mut geometry = Geometry { cells: [0; 64], place: [0; 64], through: [0; 64] };
    let mut window = 0;
    let mut trial = 0;
    while trial < 4 * CELLS {
        let start = trial % CELLS;
        let (step, base) = DIRECTIONS[trial / CELLS];
        let cells = (1u128 | 1 << step | 1 << (2 * step) | 1 << (3 * step) | 1 << (4 * step)) << start;
        if cells & 0x007f_7f7f_7f7f_7f7f == cells {
            geometry.cells[window] = cells as u64;
            geometry.place[window] = (base + start) as u8;
            let mut offset = 0;
            while offset < 5 {
                geometry.through[start + offset * step] |= 1 << window;
                offset += 1;
            }
            window += 1;
        }
        trial += 1;
    }
    assert!(ALL_WINDOWS == (1 << window) - 1);
    geometry
};

/// For each side, the windows that hold at least 1, 2, 3 and 4 of its stones. A full window counts
/// as one of four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowBits {
    own: [u64; 4],
    enemy: [u64; 4],
}

#[inline]
fn members(bits: u64) -> impl Iterator<Item = usize> {
    Bitboard::from_words([bits]).iter().map(|index| index as usize % 64)
}

/// The open windows of `side` at each level.
#[inline]
fn by_level([one, two, three, four]: [u64; 4], other: [u64; 4]) -> [u64; 4] {
    let open = !other[0];
    [(one ^ two) & open, (two ^ three) & open, (three ^ four) & open, four & open]
}

#[inline]
fn cells_of(windows: u64) -> Bitboard {
    Bitboard::from_words([members(windows).fold(0, |cells, window| cells | GEOMETRY.cells[window])])
}

impl WindowBits {
    /// For each cell, the sum of the gains of the windows through it.
    #[inline]
    fn merits(&self, gains: &Gains) -> [i16; 64] {
        let mut list = [0; 204 + CELLS];
        let mut enter =
            |windows, gain| members(windows).for_each(|at| list[usize::from(GEOMETRY.place[at])] = gain);
        enter(ALL_WINDOWS & !(self.own[0] | self.enemy[0]), gains.empty);
        by_level(self.own, self.enemy).into_iter().zip(gains.building).for_each(|(at, gain)| enter(at, gain));
        by_level(self.enemy, self.own).into_iter().zip(gains.blocking).for_each(|(at, gain)| enter(at, gain));
        // Whole rows at a time, which compiles to vector additions.
        let mut merits = [0i16; 64];
        for (step, base) in DIRECTIONS {
            for offset in 0..5 {
                if let Some(row) = list.get(base - offset * step..).and_then(<[i16]>::first_chunk::<CELLS>) {
                    merits.iter_mut().zip(row).for_each(|(merit, &gain)| *merit = merit.wrapping_add(gain));
                }
            }
        }
        merits
    }
}

impl Tally<Standard> for WindowBits {
    #[inline]
    fn new(_: Standard) -> Self {
        Self { own: [0; 4], enemy: [0; 4] }
    }

    #[inline]
    fn add(&mut self, _: Standard, _: &Bitboard, _: &Bitboard, index: u32) -> bool {
        let through = GEOMETRY.through[index as usize % 64];
        let [one, two, three, four] = self.own;
        self.own = [one | through, two | one & through, three | two & through, four | three & through];
        four & through != 0
    }

    #[inline]
    fn pass_turn(&mut self) {
        *self = Self { own: self.enemy, enemy: self.own };
    }

    #[inline]
    fn open_windows(&self) -> [[u16; 4]; 2] {
        let count = |[a, b, c, d]: [u64; 4]| {
            // Fours are rare, and the baseline x86-64 has no instruction that counts bits.
            let fours = members(d).count() as u16;
            [a.count_ones() as u16, b.count_ones() as u16, c.count_ones() as u16, fours]
        };
        [count(by_level(self.own, self.enemy)), count(by_level(self.enemy, self.own))]
    }

    #[inline]
    fn winning_cells(&self, of_enemy: bool, empty: Bitboard) -> Bitboard {
        let fours = if of_enemy { self.enemy[3] & !self.own[0] } else { self.own[3] & !self.enemy[0] };
        cells_of(fours) & empty
    }

    #[inline(never)]
    fn promising(&self, _: Standard, _: &Bitboard, _: &Bitboard, empty: Bitboard) -> Promising {
        let merits = self.merits(&ORDERING);
        let mut promising = Promising::EMPTY;
        empty.iter().for_each(|index| promising.offer(index, merits[index as usize % 64] as u16));
        promising
    }

    #[inline]
    fn greatest_gain(
        &self,
        _: Standard,
        _: [Bitboard; 2],
        _: Bitboard,
        gains: &Gains,
        cells: Bitboard,
    ) -> Option<u32> {
        let merits = self.merits(gains);
        let best =
            cells.iter().map(|index| i32::from(merits[index as usize % 64]) << 6 | index as i32).max()?;
        Some(best as u32 % 64)
    }

    #[inline]
    fn forking_cells(&self, _: Standard, _: Bitboard, empty: Bitboard) -> Bitboard {
        let mut once = 0;
        let mut twice = 0;
        for cells in members(self.own[2] & !self.enemy[0]).map(|window| GEOMETRY.cells[window]) {
            twice |= once & cells;
            once |= cells;
        }
        Bitboard::from_words([twice]) & empty
    }

    /// Draws the empty cells without replacement, and counts stones in binary across three words.
    fn playout(&self, empty: Bitboard, random: &mut Random) -> Option<Outcome> {
        let mut cells = [0u8; 64];
        let mut left = 0;
        for index in empty.iter() {
            cells[left % 64] = index as u8;
            left += 1;
        }
        let binary = |[one, two, three, four]: [u64; 4]| [one ^ two ^ three ^ four, two ^ four, four];
        let mut own = binary(self.own);
        let mut enemy = binary(self.enemy);
        // Scaling 32 random bits by the cells left leaves a fraction that is good for one more draw.
        let mut wins = |[ones, twos, fours]: &mut [u64; 3], bits: &mut u32| {
            let scaled = u64::from(*bits) * left as u64;
            let pick = (scaled >> 32) as usize % 64;
            *bits = scaled as u32;
            left = left.checked_sub(1)?;
            let through = GEOMETRY.through[usize::from(cells[pick]) % 64];
            cells[pick] = cells[left % 64];
            let carry = *ones & through;
            *fours |= *twos & carry;
            *twos ^= carry;
            *ones ^= through;
            Some(*ones & *fours != 0)
        };
        loop {
            let bits = random.next_u64();
            for mut bits in [bits as u32, (bits >> 32) as u32] {
                for (side, outcome) in [(&mut own, Outcome::Win), (&mut enemy, Outcome::Loss)] {
                    match wins(side, &mut bits) {
                        Some(false) => {}
                        Some(true) => return Some(outcome),
                        None => return Some(Outcome::Draw),
                    }
                }
            }
        }
    }
}
