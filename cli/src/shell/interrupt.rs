//! Ctrl-C: a search ends as it does at a limit. A wait for input ends at once, and so does anything at
//! a second Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

pub const EXIT_CODE: u8 = 130;

/// A signal that follows sooner is the same one: `timeout` sends it to the process, and then to its group.
const ECHO: Duration = Duration::from_millis(50);

static REQUESTED: AtomicBool = AtomicBool::new(false);
static IGNORED: AtomicBool = AtomicBool::new(false);
/// The threads that wait for input.
static WAITING: AtomicUsize = AtomicUsize::new(0);

pub fn install() {
    let mut first = None;
    let installed = ctrlc::try_set_handler(move || {
        REQUESTED.store(true, SeqCst);
        if first.get_or_insert_with(Instant::now).elapsed() > ECHO {
            // Without a word, since it may be the output that is blocked.
            std::process::exit(EXIT_CODE.into());
        }
        if WAITING.load(SeqCst) > 0 {
            leave();
        }
    });
    // After any other failure Ctrl-C still ends the program, only less gracefully.
    IGNORED.store(matches!(installed, Err(ctrlc::Error::MultipleHandlers)), SeqCst);
}

pub fn requested() -> bool {
    REQUESTED.load(SeqCst)
}

/// Whether the program was started with Ctrl-C ignored, as a script's background jobs are.
pub fn is_ignored() -> bool {
    IGNORED.load(SeqCst)
}

/// Runs something that may block for ever, during which nobody would poll `requested`.
pub fn while_waiting<T>(wait: impl FnOnce() -> T) -> T {
    WAITING.fetch_add(1, SeqCst);
    if requested() {
        leave();
    }
    let result = wait();
    WAITING.fetch_sub(1, SeqCst);
    result
}

fn leave() -> ! {
    if io::stderr().is_terminal() {
        // It ends the line of the ^C.
        let _ = io::stderr().write_all(b"\n");
    }
    std::process::exit(EXIT_CODE.into())
}
