//! QEMU's RISC-V `virt` machine: a 16550 UART, and a device that ends the emulation.
#![allow(unsafe_code)]

use core::arch::asm;

const UART_DATA: *mut u8 = 0x1000_0000 as _;
const UART_STATUS: *const u8 = 0x1000_0005 as _;
const RECEIVED: u8 = 1;
const CAN_SEND: u8 = 1 << 5;
const FINISHER: *mut u32 = 0x10_0000 as _;
const PASS: u32 = 0x5555;
const FAIL_WITH_1: u32 = 0x1_3333;

fn uart_is(state: u8) -> bool {
    // SAFETY: a register of this machine.
    unsafe { UART_STATUS.read_volatile() & state != 0 }
}

pub fn start() {}

pub fn write(byte: u8) {
    while !uart_is(CAN_SEND) {}
    // SAFETY: a register of this machine.
    unsafe { UART_DATA.write_volatile(byte) }
}

pub fn read() -> Option<u8> {
    // SAFETY: a register of this machine.
    uart_is(RECEIVED).then(|| unsafe { UART_DATA.read_volatile() })
}

pub fn wait() {}

pub const CLOCK_UNIT: &str = " instructions";

pub type Clock = u64;

pub fn clock() -> Clock {
    loop {
        let (high, low, again): (u32, u32, u32);
        // SAFETY: it only reads counters.
        unsafe {
            asm!("csrr {}, minstreth", "csrr {}, minstret", "csrr {}, minstreth", out(reg) high, out(reg) low, out(reg) again);
        }
        if high == again {
            return u64::from(high) << 32 | u64::from(low);
        }
    }
}

pub fn elapsed_since(start: Clock) -> Option<u64> {
    Some(clock() - start)
}

pub fn exit(success: bool) -> ! {
    loop {
        // SAFETY: a register of this machine.
        unsafe { FINISHER.write_volatile(if success { PASS } else { FAIL_WITH_1 }) }
    }
}
