//! A process that stands between this command and another program, and lets nothing of that outlive it.
//!
//! It is this binary again. It sees its input close however the command ends, even by SIGKILL. On Linux it
//! also inherits the program's orphans, so a grandchild cannot escape by leaving the process group.

use std::ffi::OsString;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitCode};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::signal::{SigSet, Signal, killpg};
use nix::unistd::{Pid, getpgrp, getppid};

/// The first argument of a keeper. The program's command follows.
const FLAG: &str = "--keep-program";
/// How long a program may take to end by itself after its game.
const GRACE: Duration = Duration::from_millis(250);
const POLL_MILLISECONDS: u8 = 10;
/// A shell's code for a command that cannot be run.
const NOT_STARTED: u8 = 126;

/// The command that starts a keeper; none if this binary cannot be found.
pub fn command() -> Vec<OsString> {
    std::env::current_exe().map_or(Vec::new(), |binary| vec![binary.into(), FLAG.into()])
}

/// Keeps a program to its end, if that is what this process was started for.
pub fn run_if_asked() -> Option<ExitCode> {
    let mut words = std::env::args_os().skip(1);
    if words.next()? != FLAG {
        return None;
    }
    let referee = getppid();
    orphans::adopt();
    let mut program = match Command::new(words.next()?).args(words).spawn() {
        Ok(program) => program,
        Err(error) => {
            note!("it could not be started: {error}");
            return Some(NOT_STARTED.into());
        }
    };
    // These end the program first. They are blocked only now, so that it does not inherit the mask.
    let signals = SigSet::from_iter([Signal::SIGHUP, Signal::SIGINT, Signal::SIGTERM]);
    let _ = signals.thread_block();
    let listener = std::thread::Builder::new().spawn(move || signals.wait());
    let must_end = || getppid() != referee || listener.as_ref().is_ok_and(JoinHandle::is_finished);
    let code = watch(&mut program, &must_end);
    orphans::kill_all();
    if code.is_none() || must_end() {
        kill_own_group();
    }
    Some(code.unwrap_or(u8::MAX).into())
}

/// The program's exit code, unless it has outstayed its game, or `must_end` at once.
fn watch(program: &mut Child, must_end: &dyn Fn() -> bool) -> Option<u8> {
    let mut closed: Option<Instant> = None;
    loop {
        if let Some(status) = program.try_wait().ok()? {
            let code = status.code().or(status.signal().map(|signal| 128 + signal))?;
            return u8::try_from(code).ok();
        }
        match closed {
            _ if must_end() => return None,
            Some(moment) if moment.elapsed() > GRACE => return None,
            Some(_) => std::thread::sleep(Duration::from_millis(1)),
            None => closed = is_input_closed().then(Instant::now),
        }
    }
}

/// Waits a moment for it. The input itself is the program's to read.
fn is_input_closed() -> bool {
    let input = io::stdin();
    let mut watched = [PollFd::new(input.as_fd(), PollFlags::empty())];
    poll(&mut watched, POLL_MILLISECONDS).is_ok_and(|ready| ready > 0)
}

/// The keeper goes with it. One that was started by hand may be in somebody else's group, and spares that.
fn kill_own_group() {
    if getpgrp() == Pid::this() {
        let _ = killpg(Pid::this(), Signal::SIGKILL);
    }
}

#[cfg(target_os = "linux")]
mod orphans {
    use nix::sys::signal::{Signal, kill};
    use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
    use nix::unistd::Pid;

    pub fn adopt() {
        let _ = nix::sys::prctl::set_child_subreaper(true);
    }

    /// Each child that dies leaves its own to this process, so it goes on until there is none.
    pub fn kill_all() {
        while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            if status != WaitStatus::StillAlive {
                continue;
            }
            let killed = children().into_iter().filter(|&child| kill(child, Signal::SIGKILL).is_ok());
            if killed.count() == 0 {
                return;
            }
            let _ = waitpid(None, None);
        }
    }

    fn children() -> Vec<Pid> {
        let folders = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let processes = folders.filter_map(|folder| folder.file_name().to_str()?.parse().ok());
        processes.map(Pid::from_raw).filter(|&process| parent(process) == Some(Pid::this())).collect()
    }

    fn parent(process: Pid) -> Option<Pid> {
        let facts = std::fs::read(format!("/proc/{process}/stat")).ok()?;
        // "PID (NAME) STATE PARENT ...", where the name may hold anything.
        let facts = String::from_utf8_lossy(&facts);
        let (_, after_name) = facts.rsplit_once(')')?;
        after_name.split_whitespace().nth(1)?.parse().ok().map(Pid::from_raw)
    }
}

/// Elsewhere the process group has to do.
#[cfg(not(target_os = "linux"))]
mod orphans {
    pub fn adopt() {}

    pub fn kill_all() {}
}
