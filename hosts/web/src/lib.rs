//! The web page and its engine: a request goes in as words, and its answer comes out as JSON.
//!
//! `thimble web` and the WebAssembly module both call [`answer`]. A request carries the whole position, so
//! a busy search may be thrown away at any moment. The `protocol.d.ts` files have the same types for the script.
//!
//! This crate is a part of `thimble-cli`, and promises nothing to other programs.
#![doc(hidden)]

mod games;
mod host;
mod paths;
mod puzzle;
mod request;
#[cfg(feature = "native")]
mod supervised;

use std::fmt::Display;

use serde::Serialize;

pub use crate::host::Host;
use crate::request::Request;

type Result<T> = std::result::Result<T, Refusal>;

/// Why a request has no answer. A `Box<dyn Error>` would link the `Debug` code of every error.
#[derive(Debug)]
struct Refusal(String);

impl<Cause: Display> From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self(cause.to_string())
    }
}

/// A longer request is refused.
pub const MOST_REQUEST_BYTES: usize = 64 << 10;
/// What it is refused with.
pub const TOO_LONG: &str = "that is more than 64 KiB of text";
/// For a thread that answers: as on the main thread, where the command searches.
#[cfg(feature = "native")]
pub const STACK_BYTES: usize = 8 << 20;

/// The answer as JSON, or why there is none, in words for the person at the page.
pub fn answer(request: &[u8], host: &Host) -> std::result::Result<Vec<u8>, String> {
    dispatch(request, host).map_err(|Refusal(message)| message)
}

fn dispatch(request: &[u8], host: &Host) -> Result<Vec<u8>> {
    let mut request = Request::new(request)?;
    match request.word()? {
        "game" => games::answer(request, host),
        "puzzle" => puzzle::answer(request, host),
        "path" => paths::answer(request, host),
        _ => Err(request::UNKNOWN.into()),
    }
}

fn json(value: &impl Serialize) -> Result<Vec<u8>> {
    Ok(serde_json::to_vec(value).map_err(|_| "the answer cannot be written")?)
}

/// The page's file at `path`, such as `games/board.js`.
#[cfg(feature = "native")]
pub fn file(path: &str) -> Option<&'static [u8]> {
    static PAGE: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/page");
    PAGE.get_file(path).map(include_dir::File::contents)
}
