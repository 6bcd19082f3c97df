//! Any text is refused with a whole message, or names an agent whose move is legal.
#![no_main]

use thimble_core::engine::game::{Agent, Player, open};
use thimble_core::game::Setup;
use thimble_core::{Budget, Random};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Agent::parse_with_file(text) {
        Err(error) => assert!(error.to_string().contains(';'), "{error} names no mend"),
        Ok((agent, _)) => {
            let mut session = open("gomoku", &Setup::default()).unwrap();
            let mut player = Player::on_heap(agent, &*session, 1 << 16);
            if let Some(choice) = player.think(&*session, &mut Random::new(1), &mut Budget::nodes(50)).choice
            {
                session.play(choice.as_str()).unwrap();
            }
        }
    }
});
