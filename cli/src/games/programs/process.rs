//! A running program, which is heard line by line and against the clock.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

#[cfg(unix)]
use nix::sys::signal::{Signal, killpg};
use thimble_core::engine::game::{Forfeit, TimedThought};
use thimble_core::engine::text::quoted;
use thimble_core::engine::{Limit, Limits};

use super::Program;
use super::streams::{self, Chunk};

/// For each stream, in each move.
const MOST_BYTES: usize = 1 << 20;
/// Of standard error, for a forfeit's last words.
const KEPT_BYTES: usize = 2 << 10;
const LONGEST_QUOTED_LINE: usize = 200;
/// How often a wait looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(20);
/// How long a program may take to end once its input is closed, and again once it is told to.
const TIME_TO_END: Duration = Duration::from_secs(1);

/// Why a program has given no move.
pub(super) enum Fault {
    Interrupted,
    /// It has missed the deadline for a move of so much time.
    Late(Duration),
    /// Its standard output has ended.
    Ended,
    /// Anything else, as a forfeit's reason.
    Other(String),
}

impl Fault {
    pub fn out_of_turn(line: &str) -> Self {
        Self::Other(format!("answered twice, or out of turn: {}", quoted(line)))
    }
}

impl From<Forfeit> for Fault {
    fn from(forfeit: Forfeit) -> Self {
        Self::Other(forfeit.reason)
    }
}

/// When a move is due.
#[derive(Clone, Copy)]
pub(super) struct Deadline {
    at: Instant,
    /// The part that the program was told of.
    time: Duration,
    is_interrupted: fn() -> bool,
}

impl Deadline {
    pub fn after(time: Duration, allowance: Duration, limits: Limits) -> Self {
        Self { at: Instant::now() + time + allowance, time, is_interrupted: limits.is_interrupted }
    }
}

/// It is ended when it is dropped.
pub(super) struct Process {
    /// None once it has been ended.
    child: Option<Child>,
    input: Option<Sender<String>>,
    chunks: Receiver<Chunk>,
    /// Of standard output, trimmed and not blank.
    lines: VecDeque<String>,
    unfinished_line: Vec<u8>,
    has_output_ended: bool,
    /// The end of standard error.
    diagnostics: Vec<u8>,
    output_bytes: usize,
    diagnostic_bytes: usize,
}

impl Process {
    pub fn start(program: &Program) -> Result<Self, Fault> {
        let refusal = |error| Fault::Other(format!("could not be started: {error}"));
        let mut words = program.command.iter().map(OsString::from);
        #[cfg(unix)]
        let mut words = crate::shell::keeper::command().into_iter().chain(&mut words);
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Python would hold back an answer that is printed without a flush.
        command.env("PYTHONUNBUFFERED", "1");
        // In a group of its own, it can be killed with its children, and Ctrl-C does not look like its crash.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(refusal)?;
        let (input, chunks) = match streams::connect(&mut child) {
            Ok(connected) => connected,
            Err(error) => {
                kill(child);
                return Err(refusal(error));
            }
        };
        Ok(Self {
            child: Some(child),
            input: Some(input),
            chunks,
            lines: VecDeque::new(),
            unfinished_line: Vec::new(),
            has_output_ended: false,
            diagnostics: Vec::new(),
            output_bytes: 0,
            diagnostic_bytes: 0,
        })
    }

    /// Sends `text`, without waiting for it to be read.
    pub fn send(&self, text: String) {
        if let Some(input) = &self.input {
            // A program that has closed its input shows in what it answers.
            let _ = input.send(text);
        }
    }

    /// Begins the count of bytes for another move.
    pub fn renew_allowance(&mut self) {
        self.output_bytes = self.unfinished_line.len();
        self.diagnostic_bytes = 0;
    }

    /// The next line, if it has come already.
    pub fn waiting_line(&mut self) -> Result<Option<String>, Fault> {
        while self.lines.is_empty()
            && let Ok(chunk) = self.chunks.try_recv()
        {
            self.take(chunk);
            self.check_flood()?;
        }
        Ok(self.lines.pop_front())
    }

    /// The next line, if it comes by `deadline`.
    pub fn line(&mut self, deadline: Deadline) -> Result<String, Fault> {
        loop {
            if (deadline.is_interrupted)() {
                return Err(Fault::Interrupted);
            }
            // The clock is read first: if the referee itself is held up, the program is not to blame.
            let left = deadline.at.saturating_duration_since(Instant::now());
            if let Some(line) = self.waiting_line()? {
                return Ok(line);
            }
            if self.has_output_ended {
                return Err(Fault::Ended);
            }
            if left.is_zero() {
                return Err(Fault::Late(deadline.time));
            }
            if let Ok(chunk) = self.chunks.recv_timeout(left.min(POLL)) {
                self.take(chunk);
                self.check_flood()?;
            }
        }
    }

    fn take(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Output(bytes) => {
                self.output_bytes += bytes.len();
                for byte in bytes {
                    match byte {
                        b'\n' | b'\r' => self.finish_line(),
                        _ => self.unfinished_line.push(byte),
                    }
                }
            }
            Chunk::Diagnostics(bytes) => {
                self.diagnostic_bytes += bytes.len();
                self.diagnostics.extend(bytes);
                self.diagnostics.drain(..self.diagnostics.len().saturating_sub(KEPT_BYTES));
            }
            Chunk::EndOfOutput => {
                self.finish_line();
                self.has_output_ended = true;
            }
        }
    }

    fn finish_line(&mut self) {
        let line = String::from_utf8_lossy(&self.unfinished_line);
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            self.lines.push_back(line.into());
        }
        self.unfinished_line.clear();
    }

    fn check_flood(&self) -> Result<(), Fault> {
        for (bytes, stream) in [(self.output_bytes, "output"), (self.diagnostic_bytes, "error")] {
            if bytes > MOST_BYTES {
                return Err(Fault::Other(format!("flooded standard {stream} with over 1 MiB in one move")));
            }
        }
        Ok(())
    }

    /// Closes its input, gives it a moment to end, and kills what is left.
    fn end(&mut self) -> Option<ExitStatus> {
        let child = self.child.take()?;
        self.input = None;
        if !self.streams_end_in_time() {
            // The input stays open while a question is stuck in it, so a keeper may not know yet.
            #[cfg(unix)]
            signal_group(&child, Signal::SIGTERM);
            self.streams_end_in_time();
        }
        kill(child)
    }

    fn streams_end_in_time(&mut self) -> bool {
        let last_moment = Instant::now() + TIME_TO_END;
        while let Some(left) = last_moment.checked_duration_since(Instant::now()) {
            match self.chunks.recv_timeout(left) {
                Ok(Chunk::Output(_)) | Err(RecvTimeoutError::Timeout) => {}
                Ok(chunk) => self.take(chunk),
                Err(RecvTimeoutError::Disconnected) => return true,
            }
        }
        false
    }

    /// The forfeit for `reason`, or else for having ended.
    fn into_forfeit(mut self, reason: Option<String>) -> Forfeit {
        let status = self.end();
        let diagnostics = String::from_utf8_lossy(&self.diagnostics);
        let last_words: Vec<String> =
            diagnostics.lines().filter(|line| !line.trim().is_empty()).map(printable).collect();
        let reason = reason.unwrap_or_else(|| {
            let said = last_words.last().map(|line| format!(": {}", line.trim())).unwrap_or_default();
            format!("{} before it had moved{said}", ending(status))
        });
        let mut forfeit = Forfeit::new(reason);
        forfeit.last_words = last_words;
        forfeit
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

/// What a seat replies after `fault`. It ends the process.
pub(super) fn give_up(
    process: Option<Process>,
    fault: Fault,
    asked: Instant,
) -> Result<TimedThought, Forfeit> {
    let reason = match fault {
        Fault::Interrupted => {
            return Ok(TimedThought::stopped_by(Limit::Interrupt, asked.elapsed().as_secs_f64()));
        }
        Fault::Ended => None,
        Fault::Late(time) => Some(format!("gave no move within its time of {} s", time.as_secs_f64())),
        Fault::Other(reason) => Some(reason),
    };
    Err(match process {
        Some(process) => process.into_forfeit(reason),
        None => Forfeit::new(reason.unwrap_or_default()),
    })
}

/// Kills `child` and its process group. One that has ended already keeps its own status.
fn kill(mut child: Child) -> Option<ExitStatus> {
    #[cfg(unix)]
    signal_group(&child, Signal::SIGKILL);
    let _ = child.kill();
    child.wait().ok()
}

/// Nobody has waited for `child` yet, so its number cannot have passed to another group.
#[cfg(unix)]
fn signal_group(child: &Child, signal: Signal) {
    let _ = killpg(nix::unistd::Pid::from_raw(child.id().cast_signed()), signal);
}

fn ending(status: Option<ExitStatus>) -> String {
    match status.map(|status| (status, status.code())) {
        // As shells and keepers pass a signal on.
        Some((_, Some(code @ 129..=192))) if cfg!(unix) => format!("was ended by signal {}", code - 128),
        Some((_, Some(code))) => format!("exited with code {code}"),
        Some((status, None)) => format!("was ended by {status}"),
        None => "ended".into(),
    }
}

fn printable(line: &str) -> String {
    let shown = |character: char| match character {
        '\t' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    line.trim_end().chars().take(LONGEST_QUOTED_LINE).map(shown).collect()
}
