//! The BBC micro:bit, version 1: an nRF51822, with its UART on the USB serial port.
#![allow(unsafe_code)]

use core::arch::{asm, global_asm};

use cortex_m_rt::{ExceptionFrame, exception};

global_asm!(include_str!("copy.s"), options(raw));

/// A register of the nRF51822, by its address in the reference manual.
#[derive(Clone, Copy)]
struct Register(usize);

const CRYSTAL_START: Register = Register(0x4000_0000);
const UART_START_RX: Register = Register(0x4000_2000);
const UART_START_TX: Register = Register(0x4000_2008);
const UART_RECEIVED: Register = Register(0x4000_2108);
const UART_SENT: Register = Register(0x4000_211c);
const UART_INTERRUPTS: Register = Register(0x4000_2304);
const UART_ENABLE: Register = Register(0x4000_2500);
const UART_TX_PIN: Register = Register(0x4000_250c);
const UART_RX_PIN: Register = Register(0x4000_2514);
const UART_RX: Register = Register(0x4000_2518);
const UART_TX: Register = Register(0x4000_251c);
const UART_BAUD_RATE: Register = Register(0x4000_2524);
const TIMER_START: Register = Register(0x4000_8000);
const TIMER_CAPTURE: Register = Register(0x4000_8040);
const TIMER_WIDTH: Register = Register(0x4000_8508);
const TIMER_PRESCALER: Register = Register(0x4000_8510);
const TIMER_CAPTURED: Register = Register(0x4000_8540);
const PINS_SET_HIGH: Register = Register(0x5000_0508);
const TX_PIN_MODE: Register = Register(0x5000_0700 + 4 * TX_PIN as usize);
const RX_PIN_MODE: Register = Register(0x5000_0700 + 4 * RX_PIN as usize);
const INTERRUPTS_ENABLE: Register = Register(0xe000_e100);
const INTERRUPTS_UNPEND: Register = Register(0xe000_e280);
const RESET_CONTROL: Register = Register(0xe000_ed0c);

/// The pins that lead to the USB interface chip.
const TX_PIN: u32 = 24;
const RX_PIN: u32 = 25;
/// An output, with its input buffer disconnected.
const OUTPUT: u32 = 0b11;
/// An input with no pull. After a reset a pin's input buffer is disconnected.
const INPUT: u32 = 0b00;
const UART_ON: u32 = 4;
const BAUD_115200: u32 = 0x01d7_e000;
const ON_RECEIVED: u32 = 1 << 2;
const UART_INTERRUPT: u32 = 1 << 2;
const WIDTH_32_BITS: u32 = 3;
/// 16 MHz, halved four times.
const ONE_MEGAHERTZ: u32 = 4;
const REQUEST_RESET: u32 = 0x05fa_0004;
/// `bkpt 0xab`, by which a program calls on its debugger.
const SEMIHOSTING_CALL: u16 = 0xbeab;

impl Register {
    fn get(self) -> u32 {
        // SAFETY: every `Register` is one of the constants above, and none of them reaches memory.
        unsafe { (self.0 as *const u32).read_volatile() }
    }

    fn set(self, value: u32) {
        // SAFETY: as in `get`.
        unsafe { (self.0 as *mut u32).write_volatile(value) }
    }
}

pub fn start() {
    // Masked, the UART's interrupt wakes the processor and calls no handler.
    // SAFETY: it touches no memory.
    unsafe { asm!("cpsid i") };
    // The baud rate and the timer are only as exact as their clock, which at first is an RC oscillator.
    CRYSTAL_START.set(1);
    start_uart();
    TIMER_WIDTH.set(WIDTH_32_BITS);
    TIMER_PRESCALER.set(ONE_MEGAHERTZ);
    TIMER_START.set(1);
}

fn start_uart() {
    // An idle line is high, so the pin is set high before it becomes an output.
    PINS_SET_HIGH.set(1 << TX_PIN);
    TX_PIN_MODE.set(OUTPUT);
    RX_PIN_MODE.set(INPUT);
    UART_TX_PIN.set(TX_PIN);
    UART_RX_PIN.set(RX_PIN);
    UART_BAUD_RATE.set(BAUD_115200);
    UART_ENABLE.set(UART_ON);
    UART_INTERRUPTS.set(ON_RECEIVED);
    INTERRUPTS_ENABLE.set(UART_INTERRUPT);
    UART_START_TX.set(1);
    UART_START_RX.set(1);
}

pub fn write(byte: u8) {
    UART_SENT.set(0);
    UART_TX.set(byte.into());
    while UART_SENT.get() == 0 {}
}

pub fn read() -> Option<u8> {
    (UART_RECEIVED.get() != 0).then(|| {
        UART_RECEIVED.set(0);
        UART_RX.get() as u8
    })
}

pub fn wait() {
    INTERRUPTS_UNPEND.set(UART_INTERRUPT);
    if UART_RECEIVED.get() == 0 {
        // SAFETY: it touches no memory.
        unsafe { asm!("wfi") };
    }
}

/// A Cortex-M0 cannot count its instructions.
pub const CLOCK_UNIT: &str = " microseconds";

pub type Clock = u32;

pub fn clock() -> Clock {
    TIMER_CAPTURE.set(1);
    TIMER_CAPTURED.get()
}

/// The timer wraps after 71 minutes.
pub fn elapsed_since(start: Clock) -> Option<u64> {
    Some(clock().wrapping_sub(start).into())
}

/// QEMU or a debugger ends the program. A board on its own starts again.
pub fn exit(success: bool) -> ! {
    semihosting::process::exit((!success).into())
}

/// With no debugger to answer it, the call in [`exit`] is a fault. Any other fault halts.
#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    // SAFETY: it is the address of an instruction. If even that is lost, the processor locks up.
    let instruction = unsafe { (frame.pc() as *const u16).read_volatile() };
    if instruction == SEMIHOSTING_CALL {
        RESET_CONTROL.set(REQUEST_RESET);
    }
    loop {
        core::hint::spin_loop();
    }
}
