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

pub mod game;
pub mod think;

mod pointer;

/// CI shows that no build for a microcontroller reaches this.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}
