//! Only Connect Four, with the selective search and the solver.
#![cfg_attr(target_os = "none", no_std, no_main)]

use thimble_core::Random;
use thimble_core::engine::game::Roster;
use thimble_core::problems::connect4::{Connect4, Fixed};
use thimble_firmware::{Terminal, console};

const HELP: &str = "Connect Four. Give easy, medium or hard, and add second to let me begin. Or: quit.\n";

thimble_firmware::program!(run);

fn run(terminal: &Terminal) -> bool {
    let mut random = Random::new(1);
    terminal.text(HELP);
    loop {
        match terminal.read_line("level> ", &mut [0; 16]) {
            "quit" => return true,
            "help" | "?" => _ = terminal.text(HELP),
            options => {
                let mut session = console::session_with(Connect4::new(Fixed::<7, 6>), &Roster::LEVELS);
                console::play_with_options(terminal, &mut session, options, &mut random);
            }
        }
    }
}
