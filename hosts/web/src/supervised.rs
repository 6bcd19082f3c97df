//! Runs the engine's ready-made solvers within a host's limits. Their stop check is a plain function, which
//! cannot ask the host. So a solver runs on a thread of its own, while the request's thread asks.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use thimble_core::engine::Limits;

use crate::{Host, Result, STACK_BYTES};

/// No work takes longer, not even a build of tables, which has no time limit of its own.
pub const MOST_MILLISECONDS: f64 = 16_000.0;
const POLL_INTERVAL: Duration = Duration::from_millis(10);

thread_local! {
    static MUST_STOP: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

/// The limits of a search of `milliseconds`, for work that is given to [`run`].
pub fn limits(milliseconds: f64, host: &Host) -> Limits {
    let mut limits = Limits::default().within(Duration::from_secs_f64(milliseconds / 1000.0));
    // With any limit on nodes, a solver keeps to one thread.
    limits.nodes = Some(host.nodes).filter(|&nodes| nodes < u64::MAX);
    limits.memory = host.memory;
    limits.is_interrupted = || MUST_STOP.with(|flag| flag.get().is_some_and(|flag| flag.load(Relaxed)));
    limits
}

pub fn run<T: Send>(host: &Host, work: &(dyn Fn() -> T + Sync)) -> Result<T> {
    let deadline = (host.milliseconds)() + MOST_MILLISECONDS;
    let must_stop = || (host.must_stop)() || (host.milliseconds)() > deadline;
    let flag = Arc::new(AtomicBool::new(must_stop()));
    let workers_flag = flag.clone();
    // Nothing is sent. The channel closes when the work ends.
    let (running, end) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
            let _running = running;
            MUST_STOP.with(|own| _ = own.set(workers_flag));
            work()
        })?;
        while end.recv_timeout(POLL_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
            flag.fetch_or(must_stop(), Relaxed);
        }
        Ok(worker.join().map_err(|_| "the search has failed")?)
    })
}
