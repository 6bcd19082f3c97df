//! The cells near a stone, which are the only ones that the policy rates.

use super::lines::{POINTS, Point, Points};
use crate::bitboard::Cell;

/// How far they reach along the stone's four lines, and in any direction.
const ALONG_A_LINE: u8 = 3;
const ALL_ROUND: u8 = 2;

const MIDDLE: Point = Point::of(Cell { x: ALONG_A_LINE, y: ALONG_A_LINE });

static NEAR_MIDDLE: Points = {
    let mut words = [0; POINTS.div_ceil(64)];
    let mut number = 0;
    while number <= 2 * MIDDLE.0 {
        let cell = Point(number).cell();
        let across = cell.x.abs_diff(ALONG_A_LINE);
        let up = cell.y.abs_diff(ALONG_A_LINE);
        let is_on_a_line = across == 0 || up == 0 || across == up;
        let reach = if is_on_a_line { ALONG_A_LINE } else { ALL_ROUND };
        if across <= reach && up <= reach {
            words[number as usize / 64] |= 1 << (number % 64);
        }
        number += 1;
    }
    Points::from_words(words)
};

/// By an edge it spills over into the next column. On the largest boards that adds a few far cells,
/// which does no harm.
#[inline(always)]
pub(super) fn near(point: Point) -> Points {
    match point.0.checked_sub(MIDDLE.0) {
        Some(further) => NEAR_MIDDLE << further,
        None => NEAR_MIDDLE >> (MIDDLE.0 - point.0),
    }
}
