//! The reply to one request: a file of the page, or the engine's answer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use thimble_core::engine::Limits;
use thimble_web::{Host, MOST_REQUEST_BYTES};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::guard;

/// What a client has for a request's head, and again for its body.
pub const SENDING_TIME: Duration = Duration::from_secs(5);

const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

type Reply = Response<Full<Bytes>>;

pub async fn to(request: Request<Incoming>, port: u16, limits: Limits) -> Reply {
    if !guard::is_own(request.uri(), request.headers(), port) {
        let message = format!("Thimble answers only its own page, at http://127.0.0.1:{port}/");
        return reply(StatusCode::FORBIDDEN, PLAIN_TEXT, message);
    }
    match (request.method(), request.uri().path()) {
        (&Method::POST, "/ask") => ask(request.into_body(), limits).await,
        (_, "/ask") => wrong_method("POST"),
        (&Method::GET | &Method::HEAD, "/") => file("index.html"),
        (&Method::GET | &Method::HEAD, path) => file(path.strip_prefix('/').unwrap_or(path)),
        _ => wrong_method("GET, HEAD"),
    }
}

/// The files are in the binary, and `path` never reaches the file system.
fn file(path: &str) -> Reply {
    let kind = match path.rsplit_once('.') {
        Some((_, "html")) => Some("text/html; charset=utf-8"),
        Some((_, "css")) => Some("text/css; charset=utf-8"),
        Some((_, "js")) => Some("text/javascript; charset=utf-8"),
        _ => None,
    };
    match kind.zip(thimble_web::file(path)) {
        Some((kind, contents)) => reply(StatusCode::OK, kind, contents),
        None => reply(StatusCode::NOT_FOUND, PLAIN_TEXT, "The page has no such file."),
    }
}

async fn ask(body: Incoming, limits: Limits) -> Reply {
    let request = match receive(body).await {
        Ok(request) => request,
        Err((status, message)) => return reply(status, PLAIN_TEXT, message),
    };
    // If the client goes away, this future is dropped, and `waiting` with it. Then the search stops.
    let waiting = Arc::new(());
    let asker = Arc::downgrade(&waiting);
    match spawn_blocking(move || answer(&request, limits, &|| asker.strong_count() == 0)).await {
        Ok(Ok(json)) => reply(StatusCode::OK, "application/json", json),
        Ok(Err(message)) => reply(StatusCode::BAD_REQUEST, PLAIN_TEXT, message),
        Err(failure) => reply(StatusCode::INTERNAL_SERVER_ERROR, PLAIN_TEXT, failure.to_string()),
    }
}

async fn receive(body: Incoming) -> Result<Bytes, (StatusCode, &'static str)> {
    let too_long = (StatusCode::PAYLOAD_TOO_LARGE, thimble_web::TOO_LONG);
    if body.size_hint().lower() > MOST_REQUEST_BYTES as u64 {
        return Err(too_long);
    }
    match timeout(SENDING_TIME, Limited::new(body, MOST_REQUEST_BYTES).collect()).await {
        Ok(Ok(received)) => Ok(received.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_long),
        Ok(Err(_)) => Err((StatusCode::BAD_REQUEST, "the request is cut short")),
        Err(_) => Err((StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive")),
    }
}

fn answer(request: &[u8], limits: Limits, is_abandoned: &dyn Fn() -> bool) -> Result<Vec<u8>, String> {
    let start = Instant::now();
    let is_late = || limits.time.is_some_and(|limit| start.elapsed() > limit);
    let host = Host {
        milliseconds: &|| start.elapsed().as_secs_f64() * 1000.0,
        must_stop: &|| is_abandoned() || is_late(),
        nodes: limits.nodes.unwrap_or(u64::MAX),
        memory: limits.memory,
    };
    thimble_web::answer(request, &host)
}

fn wrong_method(allowed: &'static str) -> Reply {
    let mut reply = reply(StatusCode::METHOD_NOT_ALLOWED, PLAIN_TEXT, format!("Use {allowed}."));
    reply.headers_mut().insert(header::ALLOW, HeaderValue::from_static(allowed));
    reply
}

fn reply(status: StatusCode, kind: &'static str, body: impl Into<Bytes>) -> Reply {
    let mut reply = Response::new(Full::new(body.into()));
    *reply.status_mut() = status;
    for (name, value) in [
        (header::CONTENT_TYPE, kind),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // Another version of Thimble may have this port tomorrow.
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"),
    ] {
        reply.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    reply
}
