//! Ends the searches of daemon threads before the interpreter does.
//!
//! Once Python is exiting, it kills any other thread that asks for the GIL. If that thread is in a
//! callback, it has Rust's frames on its stack, and killing it aborts the process. So at exit each
//! such search raises `SystemExit`, which ends a thread in silence.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::exceptions::PySystemExit;
use pyo3::prelude::*;

/// A callback may be waiting for input, and must not keep the program from ending.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

static EXITING_THREAD: OnceLock<ThreadId> = OnceLock::new();
static CALLING_BACK: AtomicUsize = AtomicUsize::new(0);

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let atexit = module.py().import("atexit")?;
    atexit.call_method1("register", (wrap_pyfunction!(end_other_searches, module)?,)).map(drop)
}

/// Counts a search that calls Python, for as long as it lives.
pub struct CallingBack(());

impl CallingBack {
    pub fn begin() -> PyResult<Self> {
        check()?;
        CALLING_BACK.fetch_add(1, Ordering::Relaxed);
        Ok(Self(()))
    }
}

impl Drop for CallingBack {
    fn drop(&mut self) {
        CALLING_BACK.fetch_sub(1, Ordering::Relaxed);
    }
}

/// Raises if another thread is ending the program.
pub fn check() -> PyResult<()> {
    match EXITING_THREAD.get() {
        Some(&exiting) if exiting != thread::current().id() => Err(PySystemExit::new_err(())),
        _ => Ok(()),
    }
}

#[pyfunction]
fn end_other_searches(py: Python<'_>) {
    EXITING_THREAD.get_or_init(|| thread::current().id());
    let start = Instant::now();
    while CALLING_BACK.load(Ordering::Relaxed) > 0 && start.elapsed() < LONGEST_WAIT {
        py.detach(|| thread::sleep(POLL_INTERVAL));
    }
}
