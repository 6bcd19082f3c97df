//! The moves that do not lose at once to a threat.

use super::PatternBoard;
use super::lines::{Direction, Point, Points};
use super::pattern::Pattern;
use super::threats::Threat;
use crate::bitboard::Bits;

impl PatternBoard<'_> {
    /// The only moves that can save the side to move, or `None` if nothing threatens it. It is never
    /// empty: where nothing helps, it has the block that a person would try.
    pub(super) fn forced_replies(&self) -> Option<Points> {
        let attacker = self.turn.other();
        let (threat, point) = self.strongest(attacker);
        match threat {
            Threat::Five => return Some(Points::single(point.0)),
            Threat::DoubleFour => {}
            _ => return None,
        }
        let mut blocks = self.empty;
        let mut own_fours = Points::EMPTY;
        for number in self.fours.members() {
            if self.threat(Point(number), attacker) == Threat::DoubleFour {
                blocks = blocks & self.blocks_of(Point(number));
            }
            own_fours.set(number, self.threat(Point(number), self.turn) >= Threat::Four);
        }
        if blocks.is_empty() {
            blocks = Points::single(point.0);
        }
        Some(blocks | own_fours)
    }

    /// The moves after which the enemy has no double four on `point`.
    fn blocks_of(&self, point: Point) -> Points {
        let attacker = self.turn.other();
        let patterns = self.crossing(point).of(attacker);
        let mut blocks = Points::single(point.0);
        for direction in Direction::ALL {
            if patterns[direction as usize] < Pattern::FOUR {
                continue;
            }
            let line = self.lines.through(point, direction);
            for block in line.empty_within(4) {
                let mut blocked = patterns;
                blocked[direction as usize] = line.with_stone_at(block, self.turn).pair().of(attacker);
                blocks.set(block.point.0, Threat::of(blocked) < Threat::DoubleFour);
            }
        }
        blocks
    }
}
