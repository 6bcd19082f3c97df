//! A desktop as a board, for the others to be compared with. It measures nothing.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvError};
use std::{cell::Cell, process, thread};

thread_local! {
    static INPUT: Receiver<u8> = {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || io::stdin().lock().bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte)));
        receiver
    };
    static AWAITED: Cell<Option<u8>> = const { Cell::new(None) };
}

pub const CLOCK_UNIT: &str = "";

pub struct Clock;

pub fn start() {}

pub fn write(byte: u8) {
    if io::stdout().write_all(&[byte]).is_err() {
        exit(true);
    }
}

pub fn read() -> Option<u8> {
    AWAITED.take().or_else(|| INPUT.with(Receiver::try_recv).ok())
}

pub fn wait() {
    _ = io::stdout().flush();
    match INPUT.with(Receiver::recv) {
        Ok(byte) => AWAITED.set(Some(byte)),
        Err(RecvError) => exit(true),
    }
}

pub fn clock() -> Clock {
    Clock
}

pub fn elapsed_since(_: Clock) -> Option<u64> {
    None
}

pub fn stack_left() -> usize {
    usize::MAX
}

pub fn take_stack_peak() -> Option<usize> {
    None
}

pub fn exit(success: bool) -> ! {
    _ = io::stdout().flush();
    process::exit((!success).into())
}
