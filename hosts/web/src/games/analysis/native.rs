//! The analysis of `thimble GAME analyse`, stopped once nobody waits for it.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use thimble_core::engine::Limits;
use thimble_core::engine::game::{self, AnalysedMove, Session};

use super::Worth;
use crate::games::value_name;
use crate::games::view::Move;
use crate::{Host, Result};

const MOST_BYTES: usize = 256 << 20;
/// As on the main thread, where the command searches.
const STACK_BYTES: usize = 8 << 20;
const POLL_INTERVAL: Duration = Duration::from_millis(20);

thread_local! {
    /// Set on a thread that analyses. [`Limits`] take a plain function, which cannot borrow the host.
    static MUST_STOP: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

pub fn analyse(session: &mut dyn Session, milliseconds: u32, host: &Host) -> Result<Vec<Worth>> {
    let mut limits = Limits::default().within(Duration::from_millis(milliseconds.into()));
    limits.nodes = (host.nodes < u64::MAX).then_some(host.nodes);
    limits.memory = MOST_BYTES.min(host.memory);
    let mut worths = Vec::new();
    for AnalysedMove { choice, worth, .. } in until_stopped(session, limits, host)? {
        let unknown = Worth { name: Move::play(session, choice)?.name, ..Worth::default() };
        session.undo();
        worths.push(match worth {
            game::Worth::Proven { value, plies, .. } => {
                Worth { value: Some(value_name(value)), plies, ..unknown }
            }
            game::Worth::Estimated { score, .. } => Worth { score: Some(score), ..unknown },
            _ => unknown,
        });
    }
    Ok(worths)
}

/// Analyses on a thread of its own, while this one watches the host.
fn until_stopped(session: &dyn Session, mut limits: Limits, host: &Host) -> Result<Vec<AnalysedMove>> {
    limits.is_interrupted = || MUST_STOP.with(|flag| flag.get().is_some_and(|flag| flag.load(Relaxed)));
    let must_stop = Arc::new(AtomicBool::new((host.must_stop)()));
    let (sender, receiver) = channel();
    let flag = must_stop.clone();
    let work = move || {
        MUST_STOP.with(|own| _ = own.set(flag));
        _ = sender.send(session.analyse(limits, 1));
    };
    thread::scope(|scope| {
        thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
        loop {
            match receiver.recv_timeout(POLL_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => _ = must_stop.fetch_or((host.must_stop)(), Relaxed),
                result => return Ok(result?),
            }
        }
    })
}
