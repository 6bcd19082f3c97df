//! Lines of text from a pipe, handed on as they arrive.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use thimble_core::engine::text::puzzle::Source;
use thimble_core::engine::text::{self, numbers};

use super::{Failure, Result, files, interrupt, output};

const LINES_AHEAD: usize = 256;
const PATIENCE: Duration = Duration::from_millis(100);

/// It ends with the input, at Ctrl-C, and when the output fails.
pub struct Stream {
    lines: Receiver<String>,
    early: Option<String>,
}

/// Whether a [`Stream`] could read its input to the end.
pub struct Soundness(Arc<OnceLock<String>>);

impl Stream {
    /// A line may have `max_bytes`; and so may all of a text in UTF-16, which is read whole.
    pub fn open(path: &Path, max_bytes: u64) -> Result<(Self, Soundness)> {
        let source = files::open(path)?;
        let name = files::name(path);
        let (sender, lines) = sync_channel(LINES_AHEAD);
        let fault = Arc::new(OnceLock::new());
        let soundness = Soundness(fault.clone());
        let read = move || {
            if let Err(cause) = send_lines(BufReader::new(source), max_bytes, &sender) {
                fault.get_or_init(|| format!("{name}: {cause}"));
            }
        };
        std::thread::Builder::new().spawn(read).map_err(Failure::environment)?;
        Ok((Self { lines, early: None }, soundness))
    }
}

impl Source for Stream {
    /// Whether no further line comes within a moment.
    fn has_paused(&mut self) -> bool {
        self.early = self.early.take().or_else(|| self.lines.recv_timeout(PATIENCE).ok());
        self.early.is_none()
    }
}

impl Iterator for Stream {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        while self.early.is_none() && !interrupt::requested() && !output::has_failed() {
            match self.lines.recv_timeout(PATIENCE) {
                Err(RecvTimeoutError::Timeout) => {}
                line => return line.ok(),
            }
        }
        self.early.take()
    }
}

impl Soundness {
    pub fn check(&self) -> Result<()> {
        self.0.get().map_or(Ok(()), |fault| Err(Failure::input(fault)))
    }
}

fn send_lines(
    mut source: impl BufRead,
    max_bytes: u64,
    sender: &SyncSender<String>,
) -> std::result::Result<(), String> {
    let mut bytes = Vec::new();
    let mut sent = 0;
    loop {
        bytes.clear();
        let mut part = source.by_ref().take(max_bytes + 1);
        let mut read = part.read_until(b'\n', &mut bytes);
        if sent == 0 && read.is_ok() && text::is_wide(&bytes) {
            read = part.read_to_end(&mut bytes);
        }
        read.map_err(|error| format!("cannot read it: {error}"))?;
        if bytes.is_empty() {
            return Ok(());
        }
        if part.limit() == 0 {
            return Err(format!("line {}: longer than the limit of {}", sent + 1, numbers::bytes(max_bytes)));
        }
        let lines = text::decode(&bytes).map_err(|cause| match sent {
            0 => cause,
            _ => format!("line {} is not text; save the input as plain text", sent + 1),
        })?;
        for line in lines.lines() {
            sent += 1;
            if sender.send(line.into()).is_err() {
                return Ok(());
            }
        }
    }
}
