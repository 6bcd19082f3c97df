//! What the manager's `INFO` lines have set: the rule, the time and the memory.

use std::prelude::v1::*;
use std::time::Duration;

use super::wire;
use crate::engine::text::quoted;

/// A move in less time is made at once, for which this much is set aside.
const LEAST_TIME: Duration = Duration::from_millis(5);
/// Of a turn, for the pipes and the manager. A short turn keeps back a fifth instead.
const TURN_RESERVE: Duration = Duration::from_millis(25);
/// Of a match, for starting and for a busy moment.
const MATCH_RESERVE: Duration = Duration::from_millis(100);
/// A move takes this part of what is left of the match, since most games are decided early.
const MOVES_PLANNED: u32 = 16;
/// The protocol's `time_left` for a match without a limit, in milliseconds.
const ENDLESS: i128 = i32::MAX as i128;
/// The process without its tables: code, libraries and stack.
const PROCESS_BYTES: usize = 12 << 20;

/// Each is `None` until the manager sets a limit.
#[derive(Debug, Default)]
pub(super) struct Terms {
    turn: Option<Duration>,
    whole_match: Option<Duration>,
    /// It is counted down here too, for a manager that does not send it before every move.
    left: Option<Duration>,
    memory: Option<usize>,
    /// As it was sent, since a refusal must wait for the next move.
    rule: Option<String>,
}

impl Terms {
    /// Takes note of what follows `INFO`. Any other key, and a limit that is no number, is ignored.
    #[inline]
    pub fn note(&mut self, info: &str) {
        let (key, value) = wire::split_command(info);
        match (key.as_str(), value.parse::<i128>()) {
            ("RULE", _) => self.rule = Some(value.into()),
            ("TIMEOUT_TURN", Ok(time)) => self.turn = Some(milliseconds(time)),
            ("TIMEOUT_MATCH", Ok(time)) => {
                self.whole_match = (1..ENDLESS).contains(&time).then(|| milliseconds(time));
                self.begin_match();
            }
            ("TIME_LEFT", Ok(time)) => self.left = (time < ENDLESS).then(|| milliseconds(time)),
            ("MAX_MEMORY", Ok(bytes)) => self.memory = usize::try_from(bytes).ok().filter(|&bytes| bytes > 0),
            _ => {}
        }
    }

    pub fn begin_match(&mut self) {
        self.left = self.whole_match;
    }

    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    /// The rule's name, if it is one that is played.
    pub fn rule(&self) -> Result<&'static str, String> {
        let sent = self.rule.as_deref().unwrap_or("0");
        let refused = match sent.parse::<u32>() {
            Ok(0) => return Ok("freestyle"),
            Ok(1) => return Ok("standard"),
            Ok(bits) if bits & 2 != 0 => "the continuous game".into(),
            Ok(bits) if bits & 4 != 0 => "renju".into(),
            Ok(bits) if bits & 8 != 0 => "caro".into(),
            _ => format!("the rule {}", quoted(sent)),
        };
        Err(format!("{refused} is not played; give rule 0 (freestyle) or 1 (exactly five)"))
    }

    /// The bytes for tables. The allocator may hold on to as much again after they are freed.
    pub fn search_memory(&self) -> Result<usize, String> {
        match self.memory {
            None => Ok(usize::MAX),
            Some(bytes @ PROCESS_BYTES..) => Ok((bytes - PROCESS_BYTES) / 2),
            Some(bytes) => Err(format!("max_memory is {bytes}; give at least {PROCESS_BYTES}")),
        }
    }

    /// The time to think, if there is a limit. Zero means at once.
    #[inline]
    pub fn time_for_move(&self, own_moves_left: u32) -> Option<Duration> {
        let of_turn = self.turn.map(|turn| turn - TURN_RESERVE.min(turn / 5));
        let of_match = self.left.map(|left| {
            // Even if the game fills the board, its last moves can be made at once.
            let spare = left.saturating_sub(MATCH_RESERVE + LEAST_TIME * own_moves_left);
            spare / own_moves_left.clamp(2, MOVES_PLANNED)
        });
        let time = of_turn.into_iter().chain(of_match).min()?;
        Some(if time < LEAST_TIME { Duration::ZERO } else { time })
    }
}

/// A manager's clock may have run below zero.
fn milliseconds(count: i128) -> Duration {
    Duration::from_millis(count.clamp(0, ENDLESS) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(lines: &[&str]) -> Terms {
        let mut terms = Terms::default();
        lines.iter().for_each(|line| terms.note(line));
        terms
    }

    #[test]
    fn a_move_has_less_than_its_turn() {
        let time = |lines: &[&str]| after(lines).time_for_move(100).map(|time| time.as_millis());
        assert_eq!(time(&["timeout_match 0", "time_left 2147483647"]), None);
        assert_eq!(time(&["timeout_turn 1000", "timeout_match 0"]), Some(975));
        assert_eq!(time(&["timeout_turn 50", "timeout_turn soon"]), Some(40));
        assert_eq!(time(&["timeout_turn 0", "timeout_match 100000"]), Some(0));
        assert_eq!(time(&["timeout_turn 1000", "time_left -5"]), Some(0));
    }

    #[test]
    fn a_game_that_fills_the_board_ends_within_the_match() {
        for whole in ["timeout_match 1200", "timeout_match 10000", "timeout_match 180000"] {
            let mut terms = after(&["timeout_turn 30000", whole]);
            for own_moves_left in (1..=200).rev() {
                terms.spend(terms.time_for_move(own_moves_left).unwrap().max(LEAST_TIME));
            }
            assert!(terms.left >= Some(MATCH_RESERVE), "{whole}: {:?}", terms.left);
        }
    }
}
