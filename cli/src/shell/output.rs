//! Standard output and error, without the panics of `println!`. Colour reaches only a terminal.

use std::fmt::Arguments;
use std::io::{ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde_json::Value;

use super::failure::{Failure, Result};
use super::progress;

/// Prints a line on standard output, and returns a `Result`.
macro_rules! say {
    ($($text:tt)*) => { $crate::shell::output::write(format_args!("{}\n", format_args!($($text)*))) };
}

/// Prints a line on standard error.
macro_rules! note {
    ($($text:tt)*) => { $crate::shell::output::write_note(format_args!($($text)*)) };
}

static FAILED: AtomicBool = AtomicBool::new(false);

pub fn write(text: Arguments) -> Result<()> {
    let text = text.to_string();
    progress::behind_bars(|| {
        // anstream would drop control characters along with colours, so plain text bypasses it.
        let mut out: Box<dyn Write> =
            if text.contains('\x1b') { Box::new(anstream::stdout()) } else { Box::new(std::io::stdout()) };
        out.write_all(text.as_bytes()).and_then(|()| out.flush())
    })
    .map_err(failure)
}

/// What a failed write to standard output means.
pub fn failure(error: std::io::Error) -> Failure {
    FAILED.store(true, Relaxed);
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::environment(format!("cannot write the output: {error}")),
    }
}

/// A user's `text` on one line, with what a terminal would obey spelt out, as `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if character.is_control() { shown.extend(character.escape_default()) } else { shown.push(character) }
    }
    shown
}

/// The same for a text of several lines.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

pub fn write_note(text: Arguments) {
    // In one piece, since standard error has no buffer. A failure has nowhere left to be reported.
    let line = format!("{text}\n");
    let _ = progress::behind_bars(|| anstream::stderr().write_all(line.as_bytes()));
}

/// Prints `record` as one line of JSON.
pub fn json(record: &Value) -> Result<()> {
    say!("{record}")
}

/// Whether a write has failed, after which no search need go on.
pub fn has_failed() -> bool {
    FAILED.load(Relaxed)
}
