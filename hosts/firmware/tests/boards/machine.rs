//! An image running on a board, with a person's end of the serial line.

use std::io::{BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::{thread, time::Duration};

const PATIENCE: Duration = Duration::from_secs(120);
const QEMU: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/qemu");
/// As the script `qemu` sets it for the micro:bit.
const NANOSECONDS_AN_INSTRUCTION: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Desktop,
    Microbit,
    RiscV,
}

impl Board {
    pub fn file_of(self, image: &str) -> PathBuf {
        let desktop = Path::new(env!("CARGO_BIN_EXE_everything"));
        let file = match self {
            Self::Desktop => desktop.with_file_name(image),
            Self::Microbit => desktop.with_file_name("../thumbv6m-none-eabi/release").join(image),
            Self::RiscV => desktop.with_file_name("../riscv32imc-unknown-none-elf/release").join(image),
        };
        assert!(file.exists(), "{} is missing: .ci/firmware builds it", file.display());
        file
    }

    fn command(self, image: &str) -> Command {
        let mut qemu = Command::new(QEMU);
        match self {
            Self::Desktop => return Command::new(self.file_of(image)),
            Self::Microbit => qemu.arg("microbit").arg(self.file_of(image)),
            Self::RiscV => qemu.arg("riscv").arg(self.file_of(image)),
        };
        qemu
    }
}

/// What the firmware measured of a job, and the line in which it told the job's result.
pub struct Cost {
    pub job: String,
    pub instructions: u64,
    pub stack: u64,
}

impl Cost {
    /// From `figures` like "250 microseconds, 960 bytes of stack".
    fn read(job: &str, figures: &str) -> Self {
        let words: Vec<&str> = figures.split(' ').collect();
        let elapsed: u64 = words[0].parse().unwrap();
        let instructions = match words[1] {
            "instructions," => elapsed,
            "microseconds," => elapsed * 1000 / NANOSECONDS_AN_INSTRUCTION,
            unit => panic!("no such unit: {unit}"),
        };
        Self { job: job.into(), instructions, stack: words[2].parse().unwrap() }
    }
}

pub struct Machine {
    child: Child,
    output: Receiver<u8>,
    /// All that it has said, apart from the costs.
    pub transcript: String,
    pub costs: Vec<Cost>,
}

impl Machine {
    /// Runs `image` up to its first prompt.
    pub fn start(board: Board, image: &str) -> Self {
        Self::run(&mut board.command(image))
    }

    /// The same on a micro:bit with no debugger, from a .hex file made as docs/embedding.md says.
    pub fn flash(image: &str) -> Self {
        let hex = Path::new(env!("CARGO_TARGET_TMPDIR")).join(image).with_extension("hex");
        let mut objcopy = Command::new("arm-none-eabi-objcopy");
        objcopy.args(["-O", "ihex"]).arg(Board::Microbit.file_of(image)).arg(&hex);
        assert!(objcopy.status().unwrap().success());
        Self::run(Command::new(QEMU).arg("hex").arg(hex))
    }

    fn run(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let serial = BufReader::new(child.stdout.take().unwrap());
        let (sender, output) = mpsc::channel();
        thread::spawn(move || serial.bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte)));
        let mut machine = Self { child, output, transcript: String::new(), costs: Vec::new() };
        machine.read_until("> ");
        machine
    }

    pub fn press(&mut self, keys: &str) {
        self.child.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    /// Types `line` on a micro:bit, so that `key` is waiting by the time that it sees the return.
    ///
    /// QEMU moves into the UART's queue of six as many bytes as there was room for when it last
    /// looked. Typing a key at a time keeps that queue from filling, so the last two go in together.
    pub fn type_ahead(&mut self, line: &str, key: char) {
        for letter in line.chars().map(String::from) {
            self.press(&letter);
            self.read_until(&letter);
        }
        self.press(&format!("\r{key}"));
    }

    /// What it says up to `end`, or up to its exit.
    pub fn read_until(&mut self, end: &str) -> String {
        let start = self.transcript.len();
        let mut said = String::new();
        while !said.ends_with(end) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(b'\r') => {}
                Ok(byte) => said.push(byte.into()),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("it fell silent after:\n{}{said}", self.transcript),
            }
        }
        for line in said.split_inclusive('\n') {
            if let Some(figures) = line.strip_prefix("  [") {
                let job = self.transcript.lines().rfind(|line| line.contains(" node")).unwrap_or_default();
                self.costs.push(Cost::read(job, figures));
            } else {
                self.transcript += line;
            }
        }
        self.transcript[start..].into()
    }

    /// Types `line` and returns all up to the next prompt.
    pub fn say(&mut self, line: &str) -> String {
        self.press(&format!("{line}\r"));
        self.read_until("> ")
    }

    #[track_caller]
    pub fn expect(&mut self, line: &str, reply: &str) -> String {
        let said = self.say(line);
        assert!(said.contains(reply), "{line:?} should bring {reply:?}, not:\n{said}");
        said
    }

    /// Quits all that is still going on, and checks the exit status.
    pub fn quit(&mut self) {
        while !self.transcript.ends_with("Bye.\n") {
            assert_ne!(self.say("quit"), "", "it ended early:\n{}", self.transcript);
        }
        assert!(self.child.wait().unwrap().success(), "{}", self.transcript);
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
