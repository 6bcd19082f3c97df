//! A program's three streams. Each has a thread, so that none can block the referee.

use std::io::{self, ErrorKind, Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;

const CHUNK_BYTES: usize = 8 << 10;
/// Beyond these, a program that writes must wait until the referee has read.
const WAITING_CHUNKS: usize = 128;

/// What a program has written.
pub(super) enum Chunk {
    Output(Vec<u8>),
    Diagnostics(Vec<u8>),
    EndOfOutput,
}

/// Lines for the standard input of `child`, which is closed with their sender, and what comes of its other
/// two streams. The receiver is disconnected once both have ended.
pub(super) fn connect(child: &mut Child) -> io::Result<(Sender<String>, Receiver<Chunk>)> {
    let mut input = child.stdin.take().ok_or(ErrorKind::BrokenPipe)?;
    let mut output = child.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
    let mut diagnostics = child.stderr.take().ok_or(ErrorKind::BrokenPipe)?;

    let (line_sender, lines) = mpsc::channel::<String>();
    start(Box::new(move || _ = lines.iter().try_for_each(|line| input.write_all(line.as_bytes()))))?;

    let (output_sender, chunks) = mpsc::sync_channel(WAITING_CHUNKS);
    let diagnostics_sender = output_sender.clone();
    start(Box::new(move || forward(&mut diagnostics, Chunk::Diagnostics, &diagnostics_sender)))?;
    start(Box::new(move || {
        forward(&mut output, Chunk::Output, &output_sender);
        let _ = output_sender.send(Chunk::EndOfOutput);
    }))?;
    Ok((line_sender, chunks))
}

fn start(work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
    thread::Builder::new().spawn(work).map(drop)
}

fn forward(stream: &mut dyn Read, wrap: fn(Vec<u8>) -> Chunk, sender: &SyncSender<Chunk>) {
    let mut buffer = [0; CHUNK_BYTES];
    loop {
        let length = match stream.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return,
            Ok(length) => length,
        };
        if sender.send(wrap(buffer[..length].to_vec())).is_err() {
            return;
        }
    }
}
