//! All that differs between boards. A port to another one is a file with these functions:
//!
//! | function | does |
//! |---|---|
//! | `start()` | sets up the serial port and the clock |
//! | `write(byte)`, `read()` | sends a byte; takes one if it has arrived |
//! | `wait()` | returns once a byte may have arrived |
//! | `clock()`, `elapsed_since(clock)` | read a `Clock`, which counts in `CLOCK_UNIT` |
//! | `exit(success)` | ends the program |

#[cfg_attr(all(target_os = "none", target_arch = "arm"), path = "microbit.rs")]
#[cfg_attr(all(target_os = "none", target_arch = "riscv32"), path = "riscv.rs")]
#[cfg_attr(not(target_os = "none"), path = "desktop.rs")]
mod port;
#[cfg(target_os = "none")]
mod stack;

pub(crate) use port::*;
#[cfg(target_os = "none")]
pub(crate) use stack::{stack_left, take_stack_peak};
