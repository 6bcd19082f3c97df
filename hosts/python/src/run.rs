//! Running a search so that Ctrl-C, or an exception in a callback, ends it and is raised.
//!
//! Python handles signals on its main thread alone. So Ctrl-C ends the call that the main thread is
//! in, and calls on other threads go on.

use std::cell::RefCell;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use thimble_core::engine;

use crate::limits::Limits;

/// How long a signal may wait to be noticed.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// Enough for the deepest recursion of any search. Only the pages that it touches cost memory.
const STACK_BYTES: usize = 64 << 20;

/// Set while the main thread waits for the search that a signal has ended.
static IS_MAIN_INTERRUPTED: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// The exception that is ending this thread's search.
    static FAILURE: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Runs `search` without the GIL, on a thread with a large stack. It may start threads of its own.
pub fn detached<T: Send>(
    py: Python<'_>,
    limits: Limits,
    search: impl FnOnce(engine::Limits) -> T + Send,
) -> PyResult<T> {
    let is_main = is_main_thread(py)?;
    let limits = limits.with_interrupt(if is_main { has_main_search_ended } else { has_failed });
    py.detach(|| {
        thread::scope(|scope| {
            let (running, finished) = mpsc::channel::<()>();
            let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                let _running = running;
                or_failure(search(limits))
            })?;
            let signal = if is_main { watch_signals(&finished) } else { Ok(()) };
            let result = worker.join().unwrap_or_else(|panic| resume_unwind(panic));
            signal.and(result)
        })
    })
}

/// Runs `search` on this thread, with the GIL, for a search that keeps calling Python.
///
/// Each callback's result goes through [`catch`]. The search must not start threads, and has only
/// the caller's stack, which may be small.
pub fn attached<T>(_py: Python<'_>, limits: Limits, search: impl FnOnce(engine::Limits) -> T) -> PyResult<T> {
    or_failure(search(limits.with_interrupt(has_failed_or_is_signalled)))
}

/// The value of `callback`, or `None` if it raises. The search then ends at its next poll, and the
/// exception is raised in place of its result. Until then no other callback is run.
pub fn catch<T>(callback: impl FnOnce() -> PyResult<T>) -> Option<T> {
    if has_failed() {
        return None;
    }
    callback().map_err(|error| FAILURE.set(Some(error))).ok()
}

fn has_failed() -> bool {
    FAILURE.with_borrow(Option::is_some)
}

fn has_failed_or_is_signalled() -> bool {
    catch(check_signals).is_none()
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
