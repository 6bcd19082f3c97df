//! Takes connections, and bounds their number, size and time.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use thimble_core::engine::Limits;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::reply::{self, SENDING_TIME};

/// Further ones wait their turn.
const MOST_CONNECTIONS: usize = 256;
const MOST_SEARCHES: usize = 8;
/// Browsers send every port of a host the cookies of all its ports.
const MOST_HEAD_BYTES: usize = 32 << 10;
/// From the connection to the last byte of its answer. Every search has a shorter limit of its own.
const CONNECTION_TIME: Duration = Duration::from_secs(60);

/// Returns only if it cannot begin.
pub fn serve(listener: std::net::TcpListener, port: u16, limits: Limits) -> io::Result<Infallible> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(MOST_SEARCHES)
        .thread_stack_size(thimble_web::STACK_BYTES)
        .build()?;
    runtime.block_on(accept_all(listener, port, limits))
}

async fn accept_all(listener: std::net::TcpListener, port: u16, limits: Limits) -> io::Result<Infallible> {
    let listener = TcpListener::from_std(listener)?;
    let seats = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    loop {
        let seat = seats.clone().acquire_owned().await;
        let Ok((stream, _)) = listener.accept().await else {
            // The process may have no file handle left until a connection ends.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        tokio::spawn(async move {
            converse(stream, port, limits).await;
            drop(seat);
        });
    }
}

/// A connection carries one request, so that one time limit bounds both.
async fn converse(stream: TcpStream, port: u16, limits: Limits) {
    let service =
        service_fn(|request| async move { Ok::<_, Infallible>(reply::to(request, port, limits).await) });
    let connection = http1::Builder::new()
        .keep_alive(false)
        .max_buf_size(MOST_HEAD_BYTES)
        .timer(TokioTimer::new())
        .header_read_timeout(SENDING_TIME)
        .serve_connection(TokioIo::new(stream), service);
    // A connection that fails concerns its client alone.
    let _ = timeout(CONNECTION_TIME, connection).await;
}
