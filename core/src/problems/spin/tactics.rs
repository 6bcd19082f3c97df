//! What Spin tells a search: wins in one, the moves that do not lose at once, and their order.

use super::lines::{BOARD, FLIPS, completing, flipped, has_four, open_windows, upside_down};
use super::{Move, Spin};
use crate::bitboard::{Bitboard, Bits};
use crate::game::{Score, Shortlist};

/// What an open window gains with its first, second and third token: it is worth 1, 6 and 30.
const GAINS: [u32; 3] = [1, 5, 24];
const SHORTLIST: usize = 16;

#[inline]
fn has_three_tokens(tokens: u64) -> bool {
    let rest = tokens & tokens.wrapping_sub(1);
    rest & rest.wrapping_sub(1) != 0
}

/// For each flip, the cells, as they lie after it, that would give `own` four. A cell of `own` among
/// them means that the flip alone does.
#[inline]
fn winning_cells(own: u64, enemy: u64) -> [u64; 6] {
    let own_change = own ^ upside_down(own);
    let enemy_change = enemy ^ upside_down(enemy);
    let mut cells = FLIPS;
    for flip in &mut cells {
        *flip = completing(own ^ own_change & *flip) & !(enemy ^ enemy_change & *flip);
    }
    cells
}

#[inline]
pub fn winning_move(game: &Spin) -> Option<Move> {
    if !has_three_tokens(game.own) {
        return None;
    }
    let by_flip = winning_cells(game.own, game.enemy);
    let flip = by_flip.iter().position(|&cells| cells != 0)?;
    let cells = flipped(*by_flip.get(flip)?, *FLIPS.get(flip)?);
    // If the flip wins alone, the token may go anywhere.
    let choices = if cells & game.own != 0 { game.empty() } else { cells };
    Some(Move { cell: choices.trailing_zeros() as u8, flip: flip as u8 })
}

pub fn evaluate(own: u64, enemy: u64) -> Score {
    let worth = |own, enemy| {
        let mut worth = 0;
        for (_, levels) in open_windows(own, enemy) {
            for (windows, gain) in levels.iter().zip(&GAINS) {
                worth += windows.count_ones() * gain;
            }
        }
        worth as Score
    };
    worth(own, enemy) - worth(enemy, own)
}

/// The cells where a token leaves `enemy` no win in one, on a board that is not flipped further.
#[inline]
fn safe_cells(own: u64, enemy: u64) -> u64 {
    let empty = BOARD & !(own | enemy);
    if !has_three_tokens(enemy) || empty & empty.wrapping_sub(1) == 0 {
        return empty;
    }
    let mut kept = 0;
    let mut turned = 0;
    for (cells, flip) in winning_cells(enemy, own).into_iter().zip(FLIPS) {
        kept |= cells & !flip;
        turned |= cells & flip;
    }
    match kept | upside_down(turned) {
        0 => empty,
        threats if threats.is_power_of_two() => threats & empty,
        _ => 0,
    }
}

/// One move for each distinct position, less those that lose within `depth` plies, at most two.
pub struct Candidates {
    /// By flip, the cells still to be tried, as they lie after it.
    cells: [u64; 6],
    /// Codes are `64 * flip + cell`.
    shortlist: Shortlist<SHORTLIST>,
}

impl Candidates {
    #[inline(never)]
    pub fn new(game: &Spin, depth: u32) -> Self {
        let mut candidates = Self { cells: [0; 6], shortlist: Shortlist::EMPTY };
        for ((flip, mask), cells) in (0..).zip(FLIPS).zip(&mut candidates.cells) {
            let own = flipped(game.own, mask);
            let enemy = flipped(game.enemy, mask);
            // Flipping a symmetric column reaches nothing that another placement does not.
            if flip > 0 && (own, enemy) == (game.own, game.enemy) || has_four(enemy) {
                continue;
            }
            *cells = if depth > 1 { safe_cells(own, enemy) } else { BOARD & !(own | enemy) };
            if *cells != 0 {
                rank(own, enemy, *cells, |cell, merit| candidates.shortlist.offer(64 * flip + cell, merit));
            }
        }
        if candidates.cells == [0; 6] {
            // All is lost, but a block makes the opponent find the other win.
            let blocks = completing(game.enemy) & game.empty();
            let cells = if blocks != 0 { blocks } else { game.empty() };
            candidates.cells[0] = cells & cells.wrapping_neg();
        }
        candidates
    }
}

/// Gives each of `cells` a merit that rises with the evaluation after a token on it.
fn rank(own: u64, enemy: u64, cells: u64, mut offer: impl FnMut(u32, u16)) {
    let mut merits = [0u16; 64];
    let mut balance = 2048u16;
    for (tokens, others, is_own) in [(own, enemy, true), (enemy, own, false)] {
        for (step, levels) in open_windows(tokens, others) {
            let gains = if is_own { [5, 19, 40] } else { [1, 5, 24] };
            for ((windows, gain), worth) in levels.into_iter().zip(gains).zip(GAINS) {
                for start in Bitboard::from_words([windows]).iter() {
                    balance = if is_own { balance + worth as u16 } else { balance - worth as u16 };
                    for offset in 0..4 {
                        merits[(start + offset * step) as usize % 64] += gain;
                    }
                }
            }
        }
    }
    for cell in Bitboard::from_words([cells]).iter() {
        // Of equals, the cell nearer the middle lies in more windows.
        let middle = (cell / 8).min(4u32.saturating_sub(cell / 8)) + (cell % 8).min(7 - cell % 8);
        offer(cell, 4 * (balance + merits[cell as usize % 64]) + middle as u16);
    }
}

impl Iterator for Candidates {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let code = self.shortlist.take().or_else(|| {
            let (flip, cells) = (0..).zip(&self.cells).find(|(_, cells)| **cells != 0)?;
            Some(64 * flip + cells.trailing_zeros())
        })?;
        let flip = (code / 64) as u8;
        let cell = (code % 64) as u8;
        *self.cells.get_mut(usize::from(flip))? &= !(1 << cell);
        Some(Move { cell: if cell / 8 + 1 == flip { cell ^ 7 } else { cell }, flip })
    }
}
