//! Runs the binary and collects what it did.

use std::path::{Path, PathBuf};

use serde_json::Value;

pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    /// Every line of standard output as JSON.
    pub fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// The only line of a successful run, as JSON.
    #[track_caller]
    pub fn record(&self) -> Value {
        assert_eq!((self.code, self.stdout.lines().count()), (0, 1), "{}{}", self.stdout, self.stderr);
        self.records().remove(0)
    }

    /// Checks for exit 2, no output, and a message with each of `words`.
    #[track_caller]
    pub fn assert_refused(&self, words: &[&str]) {
        assert_eq!((self.code, self.stdout.as_str()), (2, ""), "{}", self.stderr);
        for word in words {
            assert!(self.stderr.contains(word), "no {word:?} in {:?}", self.stderr);
        }
    }
}

/// The binary with `line` as its arguments, split as a shell would. `THIMBLE_BINARY` names another
/// build to test.
pub fn command(line: &str) -> std::process::Command {
    #[cfg(unix)]
    heed_ctrl_c();
    let binary = std::env::var_os("THIMBLE_BINARY").unwrap_or(env!("CARGO_BIN_EXE_thimble").into());
    let mut command = std::process::Command::new(binary);
    command.args(shlex::split(line).expect("closed quotes"));
    command.env("THIMBLE_CACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"));
    command
}

/// A script starts its background jobs with Ctrl-C ignored, and the binary would inherit that.
#[cfg(unix)]
#[allow(unsafe_code)]
fn heed_ctrl_c() {
    use nix::sys::signal::{SigHandler, Signal, signal};

    // SAFETY: the default action runs no code of this process.
    unsafe { signal(Signal::SIGINT, SigHandler::SigDfl) }.unwrap();
}

pub fn thimble(line: &str) -> Output {
    thimble_with_input(line, "")
}

pub fn thimble_with_input(line: &str, input: impl Into<Vec<u8>>) -> Output {
    run(command(line), input)
}

pub fn run(command: std::process::Command, input: impl Into<Vec<u8>>) -> Output {
    let patience = std::time::Duration::from_secs(600);
    collect(assert_cmd::Command::from_std(command).write_stdin(input).timeout(patience).output().unwrap())
}

pub fn collect(output: std::process::Output) -> Output {
    Output {
        code: output.status.code().expect("an exit, not a signal"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The top of the project.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A path inside the folder of public test data.
pub fn data(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("THIMBLE_DATA").expect("THIMBLE_DATA names the data folder")).join(path)
}
