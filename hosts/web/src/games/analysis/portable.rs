//! The analysis for the WebAssembly module, where the engine's own has no clock and no solver: `best`
//! searches the position, and then the one after each move.

use std::time::Duration;

use thimble_core::Random;
use thimble_core::engine::game::{Agent, Player, Session, Thought};
use thimble_core::game::Outcome;

use super::Worth;
use crate::games::value_name;
use crate::games::view::{Move, legal_names};
use crate::{Host, Result};

/// The position itself gets one such part of the time. That finds one winning move among hundreds.
const PARTS: u32 = 5;
/// More memory would take a short search longer to clear than to fill.
const BYTES_PER_MILLISECOND: usize = 64 << 10;
const LEAST_BYTES: usize = 1 << 20;
const MOST_BYTES: usize = 64 << 20;
/// A share of the time may be only a millisecond.
const POLL_NODES: u32 = 64;

pub fn analyse(session: &mut dyn Session, milliseconds: u32, host: &Host) -> Result<Vec<Worth>> {
    let deadline = (host.milliseconds)() + f64::from(milliseconds);
    let choices = legal_names(session);
    let position = think(session, milliseconds / PARTS, host);
    let mut worths = Vec::new();
    for (done, &choice) in choices.iter().enumerate() {
        let mut worth = Worth { name: Move::play(session, choice)?.name, ..Worth::default() };
        let time_left = deadline - (host.milliseconds)();
        // A finished game is judged in no time.
        if session.outcome().is_some() || time_left > 0.0 && !(host.must_stop)() {
            let share = (time_left as u32).div_ceil((choices.len() - done) as u32);
            worth.learn_from_reply(&think(session, share, host));
        }
        session.undo();

        match position.value().filter(|_| worth.value.is_none()) {
            Some(value) if position.choice == Some(choice) => worth.prove(value, position.plies_to_end()),
            Some(Outcome::Loss) => worth.prove(Outcome::Loss, None),
            _ => {}
        }
        worths.push(worth);
    }
    Ok(worths)
}

impl Worth {
    fn prove(&mut self, value: Outcome, plies: Option<u32>) {
        self.value = Some(value_name(value));
        self.plies = plies.filter(|_| value != Outcome::Draw);
        self.score = None;
    }

    fn learn_from_reply(&mut self, reply: &Thought) {
        match reply.value() {
            Some(value) => self.prove(value.reversed(), reply.plies_to_end().map(|plies| plies + 1)),
            None => self.score = reply.has_score().then_some(-reply.score),
        }
    }
}

fn think(session: &dyn Session, milliseconds: u32, host: &Host) -> Thought {
    let bytes = (milliseconds as usize * BYTES_PER_MILLISECOND).clamp(LEAST_BYTES, MOST_BYTES);
    let agent = Agent::best(Duration::from_millis(milliseconds.into()));
    let mut player = Player::on_heap(agent, session, bytes.min(host.memory));
    host.within(milliseconds.into(), |budget| {
        budget.set_poll_interval(POLL_NODES);
        player.think(session, &mut Random::new(0), budget)
    })
}
