//! Only a gomoku opponent that looks three plies ahead.
#![cfg_attr(target_os = "none", no_std, no_main)]

use thimble_core::engine::game::{Agent, Player, Roster, Session, SessionOf, Thought};
use thimble_core::game::{Level, Side};
use thimble_core::problems::gomoku::{Gomoku, Standard};
use thimble_core::{Budget, Random};
use thimble_firmware::Terminal;
use thimble_firmware::play::{MOST_MOVES, play};

thimble_firmware::program!(run);

fn run(terminal: &Terminal) -> bool {
    let record = heapless::Vec::<_, MOST_MOVES>::new();
    let mut session = SessionOf::new(Gomoku::new(Standard), record, &Roster::SMALLEST);
    play(terminal, Side::First, &mut session, &mut |session| think(terminal, session));
    true
}

fn think(terminal: &Terminal, session: &dyn Session) -> Thought {
    let key_pressed = || terminal.is_key_pressed();
    let mut budget = Budget::unlimited().stop_when(&key_pressed).poll_every(32);
    Player::new(Agent::at_level(Level::Medium), []).think(session, &mut Random::new(0), &mut budget)
}
