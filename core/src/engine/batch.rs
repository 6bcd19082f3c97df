//! Independent jobs on several threads, with their results in the order of the jobs.

use alloc::collections::VecDeque;
use std::sync::Mutex;

/// Runs `work` on each of `jobs`, which may still be arriving, on at most `threads` threads.
///
/// It hands each result to `deliver` as soon as those before it are in. Once a delivery has failed,
/// no further job starts.
///
/// ```
/// use thimble_core::engine::batch;
///
/// let mut squares = Vec::new();
/// let delivered: Result<(), ()> = batch::in_order(&mut (1..5), 2, &|n| n * n, &mut |square| {
///     squares.push(square);
///     Ok(())
/// });
/// assert_eq!((delivered, squares), (Ok(()), vec![1, 4, 9, 16]));
/// ```
pub fn in_order<J, T: Send, E: Send>(
    jobs: &mut (dyn Iterator<Item = J> + Send),
    threads: usize,
    work: &(dyn Fn(J) -> T + Sync),
    deliver: &mut (dyn FnMut(T) -> Result<(), E> + Send),
) -> Result<(), E> {
    let inbox = Mutex::new(jobs.fuse().enumerate());
    let outbox = Mutex::new(Outbox { waiting: VecDeque::new(), delivered: 0, deliver, result: Ok(()) });
    on_threads(threads, &|| {
        while let Some((number, job)) = inbox.lock().ok().and_then(|mut inbox| inbox.next()) {
            let value = work(job);
            let is_wanted = outbox.lock().is_ok_and(|mut outbox| outbox.post(number, value));
            if !is_wanted {
                break;
            }
        }
    });
    outbox.into_inner().map_or(Ok(()), |outbox| outbox.result)
}

/// Runs `worker` on this thread and on up to `threads - 1` others, and waits for them all.
pub(super) fn on_threads(threads: usize, worker: &(dyn Fn() + Sync)) {
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // A thread that cannot start only costs time.
            if std::thread::Builder::new().spawn_scoped(scope, worker).is_err() {
                break;
            }
        }
        worker();
    });
}

/// The threads that this machine runs at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

struct Outbox<'a, T, E> {
    /// A place for each result from the first that is not delivered yet.
    waiting: VecDeque<Option<T>>,
    delivered: usize,
    deliver: &'a mut (dyn FnMut(T) -> Result<(), E> + Send),
    result: Result<(), E>,
}

impl<T, E> Outbox<'_, T, E> {
    /// False once a delivery has failed.
    fn post(&mut self, job: usize, value: T) -> bool {
        let place = job - self.delivered;
        while self.waiting.len() <= place {
            self.waiting.push_back(None);
        }
        self.waiting[place] = Some(value);
        while self.result.is_ok()
            && let Some(Some(value)) = self.waiting.pop_front_if(|first| first.is_some())
        {
            self.delivered += 1;
            self.result = (self.deliver)(value);
        }
        self.result.is_ok()
    }
}
