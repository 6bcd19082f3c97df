//! Victory by continuous fours: each move makes a four, so that each reply is forced.
//!
//! After the first four, only those that use the stone just played are tried. That misses a win which
//! needs two unrelated fours first, and keeps the search quick enough for every node.

use super::PatternBoard;
use super::lines::{Direction, Lines, Point};
use super::pattern::Pattern;
use super::threats::Threat;
use crate::bitboard::Cell;
use crate::game::{ForcedWin, Side};

/// The most fours that one search plays. It bounds the time and the stack.
const MOST_FOURS: u32 = 64;

impl PatternBoard<'_> {
    /// For a position in which neither side can make five.
    #[inline(never)]
    pub(super) fn win_by_fours(&self) -> Option<ForcedWin<Cell>> {
        let mut search = Fours { lines: self.lines.clone(), attacker: self.turn, fours_left: MOST_FOURS };
        for point in self.fours.members().map(Point) {
            if self.threat(point, self.turn) == Threat::FourAndThree
                && let Some(plies) = search.win_from(point)
            {
                return Some(ForcedWin { choice: point.cell(), plies });
            }
        }
        None
    }
}

/// It plays on the lines alone, which is far quicker than on a whole board.
struct Fours {
    lines: Lines,
    attacker: Side,
    fours_left: u32,
}

impl Fours {
    /// The plies of a win that begins on the empty `point`, if one is found.
    fn win_from(&mut self, point: Point) -> Option<u32> {
        let patterns = self.lines.patterns(point, self.attacker);
        match Threat::of(patterns) {
            Threat::DoubleFour => return Some(3),
            Threat::FourAndThree if self.fours_left > 0 => self.fours_left -= 1,
            _ => return None,
        }
        self.lines.toggle(point, self.attacker);
        let plies = self.after_four(point, patterns);
        self.lines.toggle(point, self.attacker);
        plies.map(|plies| plies + 2)
    }

    /// Plays the block of the four that has been made on `point`, and goes on.
    fn after_four(&mut self, point: Point, patterns: [Pattern; 4]) -> Option<u32> {
        let defender = self.attacker.other();
        let block = self.five_after(point, patterns, self.attacker)?;
        let counter = self.lines.patterns(block, defender);
        self.lines.toggle(block, defender);
        let plies = match Threat::of(counter) {
            Threat::None => self.next_four(point, patterns),
            // The attacker must block in turn, and keeps the move only if that makes a four too.
            Threat::Four | Threat::FourAndThree => {
                self.five_after(block, counter, defender).and_then(|forced| self.win_from(forced))
            }
            Threat::DoubleFour | Threat::Five => None,
        };
        self.lines.toggle(block, defender);
        plies
    }

    /// Tries each four that the threes through `point` can become.
    fn next_four(&mut self, point: Point, patterns: [Pattern; 4]) -> Option<u32> {
        for (direction, pattern) in Direction::ALL.into_iter().zip(patterns) {
            if pattern < Pattern::THREE {
                continue;
            }
            for line in self.lines.through(point, direction).empty_within(4) {
                if line.pair().of(self.attacker) >= Pattern::FOUR
                    && let Some(plies) = self.win_from(line.point)
                {
                    return Some(plies);
                }
            }
        }
        None
    }

    /// The cell that completes the four which `side` has made on `point`.
    #[inline(always)]
    fn five_after(&self, point: Point, patterns: [Pattern; 4], side: Side) -> Option<Point> {
        let (direction, _) =
            Direction::ALL.into_iter().zip(patterns).find(|&(_, made)| made == Pattern::FOUR)?;
        let mut cells = self.lines.through(point, direction).empty_within(4);
        cells.find(|line| line.pair().of(side) == Pattern::FIVE).map(|line| line.point)
    }
}
