//! Reads a request: a topic, a verb and its arguments, between spaces. Reading JSON would take too much
//! of the WebAssembly module's size.

use std::str::FromStr;

use crate::{MOST_REQUEST_BYTES, Result, TOO_LONG};

pub const UNKNOWN: &str = "there is no such request";
const MALFORMED: &str = "the request is malformed";

/// What is still to be read.
pub struct Request<'a>(&'a str);

impl<'a> Request<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        if bytes.len() > MOST_REQUEST_BYTES {
            return Err(TOO_LONG.into());
        }
        Ok(Self(str::from_utf8(bytes).map_err(|_| MALFORMED)?))
    }

    pub fn word(&mut self) -> Result<&'a str> {
        let left = self.0.trim_ascii_start();
        let (word, rest) = left.split_once(' ').unwrap_or((left, ""));
        self.0 = rest;
        if word.is_empty() { Err(MALFORMED.into()) } else { Ok(word) }
    }

    pub fn value<T: FromStr>(&mut self) -> Result<T> {
        parse(self.word()?)
    }

    /// All that is left, with its spaces and lines. What a person typed goes last, and is read so.
    pub fn text(self) -> &'a str {
        self.0
    }
}

pub fn parse<T: FromStr>(word: &str) -> Result<T> {
    Ok(word.parse().map_err(|_| MALFORMED)?)
}

pub fn parse_unless_null<T: FromStr>(word: &str) -> Result<Option<T>> {
    (word != "null").then(|| parse(word)).transpose()
}
