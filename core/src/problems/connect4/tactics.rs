//! What Connect Four tells a search: the moves that do not lose at once, their order, an evaluation,
//! and what is left against following up.

use super::layout::MOST_COLUMNS;
use super::{Connect4, Shape};
use crate::bitboard::{Bitboard, Bits};
use crate::game::{BestCase, Game, Score};

/// What the evaluation gives for an open window with a token in it, and what a second token adds.
const WINDOW_WITH_ONE: Score = 2;
const WINDOW_WITH_TWO: Score = 2;
/// The same for a threat, and what it adds in a row that its side gets when the board fills up.
const THREAT: Score = 8;
const THREAT_IN_OWN_ROW: Score = 12;
/// What it takes off if the side to move cannot win against following up; twice that if it loses.
const FOLLOW_UP: Score = 60;

impl<S: Shape> Connect4<S> {
    /// The cells after which the enemy cannot win at once. If there is none, one that blocks a threat.
    #[inline(always)]
    pub(super) fn sensible_cells(&self) -> u64 {
        let blocks = self.playable() & self.enemy_threats;
        if blocks != 0 {
            return first_of(blocks);
        }
        match self.playable() & !self.shape.layout().just_below(self.enemy_threats) {
            0 => first_of(self.playable()),
            safe => safe,
        }
    }

    /// The columns of `cells`: first those that leave two threats on top of each other, then those that
    /// leave most threats, then the central ones.
    ///
    /// It has no branches, so that the compiler works on several columns at once.
    #[inline(always)]
    pub(super) fn ordered(&self, cells: u64) -> Columns {
        let layout = self.shape.layout();
        // A threat just above one of the enemy's never comes into play.
        let useful = self.empty() & !layout.just_above(self.enemy_threats);
        let mut ranks = [0; MOST_COLUMNS as usize];
        // Eight columns fill two vectors, and one that is off the board has no token.
        for (x, rank) in (0..layout.width.max(8)).zip(&mut ranks) {
            let token = if x < layout.width { cells & layout.column(x) } else { 0 };
            let threats = layout.completing(self.own | token) & useful;
            let are_stacked = threats & layout.just_above(threats) != 0;
            let from_edge = x.min(layout.width.wrapping_sub(x + 1));
            let merit = 24 * u32::from(are_stacked) + 8 * threats.count_ones() + u32::from(from_edge);
            // Of equals, the left one comes first.
            *rank = if token == 0 { 0 } else { merit << 4 | u32::from(MOST_COLUMNS - x) };
        }
        let mut columns = 0;
        for (x, &rank) in (0..layout.width).zip(&ranks) {
            let place = ranks.iter().filter(|&&other| other > rank).count();
            columns |= if rank == 0 { 0 } else { Columns::only(x).0 << (4 * place) };
        }
        Columns(columns)
    }

    #[inline(always)]
    pub(super) fn balance(&self) -> Score {
        let layout = self.shape.layout();
        let moves_last = !self.empty_cells.is_multiple_of(2);
        let own_rows = if moves_last { layout.rows_from_top } else { !layout.rows_from_top };
        let own_threats = self.own_threats & !layout.just_above(self.enemy_threats);
        let enemy_threats = self.enemy_threats & !layout.just_above(self.own_threats);
        let own = self.worth(self.own, own_threats, own_rows);
        let enemy = self.worth(self.enemy(), enemy_threats, !own_rows);
        match self.best_against_follow_up() {
            BestCase::Win => own - enemy,
            BestCase::Draw => own - enemy - FOLLOW_UP,
            BestCase::LossWithin(_) => own - enemy - 2 * FOLLOW_UP,
        }
    }

    /// What `tokens` are worth to a side that has `threats`, and gets `rows` when the board fills up.
    #[inline(always)]
    fn worth(&self, tokens: u64, threats: u64, rows: u64) -> Score {
        let (with_one, with_two) = self.shape.layout().count_windows(tokens, tokens | self.empty());
        WINDOW_WITH_ONE * with_one as Score
            + WINDOW_WITH_TWO * with_two as Score
            + THREAT * threats.count_ones() as Score
            + THREAT_IN_OWN_ROW * (threats & rows).count_ones() as Score
    }

    /// The best that the side to move can do if the enemy only follows up.
    #[inline(always)]
    pub(super) fn best_against_follow_up(&self) -> BestCase {
        let layout = self.shape.layout();
        // A column with an odd number of free cells has its lowest to spare. The enemy answers a token
        // on one spare cell with another spare cell.
        if self.empty_cells.is_multiple_of(2) {
            return self.against_follow_up(layout.rows_from_top);
        }
        // One spare cell is left over, so the enemy gets the other rows of one column. That will do if it
        // has a threat there, for then it wins before that column is full.
        let threats = self.enemy_threats & !self.playable() & !layout.rows_from_top;
        for threat in Bitboard::from_words([threats]).iter() {
            let column = layout.column(layout.cell_at(threat).x);
            let best_case = self.against_follow_up(layout.rows_from_top ^ column);
            if best_case != BestCase::Win {
                return best_case;
            }
        }
        BestCase::Win
    }

    /// The best that the side to move can do if the enemy gets the free cells of `rows`, but for those
    /// that are playable now.
    #[inline(always)]
    fn against_follow_up(&self, rows: u64) -> BestCase {
        let layout = self.shape.layout();
        let claimed = self.empty() & !self.playable() & rows;
        let threats = self.enemy_threats & claimed;
        let never_filled = layout.above(threats);
        if layout.has_four(self.own | self.empty() & !claimed & !never_filled) {
            return BestCase::Win;
        }
        if !layout.has_four(self.enemy() | claimed) {
            return BestCase::Draw;
        }
        // One threat ends the game. Each other column's lowest stays free, with the cell below it.
        let other_threats = (threats & !never_filled).count_ones().saturating_sub(1);
        BestCase::LossWithin(self.plies_left().saturating_sub(never_filled.count_ones() + 2 * other_threats))
    }
}

#[inline(always)]
fn first_of(cells: u64) -> u64 {
    cells & cells.wrapping_neg()
}

/// A list of columns, each as its name in four bits, from the lowest bits up.
pub(super) struct Columns(u64);

impl Columns {
    #[inline(always)]
    pub(super) fn only(x: u8) -> Self {
        Self(u64::from(x) + 1)
    }
}

impl Iterator for Columns {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let name = self.0 as u8 % 16;
        self.0 >>= 4;
        name.checked_sub(1)
    }
}
