//! Thimble as firmware. The same program builds for the micro:bit, for RISC-V and for a desktop,
//! and says the same on all three.
//!
//! There is no heap and no `core::fmt`. Each job keeps its storage in local variables, so jobs
//! share the RAM without `unsafe`, and the peak of the stack is all that a job needs.
#![cfg_attr(target_os = "none", no_std)]

mod board;
pub mod console;
pub mod grid;
mod meter;
pub mod play;
pub mod puzzle;
pub mod robot;
mod selftest;
mod terminal;

pub use terminal::Terminal;

/// Makes `$run`, a `fn(&Terminal) -> bool`, the program. It returns whether all went well.
#[macro_export]
macro_rules! program {
    ($run:path) => {
        /// The entry point.
        #[cfg_attr(all(target_os = "none", target_arch = "arm"), cortex_m_rt::entry)]
        #[cfg_attr(all(target_os = "none", target_arch = "riscv32"), riscv_rt::entry)]
        fn main() -> ! {
            let terminal = $crate::Terminal::open();
            terminal.close($run(&terminal))
        }
    };
}

#[cfg(target_os = "none")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    board::exit(false)
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/embedding.md")]
struct EmbeddingManual;
