//! Which moves of a game threw away a win or a draw.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::time::Duration;

use super::Session;
use super::allowance::Allowance;
use super::inquiry::{Finding, Inquiry, Sharing};
use crate::engine::{Limit, Limits};
use crate::game::{MoveName, Outcome, Side};

const USUAL_TIME: Duration = Duration::from_secs(10);
/// Of the limits, for a first look at every position. A short win can lie anywhere in a game.
const FOR_A_FIRST_LOOK: f64 = 0.4;

/// A move of a game, and what it did to the game's value. Both values are for the side that made it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move.
    pub choice: MoveName,
    /// Who made it.
    pub side: Side,
    /// The value before it, if that is proven.
    pub before: Option<Outcome>,
    /// The value after it, if that is proven.
    pub after: Option<Outcome>,
    /// A move that keeps the value `before`, unless this one is known to.
    pub better: Option<MoveName>,
    /// What kept one of the values from being proven.
    pub stopped_by: Option<Limit>,
    /// Positions visited for the value before it.
    pub nodes: u64,
    /// The time of those searches.
    pub seconds: f64,
}

impl ReviewedMove {
    /// Whether it threw away a win or a draw; `None` unless both values are proven.
    pub fn is_mistake(&self) -> Option<bool> {
        Some(self.after? < self.before?)
    }
}

impl dyn Session + '_ {
    /// With `std`: each move that was played, in order. `limits` are for the whole game; with neither a
    /// time nor nodes, they are 10 seconds.
    ///
    /// ```
    /// use thimble_core::engine::{Limits, game::open};
    ///
    /// let mut nim = open("nim", &Default::default())?;
    /// nim.play("1")?;
    /// nim.play("1")?;
    /// let second = nim.review(Limits::default(), 1)[1];
    /// assert_eq!(second.is_mistake(), Some(true));
    /// assert_eq!(second.better.unwrap().as_str(), "3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn review(&self, limits: Limits, threads: usize) -> Vec<ReviewedMove> {
        let allowance = Allowance::new(limits, USUAL_TIME);
        let played: Vec<MoveName> = self.record().collect();
        if played.is_empty() {
            return Vec::new();
        }
        let inquiry = Inquiry::new(positions_of(self), threads);
        let deduce = |findings: &mut [Finding], index| deduce(&played, findings, index);
        deduce(&mut inquiry.findings(), played.len());

        // Backwards, since the table of a late position helps to prove the earlier ones.
        let backwards = || {
            let mut unproven = inquiry.unproven(0..played.len() + 1);
            unproven.reverse();
            unproven
        };
        allowance
            .stage(FOR_A_FIRST_LOOK, &mut |part| inquiry.prove(&backwards(), part, Sharing::Equal, &deduce));
        inquiry.prove(&backwards(), &allowance, Sharing::Halving, &deduce);

        let (_, mut findings) = inquiry.into_parts();
        conclude(&played, &mut findings);
        let reviewed = |(index, &choice): (usize, &MoveName)| {
            let before = findings[index];
            let next = findings[index + 1];
            let after = next.value.map(Outcome::reversed);
            let unproven = [before, next].into_iter().find(|finding| finding.value.is_none());
            ReviewedMove {
                choice,
                side: self.mover(index),
                before: before.value,
                after,
                better: before.choice.filter(|_| before.value != after),
                stopped_by: unproven.and_then(|finding| finding.stopped_by(&allowance)),
                nodes: before.nodes,
                seconds: before.seconds,
            }
        };
        played.iter().enumerate().map(reviewed).collect()
    }
}

/// From the start to the position of `game` itself.
fn positions_of(game: &dyn Session) -> Vec<Box<dyn Session>> {
    let mut earlier = game.duplicate();
    let mut positions = alloc::vec![game.duplicate()];
    while earlier.undo() {
        positions.push(earlier.duplicate());
    }
    positions.reverse();
    positions
}

/// Gives each position that follows a lost one, or a best move, its value. That comes after the searches,
/// since it shows no move that keeps the value.
fn conclude(played: &[MoveName], findings: &mut [Finding]) {
    for (index, &choice) in played.iter().enumerate() {
        let before = findings[index];
        if before.value == Some(Outcome::Loss) || before.choice == Some(choice) {
            let next = &mut findings[index + 1].value;
            *next = next.or(before.value.map(Outcome::reversed));
        }
    }
}

/// A move into a lost position wins, so the position before that at `index` may need no search.
fn deduce(played: &[MoveName], findings: &mut [Finding], index: usize) {
    if index > 0 && findings[index].value == Some(Outcome::Loss) && findings[index - 1].value.is_none() {
        findings[index - 1].value = Some(Outcome::Win);
        findings[index - 1].choice = Some(played[index - 1]);
    }
}
