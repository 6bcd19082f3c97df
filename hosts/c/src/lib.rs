//! Thimble for C. The doc comments of the public items become include/thimble.h.
//!
//! All functions share one safety contract, which the header states once: each pointer is null,
//! misaligned, or valid for what its parameter says and apart from the others.
#![no_std]
#![allow(clippy::missing_safety_doc)]

// In the order of the header.
pub mod status;

pub mod budget;
pub mod memory;

pub mod puzzle;
pub mod tables;

pub mod hex;

pub mod grid_map;

pub mod grid_search;
pub mod maze;

pub mod grid;

pub mod path_problem;

pub mod path;

pub mod game;
pub mod play;
pub mod think;

pub mod rules;

pub mod own_game;

pub mod agent;

mod pointer;

/// CI shows that no build for a microcontroller reaches this.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}
