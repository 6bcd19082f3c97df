//! Only a path in eight ways, within 0.2% of the least cost.
#![cfg_attr(target_os = "none", no_std, no_main)]

use thimble_firmware::{Terminal, grid};

thimble_firmware::program!(run);

fn run(terminal: &Terminal) -> bool {
    grid::run(terminal, grid::in_eight_ways)
}
