//! Running a search so that Ctrl-C, or an exception in a callback, ends it and is raised.
//!
//! Python handles signals on its main thread alone. So Ctrl-C ends the call that the main thread is
//! in, and calls on other threads go on.

use std::cell::{Cell, RefCell};
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyMemoryError, PyRecursionError};
use pyo3::prelude::*;
use thimble_core::engine;

use crate::exit;
use crate::limits::Limits;

/// How long a signal may wait to be noticed.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// Enough for the deepest recursion of any search. Only the pages that it touches cost memory.
const STACK_BYTES: usize = 64 << 20;

/// The most searches that run inside each other's callbacks. Python's own limit would let them
/// overflow the stack, and begins anew on each thread.
const MAX_NESTING: u32 = 16;

/// Set while the main thread waits for the search that a signal has ended.
static IS_MAIN_INTERRUPTED: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// The exception that is ending this thread's search.
    static FAILURE: RefCell<Option<PyErr>> = const { RefCell::new(None) };
    /// The searches that this thread is in, or works for.
    static NESTING: Cell<u32> = const { Cell::new(0) };
    /// When a search without the GIL last looked for signals on this thread.
    static LAST_LOOK: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// Counts a search in `NESTING` for as long as it lives.
struct Nested {
    outer: u32,
}

impl Nested {
    fn enter() -> PyResult<Self> {
        if NESTING.get() >= MAX_NESTING {
            let cause = format!("searches may call each other {MAX_NESTING} deep, and these go deeper");
            return Err(PyRecursionError::new_err(cause));
        }
        Ok(Self { outer: NESTING.replace(NESTING.get() + 1) })
    }
}

impl Drop for Nested {
    fn drop(&mut self) {
        NESTING.set(self.outer);
        // A panic may have left one, which must not end the next search.
        if thread::panicking() {
            FAILURE.take();
        }
    }
}

/// Runs `search` without the GIL, on a thread with a large stack. It may start threads of its own.
pub fn detached<T: Send>(
    py: Python<'_>,
    limits: Limits,
    search: impl FnOnce(engine::Limits) -> T + Send,
) -> PyResult<T> {
    let nested = Nested::enter()?;
    let nesting = nested.outer + 1;
    let is_main = is_main_thread(py)?;
    let limits = limits.with_interrupt(if is_main { has_main_search_ended } else { has_failed });
    py.detach(|| {
        thread::scope(|scope| {
            let (running, finished) = mpsc::channel::<()>();
            let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                let _running = running;
                NESTING.set(nesting);
                or_failure(search(limits))
            });
            let worker = worker
                .map_err(|error| PyMemoryError::new_err(format!("no thread for the search: {error}")))?;
            let signal = if is_main { watch_signals(&finished) } else { Ok(()) };
            let result = worker.join().unwrap_or_else(|panic| resume_unwind(panic));
            signal.and(result)
        })
    })
}

/// Runs `search` on this thread, without the GIL. That is cheaper than [`detached`], but the search
/// must neither start threads nor recurse.
pub fn released<T: Send>(
    py: Python<'_>,
    limits: Limits,
    search: impl FnOnce(engine::Limits) -> T + Send,
) -> PyResult<T> {
    LAST_LOOK.set(Some(Instant::now()));
    or_failure(py.detach(|| search(limits.with_interrupt(has_failed_or_was_signalled_lately))))
}

/// Runs `search` on this thread, with the GIL, for a search that keeps calling Python.
///
/// Each callback's result goes through [`catch`]. The search must not start threads, and has only
/// the caller's stack, which may be small.
pub fn attached<T>(_py: Python<'_>, limits: Limits, search: impl FnOnce(engine::Limits) -> T) -> PyResult<T> {
    let _nested = Nested::enter()?;
    let _calling_back = exit::CallingBack::begin()?;
    or_failure(search(limits.with_interrupt(has_failed_or_is_signalled)))
}

/// The value of `callback`, or `None` if it raises. The search then ends at its next poll, and the
/// exception is raised in place of its result. Until then no other callback is run.
pub fn catch<T>(callback: impl FnOnce() -> PyResult<T>) -> Option<T> {
    if has_failed() {
        return None;
    }
    exit::check().and_then(|()| callback()).map_err(|error| FAILURE.set(Some(error))).ok()
}

fn has_failed() -> bool {
    FAILURE.with_borrow(Option::is_some)
}

fn has_failed_or_is_signalled() -> bool {
    catch(check_signals).is_none()
}

/// Taking the GIL may mean waiting for another thread, so this does it seldom.
fn has_failed_or_was_signalled_lately() -> bool {
    if LAST_LOOK.get().is_some_and(|last| last.elapsed() < SIGNAL_INTERVAL) {
        return has_failed();
    }
    let must_end = has_failed_or_is_signalled();
    LAST_LOOK.set(Some(Instant::now()));
    must_end
}

fn has_main_search_ended() -> bool {
    IS_MAIN_INTERRUPTED.load(Ordering::Relaxed) || has_failed()
}

fn or_failure<T>(value: T) -> PyResult<T> {
    FAILURE.take().map_or(Ok(value), Err)
}

fn check_signals() -> PyResult<()> {
    Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))
}

/// Waits until the search drops its end of `finished`. If a signal's handler raises, that ends it.
fn watch_signals(finished: &mpsc::Receiver<()>) -> PyResult<()> {
    while finished.recv_timeout(SIGNAL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        if let Err(error) = check_signals() {
            IS_MAIN_INTERRUPTED.store(true, Ordering::Relaxed);
            let _ = finished.recv();
            IS_MAIN_INTERRUPTED.store(false, Ordering::Relaxed);
            return Err(error);
        }
    }
    Ok(())
}

fn is_main_thread(py: Python<'_>) -> PyResult<bool> {
    let threading = py.import("threading")?;
    let main = threading.call_method0("main_thread")?.getattr("ident")?;
    main.eq(threading.call_method0("get_ident")?)
}
